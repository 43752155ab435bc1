import sys

import pytest
from PIL import Image

from srpg.cli import main
from srpg.controls.settings import Settings
from srpg.files.replays import write_replay
from srpg.files.settings import save_settings
from tests.recordings import edit, history_of, mark_as_older_rules, recording_of


@pytest.fixture
def path(tmp_path):
    history = history_of("L . b", "move 0,0 1,0", "attack 1,0 2,0", L={"power": 99, "skill": 99})
    write_replay(tmp_path / "won.replay", recording_of(history))
    return tmp_path / "won.replay"


@pytest.fixture
def replay(path, monkeypatch, capsys):
    monkeypatch.setenv("SRPG_HOME", str(path.parent / "home"))
    monkeypatch.chdir(path.parent)

    def run(*options):
        monkeypatch.setattr(sys, "argv", ["srpg", "replay", str(path), *options])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def verify(replay):
    return lambda: replay("--verify")


def test_a_turn_is_filmed_as_a_gif(path, replay):
    save_settings(path.parent / "home", Settings(animations="map", speed="fastest"))
    status, out, _ = replay("--export", "won.gif", "--turns", "1")
    assert (status, out.startswith("Wrote won.gif")) == (0, True)
    with Image.open(path.with_suffix(".gif")) as gif:
        assert (gif.size, gif.n_frames > 5) == ((640, 360), True)


@pytest.mark.parametrize(
    ("options", "expected", "words"),
    [
        ("--export a.png", 2, ".gif or .mp4"),
        ("--turns 1", 2, "goes with --export"),
        ("--export a.gif --turns 3-2", 2, "such as"),
        ("--export a.gif --turns 4-5", 1, "no turn 4"),
        ("--export won.replay/a.gif", 1, "cannot be written"),
    ],
)
def test_a_film_that_cannot_be_made_is_refused(path, replay, options, expected, words):
    status, _, err = replay(*options.split())
    assert (status, words in err, list(path.parent.iterdir())) == (expected, True, [path])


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
