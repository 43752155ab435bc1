"""The kinds of array that the rules use, and arithmetic on them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Reals = NDArray[np.float64]
Whole = NDArray[np.intp]
Mask = NDArray[np.bool_]

NOBODY = -1
TINY = 1e-9


@dataclass
class Table:
    """Each field is an array, with one entry for each row."""

    def keep(self, rows: Mask) -> Whole:
        """Drop the other rows. Returns where each old row has gone; NOBODY, as an index, leads to NOBODY."""
        for name, column in vars(self).items():
            setattr(self, name, column[rows])
        return np.append(np.where(rows, np.cumsum(rows) - 1, NOBODY), NOBODY)

    def extend(self, more: Self) -> None:
        for name, column in vars(self).items():
            setattr(self, name, np.concatenate((column, getattr(more, name))))


def unit(vectors: Points) -> Points:
    directions: Points = vectors / (np.abs(vectors) + TINY)
    return directions


def limited(vectors: Points, longest: Reals | float) -> Points:
    shortened: Points = vectors * np.minimum(1, longest / (np.abs(vectors) + TINY))
    return shortened


def confined(points: Points, least: float, most: float) -> Points:
    return np.minimum(np.maximum(points.view(np.float64), least), most).view(np.complex128)


def totals(groups: Whole, vectors: Points, count: int) -> Points:
    sums = np.zeros(count, np.complex128)
    np.add.at(sums, groups, vectors)
    return sums


def least_of_each(groups: Whole, values: Reals, count: int) -> Whole:
    """The index of the least value in each group that has any. Of equal ones it is the last."""
    least, winners = np.full(count, np.inf), np.full(count, NOBODY)
    np.minimum.at(least, groups, values)
    tied = np.flatnonzero(values == least[groups])
    np.maximum.at(winners, groups[tied], tied)
    return winners.compress(winners != NOBODY)
