"""How the window shows a seat of any game."""

from srpg.conquest.settings import SEATS
from srpg.controls.words import army_name
from srpg.core.palette import Colour
from srpg.gui.conquest.looks import name_of, tones_of
from srpg.paint.assets import Assets
from srpg.paint.colours import MUTED
from srpg.tactics.unit import TEAMS


def seat_colour(assets: Assets, seat: str) -> Colour:
    if seat in SEATS:
        return tones_of(assets, seat)[2]
    return assets.colours.team(seat)[2] if seat in TEAMS else MUTED


def seat_name(assets: Assets, seat: str) -> str:
    return name_of(assets, seat) if seat in SEATS else army_name(seat)
