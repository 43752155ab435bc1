"""Walls, floors, carpets, stairs and bridges."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from srpg.core.palette import GOLD, LEATHER, OUTLINE, RED, Ramp, ramp
from tools.terrain.canvas import EVERYWHERE, SHADOW, SIZE, Mask, X, Y, grain, mixed, painted, shifted, toned
from tools.terrain.legend import WALLS, WATERS
from tools.terrain.outlines import SOUTH, Outline, Step
from tools.terrain.pieces import Look, Prop, prop, trimming

FACE = 9
PLANKS = (*LEATHER, *ramp("c99e66 e2c088"))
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
    return np.logical_and.reduce([shifted(mask, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])  # type: ignore[no-any-return]


def wall(stone: Ramp, shape: Outline, *, battlements: bool) -> Image.Image:
    cells = np.array([[(x, y) in shape.links or x == y == 0 for x in (-1, 0, 1)] for y in (-1, 0, 1)])
    mass = cells.repeat(SIZE, axis=0).repeat(SIZE, axis=1)
    rings = [mass & shifted(mass, 0, -FACE)]
    for _ in range(3):
        rings.append(_shrunk(rings[-1]))
    middle = np.s_[SIZE:-SIZE, SIZE:-SIZE]
    top, rim, inner, walk = (ring[middle] for ring in rings)
    down = Y - (SIZE - FACE)
    face = np.where(bricks(X, down), 1, 2) + (~bricks(X, down) & (down % 3 == 0) & (down < 6) & (grain(31) > 0.3))
    brow = top & ~rim & _shrunk(mass)[middle] & (SOUTH not in shape.links)
    gaps = battlements & np.where(shifted(rings[3], 0, 2)[middle] | shifted(rings[3], 0, -2)[middle], X, Y) % 4 // 2
    return painted(
        (EVERYWHERE, toned(stone, face)),
        (~_shrunk(mass)[middle] | top, stone[0]),
        (brow, stone[1]),
        (rim, toned(stone, np.where(gaps, 2, 5 if battlements else 4))),
        (inner, toned(stone, np.where(gaps, 2, 4 if battlements else 3))),
        (walk, toned(stone, 3 - bricks(X, Y // 4 * 3 + (Y % 4 == 3) * 2) * 0.5) if battlements else stone[1]),
        (walk & ~(shifted(rings[3], -1, 1)[middle]), stone[2 if battlements else 0]),
    )


def wall_shadows() -> list[Prop]:
    def falls(north: bool, east: bool, look: Look) -> bool:
        return look(0, 0) not in WALLS and (look(0, -1) in "#KD", look(1, 0) == "#") == (north, east)

    return [
        trimming(painted(((Y < 3) & north | (X > 12) & east, SHADOW)), partial(falls, north, east))
        for north, east in ((True, False), (False, True), (True, True))
    ]


def flagstones(paving: Ramp, variant: int) -> Image.Image:
    tones = np.zeros((SIZE, SIZE))
    for left, top, width, height in FLAGSTONES[variant % len(FLAGSTONES)]:
        slab = (X >= left) & (X < left + width) & (Y >= top) & (Y < top + height)
        tones[slab] = 2 + (grain(variant + 32)[top, left] > 0.4)
        tones[slab & ((Y == top) | (X == left + width - 1))] += 1
        tones[slab & ((Y == top + height - 1) | (X == left))] = 1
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
    tones = (mixed(paving[0], OUTLINE, 0.35), paving[3], mixed(paving[4], (255, 255, 255), 0.25), paving[0])
    return painted((EVERYWHERE, toned(tones, Y % 4)))


def _beyond(look: Look, step: Step) -> tuple[int, str]:
    """How far the bridge runs this way, and what lies at its end."""
    far = next((far for far in range(1, 32) if look(step[0] * far, step[1] * far) != "B"), 32)
    return far, look(step[0] * far, step[1] * far)


def _bridge_form(look: Look) -> tuple[bool, bool, bool]:
    """Whether a bridge runs across, and whether this cell has a rail on its first and its second side."""
    wet_across, wet_down = (
        sum(_beyond(look, (x * way, y * way))[1] in WATERS for way in (-1, 1)) for x, y in ((1, 0), (0, 1))
    )
    across = wet_down >= wet_across
    x, y = (0, 1) if across else (1, 0)
    return across, look(-x, -y) != "B", look(x, y) != "B"


def bridge(across: bool, first_rail: bool, second_rail: bool) -> Image.Image:
    along, side = (X, Y) if across else (Y, X)
    post = along % 8 // 2 == 2
    tones = np.choose(along % 4, [2, 4, 4, 5]) - ((grain(41)[along // 4, side // 3] > 0.7) & (along % 4 > 0))
    if first_rail:
        tones = np.select([side == 0, side == 1, side == 2, side == 3], [0, 3 + post * 2, 1 + post, 2], tones)
    if second_rail:
        tones = np.select([side == 12, side == 13, side == 14, side == 15], [1, 3 + post * 2, 1 + post, 0], tones)
    return painted((EVERYWHERE, toned(PLANKS, tones)))


def bridges() -> list[Prop]:
    def has(form: tuple[bool, bool, bool], look: Look) -> bool:
        return _bridge_form(look) == form

    both = (True, False)
    forms = [(across, first, second) for across in both for first in both for second in both]
    return [prop("B", bridge(*form), partial(has, form)) for form in forms]


def bridge_shadows() -> list[Prop]:
    return [
        trimming(painted((Y < 3, SHADOW)), lambda look: look(0, 0) in WATERS and look(0, -1) == "B"),
        trimming(painted((X > 13, SHADOW)), lambda look: look(0, 0) in WATERS and look(1, 0) == "B"),
    ]
