"""What a map looks like, as a value that travels in saves and replays. It names no file."""

import io
import struct
import zlib
from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from srpg.core import limits
from srpg.core.errors import ensure
from srpg.grid.layout import STAGGERS, Layout

BLEND_MODES = (
    "normal",
    "add",
    "multiply",
    "screen",
    "overlay",
    "darken",
    "lighten",
    "hard-light",
    "soft-light",
    "difference",
)
DRAWING_ORDERS = ("right-down", "right-up", "left-down", "left-up")
WHITE = (255, 255, 255, 255)

TILE_SIDE = 8_192
FARTHEST = 2**24
"""No position, size or duration goes beyond this."""
FIGURES = 10_000
PICTURES = 100_000
FRAMES = 500_000


def png_of(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


class Strip(Struct, frozen=True, array_like=True):
    """`count` pictures of one size, stacked downwards in a PNG."""

    width: int
    height: int
    count: int
    png: bytes

    @classmethod
    def of(cls, pictures: Sequence[Image.Image]) -> "Strip":
        width, height = pictures[0].size
        stack = Image.new("RGBA", (width, height * len(pictures)))
        for index, picture in enumerate(pictures):
            stack.paste(picture, (0, index * height))
        return cls(width, height, len(pictures), png_of(stack))

    def image(self) -> Image.Image:
        """Raises ValueError, and decodes nothing, unless the PNG is as large as the strip says."""
        header = b"IHDR" + struct.pack(">II", self.width, self.height * self.count)
        ensure(self.png[12:24] == header, "a picture is not of its stated size")
        try:
            image = Image.open(io.BytesIO(self.png), formats=["PNG"])
            if image.size == (self.width, self.height * self.count):
                return image.convert("RGBA")
        except Exception as error:  # Pillow reports damage with a dozen unrelated exceptions.
            raise ValueError("a picture is damaged") from error
        raise ValueError("a picture is not of its stated size")


class Stamp(Struct, frozen=True, array_like=True):
    """A picture, stretched to a size, turned clockwise, and centred on (x, y). A negative size flips it."""

    frames: tuple[tuple[int, int], ...]
    """Each is a picture, counted through the strips, and its milliseconds. A still picture has one frame."""
    x: float
    y: float
    width: float
    height: float
    degrees: float = 0.0
    opacity: float = 1.0


class ArtLayer(Struct, frozen=True, omit_defaults=True):
    """A tile layer has `cells`. An object layer or an image layer has `figures`, placed in map pixels."""

    cells: bytes = b""
    """Packed by `pack_cells`: 0 for an empty cell, else one more than an index into `MapArt.tiles`."""
    figures: tuple[Stamp, ...] = ()
    offset: tuple[float, float] = (0.0, 0.0)
    opacity: float = 1.0
    tint: tuple[int, int, int, int] = WHITE
    blend: str = "normal"
    repeat: tuple[bool, bool] = (False, False)
    """Whether an image layer's one figure repeats across and down."""


class MapArt(Struct, frozen=True, omit_defaults=True):
    layout: Layout
    layers: tuple[ArtLayer, ...] = ()
    tiles: tuple[Stamp, ...] = ()
    """Placed from the bottom left of a cell."""
    strips: tuple[Strip, ...] = ()
    order: str = "right-down"
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)
    """How far shifted layers and image layers reach past the grid: left, top, right, bottom."""


def pack_cells(cells: Sequence[int]) -> bytes:
    return zlib.compress(struct.pack(f"<{len(cells)}I", *cells))


def unpack_cells(packed: bytes, layout: Layout) -> tuple[int, ...]:
    """Raises ValueError, having inflated no more than one layer's worth, unless there is one number per cell."""
    count = layout.width * layout.height
    try:
        return struct.unpack(f"<{count}I", zlib.decompressobj().decompress(packed, 4 * count + 1))
    except (zlib.error, struct.error) as error:
        raise ValueError("a layer does not fit the map") from error


def check_art(art: MapArt) -> None:
    """Raise ValueError unless art from an untrusted file is within the limits and can be drawn."""
    check_layout(art.layout)
    ensure(art.order in DRAWING_ORDERS, "the drawing order is unknown")
    ensure(all(0 <= margin <= FARTHEST for margin in art.margins), "a margin is out of range")
    ensure(len(art.layers) <= limits.LAYERS, f"there are more than {limits.LAYERS} layers")
    ensure(all(min(strip.width, strip.height, strip.count) > 0 for strip in art.strips), "a picture is empty")
    pixels = sum(strip.width * strip.height * strip.count for strip in art.strips)
    pictures = sum(strip.count for strip in art.strips)
    ensure(pixels <= limits.IMAGE_PIXELS, "the pictures are too large")
    ensure(pictures <= PICTURES and len(art.strips) <= FIGURES, "there are too many pictures")

    figures = [figure for layer in art.layers for figure in layer.figures]
    ensure(len(figures) <= FIGURES + limits.LAYERS and len(art.tiles) <= PICTURES, "there are too many tiles")
    stamps = [*art.tiles, *figures]
    ensure(sum(len(stamp.frames) for stamp in stamps) <= FRAMES, "there are too many frames of animation")
    for stamp in stamps:
        _check_stamp(stamp, pictures)
    painted = sum(_check_layer(layer, art) for layer in art.layers)
    ensure(painted <= limits.PAINTED_TILES, f"more than {limits.PAINTED_TILES:,} tiles are painted")
    for strip in art.strips:
        strip.image()


def check_layout(layout: Layout) -> None:
    side = limits.MAP_SIDE
    ensure(
        0 < layout.width <= side and 0 < layout.height <= side,
        f"the map is {layout.width} x {layout.height} cells, and must be from 1 x 1 to the limit of {side} x {side}",
    )
    ensure(layout.stagger in STAGGERS, "the kind of grid is unknown")
    least = 2 if layout.stagger else 1
    ensure(
        least <= layout.tile_width <= TILE_SIDE and least <= layout.tile_height <= TILE_SIDE,
        f"tiles are {layout.tile_width} x {layout.tile_height} pixels, and must be from {least} to {TILE_SIDE} a side",
    )
    length = layout.tile_height if layout.stagger.endswith("rows") else layout.tile_width
    ensure(0 <= layout.hex_side <= length, "a hexagon's side must be no longer than its tile")


def _check_stamp(stamp: Stamp, pictures: int) -> None:
    ensure(
        bool(stamp.frames) and all(0 <= picture < pictures and 0 <= ms <= FARTHEST for picture, ms in stamp.frames),
        "a tile's picture is missing",
    )
    figures = (stamp.x, stamp.y, stamp.width, stamp.height, stamp.degrees)
    ensure(all(abs(figure) <= FARTHEST for figure in figures) and 0 <= stamp.opacity <= 1, "a tile is out of range")


def _check_layer(layer: ArtLayer, art: MapArt) -> int:
    """Returns how many cells are painted."""
    ensure(layer.blend in BLEND_MODES, "a layer's blend mode is unknown")
    ensure(0 <= layer.opacity <= 1 and all(0 <= part <= 255 for part in layer.tint), "a layer's colour is invalid")
    ensure(all(abs(shift) <= FARTHEST for shift in layer.offset), "a layer's offset is out of range")
    ensure(not any(layer.repeat) or len(layer.figures) == 1, "only a single image can repeat")
    if not layer.cells:
        return 0
    cells = unpack_cells(layer.cells, art.layout)
    ensure(max(cells) <= len(art.tiles), "a layer uses a tile that is missing")
    return len(cells) - cells.count(0)
