"""A quick look at an option, which spares working out its danger if a more tempting one seemed no less safe."""

from collections import defaultdict
from collections.abc import Hashable

from srpg.ai.judge import Judge, Order
from srpg.ai.strikes import Strike
from srpg.ai.survey import Piece
from srpg.tactics.commands import Staff, Use


class Sieve:
    """For the options of one piece, the most tempting first."""

    def __init__(self, judge: Judge, piece: Piece) -> None:
        self._judge, self._piece = judge, piece
        self._passed: defaultdict[Hashable, list[tuple[int, float]]] = defaultdict(list)

    def passes(self, option: Order | Strike) -> bool:
        """Whether it has fewer foes in reach or better cover than each of its kind that passed before it."""
        if isinstance(option, Strike):
            rivals = self._passed[option.target, option.slot]
        elif option.action is None or isinstance(option.action, Staff | Use):
            rivals = self._passed[option.healths, option.removes, option.action is None]
        else:
            return True
        foes, cover = self._judge.threats.headcount(self._piece, option.cell), self._judge.cover(option.cell)
        for their_foes, their_cover in rivals:
            if their_foes <= foes and their_cover >= cover:
                return False
        rivals.append((foes, cover))
        return True
