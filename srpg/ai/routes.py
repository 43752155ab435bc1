"""How far every cell is, by path cost, from the nearest of some goals."""

from collections import defaultdict
from functools import lru_cache

from srpg.ai.orders import Sliced
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Grid

FAR = 1 << 20
_CELLS_A_SLICE = 2000


class Route:
    """A flood outwards from the goals that goes only as far as it is asked to. `left` is FAR where it has not been."""

    def __init__(self, grid: Grid, costs: bytes, goals: tuple[int, ...]) -> None:
        self.left = [FAR] * len(costs)
        for goal in goals:
            self.left[goal] = 0
        self._grid, self._costs = grid, costs
        self._buckets: defaultdict[int, list[int]] = defaultdict(list, {1: list(goals)})
        self._spent = 0

    def reaches(self, cell: int, margin: int = 0) -> Sliced[bool]:
        """Whether a way leads from the cell to a goal. The flood goes on for `margin` beyond it."""
        left, buckets, costs, adjacent = self.left, self._buckets, self._costs, self._grid.adjacent
        work = 0
        while buckets and self._spent < left[cell] + margin:
            self._spent = spent = self._spent + 1
            bucket = buckets.pop(spent, ())
            for source in bucket:
                for step in adjacent[source]:
                    if left[step] == FAR:
                        left[step] = spent
                        if (cost := costs[step]) < IMPASSABLE:
                            buckets[spent + cost].append(step)
            work += len(bucket) + 1
            if work > _CELLS_A_SLICE:
                work = 0
                yield
        return left[cell] < FAR


@lru_cache(maxsize=96)
def route_to(grid: Grid, costs: bytes, goals: tuple[int, ...]) -> Route:
    """Units that move alike and want the same goals share one flood."""
    return Route(grid, costs, goals)


@lru_cache(maxsize=32)
def with_doors_open(costs: bytes, doors: tuple[int, ...]) -> bytes:
    opened = bytearray(costs)
    for door in doors:
        opened[door] = 1
    return bytes(opened)
