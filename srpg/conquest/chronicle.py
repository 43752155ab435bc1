"""The course of a game, turn by turn."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from srpg.conquest import events as ev
from srpg.conquest.state import Board


class Chronicle(NamedTuple):
    tiles: dict[str, list[int]]
    """Each seat's territory as each turn began, and at the end."""
    deeds: Counter[tuple[str, type]]
    """How often each seat caused each kind of event."""


def chronicle_of(first: Board, events: Iterable[ev.Event]) -> Chronicle:
    lands, deeds = {first.turn: first}, Counter[tuple[str, type]]()
    board = first
    for event in events:
        deeds[board.mover, type(event)] += 1
        board = ev.evolve(board, event)
        lands.setdefault(board.turn, board)
    boards = [*lands.values(), board]
    return Chronicle({seat: [each.tile_count(seat) for each in boards] for seat in first.settings.seats}, deeds)
