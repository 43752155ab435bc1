import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from srpg.catalog import entrant
from srpg.cli import app
from srpg.core.errors import SrpgError
from srpg.files.replays import read_replay
from srpg.spread import Workers
from srpg.tournament.round_robin import RoundRobin
from tests.bot_files import write


def tournament(*arguments):
    return CliRunner().invoke(app, ["tournament", *map(str, arguments)])


def test_every_pair_meets_equally_often_in_each_order_and_namesakes_are_told_apart():
    plan = RoundRobin([entrant("arena", name) for name in ("random", "curvy", "random")], 4, 1)
    assert plan.names == ["random", "curvy", "random 2"]
    seatings = Counter(pair for pair, _ in plan.play(Workers()))
    assert seatings == {(one, other): 2 for one in range(3) for other in range(3) if one != other}


def test_the_standings_rank_by_rating_and_count_faults(tmp_path):
    bot = write(tmp_path, "clumsy.py", "def choose(view):\n    print('hello')\n    1 / 0")
    result = tournament("arena", bot, "pursuer", "--games", 2, "--json")
    report = json.loads(result.stdout)
    best, worst = report["standings"]
    assert [(each["name"], each["games"], each["wins"]) for each in (best, worst)] == [
        ("pursuer", 2, 2),
        ("clumsy", 2, 0),
    ]
    assert best["rating"] > 25 > worst["rating"]
    assert best["uncertainty"] < 25 / 3
    assert best["faults"] == 0 < worst["faults"]
    assert report["pairings"] == [{"names": ["clumsy", "pursuer"], "wins": [0, 2], "draws": 0}]
    assert f"clumsy.py:3: ZeroDivisionError: division by zero ({worst['faults']} times)" in result.stderr
    assert "clumsy.py:2: hello" in result.stderr


def test_tactics_plays_each_map_from_both_sides_and_keeps_replays(tmp_path):
    result = tournament("tactics", "chaser", "idle", "--games", 2, "--record", tmp_path)
    assert "Wins-losses against" in result.stdout
    one, other = (read_replay(path) for path in sorted(tmp_path.iterdir()))
    assert (one.title, other.title) == ("chaser v idle", "idle v chaser")
    assert one.history.first == other.history.first


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("arina random random", "Did you mean 'arena'"),
        ("arena random huntr", "Did you mean 'hunter'"),
        ("arena random nowhere.py", "no such bot file"),
        ("tactics random player.js", "only in the Arena"),
    ],
)
def test_a_wrong_name_is_explained(arguments, advice):
    error = tournament(*arguments.split()).exception
    assert isinstance(error, SrpgError)
    assert advice in str(error)


def test_one_agent_is_wrong_usage():
    assert tournament("arena", "random").exit_code == 2
