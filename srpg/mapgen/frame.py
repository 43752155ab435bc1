"""The size, grid and symmetry of a map that is to be generated."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from srpg.core.errors import SrpgError
from srpg.core.limits import MAP_SIDE
from srpg.grid.shape import Grid, Pos, grid_of
from srpg.mapgen.sketch import Stagger

USUAL_SIZE = (22, 14)
SMALLEST_SIZE = (10, 8)


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    hexes: bool
    mirror: bool

    def __post_init__(self) -> None:
        across, down = SMALLEST_SIZE
        if not (across <= self.width <= MAP_SIDE and down <= self.height <= MAP_SIDE):
            raise SrpgError(
                f"A generated map cannot be {self.width}x{self.height}. "
                f"Choose a size from {across}x{down} to {MAP_SIDE}x{MAP_SIDE}."
            )

    @property
    def stagger(self) -> Stagger:
        """Whichever layout has a symmetry at this size."""
        return "" if not self.hexes else "odd columns" if self.height % 2 else "odd rows"

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height, self.stagger)

    @property
    def _turns(self) -> bool:
        """The symmetry is a half turn where the grid has one, and otherwise a flip from west to east."""
        return not (self.hexes and self.width % 2 and self.height % 2)

    def opposite(self, pos: Pos) -> Pos:
        return self.width - 1 - pos[0], self.height - 1 - pos[1] if self._turns else pos[1]

    def twins(self, pos: Pos) -> tuple[Pos, ...]:
        """The cells that must be alike."""
        return (pos, self.opposite(pos)) if self.mirror else (pos,)

    def evened(self, levels: NDArray[np.float64]) -> NDArray[np.float64]:
        return levels + np.flip(levels, (0, 1) if self._turns else 1) if self.mirror else levels
