"""The ground, dyed in its owners' colours and ruled with their borders."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from srpg.conquest.geometry import STEPS
from srpg.conquest.state import MARKS, NOBODY, Board
from srpg.core import palette
from srpg.core.map_art import MapArt
from srpg.core.palette import Ramp
from srpg.gui.conquest.looks import tones_of
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect, mix
from srpg.paint.colours import INK, WHITE
from srpg.paint.field import TILE
from srpg.paint.ground import Ground
from srpg.paint.recolour import enlarged, washed

_LAST, _FRAME = TILE - 1, 4
_SIDES = {
    "north": (0, 0, _LAST, 0),
    "east": (_LAST, 0, _LAST, _LAST),
    "south": (0, _LAST, _LAST, _LAST),
    "west": (0, 0, 0, _LAST),
}


class Land:
    def __init__(self, art: MapArt, assets: Assets) -> None:
        self._assets, self._size = assets, art.layout.pixel_size
        meadow = Canvas(Ground(art).region((0, 0, *self._size)))
        for line in range(_LAST, self._size[0], TILE):
            meadow.fill(Rect(line, 0, 1, self._size[1]), INK, 34)
            meadow.fill(Rect(0, line, self._size[0], 1), INK, 34)
        self._meadow = meadow.image
        self._dyed = lru_cache(maxsize=4)(self._dye)
        self._kept: tuple[object, Image.Image] | None = None

    def paint(self, canvas: Canvas, box: Rect, board: Board) -> None:
        """Beyond each edge of a torus lies a dim copy of the far side."""
        key, (width, height) = (board.land, self._assets.colours), self._size
        if self._kept is None or self._kept[0] != key:
            self._kept = key, self._draw(board)
        canvas.blit(land := self._kept[1], -box.x, -box.y)
        strips = (
            ((0, height - TILE, width, height), (0, -TILE - _FRAME)),
            ((0, 0, width, TILE), (0, height + _FRAME)),
            ((width - TILE, 0, width, height), (-TILE - _FRAME, 0)),
            ((0, 0, TILE, height), (width + _FRAME, 0)),
        )
        for edges, (x, y) in strips if board.settings.torus else ():
            canvas.blit(washed(land.crop(edges), INK, 0.55), x - box.x, y - box.y)

    def _draw(self, board: Board) -> Image.Image:
        canvas, side = Canvas(self._meadow.copy()), board.settings.size
        tones = {seat: tones_of(self._assets, seat) for seat in board.settings.seats}
        for seat in tones:
            mask = Image.frombytes("L", (side, side), bytes(255 * (mark == MARKS[seat]) for mark in board.land))
            canvas.image.paste(self._dyed(tones[seat]), mask=enlarged(mask, TILE))
        for (x, y), beside in board.geometry.beside.items():
            if (owner := board.owner((x, y))) != NOBODY:
                ways = tuple(way for way in STEPS if way not in beside or board.owner(beside[way]) != owner)
                canvas.blit(_borders(tones[owner], ways), x * TILE, y * TILE)
        return canvas.image

    def _dye(self, tones: Ramp) -> Image.Image:
        """The tufts and flowers are kept. A mere wash would turn red to mud."""
        dark, middle = mix(tones[1], palette.CLOTH[0], 0.3), mix(tones[2], palette.CLOTH[2], 0.4)
        dyed = ImageOps.colorize(self._meadow.convert("L"), dark, WHITE, middle, 95, 200, 150)
        return Image.blend(dyed.convert("RGBA"), self._meadow, 0.16)


@lru_cache(maxsize=128)
def _borders(tones: Ramp, ways: tuple[str, ...]) -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE))
    pen = ImageDraw.Draw(picture)
    for depth, colour in ((2, tones[3]), (1, tones[2]), (0, tones[0])):
        for way in ways:
            (left, top, right, bottom), (across, down) = _SIDES[way], STEPS[way]
            pen.line((left - across * depth, top - down * depth, right - across * depth, bottom - down * depth), colour)
    return picture
