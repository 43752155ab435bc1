"""Flood fill and A* over entry costs. Costs are small whole numbers, so lists of buckets replace a heap."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping

import numpy as np

from srpg.grid.shape import Grid

IMPASSABLE = 99
_FAR = 30  # steps: farther than any one move
_MOST_WINDING = 4


def flood_rings(grid: Grid, costs: bytes, start: int, budget: int, blocked: Container[int] = ()) -> list[list[int]]:
    """The cells within `budget`, which must be below IMPASSABLE, listed by their cost.

    A step costs the same from every side, so the first way found into a cell, cheapest first, is the best.
    """
    adjacent = grid.adjacent
    unseen = bytearray(costs)
    unseen[start] = IMPASSABLE
    rings = [[start]]
    for _ in range(budget):
        rings.append([])
    for spent in range(budget):
        left = budget - spent
        for cell in rings[spent]:
            for step in adjacent[cell]:
                if (cost := unseen[step]) <= left and step not in blocked:
                    rings[spent + cost].append(step)
                    unseen[step] = IMPASSABLE
    return rings


def flood(grid: Grid, costs: bytes, start: int, budget: int, blocked: Container[int] = ()) -> dict[int, int]:
    """The cost of every cell within `budget`."""
    return {cell: cost for cost, ring in enumerate(flood_rings(grid, costs, start, budget, blocked)) for cell in ring}


def flood_bits(grid: Grid, cells_by_cost: Mapping[int, int], starts: Mapping[int, int], blocked: int = 0) -> int:
    """Every cell that some start can reach. `starts` maps a budget to the cells that set out with it.

    A step takes as long for many cells as for few, so nothing is gained by leaving out those already reached.
    """
    waves, reached, free = dict(starts), 0, grid.everything ^ blocked
    for left in range(max(starts), 0, -1):
        if wave := waves.get(left):
            reached |= wave
            edge = grid.spread(wave, within=free)
            for cost, cells in cells_by_cost.items():
                if (after := left - cost) >= 0:
                    waves[after] = waves[after] | edge & cells if after in waves else edge & cells
    return reached | waves.get(0, 0)


def cheapest_path(grid: Grid, costs: bytes, start: int, goal: int, blocked: Collection[int] = ()) -> list[int] | None:
    """Both ends included. A blocked cell may be the goal, but is never passed through."""
    if grid.distance(grid.cells[start], grid.cells[goal]) > _FAR and (
        found := _path_by_waves(grid, costs, start, goal, blocked)
    ):
        return found
    return _a_star(grid, costs, start, goal, blocked)


def cells_by_value(values: bytes, wanted: Iterable[int]) -> dict[int, int]:
    """For each wanted value that some cell has, those cells as bits."""
    array = np.frombuffer(values, np.uint8)
    return {
        value: int.from_bytes(np.packbits(array == value, bitorder="little").tobytes(), "little")
        for value in wanted
        if value in values
    }


def _path_by_waves(grid: Grid, costs: bytes, start: int, goal: int, blocked: Collection[int]) -> list[int] | None:
    """Over rough ground A* looks at most cells in turn, where a wave of bits takes a step for all of them at once.

    None if there is no way, or only a winding one, whose thin waves would cost more than A*.
    """
    masks = cells_by_value(costs, range(IMPASSABLE)).items()
    unseen = grid.everything ^ (grid.bits(cell for cell in blocked if cell != goal) | 1 << start)
    waves, target = defaultdict[int, int](int, {0: 1 << start}), 1 << goal
    for spent in range(_MOST_WINDING * (grid.width + grid.height)):
        edge = grid.spread(waves[spent], within=unseen)
        if edge & target:
            return _walk_waves_back(grid, costs, waves, goal, spent) if costs[goal] < IMPASSABLE else None
        unseen ^= edge
        for cost, cells in masks:
            waves[spent + cost] |= edge & cells
    return None


def _walk_waves_back(grid: Grid, costs: bytes, waves: Mapping[int, int], goal: int, spent: int) -> list[int]:
    path = [goal]
    while spent >= 0:
        cell = next(step for step in grid.adjacent[path[-1]] if waves[spent] >> step & 1)
        path.append(cell)
        spent -= costs[cell]
    return path[::-1]


def _a_star(grid: Grid, costs: bytes, start: int, goal: int, blocked: Container[int]) -> list[int] | None:
    """Among equal estimates the newest cell goes first, which runs straight at the goal on open ground."""
    adjacent, cells, distance = grid.adjacent, grid.cells, grid.distance
    target = cells[goal]
    best = {start: 0}
    came_from: dict[int, int] = {}
    buckets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list, {0: [(start, 0)]})
    while buckets:
        estimate = min(buckets)
        bucket = buckets[estimate]
        while bucket:
            cell, spent = bucket.pop()
            if cell == goal:
                return _walk_back(came_from, goal)
            if spent > best[cell]:
                continue
            for step in adjacent[cell]:
                cost = costs[step]
                total = spent + cost
                is_open = cost < IMPASSABLE and (step not in blocked or step == goal)
                if is_open and (step not in best or total < best[step]):
                    best[step] = total
                    came_from[step] = cell
                    buckets[total + distance(cells[step], target)].append((step, total))
        del buckets[estimate]
    return None


def _walk_back(came_from: Mapping[int, int], goal: int) -> list[int]:
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return path[::-1]
