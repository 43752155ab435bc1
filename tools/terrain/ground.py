"""Open ground, and the flat patches that lie on it."""

import numpy as np
from PIL import Image

from srpg.core.palette import CLOTH, GOLD, RED, Ramp, ramp
from tools.pixels import from_text
from tools.terrain.canvas import (
    CHEQUER,
    DAMP,
    EVERYWHERE,
    SHADOW,
    SIZE,
    Numbers,
    X,
    Y,
    chance,
    grain,
    mixed,
    painted,
    scattered,
    solid,
    stacked,
    swell,
    toned,
)
from tools.terrain.climates import BOG, FROZEN, SAND, SILT, SNOWFALL, TEMPERATE, WHEAT, Climate
from tools.terrain.outlines import Outline

TUFTS = ("4.4 2.2 .2.", ".4.. .2.4 2.2.", "4...4 2.4.2 .222.", "2.2 .2.", "4. 2.", "..4 2.2")
DRIFTS = (".444.. 2..244", "444. .222", "4", ".44 22.", "22")
PEBBLES = (".44 133 .11", "4 1", "22", "44. .11", "4. 11")
FLOWERS = (".p. pcp .p. .1.", "p. 1.", "p..p 1..1 ..p. ..1.")
SHRUBS = ("0.0.0 .000. ..0.. .111.", ".443. 13332 .110.", "0..0 .00. .11.")
REEDS = (
    "...6... .6.6..6 .6.4.6. ..444.. 3444443 .33333. ..111..",
    ".5...5 .5.6.5 .6.6.6 .4.4.4 .3433. .1111.",
)
TUSSOCKS = ("..4464. 3444443 .13331.", ".4644... 34444644 13344433 .111331.", ".464. 34443 .111.")
# The middle, top and half width of the dune on each variant of sand.
CRESCENTS = ((8, 7, 7), (6, 3, 6), (9, 10, 6), (5, 9, 5), (10, 4, 5), (8, 40, 5), (7, 5, 7), (8, 40, 5))
# Where each column of a cliff's face starts, and how much taller it is than the rest.
COLUMNS = (0, 4, 7, 12, SIZE)
LEDGES = (0.9, -0.6, 0.4, -1.2)
SUNLIGHT = (255, 240, 150, 30)
PETALS = (CLOTH[3], GOLD[3], RED[3], *ramp("f4b8d0"))


def marks(grids: tuple[str, ...], tones: Ramp) -> list[Image.Image]:
    return [from_text(grid, {str(n): tone for n, tone in enumerate(tones)}) for grid in grids]


def ground(tones: Ramp, grids: tuple[str, ...], variant: int) -> Image.Image:
    return stacked(painted((EVERYWHERE, tones[3])), scattered(variant, 2 + variant % 3, marks(grids, tones)))


def flowers(variant: int) -> Image.Image:
    legend = {"p": PETALS[variant % len(PETALS)], "c": GOLD[2], "1": TEMPERATE.ground[0]}
    return scattered(variant + 40, 3, [from_text(grid, legend) for grid in FLOWERS])


def shrubs(tones: Ramp, variant: int) -> Image.Image:
    return scattered(variant + 50, 2, marks(SHRUBS, tones))


def tint(colour: tuple[int, ...], shape: Outline) -> Image.Image:
    """A see-through wash with a broken edge, which gives wide ground its light and shade."""
    depth = shape.rough(3, 2.2, 1.3) + grain(4) * 2 - 0.6
    return painted(((depth > 4.4) | (depth > 2.2) & CHEQUER, colour))


def lying_snow(shape: Outline) -> Image.Image:
    depth = shape.rough(5, 1.2) + grain(6) - 0.5
    return painted((depth > 1, SNOWFALL[2]), (depth > 2.2, ground(SNOWFALL, DRIFTS, shape.variant)))


def oasis(shape: Outline) -> Image.Image:
    """Grass that thins out at its edge, where the ground shows through."""
    tones = TEMPERATE.ground
    depth = shape.rough(5, 1.2) + grain(6) * 2.4 - 1.2
    lush = (swell(shape.variant + 5, 1.3) > 0.3) & (grain(7) > 0.35)
    tufts = scattered(shape.variant, 3, marks(TUFTS, (tones[0], *tones[:2], *tones[3:])))
    return painted(
        (depth > 0.6, (*tones[1], 90)),
        (depth > 1.6, (*tones[3], 140)),
        (depth > 3, (*tones[3], 205)),
        (depth > 4.6, toned(tones, 3 - lush)),
        ((depth > 2) & solid(tufts), tufts),
    )


def road(climate: Climate, shape: Outline) -> Image.Image:
    tones = climate.road
    depth = shape.rough(7, 0.7) + grain(8) * 0.9 - 0.45
    stones = scattered(shape.variant + 20, 3, marks(PEBBLES, tones))
    return painted(
        (depth > 1.2, (*tones[1], 128)),
        ((depth > 1.2) & (shape.northern + shape.eastern > 0.4), DAMP),
        (depth > 2.1, tones[2]),
        ((depth > 2.1) & (depth < 3.1) & (shape.northern + shape.eastern > 0.4), tones[1]),
        (depth + swell(9, 0.9) * 2.2 > 4.8, tones[3]),
        ((depth > 3) & (grain(shape.variant + 9) > 0.93), tones[2]),
        ((depth > 3) & (grain(shape.variant + 9) < 0.025), tones[4]),
        ((depth > 3.5) & solid(stones), stones),
    )


def dunes(shape: Outline) -> Image.Image:
    """Each tile has a crescent with a bright crest and a shaded slope, among ripples."""
    depth = shape.rough(10, 1.1)
    middle, top, half = CRESCENTS[shape.variant]
    across = (X - middle) / half
    below = Y - top - across**2 * 2.6 + across
    slope = (1 - across**2) * half * 0.55
    ripple = ((Y + np.round(1.2 * np.sin(X * 2 * np.pi / SIZE + Y // 4 * 2))) % 4 == 0) & (swell(11, 1.5) > 0.15)
    tones = np.select(
        [abs(across) > 1, below < -2, below < 0, below < slope * 0.5, below < slope + CHEQUER, below < slope + 2],
        [3 - ripple, 3 - ripple, 3 + ((below > -1) | CHEQUER), 1, 2, 3],
        3 - ripple,
    )
    return painted(
        ((depth > 0.5) & CHEQUER | (depth > 1.3), SAND[1]),
        (depth > 2, SAND[2]),
        (depth > 3, toned(SAND, tones)),
    )


def _stones(seed: int, count: int, stretch: float) -> tuple[Numbers, Numbers, Numbers]:
    """Split a repeating tile into stones: each pixel's distance from a joint, and its x and y within its stone."""
    spots = [((n * 0.618 % 1) * SIZE, (n + 0.5) * SIZE / count) for n in range(count)]
    centres = np.array(spots) + chance(seed).uniform(-1.2, 1.2, (count, 2))
    across = (X[..., None] - centres[:, 0] + SIZE / 2) % SIZE - SIZE / 2
    down = (Y[..., None] - centres[:, 1] + SIZE / 2) % SIZE - SIZE / 2
    distance = np.hypot(across, down / stretch)
    nearest, ordered = distance.argmin(axis=2), np.sort(distance)
    return ordered[..., 1] - ordered[..., 0], across[Y, X, nearest], down[Y, X, nearest]


def dry_bed(shape: Outline) -> Image.Image:
    """Its lip is see-through, so that it can be cut into any climate's ground."""
    depth = shape.rough(12)
    joint, across, down = _stones(2, 7, 0.8)
    bank = 2.2 + np.maximum(shape.northern, 0) * 1.8 + np.maximum(shape.eastern, 0) * 0.8
    cracked = (joint < 0.7) & (swell(12, 1.2) + swell(shape.variant + 60, 1.6) > 0.15)
    pebbles = scattered(shape.variant + 25, 1 + shape.variant, marks(PEBBLES, SILT))
    return painted(
        (depth > 0.4, (*CLOTH[3], 70)),
        (depth > 1.3, SILT[1]),
        ((depth > 1.3) & (shape.northern + shape.eastern > 0), SILT[0]),
        (depth > bank, toned(SILT, 2 + ((across * 0.5 - down > 0.4) & (depth > bank + 1)))),
        ((depth > bank) & cracked, SILT[1]),
        ((depth > bank) & solid(pebbles), pebbles),
    )


def cliff(climate: Climate, shape: Outline) -> Image.Image:
    """A shelf of rock: a broken top, a face of columns wherever its edge looks south, and a shadow at the foot."""
    depth, rock = shape.rough(13, 0.9, 1.0), climate.cliff
    column = np.searchsorted(COLUMNS, X, side="right") - 1
    start, width = np.take(COLUMNS, column), np.diff(COLUMNS)[column]
    southern = np.clip(-shape.northern * 1.5, 0, 1)
    height = 1.8 + southern * (6.0 + np.take(LEDGES, column + shape.variant, mode="wrap")) - depth
    inside, face = depth > 1.5, (height > 0) & (southern > 0.3)
    columns = np.select([start == X, height < 1.2, height > 4.6], [0, 4, 1], 1 + (X - start >= width / 2))
    joint, across, down = _stones(1, 4, 0.6)
    slabs = np.where((joint < 0.8) & (swell(13, 1.2) > -0.35), 1, 2 + (across * 0.4 - down > -0.4))
    drifted = (climate is FROZEN) & (depth > 2.2) & (swell(14, 1.3) + joint * 0.2 > 0)
    return painted(
        ((depth > -0.9) & (shape.northern + shape.eastern < -0.3), SHADOW),
        (depth > 0.5, rock[0]),
        ((depth > 0.5) & (shape.northern > 0.3), rock[1]),
        (inside, toned(rock, slabs)),
        (drifted, toned(climate.ground, slabs)),
        (inside & (depth < 3.4) & (abs(shape.eastern) > 0.5), toned(rock, 2 + np.sign(shape.eastern) - (Y % 5 == 0))),
        (inside & face, toned(rock, columns)),
    )


def swamp(shape: Outline) -> Image.Image:
    depth = shape.rough(14, 1.0, 1.1)
    tones = (*BOG, WHEAT[0], TEMPERATE.ground[4])
    tussocks = scattered(shape.variant + 70, 3, marks(TUSSOCKS, tones))
    reeds = stacked(tussocks, scattered(shape.variant + 31, 2, marks(REEDS, tones)))
    glint = (Y % 4 == 1) & (swell(shape.variant + 17, 1.1) > 0.35)
    return painted(
        ((depth > 0) & CHEQUER & (shape.depth > 0.4) | (depth > 1), BOG[4]),
        (depth > 1.8, BOG[3]),
        (depth > 2.6, BOG[1]),
        (depth > 2.6 + np.maximum(shape.northern, 0) * 1.4, BOG[2]),
        ((depth > 4) & glint, mixed(BOG[2], TEMPERATE.water[5], 0.3)),
        ((depth > 1.8) & solid(reeds), reeds),
    )


def wheat(shape: Outline) -> Image.Image:
    """Rows of ears, which stand up above the field's northern edge and show their stalks at the southern."""
    depth = shape.rough(18, 0.5) + (X % 2) * 1.2 * (shape.northern > 0.3)
    row = (Y + (grain(18)[0, X] > 0.5)) % 8
    ears = (X + Y // 2) % 2
    tones = np.choose(row, [3 + ears, 3, 3, 2 + ears, 3 - ears, 2, 2 - X % 2, 1 + X % 2]) + (
        grain(shape.variant) > 0.93
    )
    return painted(
        (depth > 0.3, (*WHEAT[0], 90)),
        (depth > 1.4, toned(WHEAT, tones - (shape.eastern < -0.4) * (depth < 2.5))),
        ((depth > 1.4) & (depth < 3.6) & (shape.northern < -0.4), toned(WHEAT, X % 2)),
    )
