"""Gather a map's visible layers, and the pixels of the tiles that they use, into a `MapArt`."""

import math
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from srpg.core import limits
from srpg.core.map_art import FRAMES, PICTURES, ArtLayer, MapArt, Stamp, Strip, check_art, pack_cells
from srpg.core.names import canonical
from srpg.files.tiled.cells import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, TILE_BITS, TURN_120
from srpg.files.tiled.flaws import Allowance, Flaw, flag, located
from srpg.files.tiled.images import Cutting, ImageFile
from srpg.files.tiled.layers import Layer
from srpg.files.tiled.objects import TileObject
from srpg.files.tiled.tilesets import Tilesets
from srpg.grid.layout import Layout, Point


class Content(Struct):
    """What a layer shows: tiles, objects or an image."""

    layer: Layer
    gids: Sequence[int] = ()
    objects: Sequence[TileObject] = ()
    image: ImageFile | None = None
    shift: Point = (0.0, 0.0)
    """Moves what is placed in pixels to where the painted part of an infinite map has gone."""

    @property
    def offset(self) -> Point:
        return self.layer.offset[0] + self.shift[0], self.layer.offset[1] + self.shift[1]


class Scenery(Struct, frozen=True):
    """All that is needed to make the art, with no further reading."""

    file: str
    layout: Layout
    order: str
    tilesets: Tilesets
    contents: list[Content]

    def gather(self, with_units: bool) -> MapArt:
        with located(self.file):
            studio = _Studio(self, with_units)
            layers = [studio.layer(content) for content in self.contents if content.layer.visible]
            drawn = [layer for layer in layers if layer.cells or layer.figures]
            strips, numbers = _cut(list(studio.cuttings))
            art = MapArt(
                self.layout,
                tuple(replace(layer, figures=_renumbered(layer.figures, numbers)) for layer in drawn),
                _renumbered(studio.tiles, numbers),
                strips,
                self.order,
                self._margins(),
            )
            try:
                check_art(art)  # Or a save that holds it could not be loaded.
            except ValueError as error:
                raise Flaw(f"the map cannot be drawn: {error}", "Use fewer, smaller or nearer pictures.") from None
            return art

    def _margins(self) -> tuple[int, int, int, int]:
        """Tiled makes room for every layer, hidden or not."""
        width, height = self.layout.pixel_size
        left = top = right = bottom = 0.0
        for content in self.contents:
            x, y = content.layer.offset
            left, top, right, bottom = max(left, -x), max(top, -y), max(right, x), max(bottom, y)
            if content.image:
                (x, y), (across, down) = content.offset, content.image.size
                left, top = max(left, -x), max(top, -y)
                right, bottom = max(right, x + across - width), max(bottom, y + down - height)
        return math.ceil(left), math.ceil(top), math.ceil(right), math.ceil(bottom)


class _Studio:
    """Makes stamps, and numbers the cuttings that they show in the order of first use."""

    def __init__(self, scenery: Scenery, with_units: bool) -> None:
        self.cuttings: dict[Cutting, int] = {}
        self.tiles: list[Stamp] = []
        self._layout, self._tilesets, self._with_units = scenery.layout, scenery.tilesets, with_units
        self._numbers: dict[int, int] = {}
        self._pixels = Allowance(limits.IMAGE_PIXELS, "pixels in the tiles and images it shows", "Use smaller ones.")
        self._pictures = Allowance(PICTURES, "different tiles", "Use fewer.")
        self._frame_count = Allowance(FRAMES, "frames of animation", "Use shorter animations.")

    def layer(self, content: Content) -> ArtLayer:
        layer = content.layer
        plain = ArtLayer(offset=content.offset, opacity=layer.opacity, tint=layer.tint, blend=layer.blend)
        if content.image:
            width, height = content.image.size
            frames = ((self._picture(Cutting(content.image, (0, 0, width, height))), 0),)
            repeat = flag(layer.element, "repeatx"), flag(layer.element, "repeaty")
            return replace(plain, figures=(Stamp(frames, width / 2, height / 2, width, height),), repeat=repeat)
        if any(content.gids):
            for gid in sorted(set(content.gids) - self._numbers.keys()):
                stamp = self._cell_stamp(gid) if gid & TILE_BITS else None
                self.tiles += [stamp] if stamp else []
                self._numbers[gid] = len(self.tiles) if stamp else 0
            return replace(plain, cells=pack_cells([self._numbers[gid] for gid in content.gids]))
        objects = [item for item in content.objects if self._with_units or canonical(item.kind) != "unit"]
        if layer.element.get("draworder") != "index":
            objects.sort(key=lambda item: item.shape.origin[1])
        # An object's shape already includes its layer's offset.
        return replace(plain, figures=tuple(filter(None, map(self._object_stamp, objects))), offset=(0.0, 0.0))

    def _cell_stamp(self, gid: int) -> Stamp | None:
        tileset, tile_id = self._tilesets.find(gid)
        cutting, definition = tileset.cutting(tile_id), tileset.definition
        if not cutting:
            return None
        room = (self._layout.tile_width, self._layout.tile_height) if definition.fits_grid else cutting.size
        stamp = self._stamp(gid, cutting, room)
        x = definition.offset[0] * abs(stamp.width) / cutting.size[0]
        y = definition.offset[1] * abs(stamp.height) / cutting.size[1]
        if self._layout.stagger:
            stamp = replace(stamp, degrees=60 * bool(gid & FLIP_DIAGONAL) + 120 * bool(gid & TURN_120))
        elif gid & FLIP_DIAGONAL:
            # Swapping the axes is a flip and a quarter turn, after which the other two flips have traded places.
            width = math.copysign(stamp.width, stamp.height)
            stamp = replace(stamp, width=width, height=math.copysign(stamp.height, -stamp.width), degrees=90)
            room = room[1], room[0]
        return replace(stamp, x=x + room[0] / 2, y=y - room[1] / 2)

    def _object_stamp(self, item: TileObject) -> Stamp | None:
        tileset, tile_id = self._tilesets.find(item.gid)
        cutting = tileset.cutting(tile_id)
        if not cutting:
            return None
        (left, top, right, bottom), (x, y) = item.shape.box, item.shape.centre
        stamp = self._stamp(item.gid, cutting, (round(right - left, 6), round(bottom - top, 6)))
        return replace(stamp, x=x, y=y, degrees=item.shape.degrees, opacity=item.opacity)

    def _stamp(self, gid: int, cutting: Cutting, room: Point) -> Stamp:
        """A tile with its animation, flipped and sized to fill its room, but not yet placed."""
        tileset, tile_id = self._tilesets.find(gid)
        animation = tileset.entry(tile_id).frames
        self._frame_count.spend(len(animation))
        frames = tuple((self._picture(tileset.cutting(frame) or cutting), ms) for frame, ms in animation)
        width, height = room
        if tileset.definition.keeps_aspect:
            scale = min(width / cutting.size[0], height / cutting.size[1])
            width, height = cutting.size[0] * scale, cutting.size[1] * scale
        width, height = -width if gid & FLIP_ACROSS else width, -height if gid & FLIP_DOWN else height
        return Stamp(frames or ((self._picture(cutting), 0),), 0, 0, width, height)

    def _picture(self, cutting: Cutting) -> int:
        if cutting not in self.cuttings:
            self._pictures.spend()
            self._pixels.spend(math.prod(cutting.size))
            self.cuttings[cutting] = len(self.cuttings)
        return self.cuttings[cutting]


def _cut(cuttings: list[Cutting]) -> tuple[tuple[Strip, ...], dict[int, int]]:
    """Strips of equal-sized pictures, and where each cutting went. One source image is in memory at a time."""
    by_image: dict[ImageFile, list[int]] = defaultdict(list)
    for index, cutting in enumerate(cuttings):
        by_image[cutting.image].append(index)
    by_size: dict[tuple[int, int], dict[int, Image.Image]] = defaultdict(dict)
    for image, indices in by_image.items():
        pixels = image.pixels()
        for index in indices:
            by_size[cuttings[index].size][index] = pixels.crop(cuttings[index].box)
    order = [index for pictures in by_size.values() for index in pictures]
    strips = tuple(Strip.of(list(pictures.values())) for pictures in by_size.values())
    return strips, {index: number for number, index in enumerate(order)}


def _renumbered(stamps: Sequence[Stamp], numbers: dict[int, int]) -> tuple[Stamp, ...]:
    return tuple(replace(stamp, frames=tuple((numbers[index], ms) for index, ms in stamp.frames)) for stamp in stamps)
