"""What a Tiled map holds. Property names and values are as the designer typed them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from srpg.core.errors import Fault
from srpg.core.map_art import MapArt
from srpg.grid.layout import Cell, Layout


class Tile(Struct, frozen=True):
    label: str
    """How a message names it, such as `tile 5 of ground.tsx`."""
    kind: str
    properties: dict[str, str]


class TileLayer(Struct, frozen=True):
    name: str
    visible: bool
    cells: Sequence[int]
    """Row by row, a key of `TiledMap.tiles`, or 0 for an empty cell."""


class MapObject(Struct, frozen=True):
    """Its class (`kind`) and its properties include what it inherits from its template and its tile."""

    id: int
    name: str
    kind: str
    layer: str
    properties: dict[str, str]
    cell: Cell | None
    """The cell under its centre, or None off the map."""
    cells: tuple[Cell, ...]
    """That cell, then every other whose centre its shape contains."""
    route: tuple[Cell, ...]
    """The cells under the vertices of a polyline or polygon."""


@dataclass(frozen=True)
class TiledMap:
    layout: Layout
    properties: dict[str, str]
    layers: tuple[TileLayer, ...]
    """Bottom to top, hidden ones included."""
    tiles: dict[int, Tile]
    """The tiles that those layers use."""
    objects: tuple[MapObject, ...]
    """The visible ones, in file order."""
    origin: Cell
    """What Tiled calls our cell (0, 0). It is something else only on an infinite map."""
    sources: tuple[Path, ...]
    warnings: tuple[Fault, ...]
    _gather_art: Callable[[bool], MapArt] = field(repr=False, compare=False)

    @cached_property
    def art(self) -> MapArt:
        """Pixels are decoded on first use, from bytes already read. Raises LevelError if they are damaged."""
        return self._gather_art(False)

    @cached_property
    def art_with_units(self) -> MapArt:
        """The same, with the tile objects of class `unit` that Tiled shows."""
        return self._gather_art(True)
