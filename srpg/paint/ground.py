"""Draw a map's art, whole or a screenful at a time."""

from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Iterator
from itertools import accumulate

from PIL import Image, ImageChops

from srpg.core import limits
from srpg.core.errors import SrpgError
from srpg.core.map_art import ArtLayer, MapArt, Stamp, unpack_cells
from srpg.grid.turned import turned_step
from srpg.paint.stamps import Box, Press, extent

_CHUNK = 128
_KEPT_CHUNKS = 384  # 24 MB: a screenful in each of two dozen states of animation.

_BLENDS = {
    "add": ImageChops.add,
    "multiply": ImageChops.multiply,
    "screen": ImageChops.screen,
    "overlay": ImageChops.overlay,
    "darken": ImageChops.darker,
    "lighten": ImageChops.lighter,
    "hard-light": ImageChops.hard_light,
    "soft-light": ImageChops.soft_light,
    "difference": ImageChops.difference,
}

Timing = tuple[int, ...]
"""When each frame of an animation ends, in milliseconds."""


class Ground:
    """The picture of a map. Square chunks of it are baked when first seen, once for each state of their animations."""

    def __init__(self, art: MapArt, turns: int = 0) -> None:
        """Tiles overlap as they should once the picture has been given so many quarter turns."""
        self.size = width, height = art.layout.pixel_size
        left, top, right, bottom = art.margins
        self.bounds: Box = (-left, -top, width + right, height + bottom)
        """What `whole` shows, in map pixels. It exceeds `size` only where a layer is shifted or an image overhangs."""
        self._layers = [_Layer(layer, art, turns) for layer in art.layers]
        self._press = Press(art.strips)
        self._timings: dict[tuple[int, int], tuple[Timing, ...]] = {}
        self._baked: OrderedDict[tuple[int, ...], Image.Image] = OrderedDict()

    def region(self, box: Box, time_ms: int = 0) -> Image.Image:
        """A fresh RGBA picture of a part of the map, transparent outside it."""
        left, top, right, bottom = box
        picture = _blank(box)
        for y in range(max(top, 0) // _CHUNK * _CHUNK, min(bottom, self.size[1]), _CHUNK):
            for x in range(max(left, 0) // _CHUNK * _CHUNK, min(right, self.size[0]), _CHUNK):
                picture.paste(self._chunk(x, y, time_ms), (x - left, y - top))
        return picture

    def whole(self) -> Image.Image:
        """Everything within `bounds`, as Tiled's `tmxrasterizer` draws it."""
        return self._draw(self.bounds, 0)

    def _chunk(self, x: int, y: int, time_ms: int) -> Image.Image:
        box = (x, y, min(x + _CHUNK, self.size[0]), min(y + _CHUNK, self.size[1]))
        if (x, y) not in self._timings:
            moving = {stamp for layer in self._layers for stamp, _, _ in layer.stamps(box) if len(stamp.frames) > 1}
            self._timings[x, y] = tuple({_timing(stamp) for stamp in moving})
        key = (x, y, *(_frame_at(timing, time_ms) for timing in self._timings[x, y]))
        if key in self._baked:
            self._baked.move_to_end(key)
        else:
            self._baked[key] = self._draw(box, time_ms)
            if len(self._baked) > _KEPT_CHUNKS:
                self._baked.popitem(last=False)
        return self._baked[key]

    def _draw(self, box: Box, time_ms: int) -> Image.Image:
        canvas = _blank(box)
        for layer in self._layers:
            art = layer.art
            target = canvas if art.blend == "normal" else _blank(box)
            for stamp, x, y in layer.stamps(box):
                frame = _frame_at(_timing(stamp), time_ms) if len(stamp.frames) > 1 else 0
                self._press.draw(target, stamp, frame, art, x - box[0], y - box[1])
            if target is not canvas:
                _blend(canvas, target, art.blend)
        return canvas


class _Layer:
    """Finds what a layer draws in a box."""

    def __init__(self, layer: ArtLayer, art: MapArt, turns: int) -> None:
        self.art = layer
        self._map, self._turns = art, turns
        self._cells = unpack_cells(layer.cells, art.layout) if layer.cells else ()
        self._figures = [(figure, extent(figure)) for figure in layer.figures]
        extents = [extent(art.tiles[number - 1]) for number in set(self._cells) if number]
        lefts, tops, rights, bottoms = zip(*extents or [(0, 0, 0, 0)], strict=True)
        self._reach = min(lefts), min(tops), max(rights), max(bottoms)

    def stamps(self, box: Box) -> Iterator[tuple[Stamp, float, float]]:
        """Each stamp that may touch the box, from back to front, with the map pixel that it is placed from."""
        shift_x, shift_y = self.art.offset
        left, top, right, bottom = box[0] - shift_x, box[1] - shift_y, box[2] - shift_x, box[3] - shift_y
        if self._cells:
            for x, y, number in self._painted(left, top, right, bottom):
                yield self._map.tiles[number - 1], x + shift_x, y + shift_y
        for figure, (x0, y0, x1, y1) in self._figures:
            if any(self.art.repeat) or (x0 < right and x1 > left and y0 < bottom and y1 > top):
                yield figure, shift_x, shift_y

    def _painted(self, left: float, top: float, right: float, bottom: float) -> list[tuple[int, int, int]]:
        """The bottom left corner and the tile of each cell whose tile may reach into a box, in drawing order."""
        layout = self._map.layout
        height = layout.cell_size[1]
        x0, y0, x1, y1 = self._reach
        columns, rows = layout.cells_near(left - x1, top - y1 - height, right - x0, bottom - y0 - height)
        painted = []
        for row in rows:
            for column in columns:
                if number := self._cells[row * layout.width + column]:
                    x, y = layout.top_left((column, row))
                    painted.append((x, y + height, number))
        if self._turns:
            return sorted(painted, key=lambda cell: turned_step(cell[:2], self._turns)[::-1])
        across = 1 if self._map.order.startswith("right") else -1
        down = 1 if self._map.order.endswith("down") else -1
        return sorted(painted, key=lambda cell: (cell[1] * down, cell[0] * across))


def _timing(stamp: Stamp) -> Timing:
    return tuple(accumulate(ms for _, ms in stamp.frames))


def _frame_at(timing: Timing, time_ms: int) -> int:
    return bisect_right(timing, time_ms % timing[-1]) if timing[-1] else 0


def _blank(box: Box) -> Image.Image:
    width, height = box[2] - box[0], box[3] - box[1]
    if width * height > limits.IMAGE_PIXELS:
        raise SrpgError(
            f"The picture would be {width} x {height} pixels, past the limit of {limits.IMAGE_PIXELS // 10**6} "
            "megapixels. Use a smaller map or smaller tiles."
        )
    return Image.new("RGBA", (width, height))


def _blend(canvas: Image.Image, layer: Image.Image, mode: str) -> None:
    """Mix a layer's colours with those below it. Where nothing is below, it keeps its own."""
    colours = layer.convert("RGB")
    colours.paste(_BLENDS[mode](canvas.convert("RGB"), colours), mask=canvas.getchannel("A"))
    colours.putalpha(layer.getchannel("A"))
    canvas.alpha_composite(colours)
