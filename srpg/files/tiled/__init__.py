"""Read a map that Tiled saved, in any of its forms, into plain values that know nothing of the game's rules."""

from srpg.files.tiled.model import MapObject, Tile, TiledMap, TileLayer
from srpg.files.tiled.reader import is_tiled_map, read_map

__all__ = ["MapObject", "Tile", "TileLayer", "TiledMap", "is_tiled_map", "read_map"]
