"""Exactly what some commands would change, found by playing them."""

from collections.abc import Sequence
from typing import NamedTuple

from srpg.conquest import events as ev
from srpg.conquest import rules
from srpg.conquest.commands import Command, End
from srpg.conquest.state import Board
from srpg.conquest.words import deed
from srpg.grid.shape import Pos


class Shift(NamedTuple):
    """What one player gains and loses."""

    seat: str
    won: int
    lost: int
    income: tuple[int, int]
    money: tuple[int, int]
    is_out: bool


class Forecast(NamedTuple):
    """If the rules refuse the command, `summary` says why and there is nothing else."""

    summary: str
    is_refused: bool = False
    path: Sequence[Pos] = ()
    claims: Sequence[tuple[Pos, str]] = ()
    shifts: Sequence[Shift] = ()
    after: Board | None = None


def forecast(board: Board, command: Command) -> Forecast:
    if reason := rules.refusal(board, command):
        return Forecast(reason, is_refused=True)
    steps = rules.apply(board, command)
    event, after = steps[0][0], steps[-1][1]
    owners = ((tile, after.owner(tile)) for tile in board.geometry.tiles if after.land != board.land)
    claims = [(tile, owner) for tile, owner in owners if owner != board.owner(tile)]
    shifts = [
        Shift(
            seat,
            won=sum(owner == seat for _, owner in claims),
            lost=sum(board.owner(tile) == seat for tile, _ in claims),
            income=(board.income(seat), after.income(seat)),
            money=(board.player(seat).money, after.player(seat).money),
            is_out=after.player(seat).is_out and not board.player(seat).is_out,
        )
        for seat in board.settings.seats
    ]
    changed = [
        each for each in shifts if each.won or each.lost or each.is_out or len({*each.income}) + len({*each.money}) > 2
    ]
    summary = "end the turn" if isinstance(command, End) else deed(event, board)
    return Forecast(summary, False, event.path if isinstance(event, ev.Walk) else (), claims, changed, after)
