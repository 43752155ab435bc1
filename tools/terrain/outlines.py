"""The shape of a patch of terrain inside one cell, given which neighbours belong to it too."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from srpg.mapgen.lattice import AROUND, CORNERS, SIDES, Step, significant
from tools.terrain.canvas import SIZE, Numbers, X, Y, swell

Links = frozenset[Step]

NORTH, EAST, SOUTH, WEST = SIDES
INSIDE: Links = frozenset(AROUND)
HALF = SIZE // 2
# Between a circle (2) and a straight cut (1), so that a staircase of cells becomes a gently waving diagonal.
ROUNDNESS = 1.35
# A cell on its own is plumper, or a pond would be a puddle.
LONE_ROUNDNESS = 2.6


def _all_links() -> list[Links]:
    subsets = (frozenset(step for bit, step in enumerate(AROUND) if bits >> bit & 1) for bits in range(256))
    return list(dict.fromkeys(map(significant, subsets)))


ALL_LINKS = _all_links()


@dataclass(frozen=True)
class Outline:
    """`depth` is each pixel's distance inside the patch's edge, up to half a tile."""

    depth: Numbers
    links: Links
    variant: int = 0

    @cached_property
    def northern(self) -> Numbers:
        """1 along the patch's northern edge, -1 along its southern."""
        return np.asarray(np.gradient(self.depth, axis=0))

    @cached_property
    def eastern(self) -> Numbers:
        return -np.asarray(np.gradient(self.depth, axis=1))

    def rough(self, seed: int, amount: float = 1.0, blur: float = 1.8) -> Numbers:
        """The depth with a wandering edge. Variants differ in the middle of the tile, so that they still meet."""
        middle = np.sin((X + 0.5) * np.pi / SIZE) if EAST in self.links else np.sin((Y + 0.5) * np.pi / SIZE)
        bulge = (0, 2.1, -0.6, 1.2)[self.variant % 4] * middle**2 * (self.depth < HALF - 1)
        return np.asarray(self.depth + amount * (swell(seed, blur) - bulge))


def _rounded(across: Numbers, down: Numbers, power: float = ROUNDNESS) -> Numbers:
    return np.asarray(HALF - (np.abs(HALF - across) ** power + np.abs(HALF - down) ** power) ** (1 / power))


def outline(links: Links, variant: int = 0, *, square: bool = False) -> Outline:
    across, down = np.minimum(X + 0.5, SIZE - X - 0.5), np.minimum(Y + 0.5, SIZE - Y - 0.5)
    depth = np.full((SIZE, SIZE), float(HALF))
    for x, y in CORNERS:
        if (x, y) in links:
            continue
        if (x, 0) in links and (0, y) in links:
            shape = np.maximum(across, down) if square else np.hypot(across, down)
        elif (x, 0) in links or (0, y) in links:
            shape = down if (x, 0) in links else across
        else:
            shape = (
                np.minimum(across, down) if square else _rounded(across, down, ROUNDNESS if links else LONE_ROUNDNESS)
            )
        quarter = ((X >= HALF) == (x > 0)) & ((Y >= HALF) == (y > 0))
        depth[quarter] = np.minimum(shape, HALF)[quarter]
    return Outline(depth, links, variant)


def bend(gap: Step, cell: Step) -> tuple[Outline, Outline]:
    """One of the four cells round an inner corner, before and after that corner is rounded off.

    `gap` is the cell that lies outside the patch. Both are directions from the point where the four meet.
    """
    across = (X + 0.5 - SIZE * (cell[0] < 0)) * gap[0]
    down = (Y + 0.5 - SIZE * (cell[1] < 0)) * gap[1]
    sharp = np.hypot(np.minimum(across, 0), np.minimum(down, 0)) - np.maximum(np.minimum(across, down), 0)
    smooth = -_rounded(np.minimum(across, HALF), np.minimum(down, HALF))
    return Outline(np.minimum(sharp, HALF), frozenset()), Outline(np.minimum(smooth, HALF), frozenset())
