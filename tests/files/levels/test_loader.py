import subprocess
import sys

import pytest

import srpg
from srpg.files.levels import load_level
from tests.designs import DUEL, FIELD, faults_of, text_level, written


def test_the_public_api():
    names = ["Battle", "IllegalCommand", "LevelError", "MalformedCommand", "View", "agent", "load"]
    assert srpg.__all__ == names
    assert all(hasattr(srpg, name) for name in names)


def test_loading_a_level_needs_no_window():
    program = "import srpg, sys; srpg.load('ford'); sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_shipped_level_goes_by_its_name_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert srpg.load("Ford") == srpg.load("ford.tmx") != srpg.load("ford", seed=2)
    written(tmp_path, "ford.tmx", "")
    assert "ford.tmx" in faults_of("ford.tmx")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("frod", "Did you mean 'ford'?"),
        ("quick", "this is a campaign"),
        ("maps/ford.tmx", "the file is missing"),
        ("a\0b.tmx", "no file can have this name"),
        ("", "this is a folder"),
    ],
)
def test_what_is_not_a_level_is_explained(name, message):
    assert message in faults_of(name)


def test_faults_in_every_file_come_at_once(tmp_path):
    written(tmp_path, "campaign.toml", 'titel = "x"')
    written(tmp_path, "tables/items.toml", "[salve]\nuses = 0")
    level = text_level(
        tmp_path, "objective: route\n1 forst\nnight 0,0\nchest 1,0 items=slave", "[[trigger]]\non = 'start'"
    )
    assert len(faults_of(level).splitlines()) == 7


def test_a_flood_of_faults_is_cut_short(tmp_path):
    assert len(faults_of(text_level(tmp_path, FIELD + "night 0,0\n" * 500)).splitlines()) == 100


def test_map_properties(tmp_path):
    loaded = load_level(
        text_level(tmp_path, "objective: Survive\nturns: 5\ngold: 70\nfog: true\nskirmish: true\n" + DUEL)
    )
    terms = loaded.level.terms
    assert (terms.title, terms.objective, terms.turns, loaded.level.gold) == ("level", "survive", 5, 70)
    assert (terms.fog, terms.skirmish, loaded.warnings) == (True, True, ())


def test_the_sources_include_files_that_may_yet_be_written(tmp_path):
    loaded = load_level(text_level(tmp_path, script=""))
    names = ("level.txt", "script.toml", "campaign.toml", "tables/jobs.toml")
    assert {tmp_path / name for name in names} <= set(loaded.sources)
    assert (loaded.asset_folders, loaded.campaign) == ((tmp_path,), None)
