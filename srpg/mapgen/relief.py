"""The lie of the land: how high and how wet each cell is, and which way its water runs."""

from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from srpg.grid.shape import Grid, Pos
from srpg.mapgen.frame import Frame

Levels = NDArray[np.float64]
Landform = Literal["valley", "coast", "pass", "lakeland"]
LANDFORMS: tuple[Landform, ...] = get_args(Landform)

_SEA_SHARE: dict[Landform, float] = {"valley": 0, "coast": 0.14, "pass": 0, "lakeland": 0.05}


@dataclass(frozen=True)
class Relief:
    """`height` and `moisture` are by row and column. Each is a rank: a cell of 0.9 exceeds nine in ten."""

    grid: Grid
    height: Levels
    moisture: Levels
    sea_level: float

    def river_from(self, spring: Pos) -> list[Pos]:
        """Down to the sea, or else to the lowest cell. It fills any hollow on its way, and spills over the rim."""
        course = [spring]
        while (below := self._drainage[course[-1]][1]) is not None:
            course.append(below)
        return course

    def water_level(self, pos: Pos) -> float:
        return self._drainage[pos][0]

    @cached_property
    def _drainage(self) -> dict[Pos, tuple[float, Pos | None]]:
        """Each cell's water level and the neighbour that it drains into, found by flooding the land from below."""
        height = {(x, y): float(self.height[y, x]) for x, y in self.grid.cells}
        outlet = max(self.sea_level, min(height.values()))
        found: dict[Pos, tuple[float, Pos | None]] = {pos: (outlet, None) for pos in height if height[pos] <= outlet}
        shore = sorted((outlet, height[pos], pos) for pos in found)
        while shore:
            level, _, pos = heappop(shore)
            for near in self.grid.neighbours(pos):
                if near not in found:
                    found[near] = max(level, height[near]), pos
                    heappush(shore, (found[near][0], height[near], near))
        return found


def survey(frame: Frame, landform: Landform, dice: np.random.RandomState) -> Relief:
    """Noise is laid over a landform whose main feature runs between the armies, who start in the west and east."""
    south, east = np.meshgrid(np.linspace(-1, 1, frame.height), np.linspace(-1, 1, frame.width), indexing="ij")
    south *= dice.choice((-1, 1))
    meander = dice.choice((-1, 1)) * dice.uniform(0.1, 0.22) * np.sin(south * dice.uniform(3, 6))
    off_line = np.abs(east + dice.uniform(-0.45, 0.45) * south + meander)
    # A slope from north to south would cancel out in a mirror.
    slope = 1 - 2 * south**2 if frame.mirror else south
    form = {
        "valley": np.minimum(off_line, 0.55) * 1.5 + slope * 0.3 + south**2 * off_line * 1.2,
        "coast": np.minimum(off_line, 0.4) + slope * 0.8,
        "pass": south**2 * (1.3 - off_line) * 1.3 + np.abs(off_line - 0.1) * 0.2,
        "lakeland": np.minimum(np.hypot(off_line * 1.3, south * 0.8), 0.6) * 1.4 + south**2 * 0.7,
    }[landform]
    height = frame.evened(form + _noise(frame, dice, 5) * 0.33 + _noise(frame, dice, 2) * 0.14)
    moisture = frame.evened(_noise(frame, dice, 3) + _noise(frame, dice, 2) * 0.6 + np.maximum(east**4, south**4) * 0.5)
    return Relief(frame.grid, _ranked(height), _ranked(moisture), _SEA_SHARE[landform] or -1)


def _noise(frame: Frame, dice: np.random.RandomState, span: int) -> Levels:
    """From -1 to 1, with a rise or a dip about every `span` cells."""
    knots = dice.uniform(-1, 1, (frame.height // span + 2, frame.width // span + 2))
    for axis, length in enumerate((frame.height, frame.width)):
        before, part = np.divmod(np.arange(length), span)
        share = np.expand_dims((part / span) ** 2 * (3 - 2 * part / span), 1 - axis)
        knots = knots.take(before, axis) * (1 - share) + knots.take(before + 1, axis) * share
    return knots


def _ranked(levels: Levels) -> Levels:
    """Rounding keeps the last bits of a machine's arithmetic out of the map."""
    rounded = levels.round(9)
    return np.asarray(np.searchsorted(np.sort(rounded, axis=None), rounded) / levels.size)
