"""Grid geometry from the cells' centres and scipy, sharing no code with srpg.grid."""

from functools import cache

import numpy as np
from scipy.sparse.csgraph import dijkstra, shortest_path


def cells_of(width, height):
    return [(x, y) for y in range(height) for x in range(width)]


def _centre(x, y, stagger):
    if not stagger:
        return x, y
    line, along = (y, x) if stagger.endswith("rows") else (x, y)
    return line * 3**0.5 / 2, along + (line % 2 == stagger.startswith("odd")) / 2


@cache
def touching(width, height, stagger):
    """For each pair of indices, whether the cells are neighbours."""
    centres = np.array([_centre(x, y, stagger) for x, y in cells_of(width, height)], float)
    return np.isclose(np.linalg.norm(centres[:, None] - centres, axis=2), 1)


@cache
def steps(width, height, stagger):
    """For each pair of indices, the distance."""
    return shortest_path(touching(width, height, stagger).astype(float), unweighted=True).astype(int)


def cheapest(width, height, stagger, costs, start):
    """The cost of every cell that can be reached. A cost of 0 means that a cell cannot be entered."""
    totals = dijkstra(touching(width, height, stagger) * np.array(costs, float), indices=start)
    return {pos: int(total) for pos, total in zip(cells_of(width, height), totals, strict=True) if total < np.inf}
