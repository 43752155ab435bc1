"""Writing a sketch as a Tiled map."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from srpg.core.map_art import MapArt
from srpg.files.shipped import data_folder
from srpg.files.tile_kits import SYMBOLS, kits_for, symbols, tile_count, tileset_path
from srpg.files.tiled import read_map
from srpg.grid.layout import Layout
from srpg.mapgen.lattice import TILE, Lattice
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.pieces import TILESETS
from srpg.mapgen.scenery import Layers, Scenery
from srpg.mapgen.sketch import Properties, Sketch, Thing

TILED_VERSIONS = {"version": "1.8", "tiledversion": "1.8.2"}


def painted_map(sketch: Sketch, folder: Path | None = None) -> bytes:
    """Tilesets are named from `folder`; with none, by their whole paths, so that the map can be moved."""
    kits = kits_for(sketch.kit)
    layers = Scenery(sketch.rows, Lattice(sketch.stagger), kits, sketch.seed).compose()
    return _document(sketch, layers, kits[0].tileset, folder)


def bare_map(sketch: Sketch) -> bytes:
    """The same level with only its rules painted, which is far quicker to write and to read."""
    rows, ids = sketch.rows, symbols()
    cells = {(x, y): [(SYMBOLS, ids[LEGEND[char].terrain])] for y, row in enumerate(rows) for x, char in enumerate(row)}
    return _document(sketch, {SYMBOLS: cells}, SYMBOLS, None)


def art_of(sketch: Sketch) -> MapArt:
    """Only the picture, so the sketch need not be a sound level."""
    return read_map(data_folder() / "levels" / "sketch.tmx", data=painted_map(sketch)).art


def element(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'.encode()


def csv_text(gids: Sequence[int], width: int) -> str:
    return "\n" + ",\n".join(",".join(map(str, gids[at : at + width])) for at in range(0, len(gids), width)) + "\n"


def layer_name(name: str, level: int) -> str:
    """A layer of scenery takes as many of Tiled's as its tallest stack of tiles."""
    return f"{name} {level + 1}" if level else name


def add_object(group: Element, number: int, thing: Thing, layout: Layout) -> Element:
    names = {key: text for key, text in (("name", thing.name), ("type", thing.kind)) if text}
    x, y = map(int, layout.centre(thing.cell))
    place = {"x": x, "y": y} if thing.polyline else _box(thing, layout)
    node = element(group, "object", id=number, **names, **place)
    add_properties(node, thing.properties)
    if thing.polyline:
        stops = (layout.centre(cell) for cell in (thing.cell, *thing.polyline))
        element(node, "polyline", points=" ".join(f"{int(across) - x},{int(down) - y}" for across, down in stops))
    return node


def add_properties(owner: Element, properties: Properties) -> None:
    if properties:
        group = element(owner, "properties")
        for name, value in sorted(properties.items()):
            element(group, "property", name=name, **typed_value(value))


def typed_value(value: str | bool | float) -> Mapping[str, str]:
    return {"value": value} if isinstance(value, str) else {"type": type(value).__name__, "value": str(value).lower()}


def _box(thing: Thing, layout: Layout) -> dict[str, int]:
    """Round the centres of the thing's cells, and of no others."""
    (x, y), (across, down) = thing.cell, thing.size
    xs, ys = zip(*(layout.centre((x + i, y + j)) for i in range(across) for j in range(down)), strict=True)
    width, height = (TILE, TILE) if layout.stagger else layout.cell_size
    box = {"x": min(xs) - width / 2, "y": min(ys) - height / 2}
    box |= {"width": max(xs) - min(xs) + width, "height": max(ys) - min(ys) + height}
    return {name: round(figure) for name, figure in box.items()}


def _document(sketch: Sketch, layers: Layers, own_tileset: str, folder: Path | None) -> bytes:
    rows = sketch.rows
    width, height = len(rows[0]), len(rows)
    layout = Lattice(sketch.stagger).layout(width, height)
    root = _empty_map(layout)
    add_properties(root, sketch.properties)
    used = {own_tileset} | {tileset for layer in layers.values() for stack in layer.values() for tileset, _ in stack}
    first_gids, free = {}, 1
    for name in filter(used.__contains__, dict.fromkeys((own_tileset, *TILESETS))):
        source = os.path.relpath(tileset_path(name), folder) if folder else tileset_path(name)
        element(root, "tileset", firstgid=free, source=Path(source).as_posix())
        first_gids[name], free = free, free + tile_count(name)

    number = 1
    for name, stacks in layers.items():
        for level in range(max(map(len, stacks.values()), default=0)):
            gids = [0] * (width * height)
            for (x, y), stack in stacks.items():
                for tileset, tile_id in stack[level : level + 1]:
                    gids[y * width + x] = first_gids[tileset] + tile_id
            layer = element(root, "layer", id=number, name=layer_name(name, level), width=width, height=height)
            element(layer, "data", encoding="csv").text = csv_text(gids, width)
            number += 1

    group = element(root, "objectgroup", id=number, name="objects")
    for thing in sketch.objects:
        add_object(group, len(group) + 1, thing, layout)
    root.attrib |= {"nextlayerid": str(number + 1), "nextobjectid": str(len(group) + 1)}
    return xml_bytes(root)


def _empty_map(layout: Layout) -> Element:
    orientation = "hexagonal" if layout.stagger else "orthogonal"
    root = Element("map", TILED_VERSIONS, orientation=orientation, renderorder="right-down")
    root.attrib |= {"width": str(layout.width), "height": str(layout.height)}
    root.attrib |= {"tilewidth": str(layout.tile_width), "tileheight": str(layout.tile_height), "infinite": "0"}
    if layout.stagger:
        parity, lines = layout.stagger.split()
        axis = "y" if lines == "rows" else "x"
        root.attrib |= {"hexsidelength": str(layout.hex_side), "staggeraxis": axis, "staggerindex": parity}
    return root
