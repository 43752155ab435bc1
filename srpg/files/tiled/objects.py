"""Objects: repaired, parsed by pytmx, and placed on the grid as Tiled shows them."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from srpg.core.errors import LevelError
from srpg.core.map_art import FIGURES
from srpg.files.tiled import bridge
from srpg.files.tiled.cells import TILE_BITS
from srpg.files.tiled.flaws import Allowance, Flaw, flag, fraction, number, quoted, to_number, whole
from srpg.files.tiled.layers import Layer
from srpg.files.tiled.model import MapObject
from srpg.files.tiled.properties import inherit
from srpg.files.tiled.shapes import Shape
from srpg.files.tiled.sources import Sources
from srpg.files.tiled.templates import Draft, Templates
from srpg.files.tiled.tilesets import Tileset, Tilesets
from srpg.grid.layout import Layout, Point

_MEASURES = ("x", "y", "width", "height", "rotation")
_MOST_PROPERTIES = 150_000
_MOST_VERTICES = 100_000
_MOST_COVERED = 600_000
_LONG_TEXT = 40  # Each run of this many characters counts as one more, since a template multiplies them.


class TileObject(Struct, frozen=True):
    """An object that shows a tile."""

    gid: int
    kind: str
    shape: Shape
    opacity: float


class ObjectReader:
    """Reads the object layers of one map, which share its limits."""

    def __init__(self, sources: Sources, tilesets: Tilesets) -> None:
        self._sources, self._tilesets = sources, tilesets
        self._templates = Templates(sources, tilesets)
        self._objects = Allowance(FIGURES, "objects", "Paint scenery on tile layers instead.")
        self._properties = Allowance(_MOST_PROPERTIES, "properties on its objects", "Remove some.")
        self._vertices = Allowance(_MOST_VERTICES, "vertices in its shapes", "Simplify them.")
        self._covered = Allowance(_MOST_COVERED, "cells under its shapes", "Use fewer or smaller shapes.")

    def repair(self, layer: Layer) -> Element:
        """The layer's visible objects, with all that they inherit and nothing that pytmx would trip on."""
        plain, elements = Element("objectgroup"), layer.element.findall("object")
        self._objects.spend(len(elements))
        for element in elements:
            try:
                self._add_plain(plain, self._templates.draft(element))
            except (Flaw, LevelError) as error:
                self._sources.note(error, _place(layer, element.get("id", "?"), element.get("name", "")))
        return plain

    def place(
        self, layer: Layer, offset: Point, parsed: list[Any], layout: Layout
    ) -> tuple[list[MapObject], list[TileObject]]:
        """Lay out the objects that pytmx made of a repaired layer."""
        objects, shown = [], []
        for item in parsed:
            shape = self._shape(item, offset)
            name, cell = item.name or "", layout.cell_at(*shape.centre)
            cells = [cell] if cell else []
            cells += [other for other in shape.covered(layout, self._covered) if other != cell]
            stops = [layout.cell_at(*shape.on_map(*vertex)) for vertex in shape.vertices]
            if None in stops and shape.form == "polyline":
                cause = "a point of the line is off the map, and is left out"
                self._sources.warn(_place(layer, item.id, name), cause, "Move it onto the map.")
            properties, route = bridge.properties_in(item.properties), tuple(filter(None, stops))
            objects.append(MapObject(item.id, name, item.type, layer.name, properties, cell, tuple(cells), route))
            if item.tile:
                shown.append(TileObject(item.tile, item.type, shape, item.opacity))
        return objects, shown

    def _add_plain(self, group: Element, draft: Draft) -> None:
        given = Element("object", draft.attributes)
        if not flag(given, "visible", True):
            return
        kind, properties, gid = draft.kind, draft.properties, whole(given, "gid", 0)
        if gid & TILE_BITS and self._tilesets.complete:
            tileset, tile_id = self._tilesets.find(gid)
            entry = tileset.entry(tile_id)
            kind, properties = kind or entry.kind, inherit(entry.properties, properties)
        attributes = {name: draft.attributes[name] for name in _MEASURES if number(given, name)}
        attributes.update(
            id=str(whole(given, "id", 0)),
            name=given.get("name", ""),
            type=kind,
            opacity=str(fraction(given, "opacity")),
            form="rectangle" if draft.form is None else draft.form.tag,
            tile=str(gid if gid & TILE_BITS else 0),  # As `gid`, pytmx would renumber it and lose a flip bit.
        )
        plain = Element("object", attributes)
        texts = (*properties, *properties.values(), *draft.attributes.values(), kind)
        self._properties.spend(len(properties) + sum(map(len, texts)) // _LONG_TEXT)
        bridge.add_properties(plain, properties)
        if draft.form is not None and draft.form.tag in ("polygon", "polyline"):
            SubElement(plain, draft.form.tag, points=self._checked_points(draft.form.get("points", "")))
        group.append(plain)

    def _checked_points(self, text: str) -> str:
        self._vertices.spend(max(text.count(","), len(text) // _LONG_TEXT))
        for point in text.split():
            x, _, y = point.partition(",")
            to_number(x, "a vertex's x")
            to_number(y, "a vertex's y")
        return text if text.strip() else "0,0"

    def _shape(self, item: Any, offset: Point) -> Shape:
        origin = item.x + offset[0], item.y + offset[1]
        if item.tile:
            tileset, tile_id = self._tilesets.find(item.tile)
            return Shape("rectangle", origin, item.rotation, _tile_box(tileset, tile_id, item.width, item.height))
        if item.form in ("polygon", "polyline"):
            vertices = tuple((x - item.x, y - item.y) for x, y in item.points)
            xs, ys = zip(*vertices, strict=True)
            return Shape(item.form, origin, item.rotation, (min(xs), min(ys), max(xs), max(ys)), vertices)
        width, height = (0, 0) if item.form == "point" else (item.width, item.height)
        form = item.form if item.form in ("ellipse", "capsule") else "rectangle"
        return Shape(form, origin, item.rotation, (min(width, 0), min(height, 0), max(width, 0), max(height, 0)))


def _tile_box(tileset: Tileset, tile_id: int, width: float, height: float) -> tuple[float, float, float, float]:
    """A tile object hangs from the corner or side that its tileset names: the bottom left, if it names none."""
    definition, cutting = tileset.definition, tileset.cutting(tile_id)
    natural_width, natural_height = cutting.size if cutting else (1, 1)
    width, height = abs(width) or natural_width, abs(height) or natural_height
    anchor = "bottomleft" if definition.alignment in ("", "unspecified") else definition.alignment
    across = 0 if anchor.endswith("left") else 1 if anchor.endswith("right") else 0.5
    down = 0 if anchor.startswith("top") else 1 if anchor.startswith("bottom") else 0.5
    left = (definition.offset[0] / natural_width - across) * width
    top = (definition.offset[1] / natural_height - down) * height
    return left, top, left + width, top + height


def _place(layer: Layer, object_id: object, name: str) -> str:
    return f"{layer.place}, object {object_id}" + (f" {quoted(name)}" if name else "")
