"""The ground, and the places on it."""

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.search import IMPASSABLE, cells_by_value
from srpg.grid.shape import Grid, Pos, grid_of
from srpg.tactics.tables import MOVEMENTS, Movement, Terrain

PlaceKind = Literal["deploy", "seize", "escape", "defend", "village", "chest", "door", "shop", "region"]
PlaceState = Literal["untouched", "used", "ruined"]

PLACE_KINDS: tuple[PlaceKind, ...] = get_args(PlaceKind)
_costs_of = attrgetter(*MOVEMENTS)


class Place(Struct, frozen=True, omit_defaults=True):
    kind: PlaceKind
    cells: tuple[Pos, ...]
    name: str = ""
    items: tuple[str, ...] = ()
    gold: int = 0
    text: str = ""
    state: PlaceState = "untouched"


class Board(Struct, frozen=True, dict=True):
    width: int
    height: int
    kinds: tuple[Terrain, ...]
    cells: tuple[int, ...]  # indices into `kinds`, in reading order
    stagger: str = ""

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height, self.stagger)

    @cached_property
    def _costs_by_kind(self) -> dict[Movement, tuple[int, ...]]:
        rows = [[cost if cost < IMPASSABLE else IMPASSABLE for cost in _costs_of(kind.cost)] for kind in self.kinds]
        return dict(zip(MOVEMENTS, zip(*rows, strict=True), strict=True))

    @cached_property
    def _kinds_as_bytes(self) -> bytes | None:
        return bytes(bytearray(self.cells)) if len(self.kinds) <= 256 else None

    @cached_property
    def costs(self) -> dict[Movement, bytes]:
        """For each movement class, the cost of entering each cell."""
        distinct = set(self._costs_by_kind.values())  # on most maps several classes move alike
        if kinds := self._kinds_as_bytes:
            rows = {costs: kinds.translate(bytes(costs).ljust(256)) for costs in distinct}
        else:
            rows = {costs: bytes(map(costs.__getitem__, self.cells)) for costs in distinct}
        return {movement: rows[costs] for movement, costs in self._costs_by_kind.items()}

    @cached_property
    def cells_by_cost(self) -> dict[Movement, dict[int, int]]:
        """For each movement class and passable cost, the cells as bits."""
        if not (kinds := self._kinds_as_bytes):
            return {movement: cells_by_value(costs, range(IMPASSABLE)) for movement, costs in self.costs.items()}
        found: dict[Movement, dict[int, int]] = {movement: {} for movement in MOVEMENTS}
        rows = (_costs_of(kind.cost) for kind in self.kinds)
        entered = {index: costs for index, costs in enumerate(rows) if min(costs) < IMPASSABLE}
        for index, cells in cells_by_value(kinds, entered).items():
            for by_cost, cost in zip(found.values(), entered[index], strict=True):
                if cost < IMPASSABLE:
                    by_cost[cost] = by_cost[cost] | cells if cost in by_cost else cells
        return found

    @cached_property
    def sights(self) -> dict[tuple[Pos, int], int]:
        """Where `seen_from` remembers its answers, which hold only for this ground."""
        return {}

    def terrain_at(self, pos: Pos) -> Terrain:
        return self.kinds[self.cells[pos[1] * self.width + pos[0]]]

    def passable(self, pos: Pos, movement: Movement) -> bool:
        return self.costs[movement][pos[1] * self.width + pos[0]] < IMPASSABLE

    def with_terrain(self, tiles: Iterable[Pos], terrain: Terrain) -> "Board":
        kinds = self.kinds if terrain in self.kinds else (*self.kinds, terrain)
        cells, kind = list(self.cells), kinds.index(terrain)
        for pos in tiles:
            cells[self.grid.index(pos)] = kind
        return replace(self, kinds=kinds, cells=tuple(cells))
