"""The Arena's picture in the War Room: a shot under the north wall."""

from PIL import Image

from srpg.core import palette
from srpg.paint.recolour import swapped
from tools.arena import fighters, things
from tools.arena.colosseum import SIZE, colosseum

_WIDTH, _HEIGHT = 132, 56


def poster() -> Image.Image:
    left, top = (SIZE[0] - _WIDTH) // 2, SIZE[1] // 2 - 140
    picture = colosseum(cheering=True).crop((left, top, left + _WIDTH, top + _HEIGHT)).convert("RGBA")
    archer = _cell(fighters.fighter_sheet(), fighters.CELL, 1, 0)
    rival = swapped(_cell(fighters.fighter_sheet(), fighters.CELL, 3, 2), [(palette.BLUE, palette.RED)])
    bolt, quiver = (_cell(things.things_sheet(), things.CELL, row, 0) for row in (2, 0))
    for part, at in ((archer, (6, 21)), (rival, (94, 21)), (bolt, (46, 37)), (quiver, (80, 31))):
        picture.alpha_composite(part, at)
    return picture


def _cell(sheet: Image.Image, side: int, row: int, column: int) -> Image.Image:
    return sheet.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
