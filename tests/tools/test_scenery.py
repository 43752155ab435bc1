import json

import numpy as np
import pytest
from PIL import Image

from tools.scenery.__main__ import SPRITES, main
from tools.scenery.effects.missiles import missiles
from tools.scenery.effects.sheets import EFFECTS
from tools.scenery.pictures.catalogue import PICTURES

each_effect = pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)


def committed(path):
    return np.array(Image.open(SPRITES / f"{path}.png").convert("RGBA"))


def description(effect):
    return json.loads((SPRITES / "effects" / f"{effect.name}.json").read_text(encoding="utf-8"))


def frames(effect):
    sheet, pixels = description(effect), committed(f"effects/{effect.name}")
    width, height = sheet["cell"]
    for frame in sheet["animations"]["play"]:
        row, column = divmod(frame["cell"], pixels.shape[1] // width)
        yield pixels[row * height : (row + 1) * height, column * width : (column + 1) * width, 3]


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.path)
def test_a_picture_has_its_size_and_only_emblems_are_transparent(picture):
    alpha = committed(picture.path)[..., 3]
    assert alpha.shape[::-1] == picture.size
    is_emblem = picture.path in ("title/logo", "title/icon") or picture.folder == "ornaments"
    assert set(np.unique(alpha)) == ({0, 255} if is_emblem else {255})


@each_effect
def test_an_effect_plays_briefly_and_marks_one_hit(effect):
    play = description(effect)["animations"]["play"]
    assert [frame["mark"] for frame in play if "mark" in frame] == ["hit"]
    assert 8 <= len(play) <= 14
    assert sum(frame["ms"] for frame in play) <= 1000


@each_effect
def test_every_frame_is_drawn_hard_edged_and_cut_off_only_at_the_top(effect):
    for alpha in frames(effect):
        assert set(np.unique(alpha)) == {0, 255}
        assert not alpha[:, [0, -1]].any()
        assert not alpha[-1].any()


@pytest.mark.parametrize("name", ["arrow", "bolt", "javelin", "axe"])
def test_a_missile_is_a_strip_of_squares(name):
    height, width, _ = committed(f"effects/missile_{name}").shape
    assert width % height == 0


def test_the_tool_draws_what_is_committed():
    plain = next(picture for picture in PICTURES if picture.path == "backdrops/plain")
    drawn = {plain.path: plain.image(), f"effects/{EFFECTS[0].name}": EFFECTS[0].picture()}
    drawn["effects/missile_axe"] = missiles()["axe"]
    for path, image in drawn.items():
        # Processors round sines differently, which can move a pixel that lies on a threshold.
        assert (np.array(image) != committed(path)).mean() < 0.001, path


def test_an_unknown_prefix_is_refused_with_the_choices():
    with pytest.raises(SystemExit, match=r"'backdrop/moon'.*backdrops/plain"):
        main(("backdrop/moon",))
