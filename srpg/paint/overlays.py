"""Marks on the ground: ranges, danger zones, the grid, the path arrow and the cursor."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import hypot

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.core.palette import Colour
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.paint.canvas import Canvas, mix
from srpg.paint.colours import INK, WHITE

Point = tuple[float, float]

_STAIN_STRENGTH = 205  # of 255; the rest is the ground's own hue
_SHADES = 32


@lru_cache(maxsize=4)
def _hatching(size: tuple[int, int], colour: Colour, weight: int) -> Image.Image:
    y, x = np.indices(size[::-1]) // weight
    tones = np.array([(*colour, 215), (*mix(colour, INK, 0.85), 62)], np.uint8)
    return Image.fromarray(tones[np.minimum(1, (x + y) % 8)])


@lru_cache(maxsize=4)
def _dyes(colours: tuple[Colour, ...]) -> bytes:
    """A palette with two bands for each colour: its shades from dark to light, then those of a cell's rim."""
    bands = []
    for colour in colours:
        tones = INK, mix(colour, INK, 0.45), *(mix(colour, WHITE, share) for share in (0.08, 0.3, 0.55))
        brightness = np.linspace(0, 255, _SHADES)
        shades = np.stack([np.interp(brightness, (15, 65, 145, 195, 255), part) for part in np.transpose(tones)], 1)
        bands += [shades, 0.15 * shades + 0.85 * np.array(mix(colour, WHITE, 0.6))]
    return np.concatenate(bands).astype(np.uint8).tobytes()


@dataclass(frozen=True)
class Stain:
    """Dyes the ground but keeps its light and shade, where a flat tint would drown woods and houses."""

    corner: Pos
    mask: Image.Image
    bands: NDArray[np.uint8]  # for each pixel, where its band of `dyes` starts
    dyes: bytes

    def paint(self, image: Image.Image, right: int, down: int) -> None:
        x, y = self.corner[0] + right, self.corner[1] + down
        brightness = image.crop((x, y, x + self.mask.width, y + self.mask.height)).convert("L")
        dyed = Image.fromarray(np.asarray(brightness) // (256 // _SHADES) + self.bands)
        dyed.putpalette(self.dyes)
        image.paste(dyed, (x, y), self.mask)


@dataclass(frozen=True)
class Drawing:
    """The part of an overlay that is not blank."""

    corner: Pos
    picture: Image.Image

    def paint(self, image: Image.Image, right: int, down: int) -> None:
        Canvas(image).blit(self.picture, self.corner[0] + right, self.corner[1] + down)


class Overlay:
    """Draws on a picture whose top left corner is `origin` in the map's pixels."""

    def __init__(self, layout: Layout, image: Image.Image, origin: Pos, weight: int) -> None:
        self._layout = layout
        self._canvas = Canvas(image)
        self._pen = ImageDraw.Draw(image)
        self._origin = origin
        self._weight = weight  # the thickness of a one-pixel line on 16-pixel tiles

    def cells(self, cells: Iterable[Pos], colour: Colour, *, hollow: bool = False) -> None:
        """Saturated cells with a light rim, or only their frames. A thin tint would turn teal and brown on grass."""
        if hollow:
            tile = self._tile((*colour, 24), (*mix(colour, WHITE, 0.15), 215), self._weight)
        else:
            tile = self._tile((*colour, 156), (*mix(colour, WHITE, 0.55), 226))
        for corner in self._corners(cells):
            self._canvas.blend(tile, *corner)

    def stain(self, ranges: Sequence[tuple[Iterable[Pos], Colour]]) -> Stain | None:
        """Up to four ranges as one stain, which costs one blend a frame. Nothing is drawn on the overlay."""
        mask, bands = Image.new("L", self._canvas.image.size), Image.new("L", self._canvas.image.size)
        for index, (cells, _colour) in enumerate(ranges):
            inside, rim = 2 * index * _SHADES, (2 * index + 1) * _SHADES
            band, _, _, shape = self._tile((inside, 0, 0, 255), (rim, 0, 0, 255)).split()
            for corner in self._corners(cells):
                bands.paste(band, corner, shape)
                mask.paste(_STAIN_STRENGTH, corner, shape)
        if not (edges := mask.getbbox()):
            return None
        dyes = _dyes(tuple(colour for _, colour in ranges))
        return Stain(edges[:2], mask.crop(edges), np.asarray(bands.crop(edges)), dyes)

    def drawing(self) -> Drawing | None:
        image = self._canvas.image
        return Drawing(edges[:2], image.crop(edges)) if (edges := image.getbbox()) else None

    def zone(self, visible: Iterable[Pos], zone: Collection[Pos], colour: Colour) -> None:
        """A hatched region with a line round its border. A flat tint would turn grass to mud."""
        layer = Image.new("RGBA", self._canvas.image.size)
        pen, inside = ImageDraw.Draw(layer), [pos for pos in visible if pos in zone]
        mask = Image.new("1", layer.size)
        for pos in inside:
            ImageDraw.Draw(mask).polygon(self._outline(pos, 0), 1)
        layer.paste(_hatching(layer.size, colour, self._weight), mask=mask)
        for pos in inside:
            x, y = self._layout.centre(pos)
            corners, drawn = self._layout.corners(pos), self._outline(pos, 0)
            for side, (a, b) in enumerate(pairwise([*corners, corners[0]])):
                if self._layout.cell_at(a[0] + b[0] - x, a[1] + b[1] - y) not in zone:
                    ends = drawn[side], drawn[(side + 1) % len(drawn)]
                    pen.line(ends, (*mix(colour, WHITE, 0.35), 255), self._weight)
        self._canvas.blend(layer, 0, 0)

    def grid(self, visible: Iterable[Pos]) -> None:
        for pos in visible:
            self._pen.polygon([self._local(corner) for corner in self._layout.corners(pos)], outline=(*INK, 56))

    def arrow(self, path: Sequence[Pos]) -> None:
        if len(path) < 2:
            return
        points = [self._local((int(x) - 1, int(y) - 1)) for x, y in map(self._layout.centre, path)]
        (from_x, from_y), (x, y) = points[-2:]
        length = hypot(x - from_x, y - from_y)
        dx, dy = (x - from_x) / length * self._weight, (y - from_y) / length * self._weight
        points[-1] = x - dx, y - dy
        for colour, half in ((INK, 3), (palette.GOLD[2], 2), (palette.GOLD[3], 1)):
            reach = half * self._weight
            self._pen.line(points, colour, 2 * reach + 1)
            for corner_x, corner_y in points[:-1]:
                self._pen.rectangle((corner_x - reach, corner_y - reach, corner_x + reach, corner_y + reach), colour)
            tip, back, wing = 2 * half - 1, half, 3 * half - 1 if half < 3 else 8
            head = [(x + dx * tip, y + dy * tip)]
            head += [(x - dx * back + side * dy * wing, y - dy * back - side * dx * wing) for side in (1, -1)]
            self._pen.polygon(head, colour)

    def cursor(self, pos: Pos, colour: Colour, swell: int) -> None:
        """A bracket just outside each corner, clear of whoever stands there."""
        corners = self._outline(pos, -(1 + swell) * self._weight)
        for tone, width in ((INK, 3), (colour, 1)):
            for index, (x, y) in enumerate(corners):
                arms = corners[index - 1], corners[(index + 1) % len(corners)]
                ends = [(round(x + (arm_x - x) / 4), round(y + (arm_y - y) / 4)) for arm_x, arm_y in arms]
                self._pen.line([ends[0], (x, y), ends[1]], tone, width * self._weight)

    def _tile(self, fill: tuple[int, ...], rim: tuple[int, ...], width: int = 1) -> Image.Image:
        tile = Image.new("RGBA", self._layout.cell_size)
        ImageDraw.Draw(tile).polygon(self._outline((0, 0), 1, self._layout.top_left((0, 0))), fill, rim, width)
        return tile

    def _corners(self, cells: Iterable[Pos]) -> list[Pos]:
        return [(x - self._origin[0], y - self._origin[1]) for x, y in map(self._layout.top_left, cells)]

    def _local(self, point: Point) -> Point:
        return point[0] - self._origin[0], point[1] - self._origin[1]

    def _outline(self, pos: Pos, inset: int, origin: Pos | None = None) -> list[Point]:
        """The cell's outermost pixels. An inset of 1 leaves a gap at the right and the bottom only."""
        x, y = self._layout.centre(pos)
        left, top = origin or self._origin
        near, far = min(inset, 0), 1 + inset
        return [
            (cx - left + (near if cx < x else -far * (cx > x)), cy - top + (near if cy < y else -far * (cy > y)))
            for cx, cy in self._layout.corners(pos)
        ]
