"""A turn-based tactics game. The names in `__all__` are the public API; everything else is internal."""

from os import PathLike, fspath
from typing import TYPE_CHECKING

from srpg.core.errors import IllegalCommand, LevelError, MalformedCommand

# The rules load when they are first used, since every bot's process imports this module, whatever its game.
if TYPE_CHECKING:
    from srpg.core.game import Agent
    from srpg.tactics.battle import Battle, View
    from srpg.tactics.commands import Command
else:

    def __getattr__(name: str) -> type:
        if name not in ("Battle", "View"):
            raise AttributeError(f"module 'srpg' has no attribute {name!r}")
        from srpg.tactics import battle

        return getattr(battle, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["Battle", "IllegalCommand", "LevelError", "MalformedCommand", "View", "agent", "load"]


def agent(name: str | PathLike[str], seed: int = 0) -> "Agent[View, Command]":
    """A new agent, which can play any team: a built-in one by its name, or a bot file by its path."""
    from srpg import catalog

    return catalog.agent(name, seed)


def load(level: str | PathLike[str], seed: int = 0) -> "Battle":
    """The first player phase of a level, given by its path or a shipped name. Raises LevelError."""
    from srpg.files.levels import load_level
    from srpg.tactics import rules
    from srpg.tactics.battle import Battle
    from srpg.tactics.level import Setup, set_up

    return Battle(rules.start(set_up(load_level(fspath(level)).level, Setup(seed)))[-1][1])
