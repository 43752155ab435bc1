"""Pickups, bolts and sparks, in cells of 16 pixels."""

import math

from PIL import Image, ImageDraw

from tools.arena.legend import FLAME, drawn
from tools.pixels import sheet

CELL = 16
FRAMES = 4

_QUIVER = """
    ...eC...
    eC.eC.eC
    eC..y.eC
    .y..y.y.
    .ghhhii.
    .wxxxyy.
    .wxhixy.
    .wxghxy.
    .zwwxxx.
    ..fggh..
"""
_BOLT = """
    cd.......u..
    .ccyyyyyyuvv
    bc.......t..
"""
_CHEVRON = "d.. cd. ccd bc. b.."
_PIP = "v u y y C"
_SHADOW = "..oooooooo.. oooooooooooo oooooooooooo ..oooooooo.."


def things_sheet() -> Image.Image:
    """Rows: a pickup glinting; a burst; and a bolt and a chevron pointing east, a bolt in hand, and a shadow."""
    shadow = drawn(_SHADOW, outline=False)
    shadow.putalpha(shadow.getchannel("A").point(lambda alpha: alpha * 70 // 255))
    stills = [_centred(each) for each in (drawn(_BOLT), drawn(_CHEVRON), drawn(_PIP), shadow)]
    return sheet([*map(_pickup, range(FRAMES)), *map(_burst, range(FRAMES)), *stills], FRAMES)


def _centred(picture: Image.Image) -> Image.Image:
    cell = Image.new("RGBA", (CELL, CELL))
    cell.alpha_composite(picture, ((CELL - picture.width) // 2, (CELL - picture.height) // 2))
    return cell


def _pickup(frame: int) -> Image.Image:
    cell = _centred(drawn(_QUIVER))
    if reach := (0, 1, 2, 1)[frame]:
        pen = ImageDraw.Draw(cell)
        pen.line((11 - reach, 7, 11 + reach, 7), FLAME[3])
        pen.line((11, 7 - reach, 11, 7 + reach), FLAME[3])
    return cell


def _burst(frame: int) -> Image.Image:
    cell = Image.new("RGBA", (CELL, CELL))
    pen = ImageDraw.Draw(cell)
    inner, outer = ((0, 5), (2, 7), (5, 7), (7, 7))[frame]
    for ray in range(8):
        east, south = math.cos(ray * math.pi / 4), math.sin(ray * math.pi / 4)
        ends = [(round(8 + east * reach), round(8 + south * reach)) for reach in (inner, outer - ray % 2)]
        pen.line(ends, FLAME[3 - frame // 2 - ray % 2 * (frame > 0)])
    if frame < 2:
        pen.ellipse((5, 5, 11, 11), FLAME[3] if frame == 0 else None, FLAME[2])
    return cell
