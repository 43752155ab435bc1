"""Put one picture of a map's art on a canvas: tinted, flipped, stretched and turned."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from srpg.core.map_art import WHITE, ArtLayer, Stamp, Strip

Box = tuple[int, int, int, int]
"""Left, top, right, bottom."""

_QUARTER_TURNS = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}
_KEPT_PICTURES = 2_048
_KEPT_PIXELS = 128 * 128


def extent(stamp: Stamp) -> Box:
    """The box that a stamp covers, from the point that it is placed at, with a pixel to spare for rounding."""
    cos, sin = (abs(part) for part in _direction(stamp.degrees))
    width, height = abs(stamp.width), abs(stamp.height)
    across, down = (width * cos + height * sin) / 2 + 1, (width * sin + height * cos) / 2 + 1
    return int(stamp.x - across), int(stamp.y - down), math.ceil(stamp.x + across), math.ceil(stamp.y + down)


class Pictures:
    """The pictures in some strips, counted through them."""

    def __init__(self, strips: Sequence[Strip]) -> None:
        self._parts: list[tuple[Image.Image, Box]] = []
        for strip in strips:
            image, width, height = strip.image(), strip.width, strip.height
            self._parts += [(image, (0, top, width, top + height)) for top in range(0, image.height, height)]

    def __len__(self) -> int:
        return len(self._parts)

    def __getitem__(self, number: int) -> Image.Image:
        strip, box = self._parts[number]
        return strip.crop(box)

    def size(self, number: int) -> tuple[int, int]:
        _, (_, top, width, bottom) = self._parts[number]
        return width, bottom - top


class Press:
    """Draws stamps. Small pictures are kept as they were last tinted and turned."""

    def __init__(self, strips: Sequence[Strip]) -> None:
        self._pictures = Pictures(strips)
        self._kept = lru_cache(_KEPT_PICTURES)(self._prepare)
        self._kept_large = lru_cache(4)(self._prepare)

    def draw(self, canvas: Image.Image, stamp: Stamp, frame: int, layer: ArtLayer, x: float, y: float) -> None:
        """Draw a frame of a stamp that is placed from the point (x, y) of the canvas."""
        number = stamp.frames[frame][0]
        width, height = self._pictures.size(number)
        degrees = stamp.degrees % 360
        exact = degrees % 90 == 0 and (abs(stamp.width), abs(stamp.height)) == (width, height)
        prepare = self._kept if width * height <= _KEPT_PIXELS else self._kept_large
        flips = (stamp.width < 0, stamp.height < 0)
        picture, crisp = prepare(number, layer.tint, layer.opacity * stamp.opacity, flips, degrees if exact else 0)
        if not exact:
            _draw_warped(canvas, picture, stamp, x, y)
            return
        corner = math.floor(x + stamp.x - picture.width / 2 + 0.5), math.floor(y + stamp.y - picture.height / 2 + 0.5)
        if any(layer.repeat):
            canvas.alpha_composite(_repeated(picture, corner, canvas.size, layer.repeat))
        elif crisp:
            canvas.paste(picture, corner, picture)
        else:
            _lay_over(canvas, picture, *corner)

    def _prepare(
        self, number: int, tint: tuple[int, ...], opacity: float, flips: tuple[bool, bool], degrees: int
    ) -> tuple[Image.Image, bool]:
        """A picture ready to draw, and whether every pixel is solid or clear, which allows a quick paste."""
        picture = self._pictures[number]
        if tint != WHITE or opacity < 1:
            factors = (*tint[:3], tint[3] * opacity)
            picture = picture.point([round(level * factor / 255) for factor in factors for level in range(256)])
        if flips[0]:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if flips[1]:
            picture = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        if degrees in _QUARTER_TURNS:
            picture = picture.transpose(_QUARTER_TURNS[degrees])
        return picture, not any(picture.getchannel("A").histogram()[1:255])


def _direction(degrees: float) -> tuple[float, float]:
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


def _lay_over(canvas: Image.Image, picture: Image.Image, x: int, y: int) -> None:
    """With premultiplied alpha, which rounds as Tiled does."""
    box = (max(x, 0), max(y, 0), min(x + picture.width, canvas.width), min(y + picture.height, canvas.height))
    if box[0] < box[2] and box[1] < box[3]:
        beneath = canvas.crop(box).convert("RGBa")
        over = picture.crop((box[0] - x, box[1] - y, box[2] - x, box[3] - y)).convert("RGBa")
        beneath.paste(over, mask=over)
        canvas.paste(beneath.convert("RGBA"), box)


def _draw_warped(canvas: Image.Image, picture: Image.Image, stamp: Stamp, x: float, y: float) -> None:
    """Only what falls on the canvas is computed, so a huge stamp costs no more than a small one."""
    x0, y0, x1, y1 = extent(stamp)
    left, top = max(int(x + x0), 0), max(int(y + y0), 0)
    width, height = min(math.ceil(x + x1), canvas.width) - left, min(math.ceil(y + y1), canvas.height) - top
    if min(width, height) <= 0 or min(abs(stamp.width), abs(stamp.height)) < 0.01:
        return
    cos, sin = _direction(stamp.degrees)
    shrink_x, shrink_y = picture.width / abs(stamp.width), picture.height / abs(stamp.height)
    # The nudge settles pixels that lie exactly on an edge the same way in every chunk.
    from_x, from_y = left - x - stamp.x - 1e-6, top - y - stamp.y - 1e-6
    to_picture = (
        *(cos * shrink_x, sin * shrink_x, (from_x * cos + from_y * sin) * shrink_x + picture.width / 2),
        *(-sin * shrink_y, cos * shrink_y, (from_y * cos - from_x * sin) * shrink_y + picture.height / 2),
    )
    warped = picture.transform((width, height), Image.Transform.AFFINE, to_picture, Image.Resampling.BILINEAR)
    canvas.alpha_composite(warped, (left, top))


def _repeated(
    picture: Image.Image, corner: tuple[int, int], size: tuple[int, int], repeat: tuple[bool, bool]
) -> Image.Image:
    """A sheet of the given size, covered with copies of a picture along either axis or both."""
    columns = range(corner[0] % -picture.width, size[0], picture.width) if repeat[0] else [corner[0]]
    rows = range(corner[1] % -picture.height, size[1], picture.height) if repeat[1] else [corner[1]]
    band, sheet = Image.new("RGBA", (size[0], picture.height)), Image.new("RGBA", size)
    for x in columns:
        band.paste(picture, (x, 0))
    for y in rows:
        sheet.paste(band, (0, y))
    return sheet
