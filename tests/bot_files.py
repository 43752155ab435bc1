"""Bot files written for a test, and asked for moves."""

import shutil
from dataclasses import replace
from textwrap import dedent

import pytest

from srpg.arena.game import ARENA
from srpg.arena.state import set_up
from srpg.bots.bot import Bot
from srpg.bots.messages import Limits
from srpg.bots.referees import ARENA_REFEREE
from srpg.bots.source import read_bot

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
VIEW = ARENA.view(ARENA.start(set_up(1, "abc"))[-1][1], "blue")
HASTY = Limits(move_seconds=0.15, patience=100)


def write(folder, name, code):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(code).lstrip("\n"), encoding="utf-8")
    return path


def ask(path, times=1, *, seed=1, view=VIEW, limits=ARENA_REFEREE.limits, referee=ARENA_REFEREE):
    """Its answers, and its notes with their kinds."""
    notes = []
    bot = Bot(read_bot(path), replace(referee, limits=limits), seed, notes.append)
    try:
        return [str(bot.choose(view)) for _ in range(times)], [f"{note.kind} {note}" for note in notes]
    finally:
        bot.close()
