"""Who is near whom, by a spatial grid, so that the work grows with the crowd and not with its square."""

from typing import NamedTuple

import numpy as np

from srpg.swarm.arrays import Mask, Points, Reals, Whole

_COLUMN = 1 << 16
# Cells are numbered down each column, so the nine round a cell are three runs. These are their starts, then their ends.
_RUNS = np.array([[-_COLUMN], [0], [_COLUMN]]) + np.array([-1, 2]).reshape(2, 1, 1)


class Pairs(NamedTuple):
    seeker: Whole
    found: Whole
    offset: Points  # from the seeker
    distance: Reals

    def where(self, wanted: Mask) -> "Pairs":
        rows = wanted.nonzero()[0]
        return Pairs(self.seeker[rows], self.found[rows], self.offset[rows], self.distance[rows])


def pairs_within(seekers: Points, others: Points, radius: float) -> Pairs:
    """No coordinate may be negative. A point that is in both arrays finds itself."""
    cells = _cells(others, radius)
    order = cells.argsort(kind="stable")
    own_cells = cells if seekers is others else _cells(seekers, radius)
    # A search is much quicker when what it looks for is in order too.
    own_order = order if seekers is others else own_cells.argsort(kind="stable")
    starts, ends = cells[order].searchsorted(own_cells[own_order] + _RUNS).reshape(2, -1)
    lengths = ends - starts
    seeker = np.concatenate((own_order,) * 3).repeat(lengths)
    found = order[np.arange(len(seeker)) + (ends - lengths.cumsum()).repeat(lengths)]
    offset = others[found] - seekers[seeker]
    distance = np.abs(offset)
    return Pairs(seeker, found, offset, distance).where(distance <= radius)


def _cells(points: Points, side: float) -> Whole:
    places = (points.view(np.float64) / side).astype(np.intp)
    return places[::2] * _COLUMN + places[1::2]
