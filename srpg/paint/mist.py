"""The fog of war: drifting, soft-edged darkness over the tiles that a side cannot see."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from srpg.core.palette import ramp
from srpg.grid.layout import Layout
from srpg.paint.canvas import Rect
from srpg.tactics.state import Position

_TONES = ramp("10142c 161c3a 202948 2d3a5c 405078")
_DEPTH = 178  # of 255, which leaves the ground readable
_BANDS = 4
_CLOUD = 256  # the side of the repeating cloud, in pixels
_STEP = 64
_DRIFT_MS = 160
_CHANGE_MS = 240
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Mist:
    """A view shows its own side's fog. The whole battle shows that of the side to act, with every unit in it."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._place: tuple[Rect, str] | None = None
        self._sight = 0
        self._mask = self._former = Image.new("L", (0, 0))
        self._changed_at = 0

    def paint(self, image: Image.Image, box: Rect, position: Position, ms: int) -> None:
        if not position.is_foggy:
            return
        # As with marks, the mask is a little larger than the view, so that scrolling seldom remakes it.
        area = Rect(box.x - box.x % _STEP, box.y - box.y % _STEP, box.width + _STEP, box.height + _STEP)
        team = position.seen_by or position.phase
        place, sight = (area, position.seen_by or ""), position.sight(team)
        if (place, sight) != (self._place, self._sight):
            mask = self._draw_mask(area, position.board.width, sight)
            self._former = self._mask if place == self._place else mask
            self._place, self._sight, self._mask, self._changed_at = place, sight, mask, ms
        share = (ms - self._changed_at) / _CHANGE_MS
        mask = Image.blend(self._former, self._mask, share) if ms and 0 <= share < 1 else self._mask
        x, y = (box.x + ms // _DRIFT_MS) % _CLOUD, box.y % _CLOUD
        cloud = _clouds(box.width // _CLOUD + 2, box.height // _CLOUD + 2).crop((x, y, x + box.width, y + box.height))
        image.paste(cloud, mask=mask.crop(box._replace(x=box.x - area.x, y=box.y - area.y).edges))

    def _draw_mask(self, area: Rect, width: int, sight: int) -> Image.Image:
        layout, margin = self._layout, _STEP // 4
        outer = area.inset(-margin)
        unseen, whole = Image.new("L", outer[2:], 255), Image.new("L", outer[2:])
        columns, rows = layout.cells_near(*outer.edges)
        for pos in ((x, y) for y in rows for x in columns if sight >> y * width + x & 1):
            ImageDraw.Draw(unseen).polygon([(x - outer.x, y - outer.y) for x, y in layout.corners(pos)], 0)
        whole.paste(255, Rect(-outer.x, -outer.y, *layout.pixel_size).edges)
        soft = np.array(unseen.filter(ImageFilter.GaussianBlur(min(layout.cell_size) / 5))) / 255
        # The edge lies mostly over the unseen tiles, so a tile in sight is plainly so.
        depth = np.clip((soft - 0.2) / 0.7, 0, 1) * (np.array(whole) > 0)
        bands = np.floor(depth * _BANDS + _dither(*depth.shape)) * _DEPTH / _BANDS
        return Image.fromarray(bands.astype(np.uint8)[margin:-margin, margin:-margin])


def _dither(height: int, width: int) -> np.ndarray:
    return np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]


@cache
def _clouds(across: int, down: int) -> Image.Image:
    """Long wisps, from waves that all repeat within one cloud."""
    y, x = np.indices((_CLOUD, _CLOUD)) * 2 * np.pi / _CLOUD
    waves = ((1, 3, 0.0, 1.0), (2, -5, 1.3, 0.7), (-3, 7, 4.1, 0.5), (5, 11, 2.2, 0.3), (-7, -16, 5.0, 0.2))
    sway = 0.9 * np.sin(3 * x + 2 * y) + 0.5 * np.sin(7 * x - 3 * y)
    height = sum(size * np.sin(kx * x + ky * y + phase + sway) for kx, ky, phase, size in waves)
    shades = np.clip(np.floor(height * 0.9 + 1.6 + _dither(_CLOUD, _CLOUD)), 0, len(_TONES) - 1).astype(int)
    return Image.fromarray(np.tile(np.array([(*tone, 255) for tone in _TONES], np.uint8)[shades], (down, across, 1)))
