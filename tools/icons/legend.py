"""The character that stands for each colour in the small drawings. Four neighbouring keys make a ramp."""

from srpg.core import palette
from srpg.core.palette import Colour, ramp

RAMPS = {
    "1234": palette.BLUE,
    "5678": palette.CLOTH,
    "qwer": palette.STEEL,
    "tyui": palette.HAIR,
    "asdf": palette.SKIN,
    "ghjk": palette.GOLD,
    "zxcv": palette.LEATHER,
    "QWER": palette.RED,
    "ASDF": palette.ACCENT,
    "GHJK": palette.WATER,
    "ZXCV": palette.GREEN,
    "#BNM": palette.DARK,
    "TYUI": ramp("35194f 64308f a05ad0 dca8f5"),  # violet
    "oOPp": ramp("9c3416 e8641f ffa630 ffe070"),  # flame
    "!$%&": ramp("45262a 74402e a5683c d09a5c"),  # a bay's coat
    "()": ramp("2c2030 4f3a44"),  # its mane
}
LEGEND: dict[str, Colour] = {key: tone for keys, tones in RAMPS.items() for key, tone in zip(keys, tones, strict=True)}
