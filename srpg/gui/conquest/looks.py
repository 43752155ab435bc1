"""Conquest's sprites, in each seat's colour."""

from functools import lru_cache

from PIL import Image

from srpg.conquest.settings import SEATS
from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from srpg.paint.assets import UNIT_CELL, Assets
from srpg.paint.colours import STANDARD, YELLOW
from srpg.paint.recolour import greyed, swapped

_CITY, _BADGE = (18, 18), (9, 9)
_AGES = (20, 60)  # at which a city is drawn larger
# Each seat has a silhouette of its own, as well as a colour and a badge.
_JOBS = dict(zip(SEATS, ("soldier", "knight", "mercenary", "fighter"), strict=True))
_VIOLET = ramp("1c1030 40205c 703c98 b088d8")


def tones_of(assets: Assets, seat: str) -> Ramp:
    """Yellow is too like the other colours of the palettes for colour blindness, so they have dark violet."""
    colours = assets.colours
    fourth = YELLOW if colours == STANDARD else _VIOLET
    return (colours.player, colours.enemy, colours.ally, fourth)[SEATS.index(seat)]


def city(assets: Assets, seat: str, age: int = 0) -> Image.Image:
    return _cell(assets, "conquest/cities", _CITY, sum(age >= step for step in _AGES), 0, tones_of(assets, seat))


def badge(assets: Assets, seat: str, *, small: bool = False) -> Image.Image:
    return _cell(assets, "conquest/badges", _BADGE, SEATS.index(seat), int(small), tones_of(assets, seat))


def unit(assets: Assets, seat: str, row: int = 0, frame: int = 0, *, spent: bool = False) -> Image.Image:
    return _cell(assets, f"units/{_JOBS[seat]}", (UNIT_CELL, UNIT_CELL), frame, row, tones_of(assets, seat), spent)


@lru_cache(maxsize=512)
def _cell(
    assets: Assets, sheet: str, size: tuple[int, int], column: int, row: int, tones: Ramp, grey: bool = False
) -> Image.Image:
    width, height = size
    cell = assets.image(sheet).crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    cell = swapped(cell, [(palette.BLUE, tones), (palette.HAIR, tones)])  # A bare head would outshine the tunic.
    return greyed(cell) if grey else cell
