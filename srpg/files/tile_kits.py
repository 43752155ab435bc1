"""What our own tilesets say about themselves: the pieces that they hold, and the symbol for each terrain."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec

from srpg.core.errors import Fault, FileError
from srpg.files.reading import read_bytes
from srpg.files.shipped import data_folder
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.properties import read_properties
from srpg.mapgen.pieces import TILESETS, Kit, with_lenders

SYMBOLS = "terrain"
"""The name of the tileset for painting rules over other art, and of the layer on which they are painted."""


def tileset_path(name: str) -> Path:
    return data_folder() / "sprites" / "tiles" / f"{name}.tsx"


def kit_property(kit: str) -> str:
    return f"pieces of {kit}"


def tile_count(tileset: str) -> int:
    return int(_described(tileset).attrib["tilecount"])


def kits_for(name: str) -> list[Kit]:
    """A kit, then those that it borrows from."""
    return [_kit(each) for each in with_lenders(name)]


@cache
def symbols() -> dict[str, int]:
    """The id of each terrain's symbol."""
    return {read_properties(tile)["terrain"]: int(tile.attrib["id"]) for tile in _described(SYMBOLS).iter("tile")}


@cache
def _kit(name: str) -> Kit:
    tileset = next(tileset for tileset, kits in TILESETS.items() if name in kits)
    try:
        return msgspec.json.decode(read_properties(_described(tileset)).get(kit_property(name), ""), type=Kit)
    except msgspec.DecodeError:
        cause, remedy = "the list of its pieces is missing or damaged", "Restore the file, or install srpg again."
        raise FileError(Fault(str(tileset_path(tileset)), kit_property(name), cause, remedy)) from None


@cache
def _described(tileset: str) -> Element:
    path = tileset_path(tileset)
    return parse_document(read_bytes(path), "tileset", str(path))
