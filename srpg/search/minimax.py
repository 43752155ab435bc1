"""Minimax with alpha-beta pruning, iterative deepening, move ordering and a table that outlives a move."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from math import inf
from typing import Generic

from msgspec import Struct

from srpg.search.table import Finding, Table
from srpg.search.tree import M, P, Tree

_DEEPEST = 64


class Answer(Struct, Generic[M], frozen=True):
    """The best move so far, and its value when searched to `depth`. At depth 0 it is only the tree's first guess."""

    move: M
    value: float
    depth: int


# Pauses, saying whether a node begins. Returns a value and whether it is final: no line was cut short by the depth.
_Probe = Generator[bool, None, tuple[float, bool]]


class Search(Generic[P, M]):
    """Keep one for a whole game: each search starts from what the last one found.

    Where a move is slow to make, `groundwork` does it in short slices, just before the tree is asked for `after`.
    """

    def __init__(
        self, tree: Tree[P, M], capacity: int = 100_000, groundwork: Callable[[P, M], Iterable[None]] | None = None
    ) -> None:
        self._tree = tree
        self._groundwork = groundwork
        self._table: Table[M] = Table(capacity)
        self._cutoffs: Counter[M] = Counter()

    def best(self, position: P, nodes: int, depth: int = _DEEPEST) -> Answer[M]:
        *_, answer = self.think(position, nodes, depth)
        return answer

    def think(self, position: P, nodes: int, depth: int = _DEEPEST) -> Iterator[Answer[M]]:
        """The best answer so far: before each of at most `nodes` nodes, and at the end. Stop whenever you like.

        The searching player must have a move in `position`.
        """
        self._table.age()
        self._cutoffs.clear()
        for answer, begins_node in self._deepen(position, depth):
            yield answer
            nodes -= begins_node
            if nodes < 0:
                return

    def _deepen(self, position: P, deepest: int) -> Iterator[tuple[Answer[M], bool]]:
        tree = self._tree
        known = self._table.get(tree.key(position))
        moves = self._in_order(tree.moves(position), known.move if known else None)
        answer = Answer(moves[0], tree.value(position), 0)
        for depth in range(1, deepest + 1):
            final = True
            # The last depth's best goes first, so that whatever displaces it has been compared with it.
            for index, move in enumerate(self._in_order(moves, answer.move)):
                floor = answer.value if index else -inf
                probe = self._try(position, move, depth - 1, floor, inf)
                try:
                    while True:
                        yield answer, next(probe)
                except StopIteration as finished:
                    value, certain = finished.value
                final &= certain
                if not index or value > floor:
                    answer = Answer(move, value, depth)
            if final:
                break
        yield answer, False

    def _try(self, position: P, move: M, depth: int, alpha: float, beta: float) -> _Probe:
        yield True
        for _ in self._groundwork(position, move) if self._groundwork else ():
            yield False
        return (yield from self._probe(self._tree.after(position, move), depth, alpha, beta))

    def _probe(self, position: P, depth: int, alpha: float, beta: float) -> _Probe:
        """The value if it lies between `alpha` and `beta`, else a bound on the side where it lies."""
        tree = self._tree
        settled = tree.is_settled(position)
        if settled and not depth:
            return tree.value(position), False
        key = tree.key(position)
        known = self._table.get(key)
        if known and (known.final or known.depth >= depth):
            if known.least >= beta or known.least == known.most:
                return known.least, known.final
            if known.most <= alpha:
                return known.most, known.final
        moves = self._in_order(tree.moves(position), known.move if known else None)
        if not moves:
            return tree.value(position), True

        mine = tree.is_mine(position)
        best, choice, final = -inf if mine else inf, moves[0], True
        for move in moves:
            window = (max(alpha, best), beta) if mine else (alpha, min(beta, best))
            value, certain = yield from self._try(position, move, depth - settled, *window)
            final &= certain
            if value > best if mine else value < best:
                best, choice = value, move
            if best >= beta if mine else best <= alpha:
                self._cutoffs[move] += depth * depth
                break
        least, most = best if best > alpha else -inf, best if best < beta else inf
        self._table.put(key, Finding(depth, least, most, choice, final))
        return best, final

    def _in_order(self, moves: Sequence[M], favourite: M | None) -> list[M]:
        """The move that was best here before, then those that refuted most elsewhere, then the tree's own order."""
        return sorted(moves, key=lambda move: (move != favourite, -self._cutoffs[move]))
