"""Which terrain each cell has."""

from collections.abc import Iterable

from msgspec.structs import asdict

from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.files.levels.sheet import Sheet, tile_label
from srpg.files.tiled import TileLayer
from srpg.files.tiled.flaws import quoted
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.tactics.board import Board
from srpg.tactics.tables import MOVEMENTS, Costs, Tables, Terrain

TILE_PROPERTIES = ("terrain", "cost", *(f"cost {movement}" for movement in MOVEMENTS), "defence", "avoid", "heal")
_DEAREST = 2**31


def read_board(sheet: Sheet, tables: Tables, doors: Iterable[Pos]) -> Board:
    layout = sheet.map.layout
    kinds = {tables.terrain["plain"]: 0}
    rules: dict[int, int] = {}  # for each tile that has rules, the index of its terrain
    seen = {0}
    cells = [0] * (layout.width * layout.height)
    for layer in _deciding_layers(sheet.map.layers):
        used = set(layer.cells)
        for gid in sorted(used - seen):
            if terrain := _terrain(sheet, layer, gid, tables):
                rules[gid] = kinds.setdefault(terrain, len(kinds))
        seen |= used
        if not used.isdisjoint(rules):
            cells = list(map(rules.get, layer.cells, cells))
    for x, y in doors:
        cells[y * layout.width + x] = kinds.setdefault(tables.terrain["door"], len(kinds))
    return _without_spare_kinds(sheet, list(kinds), cells)


def _deciding_layers(layers: tuple[TileLayer, ...]) -> list[TileLayer]:
    """The weakest first."""
    painted = [layer for layer in layers if canonical(layer.name) == "terrain"]
    return [layer for layer in layers if layer.visible and canonical(layer.name) != "terrain"] + painted


def _terrain(sheet: Sheet, layer: TileLayer, gid: int, tables: Tables) -> Terrain | None:
    tile = sheet.map.tiles[gid]
    by_class = tables.terrain.get(canonical(tile.kind)) if tile.kind else None
    if not tile.properties:
        return by_class
    if len(tile.properties) == 1 and (usual := tables.terrain.get(tile.properties.get("terrain", ""))):
        return usual
    y, x = divmod(layer.cells.index(gid), sheet.map.layout.width)
    place = f"layer {quoted(layer.name)}, {tile_label((x, y), sheet.map.origin)} ({tile.label})"
    fields = sheet.fields(tile.properties, place)
    fields.expect_properties(TILE_PROPERTIES)
    if not any(name in fields for name in TILE_PROPERTIES):
        return by_class
    return _overridden(
        tables.terrain[fields.choice("terrain", tables.terrain, by_class.name if by_class else "plain")], fields
    )


def _overridden(terrain: Terrain, fields: Fields) -> Terrain:
    costs = {}
    for movement, usual in asdict(terrain.cost).items():
        general = usual if movement == "flier" else fields.number("cost", 1, _DEAREST, usual)
        costs[movement] = min(IMPASSABLE, fields.number(f"cost {movement}", 1, _DEAREST, general))
    return Terrain(
        terrain.name,
        defence=fields.number("defence", -999, 999, terrain.defence),
        avoid=fields.number("avoid", -999, 999, terrain.avoid),
        heal=fields.number("heal", 0, 100, terrain.heal),
        cost=Costs(**costs),
    )


def _without_spare_kinds(sheet: Sheet, kinds: list[Terrain], cells: list[int]) -> Board:
    """Kinds go in order of first use, so that the same ground makes the same board however it was painted."""
    renumbered = {old: new for new, old in enumerate(dict.fromkeys(cells))}
    layout = sheet.map.layout
    used = tuple(kinds[old] for old in renumbered)
    return Board(layout.width, layout.height, used, tuple(map(renumbered.__getitem__, cells)), layout.stagger)
