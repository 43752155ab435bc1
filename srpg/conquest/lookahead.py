"""Conquest as a tree for alpha-beta.

A turn has far too many combinations of orders to list. So a move here is a doctrine: the searcher picks one, its
rivals answer with one, and all play by them for a spell of turns under the real rules.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from srpg.conquest.state import NOBODY, Board
from srpg.conquest.survey import Doctrine
from srpg.conquest.turn_plan import TurnPlan
from srpg.grid.shape import Pos
from srpg.search.minimax import Search

_BALANCED = Doctrine()
_RAIDING = Doctrine(city=1.2, intruder=8)
_OWN = (
    _BALANCED,
    _RAIDING,
    Doctrine(site=2, city=0.2, alarm=1, razes=False),
    Doctrine(site=0.6, intruder=24, alarm=4, least_blow=0),
)
_THEIRS = (_BALANCED, _RAIDING)
_SPELL = 8
_NODES = len(_OWN) * (1 + len(_THEIRS))
_TURNS_OF_INCOME = 10  # what a tile is worth in money
_WON = 1_000_000


class Position(NamedTuple):
    board: Board
    chosen: Doctrine | None = None  # by the searcher, while its rivals have yet to answer


class Lookahead:
    def __init__(self, board: Board, whims: Mapping[Pos, float], trail: Mapping[Pos, Pos]) -> None:
        self._board, self._seat, self._whims, self._trail = board, board.mover, whims, trail
        self._spent = board

    def think(self) -> Iterator[Doctrine]:
        """The best doctrine so far."""
        for answer in Search(self, groundwork=self._play_spell).think(Position(self._board), _NODES, depth=1):
            yield answer.move

    def moves(self, position: Position) -> Sequence[Doctrine]:
        if position.board.outcome or position.board.player(self._seat).is_out:
            return ()
        return _THEIRS if position.chosen else _OWN

    def after(self, position: Position, move: Doctrine) -> Position:
        return Position(self._spent) if position.chosen else Position(position.board, move)

    def is_mine(self, position: Position) -> bool:
        return position.chosen is None

    def is_settled(self, position: Position) -> bool:
        return position.chosen is None

    def key(self, position: Position) -> Hashable:
        return position

    def value(self, position: Position) -> float:
        board = position.board
        if board.outcome:
            return {self._seat: _WON - board.turn, NOBODY: 0}.get(board.outcome.winner, board.turn - _WON)
        wealth = {
            seat: _TURNS_OF_INCOME * board.income(seat)
            + board.player(seat).money
            + board.settings.unit_cost * len(board.units(seat))
            for seat in board.settings.seats
        }
        return wealth.pop(self._seat) - sum(wealth.values()) / len(wealth)

    def _play_spell(self, position: Position, answer: Doctrine) -> Iterator[None]:
        """Leaves the board that it comes to in `_spent`, for `after`."""
        board, trails = position.board, {self._seat: self._trail}
        end = board.turn + _SPELL
        while position.chosen and not board.outcome and (board.turn < end or board.mover != self._seat):
            seat = board.mover
            plan = TurnPlan(board, position.chosen if seat == self._seat else answer, self._whims, trails.get(seat, {}))
            for _ in plan.commands():
                yield None
            board, trails[seat] = plan.board, plan.trail
            if board.player(self._seat).is_out:
                break
        self._spent = board
