"""The compass that shows how the map is turned."""

from functools import cache

from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.paint.colours import INK, PANEL, WHITE

COMPASS = 19


@cache
def compass(turns: int, is_lit: bool) -> Image.Image:
    image, last, middle = Image.new("RGBA", (COMPASS, COMPASS)), COMPASS - 1, COMPASS // 2
    pen = ImageDraw.Draw(image)
    for inset, colour in enumerate((INK, palette.GOLD[2 + is_lit], INK, PANEL[2 + is_lit])):
        pen.ellipse((inset, inset, last - inset, last - inset), colour)
    pen.polygon([(middle, last - 3), (middle - 2, middle + 1), (middle + 2, middle + 1)], WHITE)
    pen.polygon([(middle, 3), (middle - 2, middle), (middle + 2, middle)], palette.RED[2])
    pen.point((middle, middle), palette.GOLD[3])
    return image.rotate(-90 * turns)
