"""What one seat is told of some steps."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from srpg.core.game import Game
from srpg.match.history import C, E, S

V = TypeVar("V")


def witnessed(game: Game[S, C, E, V], before: S, steps: Iterable[tuple[E, S]], seat: str) -> Iterator[tuple[E, V]]:
    """Each event that the seat may know of, with its view afterwards."""
    for event, after in steps:
        if (known := game.redact(before, event, after, seat)) is not None:
            yield known, game.view(after, seat)
        before = after
