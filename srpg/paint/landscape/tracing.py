"""Reading the sketch of a map from its art, where that is made of our own tiles.

Art names no file, so tiles are known by their pixels. One that a designer has redrawn is no longer ours.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from srpg.core.map_art import ArtLayer, MapArt, Stamp
from srpg.files.tile_kits import kits_for, tile_sheet
from srpg.grid.shape import Pos
from srpg.mapgen.lattice import Lattice
from srpg.mapgen.pieces import SQUARE_KITS, Kit, Tile
from srpg.mapgen.scenery import FLAT, LAYERS, Layers, seed_of
from srpg.mapgen.sketch import hex_kit
from srpg.paint.landscape.workshop import Stack
from srpg.paint.stamps import Pictures

_MOST_PIXELS = 10_000
"""None of our tiles has more, in all its frames."""
# The layer on which `Scenery` lays each patch or trimming, and the character that it shows.
_PATCHES = {
    "dunes": ("ground", ":"),
    "grass": ("ground", "g"),
    "snow": ("ground", "*"),
    "sunlight": ("light", ""),
    "shade": ("light", ""),
    "dry bed": ("fields", "d"),
    "wheat": ("fields", "w"),
    "road": ("roads", "="),
    "river": ("water", "~"),
    "depths": ("water", "W"),
    "sea": ("water", "W"),
    "swamp": ("water", "%"),
    "floor": ("stonework", "_"),
    "carpet": ("stonework", "c"),
    "cliff": ("stonework", "C"),
    "wall": ("stonework", "#"),
}
_TRIMMINGS = {
    "ground": ("ground", "."),
    "plants": ("fields", ","),
    "hangings": ("stonework", ""),
    "shadows": ("stonework", ""),
}


class _Piece(NamedTuple):
    tile: Tile
    layer: str
    char: str
    """Empty for decoration."""


@dataclass(frozen=True)
class Tracing:
    kit: str
    seed: int
    chars: dict[Pos, str]
    tiles: Layers
    others: dict[Pos, Stack]
    """In each cell, the lowest tile that is not ours, and all that lies on it."""


def trace(art: MapArt, pictures: Pictures, stacks: Mapping[Pos, Stack]) -> Tracing | None:
    """None unless our tiles are at the bottom of most cells."""
    layout = art.layout
    if layout != Lattice(layout.stagger).layout(layout.width, layout.height):
        return None
    uses = Counter(stamp for stack in stacks.values() for _, stamp in stack)
    prints = {
        stamp: _fingerprint(stamp, [pictures[n].tobytes() for n, _ in stamp.frames])
        for stamp in uses
        if sum(math.prod(pictures.size(n)) for n, _ in stamp.frames) <= _MOST_PIXELS
    }
    kits = (hex_kit(layout.stagger),) if layout.stagger else SQUARE_KITS
    kit = max(kits, key=lambda name: sum(uses[stamp] for stamp in prints if prints[stamp] in _catalogue(name)))
    known = {stamp: piece for stamp in prints if (piece := _catalogue(kit).get(prints[stamp]))}
    is_bare = [replace(layer, cells=b"") == ArtLayer() for layer in art.layers]

    tiles: Layers = {name: defaultdict(list) for name in LAYERS}
    chars, others = dict.fromkeys(stacks, "."), {}
    for pos, stack in stacks.items():
        layer = LAYERS[0]
        for height, (index, stamp) in enumerate(stack):
            if stamp not in known or not is_bare[index]:
                others[pos] = stack[height:]
                break
            piece = known[stamp]
            layer = max(layer, piece.layer, key=LAYERS.index)  # A designer may have painted in another order.
            tiles[layer][pos].append(piece.tile)
            chars[pos] = piece.char or chars[pos]
    if 2 * len({pos for piles in tiles.values() for pos in piles}) <= len(stacks):
        return None
    variants = ground_tiles(kit)
    laid = [(pos, pile[0]) for pos, pile in tiles["ground"].items() if pile[0] in variants]
    return Tracing(kit, seed_of(variants, laid), chars, tiles, others)


def ground_tiles(kit: str) -> list[Tile]:
    owner = next(each for each in kits_for(kit) if "ground" in each.props)
    return [(owner.tileset, prop.tiles[0][2]) for prop in owner.props["ground"]]


def stairs() -> list[Tile]:
    props = ((kit.tileset, prop) for kit in kits_for(SQUARE_KITS[0]) for prop in kit.props["furniture"])
    return [(tileset, prop.tiles[0][2]) for tileset, prop in props if prop.footprint[0][2] == "s"]


def _fingerprint(placing: Stamp, frames: list[bytes]) -> int:
    return hash((replace(placing, frames=()), *frames))


@cache
def _catalogue(name: str) -> dict[int, _Piece]:
    """The pieces that a kit has or borrows, by their fingerprints."""
    groups: dict[str, dict[int, _Piece]] = {}
    for kit in kits_for(name):
        for group in (*kit.props, *kit.patches):
            if group not in groups:
                groups[group] = _group(kit.tileset, tuple(_pieces(kit, group)))
    return {key: piece for group in reversed(groups.values()) for key, piece in group.items()}


@cache
def _group(tileset: str, pieces: tuple[_Piece, ...]) -> dict[int, _Piece]:
    sheet = tile_sheet(tileset)
    return {
        _fingerprint(sheet.placing, [sheet.pixels[n].tobytes() for n, _ in sheet.frames(piece.tile[1])]): piece
        for piece in reversed(pieces)
    }


def _pieces(kit: Kit, group: str) -> Iterator[_Piece]:
    if patch := kit.patches.get(group):
        layer, char = _PATCHES[group]
        yield from (_Piece((kit.tileset, n), layer, char) for variants in patch.tiles.values() for n in variants)
        yield from (_Piece((kit.tileset, n), layer, "") for bend in patch.bends for _, _, n in bend)
    for prop in kit.props.get(group, ()):
        chars = {(x, y): char for x, y, char in prop.footprint}
        layer, char = _TRIMMINGS.get(group) or ("stonework" if chars[0, 0] in FLAT else "scenery", "")
        yield from (_Piece((kit.tileset, n), layer, chars.get((x, y), char)) for x, y, n in prop.tiles)
