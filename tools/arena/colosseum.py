"""The colosseum from above and a little to the south, with the 13 x 13 floor exactly in the middle.

The stands are rings at set distances from the rim of the pit. Only the north wall shows its face.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from tools.arena.crowd import BANNER, BRAZIERS, GATE, spectator
from tools.arena.legend import drawn

SIZE = 896, 512
_HALF_FLOOR, _TILE = 104, 16
_HALF_WIDTH, _NORTH, _SOUTH, _CORNER = 114, -108, 108, 14
_WALL, _PARAPET, _TIER = 18, 6, 12
_WALKWAY, _TIERS = 4, 9  # which tier is left clear, and how many there are
_AISLE = 5

_SAND = ramp("a67f52 c4a069 d2b27a dcbf88 e9d5a2")
_STONE = ramp("3d3548 6b5c5e 93806f b8a488 ddcdaa")
_CANVAS = ramp("4a1430 701c36 8f2238 a8343c"), ramp("6b5c5e 9c8872 bfae8e d4c4a0")

Grid = NDArray[np.float64]
_Y, _X = np.mgrid[-SIZE[1] // 2 : SIZE[1] // 2, -SIZE[0] // 2 : SIZE[0] // 2] + 0.5


def colosseum(*, cheering: bool) -> Image.Image:
    pixels = np.zeros((*_X.shape, 3), np.uint8)
    rim, floor = _beyond(_X, _Y, _NORTH - _WALL), _beyond(_X, _Y, _NORTH)
    awning = rim - _PARAPET - _TIERS * _TIER + 4 * np.abs(np.sin(_stripes() * np.pi))
    for where, tones, shades in (
        (rim >= 0, _STONE, _stands(rim)),
        (rim < 0, _STONE, _wall(floor)),
        (floor < 0, _SAND, _sand(floor)),
    ):
        _paint(pixels, where, tones, shades)
    picture = Image.fromarray(pixels).convert("RGBA")
    _seat_crowd(picture, cheering)
    _furnish(picture, cheering)

    pixels = np.array(picture.convert("RGB"))
    # The further from the floor, the deeper the shade, so that the eye stays on the fight.
    shade = np.clip((rim - _PARAPET) // _TIER * 0.04 + 0.1, 0, 0.5) * (rim >= _PARAPET)
    pixels = _shaded(pixels, shade)
    for index, tones in enumerate(_CANVAS):
        folds = np.select([awning < 1, awning < 3, _stripes() % 1 < 0.15, _stripes() % 1 < 0.6], [0, 3, 0, 1], 2)
        _paint(pixels, (awning >= 0) & (_stripes() // 1 % 2 == index), tones, folds)
    sag = np.where(awning >= 0, 0.15 + 0.05 * (awning // 9) + 0.2 * (awning % 36 > 34), 0).clip(0, 0.8)
    return Image.fromarray(_shaded(pixels, sag))


def _shaded(pixels: NDArray[np.uint8], depth: Grid) -> NDArray[np.uint8]:
    return np.asarray(pixels + (np.array(palette.DARK[1]) - pixels) * depth[..., None]).astype(np.uint8)


def _paint(pixels: NDArray[np.uint8], where: NDArray[np.bool_], tones: Ramp, shades: NDArray[np.int_]) -> None:
    pixels[where] = np.array(tones, np.uint8)[np.clip(shades, 0, len(tones) - 1)][where]


def _beyond(x: Grid, y: Grid, north: int) -> Grid:
    """The distance outside a rounded box, which is negative within it."""
    across = np.abs(x) - _HALF_WIDTH + _CORNER
    down = np.abs(y - (north + _SOUTH) / 2) - (_SOUTH - north) / 2 + _CORNER
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - _CORNER)


def _stripes() -> Grid:
    return np.asarray(np.arctan2(_Y, _X) / np.pi * 36)


def _off_aisle(x: Grid, y: Grid) -> Grid:
    """Aisles climb from the middle of each side and from each corner."""
    level = np.abs(y + _WALL / 2)
    return np.asarray(np.minimum(np.minimum(np.abs(x), level), np.abs(np.abs(x) - level + 3) / 1.4))


def _stands(rim: Grid) -> NDArray[np.int_]:
    depth, aisle = (rim - _PARAPET) % _TIER, _off_aisle(_X, _Y)
    along = np.where(np.abs(_X) > np.abs(_Y + _WALL / 2), _Y, _X) + (rim - _PARAPET) // _TIER * 7
    benches = np.select([depth < 1, depth < 3, depth < 4, along % 14 < 1], [0, 1, 3, 1], 2)
    steps = np.select([aisle > _AISLE - 1, depth % 4 < 1, depth % 4 < 2], [1, 2, 4], 3)
    parapet = np.select([rim < 1, rim < 2, rim >= _PARAPET - 1, along % 12 < 1], [0, 4, 1, 2], 3)
    return np.select([rim < _PARAPET, aisle < _AISLE], [parapet, steps], benches)


def _wall(floor: Grid) -> NDArray[np.int_]:
    height = _NORTH - _Y
    course = height // 5
    joint = (height % 5 < 1) | ((_X + course * 6) % 12 < 1)
    is_pale = np.sin((_X + course * 6) // 12 * 12.9 + course * 78.2) > 0.4
    return np.select([floor < 1, joint, height > _WALL - 4], [0, 1, 1], 2 + is_pale)


def _sand(floor: Grid) -> NDArray[np.int_]:
    dice = np.random.RandomState(3)
    east, south = _X + _HALF_FLOOR, _Y + _HALF_FLOOR
    on_board = np.maximum(np.abs(_X), np.abs(_Y)) < _HALF_FLOOR
    shades = np.where(on_board, 2 + (east // _TILE + south // _TILE) % 2, 1).astype(int)
    grains = dice.random_sample(_X.shape)
    ripples = np.roll(grains < 0.006, 1, 1) | (grains < 0.006) | np.roll(grains < 0.003, 2, 1)
    shades += np.roll(ripples, -1, 0).astype(int) - ripples - (grains > 0.992)
    # A sun, raked into the sand and half trodden away.
    radius, angle = np.hypot(_X, _Y), np.arctan2(_Y, _X)
    rays = (radius > 17) & (radius < 40 - 19 * np.abs((angle / np.pi * 6) % 1 - 0.5) * 2)
    sun = rays | (radius < 13) | (np.abs(radius - 45) < 1.2) | (np.abs(radius - 49) < 0.6)
    shades -= sun & (grains > 0.1)
    in_shadow = (_beyond(_X + 7, _Y - 5, _NORTH) > 0) | (floor > -1)
    return np.asarray(shades - in_shadow)


def _seat_crowd(picture: Image.Image, cheering: bool) -> None:
    dice, rim = np.random.RandomState(5), _beyond(_X, _Y, _NORTH - _WALL) - _PARAPET
    is_bench = (np.abs(rim % _TIER - 7.5) < 0.6) & (rim > 0) & (rim < _TIERS * _TIER) & (rim // _TIER != _WALKWAY)
    is_free = is_bench & (_off_aisle(_X, _Y) > _AISLE + 4)
    for y, x in np.argwhere(is_free):
        if is_free[y, x]:
            is_free[y - 10 : y + 11, x - 8 : x + 9] = False
            looks, is_there, is_keen = dice.randint(2**30), dice.random_sample() < 0.86, dice.random_sample() < 0.6
            if is_there:
                facing = "back" if _Y[y, x] > abs(_X[y, x]) else "front"
                person = spectator(int(looks), facing, cheering=cheering and is_keen)
                picture.alpha_composite(person, (int(x) - person.width // 2, int(y) + 5 - person.height))


def _furnish(picture: Image.Image, flicker: bool) -> None:
    def stand(thing: Image.Image, x: int, foot: int) -> None:
        picture.alpha_composite(thing, (SIZE[0] // 2 + x - thing.width // 2, SIZE[1] // 2 + foot - thing.height))

    stand(drawn(GATE, npqe=_STONE[1:]), 0, _NORTH + 1)
    for x in (-80, -40, 40, 80):
        stand(drawn(BANNER, ABCD=palette.RED if abs(x) == 40 else palette.BLUE), x, _NORTH - 2)
    for x in (-_HALF_WIDTH - 3, _HALF_WIDTH + 3):
        for foot in (-100, -36, 36, 100):
            stand(drawn(BRAZIERS[flicker]), x, foot)
