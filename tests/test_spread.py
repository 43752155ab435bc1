"""The cluster here is a real one, on loopback, with no dashboard."""

import os
import socket
from functools import partial
from operator import neg

import pytest
from typer.testing import CliRunner

from srpg import spread
from srpg.catalog import entrant
from srpg.cli import app
from srpg.core.errors import SrpgError
from srpg.files.levels import load_level
from srpg.playtest.series import Trial, play_series
from srpg.spread import Workers
from srpg.tournament.round_robin import RoundRobin
from srpg.tournament.standings import report_on
from tests.bot_files import write
from tests.mortal import negate_but_die_once
from tools import ROOT


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "silence_logs": 50}
    quiet = {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options, **quiet) as cluster:
        yield cluster


@pytest.fixture(scope="module", params=["jobs", "cluster"])
def workers(request):
    address = request.getfixturevalue("cluster").scheduler_address if request.param == "cluster" else None
    with Workers(2, address) as workers:
        yield workers


def test_results_keep_their_order_when_a_worker_dies(workers, tmp_path):
    work = partial(negate_but_die_once, tmp_path / "died")
    assert list(workers.spread(work, range(150))) == list(map(neg, range(150)))
    assert (tmp_path / "died").exists()


def test_bots_and_levels_travel_and_the_results_are_those_of_one_process(workers, tmp_path):
    bot = write(tmp_path, "dice.py", "import random\ndef choose(view): return random.choice(view.legal_commands())")
    level = tmp_path / "bridge.txt"
    level.write_bytes((ROOT / "examples" / "bridge.txt").read_bytes())
    plan, loaded = RoundRobin([entrant("arena", bot), entrant("arena", "curvy")], 2, 1), load_level(level)
    bot.unlink()
    level.unlink()

    def results(crew):
        return report_on("arena", plan.names, plan.play(crew)), list(play_series(loaded, Trial(), [1, 2], crew))

    assert results(workers) == results(Workers())


def test_training_on_a_cluster_gives_the_agent_of_one_process(cluster, tmp_path):
    def trained(name, *more):
        small = ["--generations", "2", "--population", "4", "--games", "1"]
        assert CliRunner().invoke(app, ["train", "arena", "-o", str(tmp_path / name), *small, *more]).exit_code == 0
        return (tmp_path / name).read_bytes()

    assert trained("far.agent", "--scheduler", cluster.scheduler_address) == trained("near.agent")


def test_batches_shrink_to_one_item_as_the_work_runs_out():
    assert [spread.batch_size(left, 2) for left in (10_000, 100, 20, 1)] == [16, 6, 1, 1]


def test_work_that_kills_every_worker_is_given_up(monkeypatch):
    monkeypatch.setattr(spread, "_MOST_DEATHS", 0)
    with Workers(2) as workers, pytest.raises(SrpgError, match="keep dying"):
        list(workers.spread(os._exit, [1, 1]))


def test_a_scheduler_that_does_not_answer_is_explained(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(spread, "_CLUSTER_SECONDS", 0.2)
    with socket.socket() as deaf, pytest.raises(SrpgError, match="dask scheduler"):
        deaf.bind(("127.0.0.1", 0))
        list(Workers(scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}").spread(neg, [1]))
