"""Painting terrain: our own tiles with their transitions, or rules over anyone else's."""

from collections import Counter
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from srpg.editor.document import Document
from srpg.editor.revision import Revision
from srpg.editor.style import Style
from srpg.files.tile_kits import SYMBOLS, symbols, tile_count
from srpg.files.tmx_writer import layer_name
from srpg.grid.shape import Pos
from srpg.mapgen.pieces import TILESETS, Tile
from srpg.mapgen.scenery import LAYERS, Layers, Scenery, within_reach


def repaint(document: Document, before: Revision, style: Style, changes: Mapping[Pos, str]) -> None:
    """Compose the neighbourhood with and without the changes, and touch only the cells in which the two differ.

    The document may have been resized since `before`; its new cells must then be among the changes.
    """
    old_grid, layout = before.board.grid, document.layout
    area = within_reach(changes, layout.width, layout.height)
    was = style.read(before, within_reach(changes, old_grid.width, old_grid.height))
    old = _composed(style, was, was, old_grid.width, old_grid.height) if was else {name: {} for name in LAYERS}
    new = _composed(style, was | dict(changes), area, layout.width, layout.height)
    stacks = _Stacks(document)
    for name in LAYERS:
        for pos in area:
            tiles = new[name].get(pos, [])
            if pos in changes or (tiles != old[name].get(pos, []) and stacks.is_ours(name, pos)):
                stacks.put(name, pos, tiles)
    stacks.write()


def paint_rules(document: Document, terrains: Mapping[Pos, str | None]) -> None:
    """On the layer `terrain`, which decides whatever the art says. None rubs a rule out."""
    layer = document.tile_layer(SYMBOLS)
    if layer is None:
        if not any(terrains.values()):
            return
        layer = document.add_layer("layer", SYMBOLS)
        layer.set("visible", "0")
    gids, first = document.read_cells(layer), 0
    if any(terrains.values()):
        first = document.our_tilesets().get(SYMBOLS) or document.add_tileset(SYMBOLS)
    cells = gids.copy()
    for (x, y), terrain in terrains.items():
        cells[y * document.layout.width + x] = first + symbols()[terrain] if terrain else 0
    if cells != gids:
        document.write_cells(layer, cells)


def extend_ground(document: Document, cells: Iterable[Pos]) -> None:
    """Cover new cells with the commonest tile of the lowest layer."""
    layer = next(document.root.iter("layer"), None)
    if layer is not None:
        gids = document.read_cells(layer)
        for commonest, _ in Counter(filter(None, gids)).most_common(1):
            for x, y in cells:
                gids[y * document.layout.width + x] = commonest
        document.write_cells(layer, gids)


def _composed(style: Style, chars: Mapping[Pos, str], area: Iterable[Pos], width: int, height: int) -> Layers:
    rows = ["".join(chars.get((x, y), style.blank) for x in range(width)) for y in range(height)]
    return Scenery(rows, style.lattice, style.kits, style.seed, area).compose()


class _Stacks:
    """The tiles in each cell of a layer of scenery, which Tiled holds as `water`, `water 2` and so on."""

    def __init__(self, document: Document) -> None:
        self._document, self._width = document, document.layout.width
        self._first_gids = {name: first for name, first in document.our_tilesets().items() if name in TILESETS}
        self._levels: dict[str, list[tuple[Element, list[int]]]] = {name: [] for name in LAYERS}
        self._changed: set[Element] = set()
        for name, levels in self._levels.items():
            while (layer := document.tile_layer(layer_name(name, len(levels)))) is not None:
                levels.append((layer, document.read_cells(layer)))

    def is_ours(self, name: str, pos: Pos) -> bool:
        """Another tileset's tile was put there on purpose, so only the brush itself replaces it."""
        held = (gids[pos[1] * self._width + pos[0]] for _, gids in self._levels[name])
        ours = self._first_gids.items()
        return all(any(0 <= gid - first < tile_count(each) for each, first in ours) for gid in held if gid)

    def put(self, name: str, pos: Pos, tiles: list[Tile]) -> None:
        levels, index = self._levels[name], pos[1] * self._width + pos[0]
        while len(levels) < len(tiles):
            beneath = [layer for each in LAYERS[: LAYERS.index(name) + 1] for layer, _ in self._levels[each]]
            layer = self._document.add_layer("layer", layer_name(name, len(levels)), beneath[-1])
            levels.append((layer, self._document.read_cells(layer)))
        for level, (layer, gids) in enumerate(levels):
            gid = self._gid(*tiles[level]) if level < len(tiles) else 0
            if gids[index] != gid:
                gids[index] = gid
                self._changed.add(layer)

    def write(self) -> None:
        for layer, gids in (level for levels in self._levels.values() for level in levels):
            if layer in self._changed:
                self._document.write_cells(layer, gids)

    def _gid(self, tileset: str, number: int) -> int:
        if tileset not in self._first_gids:
            self._first_gids[tileset] = self._document.add_tileset(tileset)
        return self._first_gids[tileset] + number
