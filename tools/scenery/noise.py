"""Repeatable random fields, sampled at any coordinates."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]

_SIZE = 256
# RandomState is the one NumPy generator whose stream is the same in every release.
_TABLE = np.random.RandomState(1).random_sample((_SIZE, _SIZE))


def speckle(u: Field, v: Field, seed: int = 0) -> Field:
    """One value from 0 to 1 for each unit square."""
    values: Field = _TABLE[
        (np.floor(v).astype(int) + seed * 37) % _SIZE, (np.floor(u).astype(int) + seed * 101) % _SIZE
    ]
    return values


def smooth(u: Field, v: Field, seed: int = 0) -> Field:
    """Swells from -1 to 1, about one unit across."""
    across, down = (t * t * (3 - 2 * t) for t in (u % 1, v % 1))
    top, bottom = (speckle(u, row, seed) * (1 - across) + speckle(u + 1, row, seed) * across for row in (v, v + 1))
    return (top * (1 - down) + bottom * down) * 2 - 1


def rough(u: Field, v: Field, seed: int = 0) -> Field:
    """Swells with finer swells upon them."""
    swells = smooth(u, v, seed) * 0.7
    for octave, (scale, weight) in enumerate(((2.1, 0.35), (4.3, 0.2)), 1):
        swells += smooth(u * scale, v * scale, seed + octave) * weight
    return swells


class Cells(NamedTuple):
    """A mosaic of irregular cells, as seen from each point."""

    value: Field  # From 0 to 1, the same throughout a cell.
    edge: Field  # 0 on a border between cells.
    du: Field  # The offset from the cell's centre.
    dv: Field


def cells(u: Field, v: Field, seed: int = 0) -> Cells:
    squares = [(np.floor(u) + i, np.floor(v) + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    du = np.array([u - column - speckle(column, row, seed) for column, row in squares])
    dv = np.array([v - row - speckle(column, row, seed + 1) for column, row in squares])
    value = np.array([speckle(column, row, seed + 2) for column, row in squares])
    distance = np.hypot(du, dv)
    nearest, ranked = distance.argmin(axis=0)[None], np.sort(distance, axis=0)
    value, du, dv = (np.take_along_axis(field, nearest, axis=0)[0] for field in (value, du, dv))
    return Cells(value, ranked[1] - ranked[0], du, dv)
