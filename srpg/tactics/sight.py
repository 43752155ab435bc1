"""What can be seen from a tile, under fog."""

from srpg.grid.shape import Grid, Pos
from srpg.tactics.board import Board


def seen_from(board: Board, pos: Pos, reach: int) -> int:
    """The cells within `reach`, as bits, with nothing opaque in between. An opaque cell is itself seen."""
    key = pos, reach
    if key not in board.sights:
        grid = board.grid
        near = grid.ring(pos, 0, reach)
        if opaque := {cell for cell in near if board.terrain_at(cell).opaque}:
            near = [cell for cell in near if _is_clear(grid, pos, cell, opaque)]
        board.sights[key] = grid.bits(map(grid.index, near))
    return board.sights[key]


def _is_clear(grid: Grid, start: Pos, goal: Pos, opaque: set[Pos]) -> bool:
    """A line that runs exactly between two cells may pass on either side."""
    return any(opaque.isdisjoint(grid.line(start, goal, other_side=side)[1:-1]) for side in (False, True))
