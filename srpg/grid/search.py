"""Flood fill and A* over entry costs. Costs are small whole numbers, so lists of buckets replace a heap."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from srpg.grid.shape import Grid

IMPASSABLE = 99


def flood(grid: Grid, costs: bytes, start: int, budget: int, blocked: Container[int] = ()) -> dict[int, int]:
    """The cost of every cell within `budget`, which must be below IMPASSABLE.

    A step costs the same from every side, so the first way found into a cell, cheapest first, is the best.
    """
    adjacent = grid.adjacent
    best = {start: 0}
    buckets: list[list[int]] = [[] for _ in range(budget + 1)]
    buckets[0].append(start)
    for spent in range(budget):
        for cell in buckets[spent]:
            for step in adjacent[cell]:
                if step not in best:
                    total = spent + costs[step]
                    if total <= budget and step not in blocked:
                        best[step] = total
                        buckets[total].append(step)
    return best


def flood_bits(grid: Grid, cells_by_cost: Mapping[int, int], starts: Mapping[int, int], blocked: int = 0) -> int:
    """Every cell that some start can reach. `starts` maps a budget to the cells that set out with it."""
    budget = max(starts)
    waves = [starts.get(left, 0) for left in range(budget + 1)]
    reached = 0
    for left in range(budget, 0, -1):
        if wave := waves[left] & ~reached:
            reached |= wave
            edge = grid.spread(wave) & ~blocked
            for cost, cells in cells_by_cost.items():
                if cost <= left:
                    waves[left - cost] |= edge & cells
    return reached | waves[0]


def cheapest_path(grid: Grid, costs: bytes, start: int, goal: int, blocked: Iterable[int] = ()) -> list[int] | None:
    """A*. Among equal estimates the newest cell goes first, which runs straight at the goal on open ground."""
    adjacent, cells, distance = grid.adjacent, grid.cells, grid.distance
    target = cells[goal]
    best = dict.fromkeys(blocked, -1)
    best[start] = 0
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
                if cost < IMPASSABLE and (step not in best or total < best[step]):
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
