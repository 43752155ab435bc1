"""Real processes, over loopback."""

import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from srpg.files.replays import read_replay
from tests.designs import text_level
from tests.network import PATIENCE, Proxy

LEVEL = "1 1 1 1 1 1 1 1\n" * 3 + "player lord 0,0 name=Ada\nplayer knight 0,2\nbrigand 7,2\narcher 7,0\n"


@pytest.fixture
def start(tmp_path):
    """Each name has a home folder of its own."""
    processes = []

    def start(name, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = os.environ | {"SRPG_HOME": str(tmp_path / name)}
        command = [sys.executable, "-m", "srpg", *map(str, arguments)]
        processes.append(subprocess.Popen(command, env=environment, text=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def read_until(process, pattern):
    for line in process.stdout:
        if found := re.search(pattern, line):
            return found
    raise AssertionError(process.stderr.read())


def port_of(host):
    return int(read_until(host, r"srpg join 127\.0\.0\.1:(\d+)")[1])


def test_two_agents_finish_a_match_through_delays_and_cuts(start, tmp_path):
    level, records = text_level(tmp_path, f"fog: true\n{LEVEL}"), [tmp_path / "host.replay", tmp_path / "guest.replay"]
    host = start("host", "host", level, "--port", 0, "--seed", 1, "--agent", "veteran", "--record", records[0])
    port = port_of(host)
    level.unlink()
    with closing(Proxy(port, delay=0.01, cuts=[3_000, 45_000, 20_000])) as proxy:
        guest = start("guest", "join", f"127.0.0.1:{proxy.port}", "--agent", "chaser", "--record", records[1])
        assert (guest.wait(PATIENCE), host.wait(PATIENCE)) == (0, 0), guest.stderr.read()
    assert proxy.connections > 2
    assert records[0].read_bytes() == records[1].read_bytes()
    assert f"Winner: {read_replay(records[1]).history.state.outcome.winner}" in guest.stdout.read()


def test_a_killed_player_takes_their_own_seat_again_and_a_stranger_cannot(start, tmp_path):
    host = start("host", "host", text_level(tmp_path, LEVEL), "--port", 0, "--agent", "idle", "--code", "heron-77")
    joining = "join", f"127.0.0.1:{port_of(host)}", "--text", "--code"
    guest = start("guest", *joining, "HERON77", "--name", "Bo")
    read_until(guest, "It is your turn")
    guest.kill()
    guest.wait()
    stranger, again = start("stranger", *joining, "heron-77", "--name", "Bo"), start("guest", *joining, "heron-77")
    assert "Every seat is taken" in stranger.communicate(timeout=PATIENCE)[1]
    script = "wait 3,1\nmove 7,2 6,2\nend\nwait 6,2\nsay well played\nwho\nresign\n"
    shown, complaints = again.communicate(script, PATIENCE)
    assert complaints == "wait 3,1: nobody stands at 3,1\n"
    assert "Winner: player. Bo resigns." in shown
    assert "<Bo, enemy> well played" in host.communicate(timeout=PATIENCE)[0]
    assert [process.returncode for process in (host, again, stranger)] == [0, 0, 1]
    (replay,) = (tmp_path / "guest" / "replays").iterdir()
    assert read_replay(replay).history.actions[-1].command == "wait 6,2"
