import io

import pytest
from PIL import Image

from srpg.files import carried_assets
from srpg.files.carried_assets import check_assets, collect_assets
from srpg.files.shipped import data_folder
from tests.recordings import PICTURE, first_state
from tests.systems import posix_only

STATE = first_state("P b", P={"portrait": "old tom"})


def campaign(folder, *names, data=PICTURE.png):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def png(width, height):
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


def test_only_the_sprites_that_the_battle_can_use_are_carried(tmp_path):
    used = ["units/pegasus_rider", "figures/sky_captain_sword", "portraits/old_tom", "items/salve"]
    unused = ["units/knight", "portraits/stranger", "scenes/harbour", "tiles/castle", "title/logo"]
    campaign(tmp_path, *(f"sprites/{name}.png" for name in used + unused), "sprites/items/notes.txt")
    assert set(collect_assets([tmp_path, data_folder()], STATE)) == {f"sprites/{name}.png" for name in used}


def test_the_earlier_folder_wins(tmp_path):
    name = "sprites/units/brigand.png"
    folders = [campaign(tmp_path / "a", name), campaign(tmp_path / "b", name, data=png(1, 1))]
    assert collect_assets(folders, STATE) == {name: PICTURE.png}


def test_what_could_not_be_opened_again_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(carried_assets, "MOST_BYTES", len(PICTURE.png) + 10)
    campaign(tmp_path, "sprites/items/a.png", data=b"junk")
    campaign(tmp_path, "sprites/items/b.png", "sprites/items/c.png")
    assert list(collect_assets([tmp_path], STATE)) == ["sprites/items/b.png"]


@posix_only
def test_a_link_cannot_carry_off_a_file_from_outside_the_campaign(tmp_path):
    campaign(tmp_path, "private.png", "campaign/sprites/items/a.png")
    (tmp_path / "campaign/sprites/items/b.png").symlink_to(tmp_path / "private.png")
    assert list(collect_assets([tmp_path / "campaign"], STATE)) == ["sprites/items/a.png"]


@pytest.mark.parametrize(
    "name", ["/sprites/units/a.png", "sprites/units/../../a.png", "sprites/units/..\\a.png", "sprites/units/a.py", ""]
)
def test_only_the_path_of_a_sprite_is_accepted(name):
    with pytest.raises(ValueError, match="not the path of a sprite"):
        check_assets({name: PICTURE.png})


@pytest.mark.parametrize(
    ("name", "data", "complaint"),
    [
        ("units/a.png", PICTURE.png[:50], "damaged"),
        ("units/a.png", png(9000, 1), "too large"),
        ("figures/a.json", b"[" * 100_000, "damaged"),
        ("portraits/looks.toml", b"a = " + b"[" * 100_000, "damaged"),
    ],
    ids=["cut", "wide", "json", "toml"],
)
def test_a_bad_file_is_refused(name, data, complaint):
    with pytest.raises(ValueError, match=complaint):
        check_assets({f"sprites/{name}": data})
