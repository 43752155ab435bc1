"""The committed battle figures meet the contract in docs/art.md."""

import json

import numpy as np
import pytest
from PIL import Image

from srpg.core.palette import BLUE, SKIN
from tools.figures.__main__ import FOLDER, main
from tools.figures.jobs import JOBS, figures
from tools.figures.sheets import write

NAMES = [figure.name for job in JOBS for figure in figures(job)]
HEADROOM = 124
MELEE = ("sword", "lance", "axe")


def load(name, folder=FOLDER):
    """A sheet's layout, and its cells as an array of RGBA pictures."""
    layout = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
    width, height = layout["cell"]
    with Image.open(folder / f"{name}.png") as image:
        pixels = np.array(image.convert("RGBA"))
    cells = pixels.reshape(-1, height, pixels.shape[1] // width, width, 4).swapaxes(1, 2)
    return layout, cells.reshape(-1, height, width, 4)


def arm_of(name):
    return name.rpartition("_")[2]


def blows_of(name):
    """The mark that each of a sheet's attacks must carry."""
    arm = arm_of(name)
    if arm == "none":
        return {"attack": "release"} if name == "minstrel_none" else {}
    mark = "hit" if arm in MELEE else "release"
    return {"attack": mark, "critical": mark} | ({"throw": "release"} if arm in ("lance", "axe") else {})


def test_the_folder_holds_every_job_and_stays_small():
    files = list(FOLDER.iterdir())
    assert len(JOBS) == 26
    assert {file.name for file in files} == {name + suffix for name in NAMES for suffix in (".png", ".json")}
    assert sum(file.stat().st_size for file in files) < 4_000_000


@pytest.mark.parametrize("name", NAMES)
def test_a_sheet_has_its_animations_and_marks(name):
    animations = load(name)[0]["animations"]
    assert set(animations) == {"idle", "dodge", "hurt", "death", *blows_of(name)}
    assert len(animations["idle"]) == 4
    for title, mark in blows_of(name).items():
        frames = animations[title]
        (blow,) = (frame for frame in frames if frame.get("mark") in ("hit", "release"))
        assert blow["mark"] == mark
        assert blow["reach"] == 100 if mark == "hit" else len(blow["from"]) == 2
        assert "reach" not in frames[-1]
        shortest, longest = (1300, 1800) if title == "critical" else (700, 1000)
        assert shortest <= sum(frame["ms"] for frame in frames) <= longest, title


@pytest.mark.parametrize("name", NAMES)
def test_every_frame_is_whole_on_the_stage_and_in_team_colours(name):
    layout, cells = load(name)
    assert layout["anchor"][1] <= HEADROOM
    for number in {frame["cell"] for frames in layout["animations"].values() for frame in frames}:
        solid = cells[number, ..., 3] > 0
        assert solid.sum() == solid[1:-1, 1:-1].sum() > 0
    standing = {tuple(pixel) for pixel in cells[0, ..., :3].reshape(-1, 3).tolist()}
    assert BLUE[2] in standing
    assert SKIN[2] in standing or name.startswith("general")


@pytest.mark.parametrize("name", [name for name in NAMES if arm_of(name) in MELEE])
def test_a_blow_reaches_a_foe_forty_pixels_away(name):
    layout, cells = load(name)
    x, y = layout["anchor"]
    for title in ("attack", "critical"):
        (hit,) = (frame for frame in layout["animations"][title] if frame.get("mark") == "hit")
        assert cells[hit["cell"], y - 42 : y - 10, x + 37 : x + 44, 3].any(), title


@pytest.mark.parametrize("job", ["lord", "pegasus_rider"])
def test_the_program_remakes_the_committed_sheet(job, tmp_path):
    figure = figures(job)[-1]
    write(figure, tmp_path)
    (layout, cells), (committed_layout, committed_cells) = load(figure.name, tmp_path), load(figure.name)
    assert layout == committed_layout
    assert np.array_equal(cells, committed_cells)


def test_each_job_has_a_face_of_its_own():
    assert len({tuple(costume.features.layers("calm")) for costume, _ in JOBS.values()}) == len(JOBS)


def test_an_unknown_job_is_refused_with_the_choices(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["figures", "dragon"])
    with pytest.raises(SystemExit):
        main()
    assert "no job called 'dragon'. Choose from: lord" in capsys.readouterr().err
