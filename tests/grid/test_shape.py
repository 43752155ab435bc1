import random
from itertools import pairwise, product

import pytest

from srpg.grid.layout import STAGGERS
from srpg.grid.shape import grid_of
from tests.grid import oracle

pytestmark = pytest.mark.parametrize(
    "shape", [(*size, stagger) for size in ((6, 5), (3, 3), (2, 4), (1, 4), (4, 1)) for stagger in STAGGERS], ids=str
)
SPANS = [(1, 1), (2, 2), (0, 2), (3, 8)]


def within(shape, starts, nearest, farthest):
    steps = oracle.steps(*shape)
    cells = enumerate(oracle.cells_of(*shape[:2]))
    return [pos for index, pos in cells if any(nearest <= steps[start, index] <= farthest for start in starts)]


def test_distances_count_steps_between_touching_cells(shape):
    grid = grid_of(*shape)
    assert [[grid.distance(a, b) for b in grid.cells] for a in grid.cells] == oracle.steps(*shape).tolist()


def test_rings_and_neighbours(shape):
    grid = grid_of(*shape)
    for index, pos in enumerate(grid.cells):
        assert sorted(grid.neighbours(pos)) == sorted(within(shape, [index], 1, 1))
        assert all(grid.ring(pos, *span) == within(shape, [index], *span) for span in SPANS)


def test_a_region_spreads_without_wrapping_round_a_side(shape):
    grid, dice = grid_of(*shape), random.Random(1)
    for span, count in product(SPANS, (0, 1, 1, 1, 2, 4)):
        starts = dice.sample(range(len(grid.cells)), count)
        assert grid.positions(grid.spread(grid.bits(starts), *span)) == set(within(shape, starts, *span))


def test_a_line_is_a_shortest_walk(shape):
    grid = grid_of(*shape)
    for start, goal in product(grid.cells, repeat=2):
        line = grid.line(start, goal)
        assert (line[0], line[-1], len(line)) == (start, goal, grid.distance(start, goal) + 1)
        assert all(grid.distance(*step) == 1 for step in pairwise(line))
