"""The art of a level that is written as text."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from srpg.core.map_art import ArtLayer, MapArt, Stamp, Strip, pack_cells
from srpg.core.names import canonical
from srpg.files.reading import read_image
from srpg.files.setting import Setting
from srpg.files.shipped import data_folder
from srpg.files.tiled import Tile, TileLayer
from srpg.files.tmx_writer import art_of
from srpg.grid.layout import Layout
from srpg.mapgen.lattice import TILE
from srpg.mapgen.legend import USUAL_CHARS
from srpg.mapgen.scenery import QUICKLY_COMPOSED
from srpg.mapgen.sketch import Sketch


def text_art(layout: Layout, tiles: dict[int, Tile], layer: TileLayer, setting: Setting) -> MapArt:
    """Our scenery, under any ground sprites that the campaign has. A very large level is all ground sprites."""
    look_of = {gid: _look(tile) for gid, tile in tiles.items()}
    looks = [look_of[gid] for gid in layer.cells]
    if len(looks) > QUICKLY_COMPOSED:
        art, folders = MapArt(layout), [setting.folder, data_folder()]
        sprites = {look: _sprite(look, folders) or _sprite("plain", folders) for look in look_of.values()}
    else:
        chars = "".join(USUAL_CHARS.get(look, ".") for look in looks)
        rows = (chars[start : start + layout.width] for start in range(0, len(chars), layout.width))
        art, folders = art_of(Sketch("countryside", " ".join(rows))), [setting.folder]
        sprites = {look: _sprite(look, folders) for look in look_of.values() if setting.folder != data_folder()}
    pictures = {look: read_image(path, within=setting.within) for look, path in sprites.items() if path}
    return _overlaid(art, looks, pictures) if pictures else art


def _look(tile: Tile) -> str:
    """Slow ground looks like sand, and slower ground like marsh."""
    cost = float(tile.properties.get("cost", 1))
    return "swamp" if cost > 2 else "desert" if cost == 2 else canonical(tile.properties["terrain"])


def _sprite(terrain: str, folders: Sequence[Path]) -> Path | None:
    name = re.sub(r"\W", "_", terrain)
    return next(filter(os.path.lexists, (folder / "sprites" / "ground" / f"{name}.png" for folder in folders)), None)


def _overlaid(art: MapArt, looks: Sequence[str], pictures: dict[str, Image.Image]) -> MapArt:
    first = sum(strip.count for strip in art.strips)
    stamps = (Stamp(((first + n, 0),), TILE / 2, -TILE / 2, TILE, TILE) for n in range(len(pictures)))
    numbers = {look: number for number, look in enumerate(pictures, len(art.tiles) + 1)}
    layer = ArtLayer(pack_cells([numbers.get(look, 0) for look in looks]))
    strip = Strip.of([picture.resize((TILE, TILE), Image.Resampling.NEAREST) for picture in pictures.values()])
    return replace(art, layers=(*art.layers, layer), tiles=(*art.tiles, *stamps), strips=(*art.strips, strip))
