import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from srpg.cli import app
from srpg.files.replays import read_replay
from tests.network import PATIENCE
from tools import ROOT


def test_a_person_fights_in_the_terminal(tmp_path):
    arguments = ["arena", "person", "curvy", "--text", "--rounds", "1", "--record", str(tmp_path / "a.replay")]
    result = CliRunner().invoke(app, arguments, input="north\nforfeit\n")
    assert "1^" in result.stdout
    assert "curvy takes the round." in result.stdout
    assert read_replay(tmp_path / "a.replay").history.state.outcome.winner == "red"


@pytest.mark.parametrize("fighters", [["random"] * 9, ["person"] * 2])
def test_too_many_is_wrong_usage(fighters):
    assert CliRunner().invoke(app, ["arena", *fighters]).exit_code == 2


def test_a_bot_file_joins_a_hosted_match(tmp_path):
    srpg, record = [sys.executable, "-m", "srpg"], tmp_path / "a.replay"
    hosting = [*srpg, "host", "arena", "--port", "0", "--seed", "1", "--agent", "pursuer"]
    with subprocess.Popen(hosting, stdout=subprocess.PIPE, text=True) as host:
        try:
            address = re.search(r"127\.0\.0\.1:\d+", host.stdout.readline())[0]
            bot = ROOT / "examples" / "bots" / "archer.py"
            subprocess.run([*srpg, "join", address, "--agent", bot, "--record", record], check=True, timeout=PATIENCE)
        finally:
            host.kill()
    assert read_replay(record).history.state.outcome
