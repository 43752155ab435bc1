import os
import select
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import srpg
from srpg.bots import sandbox
from srpg.bots.bot import Bot
from srpg.bots.messages import PRINTS_A_MOVE, Limits
from srpg.bots.referees import ARENA_REFEREE, TACTICS_REFEREE
from srpg.bots.source import read_bot
from tests.bot_files import HASTY, VIEW, ask, write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and a cap on memory")


def test_slips_and_prints_are_placed_at_their_lines_and_the_bot_plays_on(tmp_path):
    write(tmp_path, "aids/sums.py", "def share(n):\n    return 1 / n")
    path = write(tmp_path, "slips.py", """
        import os
        from aids import sums
        turns = iter(range(9))
        def choose(view):
            turn = next(turns)
            if turn == 0:
                sums.share(0)
            if turn == 1:
                return 42
            if turn == 2:
                return "dance"
            if turn == 3:
                return None
            if turn == 4:
                return input()
            print("at", view.me.pos, end="\\x1b")
            os.write(1, b"raw")
            return "north"
    """)  # fmt: skip
    answers, notes = ask(path, 6)
    assert answers == ["wait"] * 5 + ["north"]
    assert notes == [
        "fault sums.py:2: ZeroDivisionError: division by zero",
        "remark slips.py:9: it answered 42, which is no command",
        "remark slips.py:11: 'dance' is not an order. The orders are: move, north, east, south, west, shoot, wait",
        "fault slips.py:15: EOFError: EOF when reading a line",
        f"print slips.py:16: at {VIEW.me.pos}\\x1b",
        "print slips.py: raw",
    ]


@pytest.mark.parametrize(
    ("line", "limits", "report"),
    [
        ("while True: pass", HASTY, "it missed its deadline of 0.15 s"),
        ("9 ** 9 ** view.size", HASTY, "it missed its deadline of 0.15 s"),
        ("__import__('time').sleep(99)", Limits(0.05, patience=6), "it missed its deadline of 0.05 s"),
        ("raise SystemExit", Limits(), "it exited"),
        pytest.param("bytearray(2**31)", Limits(), "it ran out of memory", marks=on_linux),
    ],
)
def test_a_bot_that_stops_forfeits_the_round(tmp_path, line, limits, report):
    path = write(tmp_path, "stops.py", f"def choose(view):\n    {line}")
    assert ask(path, limits=limits) == (["forfeit"], [f"fault stops.py:2: {report}"])


def test_a_stopped_bot_is_started_again_but_not_for_ever(tmp_path):
    answers, notes = ask(write(tmp_path, "gone.py", "import os\ndef choose(view): os._exit(3)"), 5)
    assert answers == ["forfeit"] * 5
    ended = "fault gone.py: its process ended"
    assert notes == [ended, ended, f"{ended}; it sits out the rest of this game"]


@pytest.mark.parametrize(
    ("code", "report"),
    [("x = 1\ndef choose(view)", "bad.py:2: SyntaxError"), ("x = 1", "bad.py: it has no `def choose")],
)
def test_a_file_that_cannot_be_loaded_is_reported_once(tmp_path, code, report):
    answers, (note,) = ask(write(tmp_path, "bad.py", code), 2)
    assert answers == ["forfeit"] * 2
    assert note.startswith(f"fault {report}")


def test_a_flood_of_output_is_cut_short_and_is_no_fault(tmp_path):
    path = write(tmp_path, "loud.py", """
        import os
        def choose(view):
            for _ in range(300):
                print("x" * 9000)
                os.write(2, b"y" * 9000)
            return "move"
    """)  # fmt: skip
    answers, notes = ask(path)
    assert (answers, len(notes)) == (["move"], PRINTS_A_MOVE)
    assert all(note.startswith("print") and len(note) < 600 for note in notes)


def test_random_numbers_follow_the_seed(tmp_path):
    path = write(tmp_path, "dice.py", """
        import random, numpy
        def choose(view):
            print(random.random(), numpy.random.rand(), numpy.random.default_rng().random(), hash("a"))
    """)  # fmt: skip
    one, again, other = (ask(path, seed=seed)[1][0].split()[2:] for seed in (1, 1, 2))
    assert one == again
    assert [a == b for a, b in zip(one, other, strict=True)] == [False, False, False, True]


def test_a_tactics_bot_has_a_real_view_that_keeps_up_and_a_refused_order_costs_one_unit_its_turn(tmp_path):
    path = write(tmp_path, "mirror.py", """
        import srpg
        def choose(view):
            assert isinstance(view, srpg.View)
            print(len(repr(view.units)))
            return view.legal_commands()[0] if view.turn == 1 else "move 0,0 99,99"
    """)  # fmt: skip
    notes, battle = [], srpg.load("ford")
    bot = Bot(read_bot(path), TACTICS_REFEREE, 1, notes.append)
    for _ in range(6):
        view = battle.view("player")
        assert bot.choose(view) == view.legal_commands()[0]
        assert notes.pop().text == str(len(repr(view.units)))
        battle = battle.play(view.legal_commands()[0])
    while (battle := battle.play("end")).phase != "player":
        pass
    assert str(bot.choose(battle.view("player"))).startswith("wait")
    assert (notes[-1].kind, notes[-1].line) == ("fault", 5)
    bot.close()


def test_an_answer_to_a_dropped_question_is_never_taken_for_the_next(tmp_path):
    path = write(
        tmp_path, "slow.py", "import time\ndef choose(view):\n    time.sleep(0.05)\n    return view.me.direction"
    )
    bot = Bot(read_bot(path), ARENA_REFEREE, 1, print)
    other = next(seat for seat in ("red", "green") if _seen_by(seat).me.direction != VIEW.me.direction)
    bot.choose(VIEW)
    next(bot.think(VIEW))
    assert bot.choose(_seen_by(other)) == _seen_by(other).me.direction
    bot.close()


def _seen_by(seat):
    return replace(VIEW, seat=seat)


@on_linux
@pytest.mark.parametrize("confined", [True, False])
def test_a_forgotten_bot_leaves_no_process_and_no_file(tmp_path, monkeypatch, confined):
    if not confined:
        monkeypatch.setattr(sandbox, "is_available", lambda: False)
    path = write(tmp_path, "parent.py", f"""
        import subprocess, sys
        subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)", "{tmp_path}"])
        def choose(view): return "move"
    """)  # fmt: skip
    source = read_bot(path)
    bot, folder = Bot(source, ARENA_REFEREE, 1, print), source.copy.folder
    assert bot.choose(VIEW) == "move"
    (child,) = (os.pidfd_open(int(each.name)) for each in Path("/proc").glob("[0-9]*") if _names(each, tmp_path))
    del bot, source
    assert select.select([child], [], [], 30)[0]
    assert not folder.exists()
    os.close(child)


def _names(process, word):
    try:
        return (process / "cmdline").read_bytes().endswith(f"{word}\0".encode())
    except OSError:
        return False
