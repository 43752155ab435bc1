import json
import subprocess
import sys

import pytest
from PIL import Image
from typer.testing import CliRunner

from srpg import catalog
from srpg.cli import app

SMALL = ("--population", "4", "--games", "1")


def train(game, path, generations, *more):
    return CliRunner().invoke(app, ["train", game, "-o", str(path), "--generations", str(generations), *SMALL, *more])


def test_a_run_reports_each_generation_and_leaves_an_agent_and_a_curve(tmp_path):
    path = tmp_path / "mine.agent"
    assert "Generation 2 of 2: best" in train("arena", path, 2).stdout
    with Image.open(tmp_path / "mine.agent.png") as picture:
        assert picture.size == (900, 500)
    result = CliRunner().invoke(app, ["tournament", "arena", str(path), "random", "--games", "2", "--json"])
    assert {(each["name"], each["faults"]) for each in json.loads(result.stdout)["standings"]} == {
        ("mine", 0),
        ("random", 0),
    }


def test_a_planner_is_trained_and_its_file_may_have_any_suffix(tmp_path, monkeypatch):
    monkeypatch.setattr("srpg.train.courses._LAST_TURN", 3)
    assert train("tactics", tmp_path / "mine.json", 1).exit_code == 0
    assert catalog.entrant("tactics", tmp_path / "mine.json").trained.weights.kill != 1


def test_a_run_that_is_killed_and_resumed_with_other_workers_ends_as_if_never_stopped(tmp_path):
    whole, broken = tmp_path / "whole.agent", tmp_path / "broken.agent"
    command = [sys.executable, "-m", "srpg", "train", "arena", "-o", broken, "--generations", "9999", *SMALL]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    done = len(json.loads((tmp_path / "broken.agent.checkpoint").read_text())["curve"])
    resumed = train("arena", broken, done + 2, "--jobs", "2")
    train("arena", whole, done + 2)
    assert resumed.stdout.count("Generation") == 2
    for suffix in ("", ".checkpoint", ".png"):
        assert (tmp_path / f"broken.agent{suffix}").read_bytes() == (tmp_path / f"whole.agent{suffix}").read_bytes()


def test_a_kill_between_the_last_checkpoint_and_the_agent_loses_nothing(tmp_path):
    path = tmp_path / "mine.agent"
    train("arena", path, 1)
    agent = path.read_bytes()
    path.unlink()
    train("arena", path, 1)
    assert path.read_bytes() == agent


def test_the_checkpoint_of_another_run_is_named_and_left_alone(tmp_path):
    path, checkpoint = tmp_path / "mine.agent", tmp_path / "mine.agent.checkpoint"
    train("arena", path, 1)
    before = checkpoint.read_bytes()
    assert "another run: arena --seed 1 --population 4" in str(train("arena", path, 2, "--seed", "2").exception)
    assert checkpoint.read_bytes() == before


def test_a_damaged_checkpoint_is_refused(tmp_path):
    path, checkpoint = tmp_path / "mine.agent", tmp_path / "mine.agent.checkpoint"
    train("arena", path, 1)
    checkpoint.write_text(json.dumps(json.loads(checkpoint.read_text()) | {"parents": [[1], [2]]}))
    assert "parents: this checkpoint is damaged" in str(train("arena", path, 2).exception)


@pytest.mark.parametrize(
    ("game", "name", "message"),
    [
        ("chess", "a.agent", "no game called 'chess'"),
        ("arena", "bot.py", "name of a bot file"),
        ("arena", "", "folder"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(game, name, message, tmp_path):
    assert message in str(train(game, tmp_path / name, 1).exception)
    assert not list(tmp_path.iterdir())
