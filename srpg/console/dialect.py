"""What the console must know of a game, beyond its rules."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from srpg.console.answer import Answer, Line, Marks
from srpg.core.game import Agent, Game

V = TypeVar("V")


@dataclass(frozen=True)
class Verb(Generic[V]):
    """Something to type. `run` is given the view and the rest of the line; the game's own commands have none."""

    usage: str
    summary: str
    run: Callable[[V, str], Answer] | None = None
    choices: Callable[[V], Iterable[str]] = lambda _view: ()
    """What may follow it, for completion."""

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]


@dataclass(frozen=True)
class Dialect(Generic[V]):
    game: Game[Any, Any, Any, V]
    draw: Callable[[V, Marks | None], Sequence[Line]]
    """The board with these marks. With None, also whatever else is worth seeing as a turn begins."""
    narrate: Callable[[Any, V], Sequence[Line]]
    """An event in words, given the view before it."""
    legal_commands: Callable[[V], Iterable[object]]
    verbs: Sequence[Verb[V]]
    agents: Collection[str]
    """The built-in ones."""
    agent: Callable[[str, int], Agent[V, Any]]
    """By name and seed. Whatever it answers must be legal."""
