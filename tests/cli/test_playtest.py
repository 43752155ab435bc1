import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from srpg.cli import app
from srpg.core.errors import SrpgError
from srpg.files.replays import read_replay


def playtest(*arguments):
    return CliRunner().invoke(app, ["playtest", "ford", "--games", "3", *map(str, arguments)])


def test_several_processes_give_the_same_json_as_one():
    options = ["--json", "--seed", "5", "--enemy", "random", "--difficulty", "hard"]
    command = [sys.executable, "-m", "srpg", "playtest", "ford", "--games", "3", "--jobs", "2", *options]
    shared = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert shared == playtest(*options).stdout
    (level,) = json.loads(shared)["levels"]
    assert (level["level"], level["games"], level["difficulty"]) == ("ford", 3, "hard")
    assert level["wins"] + level["losses"] + level["unfinished"] == 3


def test_it_prints_a_table_and_writes_replays_and_a_report(tmp_path):
    result = playtest("--no-luck", "--record", tmp_path / "games", "--report", tmp_path / "ford.html")
    assert "3 games of veteran against enemy, on normal, no luck" in result.stdout
    assert "Odile" in result.stdout
    assert read_replay(tmp_path / "games" / "ford-3.replay").history.state.outcome
    assert "Heron Ford" in (tmp_path / "ford.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("option", "typo", "meant"), [("--player", "chasr", "chaser"), ("--difficulty", "hrd", "hard")]
)
def test_an_unknown_name_is_answered_with_the_nearest(option, typo, meant):
    error = playtest(option, typo).exception
    assert isinstance(error, SrpgError)
    assert f"Did you mean '{meant}'" in str(error)


@pytest.mark.parametrize("arguments", [("--games", 0), ("--jobs", 0), ("--report", "ford.tmx")])
def test_wrong_usage_is_status_2(arguments):
    assert playtest(*arguments).exit_code == 2
