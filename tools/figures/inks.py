"""The figures' indexed palette, and the characters that stand for it in text grids."""

from enum import IntEnum

from srpg.core import palette


class Ink(IntEnum):
    """A ramp, as the palette index of its darkest tone. Add 1 to 3 for the lighter ones."""

    DARK = 4
    HAIR = 8
    SKIN = 12
    BLUE = 16
    STEEL = 20
    GOLD = 24
    LEATHER = 28
    ACCENT = 32
    CLOTH = 36
    RED = 40
    BAY = 44
    WHITE = 48
    GLOW = 52


OUTLINE = Ink.DARK

_RAMPS = {
    Ink.DARK: ("#EFG", palette.DARK),
    Ink.HAIR: ("1234", palette.HAIR),
    Ink.SKIN: ("5678", palette.SKIN),
    Ink.BLUE: ("qwer", palette.BLUE),
    Ink.STEEL: ("asdf", palette.STEEL),
    Ink.GOLD: ("zxcv", palette.GOLD),
    Ink.LEATHER: ("hjkl", palette.LEATHER),
    Ink.ACCENT: ("tyui", palette.ACCENT),
    Ink.CLOTH: ("ABCD", palette.CLOTH),
    Ink.RED: ("OPQR", palette.RED),
    Ink.BAY: ("HJKL", palette.ramp("3d2027 6e3a2c a05c35 cc8a4e")),
    Ink.WHITE: ("STUV", palette.ramp("626a94 a3add0 dde3f2 ffffff")),
    Ink.GLOW: ("WXYZ", palette.ramp("1f7a86 45c4c0 a8f0e0 f4fffa")),
}

LEGEND = {".": 0} | {char: ink + tone for ink, (chars, _) in _RAMPS.items() for tone, char in enumerate(chars)}
PALETTE = [0] * 12 + [channel for _, ramp in _RAMPS.values() for colour in ramp for channel in colour]
