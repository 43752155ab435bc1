"""The shape of a hexagonal tile, and of a patch of terrain inside it.

The painters of square tiles paint a hexagon too, a quarter at a time. Only the outline has to know the difference.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product

import numpy as np
from PIL import Image

from srpg.mapgen.lattice import HEX_BREADTH, HEX_LENGTH, HEX_SIDE, HEX_SIDES, Step
from tools.terrain.canvas import SIZE, Mask, Numbers, chance, collage, painted
from tools.terrain.outlines import HALF, INSIDE, Links, Outline
from tools.terrain.pieces import Frames, Painter, Patch, Tile, frames_of

# A tile is larger than its hexagon, so that banks can round off corners and trees can stand tall.
WIDTH, HEIGHT = 40, 40
MIDDLE = 20, 26
DOWN, ACROSS = np.mgrid[:HEIGHT, :WIDTH] + 0.5 - np.array(MIDDLE[::-1])[:, None, None]
SURROUNDED: Links = frozenset(HEX_SIDES)
_PITCH = (HEX_LENGTH + HEX_SIDE) // 2
_QUARTERS = tuple(product((MIDDLE[0] - SIZE, MIDDLE[0]), (HEIGHT - 2 * SIZE, HEIGHT - SIZE)))


@dataclass(frozen=True)
class Hexagon:
    pointy: bool

    @property
    def tile_offset(self) -> tuple[int, int]:
        """Tiled hangs a tile from the bottom left of its cell."""
        width, height = (HEX_BREADTH, HEX_LENGTH) if self.pointy else (HEX_LENGTH, HEX_BREADTH)
        return width // 2 - MIDDLE[0], HEIGHT - MIDDLE[1] - height // 2

    def centre(self, step: Step) -> tuple[float, float]:
        along, lines = step if self.pointy else step[::-1]
        spot = HEX_BREADTH * (along + lines / 2), float(_PITCH * lines)
        return spot if self.pointy else (spot[1], spot[0])

    def share(self, links: Links = SURROUNDED) -> Mask:
        """The pixels that are nearer to this cell than to a linked one. A nudge settles ties alike in every tile."""
        x, y = ACROSS + 0.01, DOWN + 0.003
        nearer = [np.hypot(x, y) < np.hypot(x - across, y - down) for across, down in map(self.centre, links)]
        return np.asarray(np.all([np.hypot(x, y) < 14, *nearer], axis=0))

    def depth(self, links: Links, inset: float = 0) -> Numbers:
        """A patch keeps clear of each neighbour outside it, and of the line between two such, so its banks are even."""
        clearance = np.full(ACROSS.shape, 99.0)
        for step, following in zip(HEX_SIDES, (*HEX_SIDES[1:], HEX_SIDES[0]), strict=True):
            if step not in links:
                x, y = self.centre(step)
                dx, dy = np.subtract(self.centre(step if following in links else following), (x, y))
                along = np.clip(((ACROSS - x) * dx + (DOWN - y) * dy) / max(dx**2 + dy**2, 1), 0, 1)
                clearance = np.minimum(clearance, np.hypot(ACROSS - x - along * dx, DOWN - y - along * dy))
        return np.asarray(np.minimum(clearance - _PITCH / 2 - inset, HALF))

    def swell(self, seed: int) -> Numbers:
        """Smooth noise from -1 to 1 that repeats with the hexagons."""
        basis = np.linalg.inv(np.array([self.centre((1, 0)), self.centre((0, 1))]))
        first, second = np.moveaxis(np.stack([ACROSS, DOWN], axis=-1) @ basis, -1, 0)
        waves = ((1, 0, 0.7), (0, 1, 0.7), (1, 1, 0.7), (2, 1, 0.6), (1, 2, 0.6), (1, -1, 0.6), (2, 0, 0.4))
        phases = chance(seed).rand(len(waves))
        noise = np.sum(
            [
                height * np.sin(2 * np.pi * (i * first + j * second + phase))
                for (i, j, height), phase in zip(waves, phases, strict=True)
            ],
            axis=0,
        )
        return np.asarray(noise / np.abs(noise).max())


@dataclass(frozen=True)
class Shape:
    """One tile of a patch."""

    hexagon: Hexagon
    links: Links
    variant: int
    inset: float = 0

    @cached_property
    def depth(self) -> Numbers:
        return self.hexagon.depth(self.links, self.inset)

    @cached_property
    def share(self) -> Mask:
        return self.hexagon.share(self.links)


@dataclass(frozen=True)
class _Quarter(Outline):
    swell: Numbers | float = 0.0

    def rough(self, seed: int, amount: float = 1.0, blur: float = 1.8) -> Numbers:
        return np.asarray(self.depth + amount * self.swell)


HexPainter = Callable[[Shape], Image.Image | Frames]


def by_quarters(painter: Painter, seed: int) -> HexPainter:
    def paint(shape: Shape) -> Frames:
        swell, links = shape.hexagon.swell(seed), INSIDE if shape.links == SURROUNDED else frozenset()
        quarters = []
        for turn, (x, y) in enumerate(_QUARTERS):
            part = np.s_[y : y + SIZE, x : x + SIZE]
            outline = _Quarter(shape.depth[part], links, (shape.variant * 3 + turn + len(shape.links)) % 8, swell[part])
            quarters.append([(frame, x, y) for frame in frames_of(painter(outline))])
        return [painted((shape.share, collage((WIDTH, HEIGHT), *parts))) for parts in zip(*quarters, strict=True)]

    return paint


def hex_patch(
    hexagon: Hexagon, painter: HexPainter, terrain: str | None, *, variants: int = 1, inset: float = 0
) -> Patch:
    """Paint all 64 tiles of a patch. The inner one gets `variants`."""
    tiles = {
        links: [
            Tile(frames_of(painter(Shape(hexagon, links, variant, inset))), terrain)
            for variant in range(variants if links == SURROUNDED else 1)
        ]
        for links in (frozenset(compress(HEX_SIDES, bits)) for bits in product((0, 1), repeat=len(HEX_SIDES)))
    }
    return Patch(tiles, {}, square=False)
