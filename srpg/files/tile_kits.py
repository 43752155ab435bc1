"""What our own tilesets say about themselves: their pieces, their pixels, and the symbol for each terrain."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec
import numpy as np
from numpy.typing import NDArray

from srpg.core.errors import Fault, FileError
from srpg.core.map_art import Stamp
from srpg.files.reading import read_bytes, read_image
from srpg.files.shipped import data_folder
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.properties import read_properties
from srpg.mapgen.pieces import TILESETS, Kit, with_lenders

SYMBOLS = "terrain"
"""The name of the tileset for painting rules over other art, and of the layer on which they are painted."""


@dataclass(frozen=True)
class TileSheet:
    pixels: NDArray[np.uint8]
    """Those of each tile, by its id."""
    placing: Stamp
    """Where any of its tiles is drawn."""
    animations: dict[int, tuple[tuple[int, int], ...]]

    def frames(self, number: int) -> tuple[tuple[int, int], ...]:
        """Tile ids and milliseconds."""
        return self.animations.get(number, ((number, 0),))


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
def tile_sheet(tileset: str) -> TileSheet:
    root = _described(tileset)
    width, height, columns = (int(root.attrib[key]) for key in ("tilewidth", "tileheight", "columns"))
    x, y = next(((int(each.attrib["x"]), int(each.attrib["y"])) for each in root.iter("tileoffset")), (0, 0))
    animations = {
        int(tile.attrib["id"]): frames
        for tile in root.iter("tile")
        if (frames := tuple((int(each.attrib["tileid"]), int(each.attrib["duration"])) for each in tile.iter("frame")))
    }
    pixels = np.asarray(read_image(tileset_path(tileset).with_suffix(".png")))
    tiles = pixels.reshape(-1, height, columns, width, 4).swapaxes(1, 2).reshape(-1, height, width, 4)
    return TileSheet(tiles, Stamp((), x + width / 2, y - height / 2, width, height), animations)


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
