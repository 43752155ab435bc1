"""Long paths are found by waves of bits, and winding ones by A* after all. Both must be as cheap as a flood says."""

import random
from itertools import pairwise

import pytest

from srpg.grid.search import IMPASSABLE, cheapest_path
from srpg.grid.shape import grid_of


def cheapest_costs(grid, costs, start, blocked):
    best, changed = {start: 0}, [start]
    for cell in changed:
        for step in grid.adjacent[cell] if cell not in blocked else ():
            if costs[step] < IMPASSABLE and best[cell] + costs[step] < best.get(step, 1 << 30):
                best[step] = best[cell] + costs[step]
                changed.append(step)
    return best


@pytest.mark.parametrize("stagger", ["", "even columns"])
@pytest.mark.parametrize("kinds", [(1, 1, 2, 3, IMPASSABLE), (9, 20), (1, 2, IMPASSABLE)])
def test_a_long_path_is_the_cheapest(stagger, kinds):
    grid, dice = grid_of(40, 12, stagger), random.Random(1)
    for _ in range(12):
        costs = bytes(dice.choices(kinds, k=len(grid.cells)))
        start, goal = grid.index((1, 5)), grid.index((38, 6))
        blocked = {goal, *dice.sample(range(len(costs)), 15)} - {start}
        path = cheapest_path(grid, costs, start, goal, blocked)
        assert (path and sum(costs[cell] for cell in path[1:])) == cheapest_costs(grid, costs, start, blocked).get(goal)
        if path:
            assert (path[0], path[-1]) == (start, goal)
            assert all(step in grid.adjacent[cell] and cell not in blocked for cell, step in pairwise(path))
