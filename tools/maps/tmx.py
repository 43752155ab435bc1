"""Writes a sketch as a Tiled map."""

import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from srpg.files.shipped import data_folder
from tools.maps.scenery import Scenery
from tools.maps.sketch import Properties, Sketch, Thing
from tools.terrain.canvas import SIZE
from tools.terrain.kits import TILESETS
from tools.terrain.pieces import Tile
from tools.terrain.tileset import TILED_VERSIONS, element, tileset, write_xml


def write(sketch: Sketch, path: Path) -> None:
    width, height = len(sketch.rows[0]), len(sketch.rows)
    sizes = {"width": width, "height": height, "tilewidth": SIZE, "tileheight": SIZE, "infinite": 0}
    root = Element("map", TILED_VERSIONS, orientation="orthogonal", renderorder="right-down")
    root.attrib |= {key: str(size) for key, size in sizes.items()}
    _add_properties(root, sketch.properties)

    layers = Scenery(sketch).compose()
    used = {tile for layer in layers.values() for stack in layer.values() for tile in stack}
    gids = _add_tilesets(root, sketch.tileset, used, path.resolve().parent)
    number = 1
    for name, stacks in layers.items():
        for level in range(max(map(len, stacks.values()), default=0)):
            found = {cell: gids[stack[level]] for cell, stack in stacks.items() if level < len(stack)}
            rows = (",".join(str(found.get((x, y), 0)) for x in range(width)) for y in range(height))
            title = f"{name} {level + 1}" if level else name
            layer = element(root, "layer", id=number, name=title, width=width, height=height)
            element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
            number += 1

    group = element(root, "objectgroup", id=number, name="objects")
    for thing in sketch.objects:
        _add_object(group, thing)
    root.attrib |= {"nextlayerid": str(number + 1), "nextobjectid": str(len(group) + 1)}
    ElementTree.indent(root, " ")
    write_xml(root, path)


def _add_tilesets(root: Element, own: str, used: set[Tile], folder: Path) -> dict[Tile, int]:
    """Refer to the sketch's own tileset, then to those that it borrows from."""
    gids: dict[Tile, int] = {}
    first = 1
    for name in dict.fromkeys((own, *TILESETS)):
        if used <= gids.keys():
            break
        tiles = tileset(name)
        if name == own or not used.isdisjoint(tiles.frames):
            source = os.path.relpath(data_folder() / "sprites" / "tiles" / f"{name}.tsx", folder)
            element(root, "tileset", firstgid=first, source=Path(source).as_posix())
            gids |= {tile: first + ids[0] for tile, ids in tiles.frames.items()}
            first += tiles.count
    return gids


def _add_object(group: Element, thing: Thing) -> None:
    x, y = thing.cell
    names = {key: text for key, text in (("name", thing.name), ("type", thing.kind)) if text}
    if thing.polyline:
        place = {"x": x * SIZE + SIZE // 2, "y": y * SIZE + SIZE // 2}
    else:
        place = {"x": x * SIZE, "y": y * SIZE, "width": thing.size[0] * SIZE, "height": thing.size[1] * SIZE}
    node = element(group, "object", id=len(group) + 1, **names, **place)
    _add_properties(node, thing.properties)
    if thing.polyline:
        points = (f"{(across - x) * SIZE},{(down - y) * SIZE}" for across, down in (thing.cell, *thing.polyline))
        element(node, "polyline", points=" ".join(points))


def _add_properties(parent: Element, properties: Properties) -> None:
    if properties:
        node = element(parent, "properties")
        for name, value in sorted(properties.items()):
            if isinstance(value, str):
                element(node, "property", name=name, value=value)
            else:
                element(node, "property", name=name, type=type(value).__name__, value=str(value).lower())
