"""The interface's colours, and the palettes for teams and ranges."""

from msgspec import Struct

from srpg.core import palette
from srpg.core.palette import Colour, Ramp, ramp

INK = palette.OUTLINE
WHITE = palette.CLOTH[3]
MUTED, FAINT, GOLD, GOOD, BAD, SKY = ramp("aab4d4 6f7899 fcdc7a 8ff09a ff8f7a 9fd0ff")
PANEL = ramp("141833 1d2449 2a3566 46589c")
YELLOW = ramp("7a3c10 d07c10 f8c020 fff080")
_SILVER = ramp("55506a 9c98b0 dcdae8 ffffff")


class Palette(Struct, frozen=True):
    player: Ramp
    enemy: Ramp
    ally: Ramp
    move: Colour
    strike: Colour
    aid: Colour
    danger: Colour
    marked: Colour

    def team(self, team: str) -> Ramp:
        return {"player": self.player, "enemy": self.enemy, "ally": self.ally}[team]


PALETTES = {
    "standard": Palette(palette.BLUE, palette.RED, palette.GREEN, *ramp("2858ff f01e3c 20e078 d018b8 ff1830")),
    "red-green": Palette(
        palette.BLUE,
        ramp("5a2c08 b05c08 f59a1c ffe070"),
        _SILVER,
        *ramp("2050ff ffa800 ffffff 301858 ffd000"),
    ),
    "blue-yellow": Palette(
        ramp("08343c 0c6c74 18b0b0 90f0e8"),
        palette.RED,
        _SILVER,
        *ramp("00d8e8 f01e3c ffffff 501030 ff2050"),
    ),
}
STANDARD = PALETTES["standard"]
