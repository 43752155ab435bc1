"""Read a map: parse it, repair it, pass it through pytmx, and copy the result into our own types."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from srpg.core import limits
from srpg.core.map_art import DRAWING_ORDERS, PICTURES, check_layout
from srpg.core.names import canonical
from srpg.files.tiled import bridge
from srpg.files.tiled.art import Content, Scenery
from srpg.files.tiled.cells import TILE_BITS, CellReader, Patch, join, painted_bounds
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.flaws import Exhausted, Flaw, flag, located, quoted, whole
from srpg.files.tiled.images import image_link
from srpg.files.tiled.layers import Layer, flatten
from srpg.files.tiled.model import MapObject, Tile, TiledMap, TileLayer
from srpg.files.tiled.objects import ObjectReader
from srpg.files.tiled.properties import read_properties
from srpg.files.tiled.sources import Sources
from srpg.files.tiled.tilesets import Tilesets
from srpg.grid.layout import Cell, Layout

_OTHER_PARITY = {"odd": "even", "even": "odd"}


def read_map(path: Path, *, within: Sequence[Path] | None = None, data: bytes | None = None) -> TiledMap:
    """Raises LevelError, with as many faults as can be found at once. `within` confines every file that is read.

    `data` stands in for what the file holds.
    """
    sources = Sources(path, within, data)
    root = parse_document(sources.map_data, "map", sources.file)
    with located(sources.file):
        return _MapReader(root, sources).read()


class _MapReader:
    def __init__(self, root: Element, sources: Sources) -> None:
        self._root, self._sources = root, sources
        self._infinite = flag(root, "infinite")
        self._layout = _layout(root, self._infinite)
        self._origin: Cell = (0, 0)
        self._contents = [Content(layer) for layer in flatten(root, sources)]
        self._tilesets = Tilesets(root, sources)
        self._tiles: dict[int, Tile] = {}

    def read(self) -> TiledMap:
        self._read_images()
        self._read_cells()
        objects = self._read_objects()
        layers = tuple(self._tile_layer(content) for content in self._tagged("layer"))
        self._sources.stop_if_faulty()
        order = self._root.get("renderorder", "")
        if self._layout.stagger or order not in DRAWING_ORDERS:
            order = DRAWING_ORDERS[0]
        return TiledMap(
            self._layout,
            read_properties(self._root),
            layers,
            self._tiles,
            objects,
            self._origin,
            self._sources.paths,
            tuple(self._sources.warnings),
            Scenery(self._sources.file, self._layout, order, self._tilesets, self._contents).gather,
        )

    def _tagged(self, tag: str) -> list[Content]:
        return [content for content in self._contents if content.layer.element.tag == tag]

    def _read_images(self) -> None:
        for content in self._tagged("imagelayer"):
            if content.layer.visible:
                with self._sources.noting(content.layer.place):
                    link = image_link(content.layer.element)
                    content.image = link.open(self._sources) if link else None

    def _read_cells(self) -> None:
        reader = CellReader()
        read: list[tuple[Content, list[Patch]]] = []
        for content in self._tagged("layer"):
            with self._sources.noting(content.layer.place):
                read.append((content, reader.read(content.layer.element, self._infinite)))
        if self._infinite:
            if len(read) < len(self._tagged("layer")):
                self._sources.stop_if_faulty()
            self._fit([patch for content, patches in read if _counts(content.layer) for patch in patches])
        for content, patches in read:
            content.gids = join(patches, *self._origin, self._layout.width, self._layout.height)

    def _fit(self, patches: list[Patch]) -> None:
        """Shrink an infinite map to its painted cells, and move everything else along with them."""
        left, top, width, height = painted_bounds(patches)
        old = self._layout
        new = replace(old, width=width, height=height)
        if old.stagger and (top if old.stagger.endswith("rows") else left) % 2:
            parity, lines = old.stagger.split()
            new = replace(new, stagger=f"{_OTHER_PARITY[parity]} {lines}")
        self._layout, self._origin = _checked(new), (left, top)
        (old_x, old_y), (new_x, new_y) = old.top_left(self._origin), new.top_left((0, 0))
        for content in self._tagged("objectgroup") + self._tagged("imagelayer"):
            content.shift = new_x - old_x, new_y - old_y

    def _read_objects(self) -> tuple[MapObject, ...]:
        reader = ObjectReader(self._sources, self._tilesets)
        shown = [content for content in self._tagged("objectgroup") if content.layer.visible]
        plain = [reader.repair(content.layer) for content in shown]
        if not self._tilesets.complete:
            self._sources.stop_if_faulty()
        objects: list[MapObject] = []
        for content, parsed in zip(shown, bridge.parse(*plain).layers, strict=True):
            placed, content.objects = reader.place(content.layer, content.offset, parsed, self._layout)
            objects += placed
        return tuple(objects)

    def _tile_layer(self, content: Content) -> TileLayer:
        layer, cells = content.layer, content.gids
        used = set(cells)
        if max(used, default=0) > TILE_BITS:
            cells = tuple([gid & TILE_BITS for gid in cells])
            used = set(cells)
        new = sorted(used.difference(self._tiles, (0,)))
        if len(self._tiles) + len(new) > PICTURES:
            raise Exhausted(f"the map has too many different tiles: the limit is {PICTURES:,}", "Use fewer.")
        for gid in new:
            try:
                tileset, tile_id = self._tilesets.find(gid)
                self._tiles[gid] = tileset.tile(tile_id)
            except Flaw as flaw:
                row, column = divmod(cells.index(gid), self._layout.width)
                self._sources.note(flaw, f"{layer.place}, tile {column + self._origin[0]},{row + self._origin[1]}")
        x, y = layer.offset
        if layer.visible and (abs(x) >= self._layout.tile_width or abs(y) >= self._layout.tile_height):
            cause = "the layer's offset moves its art by a whole cell or more, but its rules stay where they were"
            self._sources.warn(layer.place, cause, "Move the tiles instead, if they have rules.")
        return TileLayer(layer.name, layer.visible, cells)


def _counts(layer: Layer) -> bool:
    """A hidden sketch does not make an infinite map larger, but hidden rules do."""
    return layer.visible or canonical(layer.name) == "terrain"


def _layout(root: Element, infinite: bool) -> Layout:
    orientation = root.get("orientation", "orthogonal")
    if orientation not in ("orthogonal", "hexagonal"):
        name = "staggered isometric" if orientation == "staggered" else orientation
        raise Flaw(
            f"the map's orientation is {quoted(name)}, and only orthogonal and hexagonal maps are supported",
            "In Map Properties, set Orientation to Orthogonal or Hexagonal.",
        )
    width, height = (1, 1) if infinite else (whole(root, "width"), whole(root, "height"))
    layout = Layout(width, height, whole(root, "tilewidth"), whole(root, "tileheight"))
    if orientation == "hexagonal":
        parity = "even" if root.get("staggerindex") == "even" else "odd"
        lines = "columns" if root.get("staggeraxis") == "x" else "rows"
        layout = replace(layout, stagger=f"{parity} {lines}", hex_side=whole(root, "hexsidelength", 0))
    return _checked(layout)


def _checked(layout: Layout) -> Layout:
    try:
        check_layout(layout)
    except ValueError as error:
        resize = not 0 < min(layout.width, layout.height) <= max(layout.width, layout.height) <= limits.MAP_SIDE
        remedy = "Resize the map, or erase its farthest tiles." if resize else "Correct it in Map Properties."
        raise Flaw(str(error), remedy) from None
    return layout


def is_tiled_map(path: Path) -> bool:
    """By its name alone. In archives and on foreign drives, macOS leaves a `._NAME` beside each file."""
    return path.suffix.lower() in (".tmx", ".tmj") and not path.name.startswith("._")
