"""Walls, floors, carpets and stairs."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from srpg.core.palette import CLOTH, GOLD, OUTLINE, RED, Ramp
from srpg.mapgen.conditions import wall_shadow
from tools.terrain.canvas import EVERYWHERE, SHADOW, SIZE, Mask, X, Y, grain, mixed, painted, shifted, toned
from tools.terrain.outlines import Outline
from tools.terrain.pieces import Prop, trimming

FACE = 9
# Each variant of a floor is cut into flagstones: left, top, width and height.
FLAGSTONES = (
    ((0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)),
    ((0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)),
    ((0, 0, 8, 8), (8, 0, 8, 16), (0, 8, 8, 8)),
    ((0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 16, 8)),
)


def bricks(x: NDArray[np.int_], y: NDArray[np.int_]) -> Mask:
    """The mortar between courses of stone."""
    return np.asarray((y % 3 == 2) | ((x + y // 3 * 4) % 8 == 0))


def _shrunk(mask: Mask) -> Mask:
    return np.asarray(np.all([shifted(mask, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)], axis=0))


def wall(stone: Ramp, shape: Outline, *, battlements: bool) -> Image.Image:
    """A wall has a top, and a face wherever no wall stands to its south. Indoors, thick walls are dark within."""
    cells = np.array([[(x, y) in shape.links or x == y == 0 for x in (-1, 0, 1)] for y in (-1, 0, 1)])
    mass = cells.repeat(SIZE, axis=0).repeat(SIZE, axis=1)
    rings = [mass & shifted(mass, 0, -FACE)]
    for _ in range(5):
        rings.append(_shrunk(rings[-1]))
    middle = np.s_[SIZE:-SIZE, SIZE:-SIZE]
    inset = np.sum(rings, axis=0)[middle]

    down = Y - (SIZE - FACE)
    face = np.where(bricks(X, down), 1, 2) + (~bricks(X, down) & (down % 3 == 0) & (down < 6) & (grain(31) > 0.3))
    if battlements:
        runs_across = (shifted(rings[3], 0, 2) | shifted(rings[3], 0, -2))[middle]
        gap = (np.where(runs_across, X, Y) + 1) % 4 < 2
        walk = np.where(shifted(rings[3], -1, 1)[middle], 2 + ((Y % 4 == 0) & ((X + Y) % 8 < 5) & (inset > 4)), 1)
        top = np.select([inset == 2, inset == 3], [np.where(gap, 1, 5), np.where(gap, 3, 4)], walk)
    else:
        top = np.choose(inset, [0, 0, 5, 4, 4, 0, 1]) - ((inset < 5) & ((X % 8 == 7) | (Y % 8 == 7)))
    return painted(
        (EVERYWHERE, toned(stone, face)),
        (inset == 1, stone[1]),
        (~_shrunk(mass)[middle], stone[0]),
        (inset > 1, toned(stone, top)),
        (
            (inset > 5) & (not battlements) & ((Y % 4 == 3) | ((X + Y // 4 * 4) % 8 == 0)),
            mixed(stone[1], stone[0], 0.4),
        ),
    )


def wall_shadows() -> list[Prop]:
    return [
        trimming(painted(((Y < 3) & north | (X > 12) & east, SHADOW)), wall_shadow(north, east))
        for north, east in ((True, False), (False, True), (True, True))
    ]


def flagstones(paving: Ramp, variant: int) -> Image.Image:
    tones = np.zeros((SIZE, SIZE))
    for left, top, width, height in FLAGSTONES[variant % len(FLAGSTONES)]:
        slab = (left <= X) & (left + width > X) & (top <= Y) & (top + height > Y)
        tones[slab] = 2 + (grain(variant + 32)[top, left] > 0.4)
        tones[slab & ((top == Y) | (left + width - 1 == X))] += 1
        tones[slab & ((top + height - 1 == Y) | (left == X))] = 1
    tones[(grain(variant + 36) > 0.96) & (tones > 1)] -= 1
    tones[(X == 0) & (Y == SIZE - 1)] = 0
    return painted((EVERYWHERE, toned(paving, tones)))


def floor(paving: Ramp, shape: Outline) -> Image.Image:
    return painted(
        (EVERYWHERE, flagstones(paving, shape.variant)),
        (shape.depth < 2, paving[4]),
        ((shape.depth < 1) | (shape.depth < 2) & (shape.northern < -0.4), paving[0]),
    )


def carpet(shape: Outline) -> Image.Image:
    diamond = np.abs(X % 8 - 3.5) + np.abs(Y % 8 - 3.5)
    return painted(
        (shape.depth > 1, RED[0]),
        (shape.depth > 2, toned(GOLD, 1 + ((X + Y) % 4 > 0))),
        (shape.depth > 3, RED[1]),
        ((shape.depth > 4) & (diamond == 3), mixed(RED[1], RED[2], 0.4)),
    )


def stairs(paving: Ramp) -> Image.Image:
    tones = (mixed(paving[0], OUTLINE, 0.3), paving[0], paving[2], paving[3], mixed(paving[4], CLOTH[3], 0.4))
    steps = np.array([3, 4, 1, 1, 0, 3, 4, 4, 1, 1, 0, 3, 4, 1, 1, 0])[Y]
    return painted((EVERYWHERE, toned(tones, steps - ((X + Y // 5 * 6) % SIZE == 3))))
