import io
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from srpg.console.local import LocalPrompt
from srpg.console.terminal import Terminal
from srpg.controls.director import PERSON, USUAL_SEATS
from srpg.files.replays import ReplayFolder, read_replay
from srpg.files.saves import Save, SaveFolder
from srpg.match.history import History
from tests.designs import text_level
from tests.odds_and_evens import State
from tests.recordings import history_of, recording_of

FIELD = "L . . . . . . . . . . . b"


@pytest.fixture
def pipe(tmp_path, monkeypatch, capsys):
    """Returns the commands of the game that was in play at the end, the output and the complaints."""

    def pipe(script, history=None, seats=USUAL_SEATS):
        data = script if isinstance(script, bytes) else script.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        save, record = Save(battle=recording_of(history or history_of(FIELD)), seats=seats), tmp_path / "last.replay"
        LocalPrompt(Terminal(), save, tmp_path, 1, record).run()
        return [action.command for action in read_replay(record).history.actions], *capsys.readouterr()

    return pipe


def test_a_bad_line_says_why_and_play_goes_on(pipe):
    commands, shown, complaints = pipe("mvoe 0,0 1,0\nmove 0,0\nmove 5,0 6,0\n\n# a note\n MOVE 0,0 1,0\r\nwait 1,0")
    assert commands == ["move 0,0 1,0", "wait 1,0"]
    assert "lord 1 moves to 1,0" in shown
    assert complaints.splitlines() == [
        "'mvoe' is not a command. Did you mean 'move'? `help` lists them.",
        "'move 0,0' is not a command. Write: move X,Y X,Y [via X,Y ...]",
        "move 5,0 6,0: nobody stands at 5,0",
    ]


def test_any_bytes_are_only_a_bad_line(pipe):
    commands, shown, complaints = pipe(b"\xff\x1b[2J\x00\n" + b"a" * 100_000 + b"\nwait 0,0\n")
    assert (commands, len(complaints.splitlines())) == (["wait 0,0"], 2)
    assert "\x1b" not in shown + complaints


def test_the_enemy_answers_and_the_battle_is_recorded(pipe, tmp_path):
    commands, shown, _ = pipe("end\nquit\nend\n")
    assert (commands[0], commands[-1], commands.count("end")) == ("end", "end", 2)
    assert "Turn 2, player phase" in shown
    assert len(ReplayFolder(tmp_path).list()[0]) == 1


def test_undo_takes_back_a_command_with_all_that_followed(pipe):
    commands, _, complaints = pipe("undo\nmove 0,0 1,0\nend\nundo\nwait 1,0\n")
    assert (commands, complaints) == (["move 0,0 1,0", "wait 1,0"], "There is nothing to undo.\n")


def test_the_end_is_announced_and_can_be_undone(pipe):
    won = history_of("L b", b={"hp": 1}, L={"skill": 99})
    commands, shown, complaints = pipe("attack 0,0 1,0\nend\nundo\nwait 0,0\n", won)
    assert "Winner: player. Every foe is gone." in shown
    assert "the game is over" in complaints
    assert commands == ["wait 0,0"]


def test_a_save_is_loaded_in_a_later_sitting(pipe):
    pipe("move 0,0 1,0\nsave by the ford\nwait 1,0\nsave\n")
    commands, _, complaints = pipe("load by the frod\nload by the ford\n")
    assert commands == ["move 0,0 1,0"]
    assert "Did you mean 'by the ford'?" in complaints
    assert pipe("load\n")[0] == ["move 0,0 1,0", "wait 1,0"]


def test_a_save_cannot_name_a_program_to_play_a_side(pipe, tmp_path):
    save = Save(battle=recording_of(history_of(FIELD, "wait 0,0")))
    SaveFolder(tmp_path).write(replace(save, seats={"enemy": "bot.py"}), "theirs")
    commands, _, complaints = pipe("load theirs\n")
    assert (commands, "not a built-in agent" in complaints) == ([], True)


def test_another_game_needs_only_its_row(pipe, odds_and_evens):
    script = "shwo 1\nlegal\nshow 1\nundo\nsave\nload\n" + "show 2\n" * 21
    commands, shown, complaints = pipe(script, History(odds_and_evens, State(1)), {"odds": PERSON, "evens": "one"})
    assert "Did you mean 'show'?" in complaints
    assert "show 1\nshow 2\n" in shown
    assert (len(commands), "Winner: odds" in shown) == (42, True)


@pytest.mark.parametrize(
    ("variables", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_colour_is_for_terminals_that_want_it(variables, is_coloured, monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", variables)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    Terminal().tell("Turn 1", "heading")
    assert ("\x1b[" in capsys.readouterr().out) == is_coloured


def test_the_program_plays_from_a_pipe(tmp_path):
    record = tmp_path / "out.replay"
    command = [sys.executable, "-m", "srpg", "play", text_level(tmp_path), "--text", "--seed", "1", "--record", record]
    done = subprocess.run(command, input="wait 9,9\nend\n", capture_output=True, text=True, check=True)
    assert "off the map" in done.stderr
    assert "\x1b" not in done.stdout
    assert read_replay(record).history.state.turn == 2
