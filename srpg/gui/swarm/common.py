"""The walled common that the warbands roam, built from the main game's tiles."""

from functools import lru_cache
from math import cos, sin

from PIL import Image

from srpg.core import palette
from srpg.core.dice import roll
from srpg.files.tmx_writer import art_of
from srpg.grid.layout import Layout
from srpg.grid.turned import TurnedLayout
from srpg.mapgen.sketch import Sketch
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.paint.ground import Ground
from srpg.paint.overlays import Point
from srpg.swarm.settings import Settings

_UNITS_A_TILE = 40
_BESIDE, _ABOVE = 17, 7  # tiles of country outside the wall
_CLEARANCE = 6  # pixels, so that nobody is drawn on the wall
_BLEED = 24  # pixels past the edge, since the camera may stray that far
_TOWERS_APART = 10


class Common:
    """It is also the `Field` that a camera looks at, though it never turns."""

    tile = 16

    def __init__(self, side: int) -> None:
        tiles = _tiles_along(side)
        self._picture = Assets().image("swarm/common") if side == Settings().size else painted(side)
        self.layout = self.turned = TurnedLayout.of(
            Layout(tiles + 2 * _BESIDE, tiles + 2 * _ABOVE, self.tile, self.tile), 0
        )
        self.size = self._picture.width - 2 * _BLEED, self._picture.height - 2 * _BLEED
        inside = Rect(_BESIDE * self.tile - _BLEED, _ABOVE * self.tile - _BLEED, tiles * self.tile, tiles * self.tile)
        self.walled = inside.inset(-self.tile)
        self.origin = complex(inside.x + _CLEARANCE, inside.y + 2 * _CLEARANCE)
        self.scale = (inside.width - 2 * _CLEARANCE) / side
        self.miniature = lru_cache(maxsize=2)(self._miniature)

    def turn_to(self, turns: int) -> None:
        pass

    def region(self, box: Rect) -> Image.Image:
        picture = Image.new("RGB", box[2:], palette.GREEN[0])
        picture.paste(self._picture, (-box.x - _BLEED, -box.y - _BLEED))
        return picture

    def pixel(self, place: complex) -> Point:
        point = self.origin + place * self.scale
        return point.real, point.imag

    def place(self, pixel: Point) -> complex:
        return (complex(*pixel) - self.origin) / self.scale

    def _miniature(self, side: int) -> Image.Image:
        return self.region(self.walled).resize((side, side), Image.Resampling.BOX).convert("RGBA")


common_of = lru_cache(maxsize=2)(Common)


def painted(side: int) -> Image.Image:
    """It takes about a second, so the picture for the usual size is shipped as a sprite."""
    tiles = _tiles_along(side)
    columns, rows = range(-_BESIDE, tiles + _BESIDE), range(-_ABOVE, tiles + _ABOVE)
    art = art_of(Sketch("countryside", " ".join("".join(_cell(x, y, tiles) for x in columns) for y in rows)))
    return Ground(art).whole()


def _tiles_along(side: int) -> int:
    return round(side / _UNITS_A_TILE) | 1


def _cell(x: int, y: int, tiles: int) -> str:
    """Inside the wall all is flat, since anything taller would look as if it were in the way."""
    middle, chance = tiles // 2, roll(0, "common", x, y)
    along, out = sorted((abs(x - middle), abs(y - middle)))
    beyond, swell = out - middle, sin(x / 3.1 + 2 * sin(y / 4.3)) + cos(y / 3.7 + 2 * sin(x / 5.9))
    ring = middle * 3 // 5
    if beyond == 1:
        return "G" if x == middle else "K" if along == out or along % _TOWERS_APART == _TOWERS_APART // 2 else "#"
    if x == middle or out == ring or (y == middle and out < ring):
        return "="
    if beyond < 1:
        # Fields are laid out from the ring road, so that no road cuts one.
        (column, across), (row, down) = divmod(abs(x - middle) - ring, 6), divmod(abs(y - middle) - ring, 5)
        is_sown = min(across, down) > 1 and min(abs(x - middle), abs(y - middle)) > 2 and beyond < -1
        is_sown = is_sown and roll(0, "fields", column, row, x < middle, y < middle) < 16
        return "w" if is_sown else "," if chance < 4 + 22 * (swell > 0.7) else "."
    if beyond + 2.5 * swell > 12:
        return "M" if beyond + 2.5 * swell > 14 else "m"
    return "F" if chance < 22 * (beyond - 2) + 20 * swell + 15 else "H" if chance > 97 else "."
