"""Lays tiles out on a sheet and writes Tiled's .tsx file for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec
from PIL import Image

from srpg.files.atomic import write_atomically
from srpg.files.tile_kits import kit_property
from srpg.files.tmx_writer import TILED_VERSIONS, add_properties, element, xml_bytes
from srpg.mapgen import pieces
from srpg.mapgen.lattice import AROUND, SIDES, link_bits
from srpg.mapgen.pieces import TILESETS
from tools.pixels import save, sheet
from tools.terrain.hexagons import Hexagon
from tools.terrain.kits import kit
from tools.terrain.outlines import INSIDE
from tools.terrain.pieces import Block, Patch, Tile

COLUMNS = 32
FRAME_MS = 240
# These also get an edge set, with which the terrain brush draws a line one cell wide.
LINES = ("road", "river", "wall", "cliff", "carpet", "dry bed")
_HEXAGONS = {"hex_pointy": Hexagon(pointy=True), "hex_flat": Hexagon(pointy=False)}


@dataclass(frozen=True)
class Tileset:
    """`frames` gives the ids of each tile's frames; the first is the tile's own."""

    name: str
    frames: Mapping[Tile, Sequence[int]]
    brushes: Mapping[str, Patch]
    columns: int = COLUMNS

    @property
    def tile_size(self) -> tuple[int, int]:
        return next(iter(self.frames)).frames[0].size

    @property
    def count(self) -> int:
        return (max(map(max, self.frames.values())) // self.columns + 1) * self.columns


def _shelves(name: str) -> Iterator[list[Block]]:
    """Groups of blocks, each of which starts a new row."""
    drawn = kit(name)
    yield [prop.tiles for props in drawn.props.values() for prop in props if prop.shelved]
    for patch in drawn.patches.values():
        yield [*({(0, 0): tile} for tiles in patch.tiles.values() for tile in tiles)]
    yield [block for patch in drawn.patches.values() for block in patch.bends.values() if block]


@cache
def tileset(name: str) -> Tileset:
    """Blocks keep their shape on the sheet, so that Tiled can pick one up as a stamp. Later frames come last."""
    frames: dict[Tile, list[int]] = {}
    bottom = 0
    for shelf in (shelf for climate in TILESETS[name] for shelf in _shelves(climate)):
        left, top = 0, bottom
        for block in shelf:
            xs, ys = zip(*block, strict=True)
            width = max(xs) - min(xs) + 1
            if left + width > COLUMNS:
                left, top = 0, bottom
            for (x, y), tile in block.items():
                frames[tile] = [(top + y - min(ys)) * COLUMNS + left + x - min(xs)]
            left, bottom = left + width, max(bottom, top + max(ys) - min(ys) + 1)
    free = bottom * COLUMNS
    for tile, ids in frames.items():
        ids += range(free, free + len(tile.frames) - 1)
        free += len(tile.frames) - 1
    gaps = sorted(set(range(free)).difference(*frames.values()))
    props = (prop for climate in TILESETS[name] for group in kit(climate).props.values() for prop in group)
    frames |= {tile: [gaps.pop()] for prop in props if not prop.shelved for tile in prop.tiles.values()}
    # Tiled has no terrain brush for hexagons.
    brushes = {
        f"{climate}: {key}" if len(TILESETS[name]) > 1 else key: patch
        for climate in TILESETS[name]
        for key, patch in kit(climate).patches.items()
        if name not in _HEXAGONS
    }
    return Tileset(name, frames, brushes)


def _listed(tiles: Tileset, name: str) -> str:
    """A kit as the game reads it, to choose tiles by."""

    def ids(block: Block) -> pieces.Block:
        return tuple((x, y, tiles.frames[tile][0]) for (x, y), tile in block.items())

    patches = {
        key: pieces.Patch(
            {link_bits(links): tuple(tiles.frames[tile][0] for tile in each) for links, each in patch.tiles.items()},
            tuple(map(ids, patch.bends.values())),
            patch.square,
        )
        for key, patch in kit(name).patches.items()
    }
    props = {
        use: tuple(
            pieces.Prop(tuple((*step, char) for step, char in prop.footprint.items()), ids(prop.tiles), prop.when)
            for prop in group
        )
        for use, group in kit(name).props.items()
    }
    return msgspec.json.encode(pieces.Kit(1, tiles.name, patches, props)).decode()


def _add_wang_set(parent: Element, tiles: Tileset, name: str, kind: str) -> None:
    patch = tiles.brushes[name]
    inside = patch.tiles[INSIDE][0]
    icon = tiles.frames[inside][0]
    colour = "#" + inside.frames[0].resize((1, 1), Image.Resampling.BOX).tobytes()[:3].hex()
    title = f"{name}, one cell wide" if kind == "edge" else name
    wang_set = element(parent, "wangset", name=title, type=kind, tile=icon)
    element(wang_set, "wangcolor", name=name, color=colour, tile=icon, probability=1)
    for links, variants in patch.tiles.items():
        if links and (kind == "mixed" or links <= set(SIDES)):
            wang_id = ",".join(str(int(step in links)) for step in AROUND)
            for tile in variants:
                element(wang_set, "wangtile", tileid=tiles.frames[tile][0], wangid=wang_id)


def _describe(tiles: Tileset, image: Image.Image) -> Element:
    width, height = tiles.tile_size
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": tiles.count, "columns": tiles.columns}
    root = Element("tileset", TILED_VERSIONS, name=tiles.name, **{key: str(size) for key, size in sizes.items()})
    if tiles.name in _HEXAGONS:
        x, y = _HEXAGONS[tiles.name].tile_offset
        element(root, "tileoffset", x=x, y=y)
    add_properties(root, {kit_property(name): _listed(tiles, name) for name in TILESETS.get(tiles.name, ())})
    element(root, "image", source=f"{tiles.name}.png", width=image.width, height=image.height)
    for number, tile in sorted((number, tile) for tile, ids in tiles.frames.items() for number in ids):
        ids = tiles.frames[tile]
        moves = len(ids) > 1 and number == ids[0]
        if tile.terrain or moves:
            node = element(root, "tile", id=number)
            if tile.terrain:
                element(element(node, "properties"), "property", name="terrain", value=tile.terrain)
            if moves:
                animation = element(node, "animation")
                for frame in ids:
                    element(animation, "frame", tileid=frame, duration=FRAME_MS)
    if tiles.brushes:
        wang_sets = element(root, "wangsets")
        for name in tiles.brushes:
            if name.endswith(LINES):
                _add_wang_set(wang_sets, tiles, name, "edge")
            _add_wang_set(wang_sets, tiles, name, "mixed")
    return root


def write(tiles: Tileset, folder: Path) -> None:
    cells = [Image.new("RGBA", tiles.tile_size)] * tiles.count
    for tile, ids in tiles.frames.items():
        for number, frame in zip(ids, tile.frames, strict=True):
            cells[number] = frame
    image = sheet(cells, tiles.columns)
    save(image, folder / f"{tiles.name}.png")
    write_atomically(folder / f"{tiles.name}.tsx", xml_bytes(_describe(tiles, image)))
