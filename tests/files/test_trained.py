import json
from pathlib import Path

import pytest

from srpg import catalog
from srpg.core.errors import FileError
from srpg.files.trained import read_trained, write_trained
from srpg.tournament.fixture import play_fixture
from srpg.train.run import Regime, resume
from tests.ai.phases import Phase
from tests.scenario import scenario

SAMPLES = Path(__file__).parent / "samples" / "trained"


@pytest.mark.parametrize("name", ["planner-1.agent", "network-1.agent"])
def test_a_sample_of_version_one_opens_and_is_written_back_the_same(name, tmp_path):
    write_trained(tmp_path / name, read_trained(SAMPLES / name))
    assert read_trained(tmp_path / name) == read_trained(SAMPLES / name)


def test_a_checkpoint_of_version_one_opens():
    assert len(resume(SAMPLES / "1.checkpoint", Regime("arena", 1, 4, 1)).curve) == 1


@pytest.mark.parametrize("name", ["evolved", SAMPLES / "planner-1.agent"])
def test_a_planner_plays(name):
    assert Phase(scenario("Y . b", b={"hp": 1}), name).attackers == {"mercenary 1"}


@pytest.mark.parametrize("name", ["network", SAMPLES / "network-1.agent"])
def test_a_trained_network_beats_random(name):
    entrants = [catalog.entrant("arena", each) for each in (name, "random")]
    assert [play_fixture(entrants, seed).winner for seed in range(3)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "later release"),
        ({"format": "srpg save"}, "not an srpg agent"),
        ({"game": "chess"}, "chess"),
        ({"weights": {"valour": 1}}, "unknown field `valour`"),
        ({"weights": {"kill": -1}}, "weights.kill"),
        ({"weights": {"kill": float("nan")}}, "damaged"),
        ({"game": "arena", "weights": {"neurons": [[1, 2]]}}, r"neurons\[0\]"),
        ({"game": "arena", "weights": {"neurons": []}}, "neurons"),
        ({"game": "arena", "weights": {"neurons": [[0] * 14]}}, "trained for arena, not tactics"),
    ],
)
def test_a_faulty_file_is_refused_by_name(change, message, tmp_path):
    path = tmp_path / "mine.agent"
    path.write_text(json.dumps(json.loads((SAMPLES / "planner-1.agent").read_text()) | change))
    with pytest.raises(FileError, match=f"mine.agent.*{message}"):
        catalog.entrant("tactics", path)


def test_a_missing_file_is_said_to_be_missing(tmp_path):
    with pytest.raises(FileError, match="missing"):
        catalog.entrant("arena", tmp_path / "none.agent")
