"""Rewrite Tiled's JSON as its XML, so that the rest of the reader knows one form.

Before version 1.2, properties and tiles were objects keyed by name, with their types kept apart. Both are read.
"""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

import msgspec

from srpg.files.tiled.flaws import Flaw, quoted

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def to_xml(document: Json, expected: str) -> Element:
    """Tiled 1.0 does not always say what a file is, so its keys are a second clue."""
    clues = {"layers": "map", "object": "template", "tilewidth": "tileset"}
    kind = document.get("type") or next((kind for key, kind in clues.items() if key in document), None)
    if kind == "map":
        return _map(document)
    if kind == "tileset":
        return _tileset(document)
    if kind == "template":
        return _template(document)
    raise Flaw(f"this JSON is not a Tiled {expected}", f"Name a {expected} that Tiled saved.")


def _map(source: Json) -> Element:
    root = _element("map", source)
    root.extend([_tileset(tileset) for tileset in _records(source, "tilesets")])
    root.extend([_layer(layer) for layer in _records(source, "layers")])
    return root


def _template(source: Json) -> Element:
    root = Element("template")
    if "tileset" in source:
        root.append(_tileset(_record(source, "tileset")))
    if "object" in source:
        root.append(_object(_record(source, "object")))
    return root


def _tileset(source: Json) -> Element:
    tileset = _element("tileset", source)
    _add_image(tileset, source)
    if "tileoffset" in source:
        tileset.append(_element("tileoffset", _record(source, "tileoffset")))
    for tile in _tiles(source):
        element = _element("tile", tile)
        _add_image(element, tile)
        SubElement(element, "animation").extend([_element("frame", frame) for frame in _records(tile, "animation")])
        tileset.append(element)
    return tileset


def _tiles(tileset: Json) -> list[Json]:
    if isinstance(tileset.get("tiles"), list):
        return _records(tileset, "tiles")
    tiles, values, types = (_record(tileset, key) for key in ("tiles", "tileproperties", "tilepropertytypes"))
    return [
        _record(tiles, key) | {"id": key, "properties": _record(values, key), "propertytypes": _record(types, key)}
        for key in tiles | values
        if tiles.get(key) or values.get(key)
    ]


def _layer(source: Json) -> Element:
    kind = _text(source.get("type"))
    if kind not in _LAYER_TAGS:
        raise Flaw(f"a layer is of the unknown type {quoted(kind)}")
    layer = _element(_LAYER_TAGS[kind], source)
    _add_image(layer, source)
    layer.extend([_layer(child) for child in _records(source, "layers")])
    layer.extend([_object(child) for child in _records(source, "objects")])
    if kind == "tilelayer":
        data = SubElement(layer, "data", encoding=layer.get("encoding", "csv"))
        data.set("compression", layer.get("compression", ""))
        data.text = _cell_text(source)
        for chunk in _records(source, "chunks"):
            data.append(_element("chunk", chunk))
            data[-1].text = _cell_text(chunk)
    return layer


def _cell_text(source: Json) -> str:
    data = source.get("data")
    return msgspec.json.encode(data)[1:-1].decode() if isinstance(data, list) else _text(data)


def _object(source: Json) -> Element:
    element = _element("object", source)
    for shape in ("ellipse", "capsule", "point", "text"):
        if source.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in source:
            points = (f"{_text(point.get('x'))},{_text(point.get('y'))}" for point in _records(source, shape))
            SubElement(element, shape, points=" ".join(points))
    return element


def _add_image(element: Element, source: Json) -> None:
    if source.get("image"):
        names = {"image": "source", "transparentcolor": "trans", "imagewidth": "width", "imageheight": "height"}
        SubElement(element, "image", {name: _text(source[key]) for key, name in names.items() if key in source})


def _element(tag: str, source: Json) -> Element:
    """An element with the plain values of a JSON object as its attributes, and with its properties."""
    plain = {key: _text(value) for key, value in source.items() if isinstance(value, str | int | float)}
    element = Element(tag, plain)
    if isinstance(source.get("properties"), dict):
        _add_members(element, source["properties"], _record(source, "propertytypes"))
    elif properties := _records(source, "properties"):
        SubElement(element, "properties").extend([_property("property", entry) for entry in properties])
    return element


def _add_members(element: Element, values: Json, types: Json) -> None:
    entries = [{"name": name, "type": types.get(name), "value": value} for name, value in values.items()]
    SubElement(element, "properties").extend([_property("property", entry) for entry in entries])


def _property(tag: str, entry: Json) -> Element:
    element, value = Element(tag, name=_text(entry.get("name"))), entry.get("value")
    if isinstance(value, dict):
        element.set("type", "class")
        _add_members(element, value, {})
    elif isinstance(value, list):
        element.set("type", "list")
        element.extend([_property("item", item) for item in _records(entry, "value")])
    else:
        element.attrib.update(type=_text(entry.get("type")), value=_text(value))
    return element


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value) if isinstance(value, str | int) else ""


def _record(source: Json, key: str) -> Json:
    value = source.get(key) or {}
    if not isinstance(value, dict):
        raise Flaw(f"{quoted(key)} must be a JSON object")
    return value


def _records(source: Json, key: str) -> list[Json]:
    values = source.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise Flaw(f"{quoted(key)} must be a list of JSON objects")
    return values
