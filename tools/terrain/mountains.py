"""Mountains and peaks: overlapping crags, each with a lit and a dark face that meet at a crooked ridge."""

import numpy as np
from PIL import Image

from tools.terrain.canvas import SHADOW, SIZE, Numbers, chance, collage, mixed, painted, shifted, toned
from tools.terrain.climates import ARID, FROZEN, SNOWFALL, Climate
from tools.terrain.pieces import Prop, prop

# For each footprint, its crags from back to front: the middle of the foot, half the width, and the height.
CRAGS = {
    (2, 2): ((25, 15, 10, 14), (6, 17, 9, 14), (14, 30, 18, 28), (26, 33, 10, 14), (5, 33, 8, 10)),
    (2, 1): ((24, 14, 12, 15), (11, 17, 14, 20)),
    (1, 1): ((8, 17, 12, 18),),
}
PEAK_STRETCH = 1.25


def _zigzag(dice: np.random.RandomState, along: Numbers, step: float) -> Numbers:
    """From -1 to 1, turning at every `step`."""
    turns = np.arange(-20, 21)
    return np.asarray(
        np.interp(along / step, turns, dice.uniform(0.3, 1, turns.size) * (-1.0) ** turns * dice.choice((-1, 1)))
    )


def crag(climate: Climate, char: str, half: int, height: int, seed: int) -> Image.Image:
    dice = chance(seed)
    rows, columns = np.mgrid[-1:height, -half - 2 : half + 2]
    x, y = columns + 0.5, rows + 0.5
    fall = np.clip(y / (height - 2), 0, 1)
    spread = 0.5 + half * fall ** (0.95 if char == "M" else 0.72)
    flank = np.where(x < 0, _zigzag(dice, y, 3.6), _zigzag(dice, y, 4.3)) * np.minimum(fall * 2, 0.8)
    rise = height - y - 2.4 * (x / half) ** 2 - 0.6 * (1 + _zigzag(dice, x, 3))
    body = (y > 0) & (np.abs(x) < spread + flank) & (rise > 0)

    ridge = _zigzag(dice, y, 4.2) * np.minimum(fall * 5, 1 + height / 18) - 0.8
    lit = x > ridge
    tones = np.where(lit, 4 + (x < ridge + 2.6 - fall * 2), 2 - (x > ridge - 3 - fall * 1.5))
    # Lesser spurs start part of the way down each face and widen towards the foot.
    for side in (0.55, -0.6) if half < 14 else (0.3, 0.7, -0.45, -0.8):
        below = y - height * dice.uniform(0.3, 0.5)
        line = side * spread + _zigzag(dice, y, 3.7) * 0.8
        tones[(below > 0) & (x < line) & (x > line - 0.8 - below * 0.3) & (lit == (side > 0))] = 3 if side > 0 else 1
        tones[(below > 0) & (x >= line) & (x < line + 1.2) & (lit == (side > 0))] = 5 if side > 0 else 3

    rock = climate.peak if char == "M" else climate.mountain
    foot = tuple(mixed(tone, climate.ground[max(0, n - 3)], 0.45) for n, tone in enumerate(rock))
    capped = height > 14 and climate is not ARID if char == "M" else climate is FROZEN and height > 10
    snow = capped & (y < height * (0.4 if char == "M" else 0.25) + _zigzag(dice, x, 2) * 1.8)
    high = body & (rise > 1)
    return painted(
        (shifted(body, -2, 0) & (rise < 5), SHADOW),
        (shifted(high, 1, 0) | shifted(high, -1, 0) | shifted(high, 0, -1), rock[0]),
        (body, toned(rock, tones)),
        (body & (rise < 2), toned(foot, tones)),
        (body & snow, toned(SNOWFALL, np.where(lit, tones, tones - 1))),
    )


def massif(climate: Climate, char: str, cells: tuple[int, int], seed: int) -> Image.Image:
    dice = chance(seed)
    parts = []
    for n, (x, y, half, height) in enumerate(CRAGS[cells]):
        tall = round(height * (PEAK_STRETCH if char == "M" else 1)) + dice.randint(-1, 2)
        picture = crag(climate, char, half, tall, seed * 10 + n)
        middle = SIZE + (cells[0] * SIZE - x if seed % 2 else x) + dice.randint(-1, 2)
        parts.append((picture, middle - picture.width // 2, SIZE + y - picture.height))
    return collage(((cells[0] + 2) * SIZE, (cells[1] + 1) * SIZE), *parts)


def small(climate: Climate, char: str) -> Image.Image:
    """One crag that keeps within its tile."""
    return collage((SIZE, SIZE), (crag(climate, char, 8, 15 if char == "M" else 12, 1), -2, 0 if char == "M" else 3))


def ranges(climate: Climate) -> list[Prop]:
    """Mountains are low and earthy; peaks are tall, dark and, outside the desert, capped with snow."""
    return [
        prop(" ".join([char * across] * down), massif(climate, char, (across, down), seed + across * 10))
        for char in "mM"
        for across, down in CRAGS
        for seed in range(4 if across == 1 else 2)
    ]
