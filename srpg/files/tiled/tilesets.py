"""Tilesets, embedded or external, cut from one sheet or collected from many images."""

import posixpath
from bisect import bisect_right, insort
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from srpg.core.map_art import FARTHEST
from srpg.files.tiled import bridge
from srpg.files.tiled.cells import TILE_BITS
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.flaws import Allowance, Exhausted, Flaw, class_of, located, number, quoted, whole
from srpg.files.tiled.images import Cutting, ImageFile, ImageLink, image_link
from srpg.files.tiled.model import Tile
from srpg.files.tiled.properties import read_properties
from srpg.files.tiled.sources import Sources, rebase, remembered

_MOST_TILESETS = 500
_MOST_ENTRIES = 40_000
# A template may use a tileset that the map does not list. Those get global ids from here up, clear of the map's own.
_SPARE_GIDS = 2**27


class Entry(Struct, frozen=True):
    """What a tileset says about one tile."""

    kind: str = ""
    properties: dict[str, str] = {}
    frames: tuple[tuple[int, int], ...] = ()
    """Tile ids and milliseconds."""
    image: ImageLink | None = None
    part: tuple[int, ...] = ()
    """The x, y, width and height of the tile in its own image; no size means all of it."""


class Definition(Struct, frozen=True):
    """A tileset as its file describes it, before any image is opened."""

    name: str
    sheet: ImageLink | None
    tile_size: tuple[int, int]
    margin: int
    spacing: int
    offset: tuple[float, float]
    alignment: str
    fits_grid: bool
    keeps_aspect: bool
    entries: dict[int, Entry]


class Tileset:
    def __init__(self, definition: Definition, sources: Sources) -> None:
        self.definition = definition
        self._sources = sources
        self._images: dict[ImageLink, ImageFile] = {}
        self._columns = self._count = 0
        if definition.sheet:
            self._columns, rows = (
                max((side - definition.margin + definition.spacing) // (tile + definition.spacing), 0)
                for side, tile in zip(self._image(definition.sheet).size, definition.tile_size, strict=True)
            )
            self._count = self._columns * rows

    @property
    def span(self) -> int:
        return max(self._count, max(self.definition.entries, default=0) + 1)

    def has(self, tile_id: int) -> bool:
        return tile_id < self._count or tile_id in self.definition.entries

    def entry(self, tile_id: int) -> Entry:
        return self.definition.entries.get(tile_id) or Entry()

    def tile(self, tile_id: int) -> Tile:
        entry = self.entry(tile_id)
        return Tile(f"tile {tile_id} of {self.definition.name}", entry.kind, dict(entry.properties))

    def cutting(self, tile_id: int) -> Cutting | None:
        """Where a tile's pixels are, if it has any."""
        definition, entry = self.definition, self.entry(tile_id)
        if entry.image:
            image = self._image(entry.image)
            x, y, width, height = entry.part
            right, bottom = image.size
            if width and height:
                right, bottom = min(x + width, right), min(y + height, bottom)
            return Cutting(image, (x, y, right, bottom)) if x < right and y < bottom else None
        if not definition.sheet or tile_id >= self._count:
            return None
        (row, column), (width, height) = divmod(tile_id, self._columns), definition.tile_size
        x = definition.margin + column * (width + definition.spacing)
        y = definition.margin + row * (height + definition.spacing)
        return Cutting(self._image(definition.sheet), (x, y, x + width, y + height))

    def open_images(self, tile_id: int) -> None:
        """A collection's images are read only for the tiles in use."""
        entry = self.entry(tile_id)
        for shown in (entry, *(self.entry(frame) for frame, _ in entry.frames)):
            if shown.image:
                self._image(shown.image)

    def _image(self, link: ImageLink) -> ImageFile:
        if link not in self._images:
            self._images[link] = link.open(self._sources)
        return self._images[link]


class Tilesets:
    """A map's tilesets, which share one range of global tile ids."""

    def __init__(self, root: Element, sources: Sources) -> None:
        self._sources = sources
        self._first_gids: list[int] = []
        self._by_first_gid: dict[int, Tileset] = {}
        self._by_reference: dict[str, int] = {}
        self._found: dict[int, tuple[Tileset, int]] = {}
        self._next_spare = _SPARE_GIDS
        self._tilesets = Allowance(_MOST_TILESETS, "tilesets", "Remove those that it does not use.")
        self._entries = Allowance(_MOST_ENTRIES, "tiles described in its tilesets", "Remove unused tilesets.")
        for element in root.findall("tileset"):
            source = element.get("source", "")
            with sources.noting(f"tileset {quoted(source or element.get('name', ''))}"):
                first_gid = whole(element, "firstgid", 1, least=1)
                if source:
                    self._add_external(first_gid, sources.or_shipped(rebase("", source)))
                else:
                    self._add(first_gid, _define(element, "", f"tileset {quoted(element.get('name', ''))}"))
        self.complete = not sources.faults
        """If not, an unknown tile is no news: it is probably in the tileset that failed."""

    def first_gid_of(self, reference: str) -> int:
        """Where an external tileset's ids start, adding it to the map if need be."""
        reference = self._sources.or_shipped(reference)
        if reference not in self._by_reference:
            self._next_spare += self._add_external(self._next_spare, reference).span
        return self._by_reference[reference]

    def find(self, gid: int) -> tuple[Tileset, int]:
        """The tileset and the id within it."""
        gid &= TILE_BITS
        if gid not in self._found:
            index = bisect_right(self._first_gids, gid)
            first_gid = self._first_gids[index - 1] if index else 0
            tileset = self._by_first_gid.get(first_gid)
            if not tileset or not tileset.has(gid - first_gid):
                raise Flaw(f"tile number {gid} is in none of the map's tilesets", "Replace it, or restore its tileset.")
            tileset.open_images(gid - first_gid)
            self._found[gid] = tileset, gid - first_gid
        return self._found[gid]

    def _add_external(self, first_gid: int, reference: str) -> Tileset:
        data = self._sources.read_document(reference)
        tileset = self._add(first_gid, _define_file(data, reference, self._sources.name(reference)))
        self._by_reference[reference] = first_gid
        return tileset

    def _add(self, first_gid: int, definition: Definition) -> Tileset:
        self._tilesets.spend()
        self._entries.spend(len(definition.entries))
        tileset = self._by_first_gid[first_gid] = Tileset(definition, self._sources)
        insort(self._first_gids, first_gid)
        return tileset


@remembered
def _define_file(data: bytes, reference: str, file: str) -> Definition:
    with located(file):
        return _define(parse_document(data, "tileset", file), *posixpath.split(reference))


def _define(element: Element, folder: str, name: str) -> Definition:
    sheet, offset = image_link(element, folder), element.find("tileoffset")
    return Definition(
        name=name,
        sheet=sheet,
        tile_size=(whole(element, "tilewidth", least=1), whole(element, "tileheight", least=1)) if sheet else (0, 0),
        margin=whole(element, "margin", 0),
        spacing=whole(element, "spacing", 0),
        offset=(0.0, 0.0) if offset is None else (number(offset, "x"), number(offset, "y")),
        alignment=element.get("objectalignment", ""),
        fits_grid=element.get("tilerendersize") == "grid",
        keeps_aspect=element.get("fillmode") == "preserve-aspect-fit",
        entries=_entries(element.findall("tile"), folder),
    )


def _entries(tiles: list[Element], folder: str) -> dict[int, Entry]:
    if len(tiles) + sum(len(animation) for tile in tiles for animation in tile.findall("animation")) > _MOST_ENTRIES:
        raise Exhausted(f"the tileset has too many tiles and frames: the limit is {_MOST_ENTRIES:,}", "Split it.")
    by_id = {whole(tile, "id"): tile for tile in tiles}
    plain = Element("tileset", firstgid="1")
    plain.extend([_plain_tile(tile_id, tile, folder) for tile_id, tile in by_id.items()])
    parsed = bridge.parse(plain)
    entries = {}
    for tile in parsed.tile_properties.values():
        element = by_id[tile["id"]]
        frames = tuple([(parsed.tiledgidmap[frame.gid] - 1, frame.duration) for frame in tile["frames"]])
        image = image_link(element, folder)
        part = tuple(whole(element, name, 0) for name in ("x", "y", "width", "height")) if image else ()
        entries[tile["id"]] = Entry(tile["type"], bridge.properties_in(tile), frames, image, part)
    return entries


def _plain_tile(tile_id: int, tile: Element, folder: str) -> Element:
    """Without its collision shapes, which pytmx would take for objects on the map."""
    plain = Element("tile", id=str(tile_id), type=class_of(tile))
    bridge.add_properties(plain, read_properties(tile, folder))
    for animation in tile.findall("animation"):
        frames = SubElement(plain, "animation")
        for frame in animation.findall("frame"):
            duration = min(whole(frame, "duration", 0), FARTHEST)
            SubElement(frames, "frame", tileid=str(whole(frame, "tileid")), duration=str(duration))
    return plain
