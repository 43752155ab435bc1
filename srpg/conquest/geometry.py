"""A square board whose edges may join."""

from functools import cache, lru_cache
from math import isqrt

from srpg.grid.shape import Pos

STEPS: dict[str, Pos] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Geometry:
    def __init__(self, size: int, torus: bool) -> None:
        self.size, self.torus = size, torus
        self.tiles = tuple((x, y) for y in range(size) for x in range(size))
        self.within = lru_cache(maxsize=8192)(self._within)
        self.beside = {
            pos: {way: tile for way, step in STEPS.items() if (tile := self._shifted(pos, *step))} for pos in self.tiles
        }
        """Each tile's neighbours, by direction."""

    def steps_between(self, one: Pos, other: Pos) -> int:
        gaps = abs(one[0] - other[0]), abs(one[1] - other[1])
        return sum(min(gap, self.size - gap) if self.torus else gap for gap in gaps)

    def _shifted(self, pos: Pos, across: int, down: int) -> Pos | None:
        x, y = pos[0] + across, pos[1] + down
        if self.torus:
            return x % self.size, y % self.size
        return (x, y) if 0 <= x < self.size and 0 <= y < self.size else None

    def _within(self, pos: Pos, reach: int) -> tuple[tuple[Pos, int], ...]:
        """The tiles up to this squared distance away, each with its own, nearest first."""
        span, found = range(-isqrt(reach), isqrt(reach) + 1), dict[Pos, int]()
        for squared, across, down in sorted((x * x + y * y, x, y) for x in span for y in span):
            if squared <= reach and (tile := self._shifted(pos, across, down)):
                found.setdefault(tile, squared)
        return tuple(found.items())


@cache
def geometry_of(size: int, torus: bool) -> Geometry:
    return Geometry(size, torus)
