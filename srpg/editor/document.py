"""A map's XML, open for change. Whatever is not asked for stays as it was, comments included."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from msgspec.structs import replace

from srpg.core.errors import LevelError
from srpg.core.names import canonical
from srpg.files.reading import decode_text, read_bytes
from srpg.files.tile_kits import kit_property, tile_count, tileset_path
from srpg.files.tiled.cells import CellReader, join
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.flaws import flag, whole
from srpg.files.tmx_writer import csv_text, element, typed_value, xml_bytes
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.mapgen.pieces import TILESETS

Value = str | int | bool
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
# More ids than any tileset within the limits has. Tiled closes the gap when it next saves.
_ROOM_FOR_A_TILESET = 2**20


def as_xml(data: bytes, path: Path) -> bytes:
    """A map in any of Tiled's forms as UTF-8 XML, in which each object has an id of its own."""
    root, text = parse_document(data, "map", str(path)), decode_text(data).lstrip()
    if text.startswith("<"):
        root = _parsed(text)
    seen = {"0"}
    for thing in _objects(root):
        if thing.get("id", "0") in seen:
            thing.set("id", str(_next_id(root, "nextobjectid", ("object",))))
        seen.add(thing.attrib["id"])
    return xml_bytes(root)


def set_property(owner: Element, name: str, value: Value) -> None:
    """Change it where and as it is spelt, even inside a class. An empty text clears it."""
    groups = [group for own in owner.findall("properties") for group in own.iter("properties")]
    found = [(group, entry) for group in groups for entry in group if canonical(entry.get("name", "")) == name]
    inherits = "template" in owner.attrib or "gid" in owner.attrib
    if value == "" and not inherits:
        for group, entry in found:
            group.remove(entry)
        return
    if not found:
        group = groups[0] if groups else Element("properties")
        if not groups:
            owner.insert(0, group)
        found = [(group, element(group, "property", name=name.replace(" ", "_")))]
    for _, entry in found:
        kept = {key: text for key, text in entry.items() if key in ("name", "propertytype")}
        entry.clear()
        entry.attrib |= kept | dict(typed_value(value))


class Document:
    def __init__(self, data: bytes, path: Path, layout: Layout, origin: Pos) -> None:
        """`data` came from `as_xml`. The layout and origin are those that the reader found in it."""
        self.root, self.layout = _parsed(data.decode()), layout
        self._folder, self._origin = path.parent, origin
        self.is_infinite = flag(self.root, "infinite")

    def to_bytes(self) -> bytes:
        return xml_bytes(self.root)

    def tile_layer(self, name: str) -> Element | None:
        """The topmost of that name."""
        return next((each for each in self._tile_layers()[::-1] if canonical(each.get("name", "")) == name), None)

    def add_layer(self, tag: str, name: str, after: Element | None = None) -> Element:
        layer = Element(tag, id=str(_next_id(self.root, "nextlayerid", LAYER_TAGS)), name=name)
        parent = self.root if after is None else self._parent(after)
        parent.insert(len(parent) if after is None else list(parent).index(after) + 1, layer)
        if tag == "layer":
            self.write_cells(layer, [0] * (self.layout.width * self.layout.height))
        return layer

    def read_cells(self, layer: Element) -> list[int]:
        patches = CellReader().read(layer, self.is_infinite)
        return list(join(patches, *self._origin, self.layout.width, self.layout.height))

    def write_cells(self, layer: Element, gids: Sequence[int]) -> None:
        size = {"width": str(self.layout.width), "height": str(self.layout.height)}
        layer.attrib |= size
        layer[:] = [child for child in layer if child.tag != "data"]
        holder = element(layer, "data", encoding="csv")
        if self.is_infinite:
            holder = element(holder, "chunk", x=self._origin[0], y=self._origin[1], **size)
        holder.text = csv_text(gids, self.layout.width)

    def resize(self, width: int, height: int) -> None:
        """The top left corner stays, so that a script's tiles mean what they did. New cells are empty."""
        old, layers = self.layout, [(layer, self.read_cells(layer)) for layer in self._tile_layers()]
        self.layout = replace(old, width=width, height=height)
        self.root.attrib |= {"width": str(width), "height": str(height)}
        cells = [(x, y) for y in range(height) for x in range(width)]
        for layer, gids in layers:
            self.write_cells(
                layer, [gids[y * old.width + x] if x < old.width and y < old.height else 0 for x, y in cells]
            )

    def our_tilesets(self) -> dict[str, int]:
        """The first global id of each shipped tileset that the map uses, or a copy of."""
        found: dict[str, int] = {}
        for tileset in self.root.findall("tileset"):
            source = tileset.get("source", "").replace("\\", "/")
            name = PurePosixPath(source).stem
            if source.endswith(f"sprites/tiles/{name}.tsx") or self._lists_pieces(source, name):
                found.setdefault(name, whole(tileset, "firstgid", 1))
        return found

    def add_tileset(self, name: str) -> int:
        """Refer to a shipped tileset, and return its first global id."""
        present = self.root.findall("tileset")
        last = max((whole(tileset, "firstgid", 1) for tileset in present), default=0)
        ours = {first: each for each, first in self.our_tilesets().items() if each in TILESETS}
        first = last + (tile_count(ours[last]) if last in ours else _ROOM_FOR_A_TILESET if last else 1)
        at = list(self.root).index(present[-1]) + 1 if present else 0
        self.root.insert(at, Element("tileset", firstgid=str(first), source=tileset_path(name).as_posix()))
        return first

    def thing(self, number: int) -> Element:
        return next(each for each in _objects(self.root) if whole(each, "id") == number)

    def remove(self, node: Element) -> None:
        self._parent(node).remove(node)

    def object_layer(self) -> Element:
        """One that shows, where a new object will stand just where it is put."""
        for layer in self.root.findall("objectgroup")[::-1]:
            if flag(layer, "visible", True) and not {"offsetx", "offsety"} & set(layer.attrib):
                return layer
        return self.add_layer("objectgroup", "objects")

    def next_object_id(self) -> int:
        return _next_id(self.root, "nextobjectid", ("object",))

    def in_tiled(self, pos: Pos) -> tuple[Layout, Pos]:
        """A cell as Tiled has it. That differs only on an infinite map."""
        layout = self.layout
        if layout.stagger:
            parity = "even" if self.root.get("staggerindex") == "even" else "odd"
            layout = replace(layout, stagger=f"{parity} {layout.stagger.split()[1]}")
        return layout, (pos[0] + self._origin[0], pos[1] + self._origin[1])

    def _tile_layers(self) -> list[Element]:
        return list(self.root.iter("layer"))

    def _parent(self, node: Element) -> Element:
        return next(each for each in self.root.iter() if node in each)

    def _lists_pieces(self, source: str, name: str) -> bool:
        try:
            return name in TILESETS and kit_property(TILESETS[name][0]).encode() in read_bytes(self._folder / source)
        except LevelError:
            return False


def _parsed(text: str) -> Element:
    parser = XMLParser(target=TreeBuilder(insert_comments=True, insert_pis=True))
    parser.feed(text)
    root: Element = parser.close()
    return root


def _objects(group: Element) -> Iterator[Element]:
    """Those of the map, and not the collision shapes of an embedded tileset."""
    for child in group:
        if child.tag == "object":
            yield child
        elif child.tag in LAYER_TAGS:
            yield from _objects(child)


def _next_id(root: Element, counter: str, tags: Sequence[str]) -> int:
    taken = [root.get(counter, "")] + [node.get("id", "") for tag in tags for node in root.iter(tag)]
    free = [int(text) + (index > 0) for index, text in enumerate(taken) if text.isdecimal() and len(text) < 10]
    root.set(counter, str(max(1, *free, 1) + 1))
    return max(1, *free, 1)
