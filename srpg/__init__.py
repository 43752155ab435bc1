"""A turn-based tactics game. The names in `__all__` are the public API; everything else is internal."""

from os import PathLike, fspath

from srpg.catalog import agent
from srpg.core.errors import IllegalCommand, LevelError, MalformedCommand
from srpg.tactics import rules
from srpg.tactics.battle import Battle, View
from srpg.tactics.level import Setup, set_up

__all__ = ["Battle", "IllegalCommand", "LevelError", "MalformedCommand", "View", "agent", "load"]


def load(level: str | PathLike[str], seed: int = 0) -> Battle:
    """The first player phase of a level, given by its path or a shipped name. Raises LevelError."""
    from srpg.files.levels import load_level

    return Battle(rules.start(set_up(load_level(fspath(level)).level, Setup(seed)))[-1][1])
