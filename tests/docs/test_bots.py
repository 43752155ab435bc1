"""The guide's bots are saved under the names that it gives them, and its commands are run."""

import re
import shlex

import pytest
from typer.testing import CliRunner

from srpg.catalog import GAMES, entrant
from srpg.cli import app
from srpg.tournament.fixture import play_fixture
from tests.bot_files import ask, needs_node, write
from tools import ROOT

GUIDE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_its_commands_run_with_its_bots_and_report_no_fault(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, code in re.findall(r"`(\w+\.py)`[^`]*:\n\n```python\n(.*?)```", GUIDE, re.DOTALL):
        write(tmp_path, name, code)
    outputs = []
    for command in blocks("console")[:2]:
        result = CliRunner().invoke(app, shlex.split(command.removeprefix("$ srpg")))
        assert (result.exit_code, result.stderr) == (0, "")
        outputs.append(result.stdout)
    assert re.search(r"^1 +my_bot", outputs[0], re.MULTILINE)
    assert "1 game of lazy against enemy" in outputs[1]


@needs_node
def test_its_javascript_answers(tmp_path):
    assert ask(write(tmp_path, "wanderer.js", blocks("js")[0])) in ((["move"], []), (["north"], []))


@pytest.mark.parametrize(
    ("game", "name"),
    [("arena", "archer.py"), pytest.param("arena", "scout.js", marks=needs_node), ("tactics", "captain.py")],
)
def test_an_example_beats_random_without_a_fault(game, name):
    result = play_fixture([entrant(game, ROOT / "examples" / "bots" / name), entrant(game, "random")], 1)
    assert (result.winner, result.notes[0].lines()) == (0, [])


def test_it_lists_every_built_in_bot_of_the_arena():
    assert all(f"| `{name}` |" in GUIDE for name in GAMES["arena"].built_in)
