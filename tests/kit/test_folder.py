import json
import shlex
import sys
from xml.etree import ElementTree

import pytest

import srpg
from srpg.check import check
from srpg.core.errors import FileError
from srpg.files.campaigns import load_campaign
from srpg.files.fields import spelt
from srpg.files.levels import load_level
from srpg.files.levels.units import UNIT_PROPERTIES
from srpg.files.tables import shipped_tables
from srpg.kit import create_campaign
from srpg.tactics.board import PLACE_KINDS
from tests.designs import written
from tests.tiled_maps import needs_tiled, objects, run_tiled, tag, write_map

COUNTRYSIDE = "tilesets/countryside.tsx"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return create_campaign(tmp_path_factory.mktemp("kit") / 'the "café" war')


def placed(folder, templates):
    things = (tag("object", template=path, id=x + 1, x=16 * x, y=16) for x, path in enumerate(templates))
    return load_level(write_map(folder, objects(*things), width=len(templates))).level


def test_a_new_campaign_has_no_faults(project):
    findings = check([project.parent])
    assert (len(findings.levels), findings.faults) == (2, ())
    assert load_campaign(project.parent).title == "The Café War"


def test_the_later_chapter_plays_at_once_with_its_test_army(project):
    battle = srpg.load(project.parent / "chapter2.tmx")
    assert [unit.id for unit in battle.units if unit.team == "player"] == ["wren", "bram", "isa"]


def test_roads_and_rivers_are_of_the_tiles_that_tileds_brushes_can_continue(project):
    brushed = {int(tile.get("tileid")) + 1 for tile in ElementTree.parse(project.parent / COUNTRYSIDE).iter("wangtile")}
    chapter = ElementTree.parse(project.parent / "chapter1.tmx")
    for name in ("roads", "water"):
        assert {0} < set(map(int, chapter.find(f"layer[@name='{name}']/data").text.split(","))) <= brushed | {0}


@pytest.mark.parametrize("team", ["player", "enemy", "ally"])
def test_there_is_a_template_for_each_job(project, tmp_path, team):
    templates = [path for path in (project.parent / "templates" / team).iterdir() if path.stem != "hero"]
    assert {(unit.team, unit.job) for unit in placed(tmp_path, templates).units} == {
        (team, job) for job in shipped_tables().jobs
    }


def test_there_is_a_template_for_each_place(project, tmp_path):
    places = placed(tmp_path, list((project.parent / "templates/places").iterdir())).places
    assert {place.kind for place in places} == set(PLACE_KINDS)


def test_old_and_new_tiled_are_told_of_every_property_and_its_list(project):
    types = {kind["name"]: kind for kind in json.loads(project.read_text(encoding="utf-8"))["propertyTypes"]}
    old = ElementTree.parse(project.parent / "objecttypes.xml").findall("objecttype[@name='unit']/property")
    members = {member["name"]: member.get("propertyType") for member in types["unit"]["members"]}
    assert members == {entry.get("name"): entry.get("propertytype") for entry in old}
    assert members.keys() == set(map(spelt, UNIT_PROPERTIES))
    assert all(types[name]["type"] == "enum" for name in members.values() if name)
    assert "pegasus rider" in types[members["job"]]["values"]
    assert all(len(kind["values"]) < 32 for kind in types.values() if kind.get("valuesAsFlags"))  # Tiled's limit


def test_f5_plays_the_open_map_with_this_python(project):
    (command,) = (
        command
        for command in json.loads(project.read_text(encoding="utf-8"))["commands"]
        if command["shortcut"] == "F5"
    )
    assert command["command"] == sys.executable
    assert shlex.split(command["arguments"]) == ["-P", "-m", "srpg", "play", "--watch", "%mapfile"]


def test_the_session_names_the_project_or_tiled_would_open_without_it(project):
    assert json.loads(project.with_suffix(".tiled-session").read_text(encoding="utf-8"))["project"] == project.name


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "json"])
def test_a_map_is_the_same_battle_once_tiled_has_saved_it(project, form):
    original = project.parent / "chapter1.tmx"
    saved = project.parent / f"saved.{form}"
    run_tiled("tiled", "--export-map", form, original, saved)
    try:
        assert srpg.load(saved) == srpg.load(original)
    finally:
        saved.unlink()


@pytest.mark.parametrize("obstacle", ["chapter2.toml", "templates"])
def test_nothing_is_written_if_anything_is_in_the_way(tmp_path, obstacle):
    mine = written(tmp_path, obstacle, "mine")
    with pytest.raises(FileError, match=f"{obstacle}: this already exists"):
        create_campaign(tmp_path)
    assert (list(tmp_path.iterdir()), mine.read_text(encoding="utf-8")) == ([mine], "mine")
