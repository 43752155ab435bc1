"""The ground, and the places on it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Grid, Pos, grid_of
from srpg.tactics.tables import MOVEMENTS, Movement, Terrain

PlaceKind = Literal["deploy", "seize", "escape", "defend", "village", "chest", "door", "shop", "region"]
PlaceState = Literal["untouched", "used", "ruined"]

PLACE_KINDS: tuple[PlaceKind, ...] = get_args(PlaceKind)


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
    def costs(self) -> dict[Movement, bytes]:
        """For each movement class, the cost of entering each cell."""
        by_kind = [[min(IMPASSABLE, getattr(kind.cost, movement)) for kind in self.kinds] for movement in MOVEMENTS]
        by_cell = np.array(by_kind, np.uint8)[:, np.array(self.cells)]
        return {movement: row.tobytes() for movement, row in zip(MOVEMENTS, by_cell, strict=True)}

    @cached_property
    def cells_by_cost(self) -> dict[Movement, dict[int, int]]:
        """For each movement class and passable cost, the cells as bits."""
        masks: dict[Movement, dict[int, int]] = {}
        for movement, costs in self.costs.items():
            array = np.frombuffer(costs, np.uint8)
            masks[movement] = {
                cost: int.from_bytes(np.packbits(array == cost, bitorder="little").tobytes(), "little")
                for cost in sorted({getattr(kind.cost, movement) for kind in self.kinds})
                if cost < IMPASSABLE
            }
        return masks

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
