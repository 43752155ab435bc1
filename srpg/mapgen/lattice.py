"""Steps from cell to cell that mean the same everywhere on a map, square or hex. A hex's are axial."""

from dataclasses import dataclass

from srpg.grid.layout import Layout
from srpg.grid.shape import Pos

Step = tuple[int, int]

TILE = 16
# Clockwise from the top, as in a Wang id.
AROUND: tuple[Step, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SIDES, CORNERS = AROUND[::2], AROUND[1::2]
HEX_SIDES: tuple[Step, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
# Our hexagon: across its flat sides, from tip to tip, and along a side.
HEX_BREADTH, HEX_LENGTH, HEX_SIDE = 20, 24, 12


def significant(links: frozenset[Step]) -> frozenset[Step]:
    """A square's corner matters only if both sides next to it are linked."""
    return frozenset((x, y) for x, y in links if not (x and y) or {(x, 0), (0, y)} <= links)


def link_bits(links: frozenset[Step]) -> int:
    return sum(1 << bit for bit, step in enumerate(AROUND) if step in links)


@dataclass(frozen=True)
class Lattice:
    stagger: str = ""

    @property
    def sides(self) -> tuple[Step, ...]:
        return HEX_SIDES if self.stagger else SIDES

    @property
    def around(self) -> tuple[Step, ...]:
        return HEX_SIDES if self.stagger else AROUND

    def moved(self, cell: Pos, step: Step) -> Pos:
        (x, y), (across, down) = cell, step
        if not self.stagger:
            return x + across, y + down
        rounding = self.stagger.startswith("even")
        if self.stagger.endswith("rows"):
            return x + across + (y + down + rounding) // 2 - (y + rounding) // 2, y + down
        return x + across, y + down + (x + across + rounding) // 2 - (x + rounding) // 2

    def layout(self, width: int, height: int) -> Layout:
        """That of a map of our own tiles."""
        if not self.stagger:
            return Layout(width, height, TILE, TILE)
        box = (HEX_BREADTH, HEX_LENGTH) if self.stagger.endswith("rows") else (HEX_LENGTH, HEX_BREADTH)
        return Layout(width, height, *box, self.stagger, HEX_SIDE)
