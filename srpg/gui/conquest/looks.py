"""Conquest's sprites, in each seat's colour, and what that colour is called."""

import re
from functools import lru_cache

from PIL import Image

from srpg.conquest.settings import SEATS
from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from srpg.paint.assets import UNIT_CELL, Assets
from srpg.paint.colours import PALETTES, STANDARD, YELLOW
from srpg.paint.recolour import cell_of, greyed, swapped

_CITY, _BADGE = (18, 18), (9, 9)
_AGES = (20, 60)  # at which a city is drawn larger
# Each seat has a silhouette of its own, as well as a colour and a badge.
_JOBS = dict(zip(SEATS, ("soldier", "knight", "mercenary", "fighter"), strict=True))
_VIOLET = ramp("1c1030 40205c 703c98 b088d8")
_NAMES = {
    STANDARD: SEATS,
    PALETTES["red-green"]: ("blue", "amber", "silver", "violet"),
    PALETTES["blue-yellow"]: ("teal", "red", "silver", "violet"),
}
_ANY_SEAT = re.compile(rf"\b({'|'.join(SEATS)})\b", re.IGNORECASE)


def tones_of(assets: Assets, seat: str) -> Ramp:
    """Yellow is too like the other colours of the palettes for colour blindness, so they have dark violet."""
    colours = assets.colours
    fourth = YELLOW if colours == STANDARD else _VIOLET
    return (colours.player, colours.enemy, colours.ally, fourth)[SEATS.index(seat)]


def name_of(assets: Assets, seat: str) -> str:
    return reworded(assets, seat.title())


def reworded(assets: Assets, words: str) -> str:
    """The rules call a seat by its usual colour, and the window by the colour that it is drawn in."""

    def rename(found: re.Match[str]) -> str:
        name = _NAMES[assets.colours][SEATS.index(found[0].lower())]
        return name if found[0].islower() else name.title()

    return _ANY_SEAT.sub(rename, words)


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
    cell = cell_of(assets.image(sheet), size, column, row)
    cell = swapped(cell, [(palette.BLUE, tones), (palette.HAIR, tones)])  # A bare head would outshine the tunic.
    return greyed(cell) if grey else cell
