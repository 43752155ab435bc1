"""Rivers, seas and channels, in four frames."""

import numpy as np
from PIL import Image

from srpg.core.palette import Ramp
from tools.terrain.canvas import CHEQUER, DAMP, SIZE, Mask, X, Y, chance, mixed, painted, stacked, swell, toned
from tools.terrain.climates import FROZEN, Climate
from tools.terrain.outlines import INSIDE, Outline

FRAMES = range(4)


def _ripples(seed: int, frame: int) -> tuple[Mask, Mask]:
    """Little waves that rise, spread and sink out of step: their bodies and their crests."""
    dice = chance(seed + 60)
    body, crest = np.zeros((2, SIZE, SIZE), bool)
    for wave in range(3):
        x, y = (seed * 5 + wave * 7) % 12 + 2, wave * 5 + dice.randint(5)
        age = (frame + wave + seed) % 4
        away = np.abs(X - x)
        body |= (away <= (0, 1, 2, 2)[age]) & (away >= (age == 3)) & (y + (away > 1) == Y)
        crest |= (away <= (-1, -1, 1, -1)[age]) & (y == Y)
    return body, crest


def river(climate: Climate, shape: Outline) -> list[Image.Image]:
    bank, water = climate.bank, climate.water
    depth = shape.rough(21, 0.8)
    # We look from the south, so only the northern bank shows its face.
    face = np.clip(shape.northern, 0, 1)
    wet = depth - 2.2 - face * 1.6
    frames = []
    for frame in FRAMES:
        body, crest = _ripples(shape.variant, frame)
        lap = 0.75 + 0.55 * np.sin(frame * np.pi / 2 + swell(22) * 4)
        ice = 1.2 + swell(23, 1.0) * 1.4 if climate is FROZEN else 0
        frames.append(
            painted(
                (depth > 0.6, DAMP),
                (depth > 1.4, bank[3]),
                ((depth > 1.4) & (face > 0.3), toned(bank, 1 + (wet < -1.3) * (X % 4 > 0))),
                (wet > 0, water[3]),
                ((wet > 0) & (wet < lap + 0.9 + ice) & (face <= 0.3), water[4]),
                ((wet > 0) & (wet < 1.6) & (face > 0.3), water[2]),
                ((wet > 0) & (wet < lap - face * 0.5 + ice * (face <= 0.3)), water[5]),
                ((wet > 2.2) & np.roll(body, 1, axis=0), mixed(water[2], water[3])),
                ((wet > 2.2) & body, water[4]),
                ((wet > 2.2) & crest & (shape.variant % 4 == 1), water[5]),
            )
        )
    return frames


def depths(water: Ramp, shape: Outline) -> list[Image.Image]:
    """The dark water of a sea. It lies on the river's tiles, which give it a shore and shallows."""
    depth = shape.rough(24, 1.4)
    frames = []
    for frame in FRAMES if shape.links == INSIDE else [0]:
        body, crest = _ripples(shape.variant + 10, frame)
        frames.append(
            painted(
                ((depth > 3.6) & CHEQUER | (depth > 4.6), water[2]),
                ((depth > 5.8) & CHEQUER | (depth > 6.6) | (shape.depth > 7), water[1]),
                ((shape.depth > 7) & np.roll(body, 1, axis=0), water[0]),
                ((shape.depth > 7) & body, water[2]),
                ((shape.depth > 7) & crest, water[4 if shape.variant % 3 == 1 else 3]),
            )
        )
    return frames


def sea(climate: Climate, shape: Outline) -> list[Image.Image]:
    """Shore and depths in one tile, for painting on a single layer."""
    deep = depths(climate.water, shape)
    return [stacked(shore, deep[frame % len(deep)]) for frame, shore in enumerate(river(climate, shape))]


def channel(water: Ramp, stone: Ramp, shape: Outline) -> list[Image.Image]:
    depth, northern = shape.depth, shape.northern > 0.4
    frames = []
    for frame in FRAMES:
        body, crest = _ripples(shape.variant, frame)
        frames.append(
            painted(
                (depth > 0, water[2]),
                (body, water[3]),
                (crest, water[4]),
                ((depth < 2) | (depth < 4) & (shape.eastern > 0.4) | (depth < 7) & northern, water[1]),
                ((depth < 5) & northern, toned(stone, np.where((X % 8 == 3) | (depth > 4), 1, 2))),
                (depth < 1, stone[4]),
            )
        )
    return frames
