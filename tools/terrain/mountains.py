"""Mountains and peaks: overlapping crags, each with a lit and a dark face that meet at a crooked ridge."""

import numpy as np
from PIL import Image

from tools.terrain.canvas import SHADOW, SIZE, Numbers, chance, collage, mixed, painted, shifted, toned
from tools.terrain.climates import ARID, FROZEN, SNOWFALL, Climate
from tools.terrain.pieces import Prop, prop

# For each footprint, its crags from back to front: the middle of the foot, half the width, and the height.
CRAGS = {
    (2, 2): ((25, 15, 10, 14), (6, 17, 9, 14), (15, 29, 18, 27), (27, 32, 9, 13), (6, 32, 9, 11)),
    (2, 1): ((23, 14, 12, 15), (10, 16, 13, 18), (27, 16, 7, 8)),
    (1, 1): ((7, 15, 11, 16), (13, 16, 6, 8)),
}
PEAK_STRETCH = 1.3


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
    spread = 0.6 + half * fall ** (1.0 if char == "M" else 0.8)
    flank = np.where(x < 0, _zigzag(dice, y, 2.6), _zigzag(dice, y, 3.1)) * np.minimum(fall * 3, 0.9)
    rise = height - y - 3.2 * (x / half) ** 2 - 0.7 * (1 + _zigzag(dice, x, 2.5))
    body = (y > 0) & (np.abs(x) < spread + flank) & (rise > 0)

    # Spurs fan out from the summit. Each is lit on its right and dark on its left.
    side = (x - _zigzag(dice, y, 3.4) * np.minimum(fall * 5, 1.2 + height / 20)) / spread + 0.1
    spur = (side * (1.5 + half / 14) + 0.12 * _zigzag(dice, y + x, 2.3)) % 1
    gully = (spur > 1.12 - fall * 0.62) & (fall > 0.3)
    lit = side > 0
    tones = np.where(lit, np.where(gully, 3 - (spur > 0.8), 4 + (spur < 0.34)), 2 - (spur > 0.55) + (spur < fall * 0.3))

    rock = climate.peak if char == "M" else climate.mountain
    foot = tuple(mixed(tone, climate.ground[max(0, n - 2)], 0.6) for n, tone in enumerate(rock))
    capped = height > 12 and climate is not ARID if char == "M" else climate is FROZEN
    snow = capped & (y < height * 0.42 + _zigzag(dice, x, 1.7) * 2)
    high = body & (rise > 1.5)
    return painted(
        (shifted(body, -2, 0) & (rise < 5), SHADOW),
        (shifted(high, 1, 0) | shifted(high, -1, 0) | shifted(high, 0, -1), rock[0]),
        (body, toned(rock, tones)),
        (body & (rise < 1.6 + (columns % 2) + gully), toned(foot, tones)),
        (body & snow, toned(SNOWFALL, np.where(lit, tones, tones - 1))),
    )


def massif(climate: Climate, char: str, cells: tuple[int, int], seed: int) -> Image.Image:
    dice = chance(seed)
    parts = []
    for n, (x, y, half, height) in enumerate(CRAGS[cells]):
        tall = round(height * (PEAK_STRETCH if char == "M" else 1)) + dice.randint(-1, 2)
        picture = crag(climate, char, half, tall, seed * 10 + n)
        middle = SIZE + (cells[0] * SIZE - x if seed % 2 else x)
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
