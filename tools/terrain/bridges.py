"""Bridges of any length and width."""

from functools import partial

import numpy as np
from PIL import Image

from srpg.core.palette import LEATHER, Ramp, ramp
from tools.pixels import from_text
from tools.terrain.canvas import EVERYWHERE, SHADOW, SIZE, X, Y, collage, grain, painted, toned
from tools.terrain.legend import WATERS
from tools.terrain.outlines import SIDES
from tools.terrain.pieces import Look, Prop, prop, trimming

PLANKS = (*LEATHER, *ramp("c99e66 e2c088"))
RAIL_ACROSS = "000....00....000 4500000550000450 3455554345555340 2311111231111230 1202222122222120 0000000000000000"
RAIL_DOWN = "0000 0550 0340 0120 0341 0341 0341 0550 0340 0120 0341 0341 0550 0340 0120 0000"
# A bridge that touches the map's edge seems to go on for ever, so the search for its ends has a limit.
LONGEST = 24


def _runs_across(look: Look) -> bool:
    """A whole bridge turns its sides to the water, wherever more of that lies."""
    deck, vote = [(0, 0)], 0
    for x, y in deck:
        for across, down in SIDES:
            spot = (x + across, y + down)
            if look(*spot) in WATERS + "%":
                vote += 1 if down else -1
            elif look(*spot) == "B" and spot not in deck and max(map(abs, spot)) < LONGEST:
                deck.append(spot)
    return vote >= 0


def _bridge_form(look: Look) -> tuple[bool, bool, bool]:
    """Whether a bridge runs across, and whether this cell has a rail on its first and its second side."""
    across = _runs_across(look)
    x, y = (0, 1) if across else (1, 0)
    return across, look(-x, -y) != "B", look(x, y) != "B"


def bridge(material: Ramp, across: bool, first_rail: bool, second_rail: bool) -> Image.Image:
    """The deck fills its cell. The rails stand a little higher, so the picture is two pixels taller."""
    along, side = (X, Y) if across else (Y, X)
    plank = np.array([4, 5, 4, 4])[along // 4] - (along % 4 == 1) * (grain(41)[along, side // 4] > 0.4)
    deck = painted((EVERYWHERE, toned(material, np.where(along % 4 == 0, 2, plank))))
    rail = from_text(RAIL_ACROSS if across else RAIL_DOWN, {str(n): tone for n, tone in enumerate(material)})
    spots = ((0, 0), (0, 12)) if across else ((0, 2), (12, 2))
    rails = [(rail, *spot) for spot, wanted in zip(spots, (first_rail, second_rail), strict=True) if wanted]
    return collage((SIZE, SIZE + 2), (deck, 0, 2), *rails)


def spans(material: Ramp) -> list[Prop]:
    def has(form: tuple[bool, bool, bool], look: Look) -> bool:
        return _bridge_form(look) == form

    both = (True, False)
    forms = [(across, first, second) for across in both for first in both for second in both]
    return [prop("B", bridge(material, *form), partial(has, form)) for form in forms]


def shadows() -> list[Prop]:
    return [
        trimming(painted((Y < 3, SHADOW)), lambda look: look(0, 0) in WATERS and look(0, -1) == "B"),
        trimming(painted((X > 13, SHADOW)), lambda look: look(0, 0) in WATERS and look(1, 0) == "B"),
    ]
