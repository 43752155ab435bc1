"""Each swarm's name, colour and sprites."""

from functools import lru_cache

from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from srpg.gui.arena.looks import TONES
from srpg.paint.assets import UNIT_CELL, Assets
from srpg.paint.canvas import mix
from srpg.paint.colours import INK, STANDARD, WHITE, Palette
from srpg.paint.recolour import cell_of, swapped
from srpg.swarm.arrivals import LED_BANNER
from srpg.swarm.world import Tag

JOBS = ("thief", "archer", "marksman", "warrior")  # in the order of the personalities
BEACON, BANNER, PUFF, SHIELD = range(4)
FEET = 16, 29  # in a cell

_CHARCOAL = ramp("14121c 2a2638 4a4660 8884a0")
_STRANGERS = (
    *list(TONES.values())[1:],
    ramp("5a1c08 a84008 f87818 ffc070"),
    _CHARCOAL,
    ramp("3c5008 78980c c0e020 f0ff98"),
    ramp("305070 6098c0 a0d8f8 e8fcff"),
    ramp("380820 680c38 a01858 e05890"),
    ramp("38200c 684018 a06c30 d8b070"),
    ramp("504080 8878c0 c0b0f8 f0e8ff"),
    ramp("185040 48a078 88e8b0 d8ffe8"),
    ramp("703038 c06860 f8a890 ffe0d0"),
)
_NAMES = (
    "Kites", "Boars", "Adders", "Stoats", "Rooks", "Hounds", "Pikes", "Wasps", "Otters", "Stags", "Owls", "Foxes",
    "Herons", "Rams", "Lynxes", "Moths", "Wolves", "Hares", "Bears", "Shrikes", "Newts", "Bulls", "Martens", "Crows",
    "Eels", "Badgers", "Swifts", "Ravens", "Toads", "Hawks", "Elks", "Wrens", "Voles", "Geese", "Hornets", "Cranes",
    "Mules",
)  # fmt: skip


def name_of(swarm: Tag) -> str:
    return "You" if swarm.banner == LED_BANNER else _NAMES[swarm.id % len(_NAMES)]


def _strangers(colours: Palette) -> tuple[Ramp, ...]:
    """Under a palette for colour blindness they keep clear of the player's hue, and differ in lightness."""
    if colours == STANDARD:
        return _STRANGERS
    pale, dark = (tuple(mix(tone, towards, 0.45) for tone in colours.enemy) for towards in (WHITE, INK))
    return colours.enemy, colours.ally, dark, pale, _CHARCOAL


class Looks:
    def __init__(self, assets: Assets) -> None:
        self._assets, self.colours = assets, assets.colours
        self._strangers = _strangers(self.colours)
        self._sheet = lru_cache(maxsize=128)(self._dress)
        self.member = lru_cache(maxsize=2048)(self._member)
        self.thing = lru_cache(maxsize=256)(self._thing)

    def tones(self, banner: int) -> Ramp:
        return self.colours.player if banner == LED_BANNER else self._strangers[(banner - 1) % len(self._strangers)]

    def _dress(self, path: str, banner: int) -> Image.Image:
        return swapped(self._assets.image(path), [(palette.BLUE, self.tones(banner))])

    def _member(self, personality: int, banner: int, row: int, frame: int) -> Image.Image:
        """With its shadow."""
        picture, (x, y) = Image.new("RGBA", (UNIT_CELL, UNIT_CELL)), FEET
        ImageDraw.Draw(picture).ellipse((x - 7, y - 2, x + 5, y + 2), (*INK, 70))
        picture.alpha_composite(_cell(self._sheet(f"units/{JOBS[personality]}", banner), row, frame))
        return picture

    def _thing(self, row: int, frame: int, banner: int = LED_BANNER) -> Image.Image:
        return _cell(self._sheet("swarm/things", banner), row, frame)


def _cell(sheet: Image.Image, row: int, column: int) -> Image.Image:
    return cell_of(sheet, (UNIT_CELL, UNIT_CELL), column, row)
