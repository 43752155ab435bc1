"""Where to look for foes that fog hides."""

from srpg.tactics.state import Position

_FRUITLESS_TURNS = 4
_DEEPEST = 5


def gloom(position: Position) -> list[int]:
    """For each cell, how many steps it lies inside the fog, up to a limit. Empty without fog."""
    if not position.is_foggy:
        return []
    grid, lit = position.board.grid, position.sight(position.phase)
    depths = [0] * len(grid.cells)
    for _ in range(_DEEPEST):
        for pos in grid.positions(grid.everything & ~lit):
            depths[grid.index(pos)] += 1
        lit |= grid.spread(lit)
    return depths


class Scout:
    """Remembers what its side has seen. Once nothing new turns up, it forgets, and the search starts over."""

    def __init__(self) -> None:
        self._seen = 0
        self._last_discovery = 0

    def unexplored(self, position: Position) -> tuple[int, ...]:
        """The open ground that has not been seen lately. Empty without fog, or while a foe is in sight."""
        if not position.is_foggy:
            return ()
        grid, sight = position.board.grid, position.sight(position.phase)
        if not 0 <= position.turn - self._last_discovery <= _FRUITLESS_TURNS:
            self._seen = 0
        if sight & ~self._seen:
            self._seen, self._last_discovery = self._seen | sight, position.turn
        if position.held[position.phase != "enemy"]:
            return ()
        ground = sum(position.board.cells_by_cost["foot"].values())
        return tuple(sorted(map(grid.index, grid.positions(ground & ~self._seen))))
