from pathlib import Path

import pytest
from typer.testing import CliRunner

from srpg import catalog
from srpg.cli import app
from srpg.files.replays import read_replay, verify
from srpg.tournament.fixture import play_fixture

SETTLER = Path(__file__).parents[2] / "examples" / "bots" / "settler.py"


def test_a_game_can_be_typed(tmp_path):
    record = tmp_path / "game.replay"
    lines = "buy 0,0\n" + "end\n" * 5 + "preview buy 7,3\nbuy 7,3\nundo\nsave\nload\n"
    output = CliRunner().invoke(app, ["conquest", "--text", "--seed", "0", "--record", str(record)], lines).output
    for words in ("tile of your own", "money 25 to 1", "Blue buys a unit at 7,3.", "Took back", "Loaded"):
        assert words in output
    assert verify(read_replay(record)) is None


@pytest.mark.parametrize(
    ("words", "message"),
    [(["--size", "-3"], "size must be from 6 to 40"), (["random"] * 5, "from 2 to 4"), (["vetran"], "veteran")],
)
def test_what_is_impossible_is_named(words, message):
    assert message in str(CliRunner().invoke(app, ["conquest", "--text", *words]).exception)


def test_the_example_bot_plays_a_tournament_game_without_a_fault():
    result = play_fixture([catalog.entrant("conquest", name) for name in (SETTLER, "veteran")], 1)
    assert (result.winner, result.notes[0].faults) == (1, 0)
