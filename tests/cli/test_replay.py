import sys

import pytest

from srpg.cli import main
from srpg.files.replays import write_replay
from tests.recordings import edit, history_of, mark_as_older_rules, recording_of


@pytest.fixture
def path(tmp_path):
    history = history_of("L . b", "move 0,0 1,0", "attack 1,0 2,0", L={"power": 99, "skill": 99})
    write_replay(tmp_path / "won.replay", recording_of(history))
    return tmp_path / "won.replay"


@pytest.fixture
def verify(path, monkeypatch, capsys):
    def run():
        monkeypatch.setattr(sys, "argv", ["srpg", "replay", str(path), "--verify"])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_a_sound_replay_verifies(path, verify):
    assert verify() == (0, f"{path}: 2 of 2 actions verified. Winner: player (every foe is gone).\n", "")


def test_an_edited_replay_has_its_first_wrong_step_named(path, verify):
    edit(path, lambda document: document["battle"]["actions"][1]["events"][1].update(result="miss"))
    status, out, err = verify()
    assert (status, out) == (1, "")
    assert err.startswith(f"{path}: action 2 (attack 1,0 2,0), step 2:")


def test_a_replay_from_older_rules_is_not_called_verified(path, verify):
    edit(path, mark_as_older_rules)
    status, out, _ = verify()
    assert (status, "0 of 2 actions verified" in out, "older rules" in out) == (0, True, True)


def test_a_missing_file_is_the_fault_of_the_input(path, verify):
    path.unlink()
    status, _, err = verify()
    assert (status, "the file is missing" in err) == (1, True)
