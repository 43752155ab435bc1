"""The shapes of objects, in map pixels, and the cells that they cover."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from msgspec import Struct

from srpg.files.tiled.flaws import Allowance
from srpg.grid.layout import Cell, Layout, Point


class Shape(Struct, frozen=True):
    """Drawn from `origin`, and turned clockwise about it."""

    form: str
    """`rectangle`, `ellipse`, `capsule`, `polygon` or `polyline`. A point is a rectangle with no size."""
    origin: Point
    degrees: float
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, from the origin and before turning."""
    vertices: tuple[Point, ...] = ()

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.box
        return self.on_map((left + right) / 2, (top + bottom) / 2)

    def on_map(self, x: float, y: float) -> Point:
        x, y = _turned(x, y, self.degrees)
        return self.origin[0] + x, self.origin[1] + y

    def covered(self, layout: Layout, effort: Allowance) -> list[Cell]:
        """The cells whose centres are inside, row by row."""
        left, top, right, bottom = self.box
        if self.form == "polyline" or left == right or top == bottom:
            return []
        xs, ys = zip(*(self.on_map(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        columns, rows = layout.cells_near(min(xs), min(ys), max(xs), max(ys))
        effort.spend(len(rows) * (len(columns) + len(self.vertices)))
        contains = self._polygon_test() if self.form == "polygon" else self._contains
        return [(x, y) for y in rows for x in columns if contains(*layout.centre((x, y)))]

    def _contains(self, x: float, y: float) -> bool:
        x, y = _turned(x - self.origin[0], y - self.origin[1], -self.degrees)
        left, top, right, bottom = self.box
        if self.form == "rectangle":
            return left <= x < right and top <= y < bottom
        half_width, half_height = (right - left) / 2, (bottom - top) / 2
        across, down = abs(x - left - half_width), abs(y - top - half_height)
        if self.form == "ellipse":
            return math.hypot(across * half_height, down * half_width) <= half_width * half_height
        radius = min(half_width, half_height)
        return math.hypot(max(across - half_width + radius, 0), max(down - half_height + radius, 0)) <= radius

    def _polygon_test(self) -> Callable[[float, float], bool]:
        """A point is inside if an odd number of edges cross its row to the left of it."""
        points = [self.on_map(*vertex) for vertex in self.vertices]
        edges = list(zip(points, points[1:] + points[:1], strict=True))

        @cache
        def crossings(y: float) -> list[float]:
            return sorted(x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in edges if (y0 > y) != (y1 > y))

        return lambda x, y: bisect_right(crossings(y), x) % 2 == 1


def _turned(x: float, y: float, degrees: float) -> Point:
    if not degrees:
        return x, y
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    # Rounding keeps a quarter turn exact, so that a point on the edge of a cell stays on it.
    return round(x * cos - y * sin, 6), round(x * sin + y * cos, 6)
