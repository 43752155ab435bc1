"""The way in to pytmx. It misreads much of what Tiled saves, so it is handed only plain, repaired elements."""

import logging
from functools import cache
from types import ModuleType
from typing import Any
from xml.etree.ElementTree import Element, SubElement

# pytmx keeps a designer's properties beside its own fields, so `type` or `source` would overwrite them.
_PREFIX = "user:"


def parse(*children: Element) -> Any:
    """The `pytmx.TiledMap` that holds these tilesets and object layers. It opens no file."""
    root = Element("map")
    root.extend(children)
    parsed = _pytmx().TiledMap(invert_y=False, allow_duplicate_names=True)
    parsed.filename = ""
    return parsed.parse_xml(root)


def add_properties(element: Element, properties: dict[str, str]) -> None:
    group = SubElement(element, "properties")
    for name, value in properties.items():
        SubElement(group, "property", {"name": _PREFIX + name, "value": value})


def properties_in(parsed: dict[str, Any]) -> dict[str, str]:
    """Undo `add_properties`. pytmx turns an empty string into None."""
    return {name[len(_PREFIX) :]: value or "" for name, value in parsed.items() if name.startswith(_PREFIX)}


@cache
def _pytmx() -> ModuleType:
    """Imported on first use, without its notice that pygame is missing."""
    logging.getLogger("pytmx.util_pygame").disabled = True
    import pytmx

    module: ModuleType = pytmx
    return module
