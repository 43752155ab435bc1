"""A map's layout as a camera sees it after some quarter turns."""

import math

from msgspec.structs import astuple

from srpg.grid.layout import Cell, Layout, Point

Edges = tuple[float, float, float, float]
"""Left, top, right, bottom."""


def turned_step(step: Cell, turns: int) -> Cell:
    """A direction after so many quarter turns, clockwise."""
    x, y = step
    for _ in range(turns % 4):
        x, y = -y, x
    return x, y


class TurnedLayout(Layout, frozen=True):
    """Cells keep their positions, and only their pixels move. `upright` is the same layout with no turn."""

    turns: int = 0

    @classmethod
    def of(cls, layout: Layout, turns: int) -> "TurnedLayout":
        return cls(*astuple(layout)[: len(Layout.__struct_fields__)], turns=turns % 4)  # type: ignore[misc]

    @property
    def upright(self) -> Layout:
        return Layout(self.width, self.height, self.tile_width, self.tile_height, self.stagger, self.hex_side)

    @property
    def as_seen(self) -> Layout:
        """An unturned layout whose cells lie where these appear. `seen_cell` gives their positions in it."""
        (width, height), tile = self._swapped((self.width, self.height)), (self.tile_width, self.tile_height)
        lines = ("columns", "rows")[self.stagger.endswith("rows") != self.turns % 2]
        staggers = (f"odd {lines}", f"even {lines}") if self.stagger else ("",)
        layouts = (Layout(width, height, *self._swapped(tile), stagger, self.hex_side) for stagger in staggers)
        return min(layouts, key=lambda each: math.dist(each.centre(self.seen_cell((0, 0))), self.centre((0, 0))))

    def seen_cell(self, pos: Cell) -> Cell:
        """A cell's column and row on the screen."""
        x, y = _turned(pos, (self.width - 1, self.height - 1), self.turns)
        return int(x), int(y)

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self._swapped(self.upright.pixel_size)

    @property
    def cell_size(self) -> tuple[int, int]:
        return self._swapped(self.upright.cell_size)

    def top_left(self, pos: Cell) -> tuple[int, int]:
        xs, ys = zip(*self.corners(pos), strict=True)
        return min(xs), min(ys)

    def centre(self, pos: Cell) -> Point:
        return self.from_upright(self.upright.centre(pos))

    def corners(self, pos: Cell) -> list[tuple[int, int]]:
        return [(int(x), int(y)) for x, y in map(self.from_upright, self.upright.corners(pos))]

    def cell_at(self, x: float, y: float) -> Cell | None:
        # A point on an edge belongs to the cell on its right or below it, however the map is turned.
        return self.upright.cell_at(*self.to_upright((x + 1e-6, y + 1e-6)))

    def cells_near(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        return self.upright.cells_near(*self.upright_edges((left, top, right, bottom)))

    def from_upright(self, point: Point) -> Point:
        return _turned(point, self.upright.pixel_size, self.turns)

    def to_upright(self, point: Point) -> Point:
        return _turned(point, self.pixel_size, -self.turns)

    def upright_edges(self, edges: Edges) -> Edges:
        xs, ys = zip(self.to_upright(edges[:2]), self.to_upright(edges[2:]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def _swapped(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if self.turns % 2 else size


def _turned(point: Point, size: tuple[int, int], turns: int) -> Point:
    (x, y), (width, height) = point, size
    return ((x, y), (height - y, x), (width - x, height - y), (y, width - x))[turns % 4]
