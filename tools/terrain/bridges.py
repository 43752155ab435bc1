"""Bridges of any length and width."""

from itertools import product

import numpy as np
from PIL import Image

from srpg.core.palette import LEATHER, Ramp, ramp
from srpg.mapgen.conditions import span
from tools.pixels import from_text
from tools.terrain.canvas import EVERYWHERE, SHADOW, SIZE, X, Y, collage, grain, painted, toned
from tools.terrain.pieces import Prop, prop, trimming

PLANKS = (*LEATHER, *ramp("c99e66 e2c088"))
RAIL_ACROSS = "000....00....000 4500000550000450 3455554345555340 2311111231111230 1202222122222120 0000000000000000"
RAIL_DOWN = "0000 0550 0340 0120 0341 0341 0341 0550 0340 0120 0341 0341 0550 0340 0120 0000"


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
    return [prop("B", bridge(material, *form), span(*form)) for form in product((True, False), repeat=3)]


def shadows() -> list[Prop]:
    return [
        trimming(painted((Y < 3, SHADOW)), "south of a bridge"),
        trimming(painted((X > 13, SHADOW)), "west of a bridge"),
    ]
