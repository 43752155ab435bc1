"""One character for each colour of the Arena's text grids."""

from PIL import Image

from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from tools.pixels import from_text, outlined

FLAME = ramp("d1453f f58a3c fcd05a fff8d0")
_RAMPS = {
    "abcd": palette.BLUE,
    "stuv": palette.STEEL,
    "jklm": palette.SKIN,
    "zwxy": palette.LEATHER,
    "fghi": palette.GOLD,
    "npqe": palette.CLOTH,
    "ABCD": palette.RED,
    "1234": FLAME,
}


def drawn(grid: str, *, outline: bool = True, **ramps: Ramp) -> Image.Image:
    """With a margin of one pixel. A keyword such as `abcd` gives those characters another ramp."""
    legend = {char: tone for chars, tones in (_RAMPS | ramps).items() for char, tone in zip(chars, tones, strict=True)}
    picture = from_text(grid, legend | {"o": palette.OUTLINE})
    picture = picture.crop((-1, -1, picture.width + 1, picture.height + 1))
    return outlined(picture) if outline else picture
