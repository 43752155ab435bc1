import json

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from srpg.cli import app
from srpg.core.errors import FileError
from srpg.files.campaigns import user_campaigns
from tests.designs import text_level, thing
from tests.tiled_maps import SAVED_FORMS, hexagonal, layer, needs_tiled, objects, run_tiled, write_map


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def rendered(level, folder, *options):
    assert run("render", level, "-o", folder / "out.png", *options).exit_code == 0
    return Image.open(folder / "out.png").convert("RGB")


def test_a_new_campaign_is_listed_in_the_menu(tmp_path, monkeypatch):
    monkeypatch.setenv("SRPG_HOME", str(tmp_path / "home"))
    assert "campaign.tiled-project" in run("new", tmp_path / "mine").stdout
    assert user_campaigns() == [tmp_path / "mine"]


def test_check_fails_on_errors_but_not_on_warnings(tmp_path):
    warned = run("check", text_level(tmp_path, "1 1\nplayer lord 0,0 colour=red\nmage 1,0"))
    assert (warned.exit_code, warned.stdout) == (0, "Checked 1 level: no errors, 1 warning.\n")
    assert warned.stderr.startswith("warning: ")
    assert run("check", text_level(tmp_path, "1 1\nmage 1,0")).exit_code == 1


def test_check_can_answer_in_json(tmp_path):
    level = text_level(tmp_path, "1 1\nplayer lord 0,0\nmaeg 1,0")
    result = run("check", level, "--json")
    fault = {"file": str(level), "place": "line 3, tile 1,0", "cause": "unknown job 'maeg'", "severity": "error"}
    faults = [fault | {"remedy": "Did you mean 'mage'?"}]
    assert json.loads(result.stdout) == {"errors": 1, "warnings": 0, "levels": [str(level)], "faults": faults}
    assert result.exit_code == 1


@needs_tiled
@pytest.mark.parametrize("name", ["flipped-tiles.tmx", "tile-objects.tmx"])
def test_the_tiles_alone_match_tmxrasterizer(tmp_path, name):
    hidden = ("--hide-layer", "units") if name == "flipped-tiles.tmx" else ()  # Shapes are not tiles.
    run_tiled("tmxrasterizer", *hidden, SAVED_FORMS / name, tmp_path / "tiled.png")
    theirs = Image.open(tmp_path / "tiled.png").convert("RGB")
    assert rendered(SAVED_FORMS / name, tmp_path, "--tiles-only").tobytes() == theirs.tobytes()


@needs_tiled
def test_a_new_campaigns_map_matches_tmxrasterizer_with_its_units(tmp_path):
    run("new", tmp_path / "mine")
    chapter, detached = tmp_path / "mine/chapter1.tmx", tmp_path / "mine/detached.tmx"
    run_tiled("tiled", "--export-map", "tmx", "--detach-templates", chapter, detached)  # tmxrasterizer 1.8 reads none.
    run_tiled("tmxrasterizer", "--hide-layer", "places", detached, tmp_path / "tiled.png")
    theirs = Image.open(tmp_path / "tiled.png").convert("RGB")
    assert rendered(chapter, tmp_path, "--tiles-only").tobytes() == theirs.tobytes()


@pytest.mark.parametrize(("ground", "is_drawn"), [("plain", True), ("village", False), ("house", False)])
def test_a_village_is_drawn_where_no_building_is_painted(tmp_path, ground, is_drawn):
    bare, settled = (rendered(text_level(tmp_path, f"1 {ground}\n{line}"), tmp_path) for line in ("", "village 1,0"))
    assert (settled != bare) == is_drawn


def test_the_tiles_of_an_unsound_level_can_still_be_drawn(tmp_path):
    level = write_map(tmp_path, layer(), objects(thing("unit", 0, 0, job="wizard")))
    assert rendered(level, tmp_path, "--tiles-only").size == (64, 48)


def test_units_are_drawn_on_their_tiles_in_their_teams_colours(tmp_path):
    def picture(unit, *options):
        return rendered(text_level(tmp_path, "1 1 1 1 1\n" * 4 + unit), tmp_path, *options)

    left, _, right, bottom = ImageChops.difference(picture(""), picture("knight 3,2")).getbbox()
    assert 40 <= left < 56 < right <= 72
    assert 44 <= bottom <= 48
    assert picture("knight 3,2") != picture("ally knight 3,2")
    assert picture("knight 3,2", "--tiles-only") == picture("")


def test_the_rules_overlay_tints_exactly_what_the_enemy_can_strike(tmp_path):
    picture = rendered(text_level(tmp_path, "1 1 1 1 1 1\nknight 0,0 move=2"), tmp_path, "--rules", "--tiles-only")
    pixels = [picture.getpixel((16 * x + 12, 4)) for x in range(6)]
    assert [red > 0.9 * green for red, green, _ in pixels] == [True] * 4 + [False] * 2


@pytest.mark.parametrize("grid", [hexagonal("x", "odd"), {"tilewidth": 3, "tileheight": 40}, {"tilewidth": 64}])
def test_the_picture_keeps_the_maps_size_on_any_grid(tmp_path, grid):
    level = write_map(tmp_path, layer(), objects(thing("unit", 0, 0, job="mage", boss="true")), **grid)
    assert rendered(level, tmp_path, "--rules").size == rendered(level, tmp_path, "--tiles-only").size


def test_a_picture_that_cannot_be_written_is_explained(tmp_path):
    assert run("render", "ford", "-o", tmp_path / "ford.tmx").exit_code == 2
    with pytest.raises(FileError, match="cannot be written"):
        run("render", text_level(tmp_path), "-o", tmp_path / "level.txt/out.png")
