"""The ways that one player's units can take, counted in turns."""

from collections.abc import Collection, Iterable, Iterator

from srpg.conquest.commands import Move
from srpg.conquest.rules import path_of
from srpg.conquest.state import Board
from srpg.grid.shape import Pos


class Routes:
    """It holds for as long as the player's cities stay as they are on `board`."""

    def __init__(self, board: Board, seat: str) -> None:
        self._board, self._seat = board, seat
        self._beside = board.geometry.beside
        self._landings: dict[Pos, dict[str, Pos]] = {}
        self._own = frozenset(board.cities(seat))

    def landings(self, tile: Pos) -> dict[str, Pos]:
        """Where each step from a tile comes out."""
        beside = self._beside[tile]
        if self._own.isdisjoint(beside.values()):
            return beside
        if tile not in self._landings:
            paths = ((way, path_of(self._board, self._seat, tile, way)) for way in beside)
            self._landings[tile] = {way: path[-1] for way, path in paths if path and path[-1] not in self._own}
        return self._landings[tile]

    def rings(self, starts: Iterable[Pos], blocked: Collection[Pos]) -> Iterator[dict[Pos, Pos]]:
        """The tiles one step away, then two, and so on, each with the first tile of the way to it.

        The `starts` are the first ring. A blocked tile is reached, but not walked through.
        """
        ring = {tile: tile for tile in starts}
        seen = set(ring)
        while ring:
            yield ring
            inner, ring = ring, {}
            for tile, first in inner.items():
                if tile not in blocked:
                    for landing in self.landings(tile).values():
                        if landing not in seen:
                            seen.add(landing)
                            ring[landing] = first

    def walk(self, start: Pos, goal: Pos) -> list[Move]:
        """The fewest moves that end in `goal` and go round every other piece. Empty if there is no such way."""
        pieces, moves = self._board.placed(), list[Move]()
        # Every step can be taken backwards, so the rings round the goal say how far each tile is from it.
        turns: dict[Pos, int] = {}
        for count, ring in enumerate(self.rings([goal], pieces.keys() - {goal})):
            turns |= {tile: count for tile in ring if tile not in pieces or tile in (start, goal)}
            if start in ring:
                break
        while goal not in self._own and turns.get(start):
            way, landing = next(each for each in self.landings(start).items() if turns.get(each[1]) == turns[start] - 1)
            moves.append(Move(start, way))
            start = landing
        return moves
