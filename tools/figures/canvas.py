"""A layer of palette indices, and the shapes that are painted on it."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tools.figures.geometry import bearing, heading
from tools.figures.inks import LEGEND, OUTLINE, Ink

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]

WIDTH, HEIGHT = 176, 168
ANCHOR_X, ANCHOR_Y = 88, 136
LIGHT = heading(40)

# The small offset keeps pixel centres off the edges of shapes, where rounding would differ between machines.
_CENTRES = (np.arange(WIDTH) - ANCHOR_X + 0.503) + 1j * (ANCHOR_Y - np.arange(HEIGHT)[:, None] - 0.507)


def _window(points: Sequence[complex], margin: float = 0) -> tuple[slice, slice]:
    columns = [ANCHOR_X + point.real for point in points]
    rows = [ANCHOR_Y - point.imag for point in points]
    top, bottom, left, right = (
        max(0, int(edge))
        for edge in (min(rows) - margin, max(rows) + margin + 1, min(columns) - margin, max(columns) + margin + 1)
    )
    return slice(top, bottom), slice(left, right)


def _shifted(mask: Mask, right: int, up: int) -> Mask:
    return np.roll(mask, (-up, right), (0, 1))


def _rim(mask: Mask) -> Mask:
    """The pixels that touch the mask from outside."""
    grown = mask.copy()
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown & ~mask


def _inside(corners: Sequence[complex]) -> Mask:
    window = _window(corners)
    centres = _CENTRES[window]
    start = np.array(corners)[:, None, None]
    end = np.roll(start, 1, 0)
    x, y = centres.real[:1], centres.imag[:, :1]
    straddles = (start.imag > y) != (end.imag > y)
    slope = (end.real - start.real) / np.where(end.imag == start.imag, 1, end.imag - start.imag)
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[window] = (straddles & (x < start.real + (y - start.imag) * slope)).sum(0) % 2
    return mask


@cache
def _read(grid: str) -> Pixels:
    rows = grid.split()
    width = max(map(len, rows))
    return np.array([[LEGEND[char] for char in row.ljust(width, ".")] for row in rows], np.uint8)


class Canvas:
    def __init__(self) -> None:
        self.pixels: Pixels = np.zeros((HEIGHT, WIDTH), np.uint8)

    def fill(self, corners: Sequence[complex], colour: int) -> None:
        self.pixels[_inside(corners)] = colour

    def tint(self, corners: Sequence[complex], colour: int) -> None:
        """Fill a polygon only where there is paint already."""
        self.pixels[_inside(corners) & (self.pixels > 0)] = colour

    def mass(self, corners: Sequence[complex], ink: Ink, shadow: int = 2) -> None:
        """Fill a polygon as a solid: a lit rim at the upper right, and `shadow` pixels of shade at the lower left."""
        mask = _inside(corners)
        self.pixels[mask] = ink + 2
        self.pixels[mask & ~_shifted(mask, -1, -1 - shadow // 3)] = ink + 3
        self.pixels[mask & ~_shifted(mask, shadow // 2, shadow)] = ink + 1

    def rod(self, start: complex, end: complex, radii: tuple[float, float], ink: Ink, capped: bool = True) -> None:
        """A tapered cylinder, shaded by its normal, with round ends or square ones."""
        window = _window((start, end), max(radii))
        direction, length = heading(bearing(end - start)), max(abs(end - start), 0.01)
        local = (_CENTRES[window] - start) / direction
        share = np.clip(local.real / length, 0, 1)
        normal = (local - share * length) / (radii[0] + (radii[1] - radii[0]) * share)
        mask = (abs(normal) <= 1) & (capped | (abs(local.real - length / 2) <= length / 2))
        lit = normal.imag * np.sign((LIGHT / direction).imag + 0.01)
        tones = 1 + (lit > -0.2) + (lit > 0.5)
        self.pixels[window][mask] = (ink + tones)[mask]

    def line(self, start: complex, end: complex, colour: int) -> None:
        span = end - start
        steps = np.linspace(start, end, round(max(abs(span.real), abs(span.imag))) + 1) + (0.003 + 0.007j)
        self.pixels[ANCHOR_Y - 1 - np.floor(steps.imag).astype(int), ANCHOR_X + np.floor(steps.real).astype(int)] = (
            colour
        )

    def stamp(self, grid: str, foot: complex, shear: float = 0) -> None:
        """Copy a text grid with the middle of its lower edge at `foot`. Shearing leans it and keeps every pixel."""
        rows = _read(grid)
        for height, row in enumerate(rows[::-1]):
            left = ANCHOR_X + round(foot.real) + round(shear * height) - len(row) // 2
            np.copyto(self.pixels[ANCHOR_Y - 1 - round(foot.imag) - height, left : left + len(row)], row, where=row > 0)

    def lay(self, part: "Canvas", edge: int = 0) -> None:
        """Put a part on top. What it overlaps gets an edge, in tone `edge` of its own ramp or darker."""
        rim = _rim(part.pixels > 0) & (self.pixels > 0)
        self.pixels[rim] = np.minimum(self.pixels[rim], self.pixels[rim] // 4 * 4 + edge)
        self.overlay(part)

    def lay_outlined(self, part: "Canvas") -> None:
        """Put a part on top with the full outline, which keeps it apart from a ground as pale as itself."""
        self.pixels[_rim(part.pixels > 0) & (self.pixels > 0)] = OUTLINE
        self.overlay(part)

    def overlay(self, part: "Canvas") -> None:
        np.copyto(self.pixels, part.pixels, where=part.pixels > 0)

    def underlay(self, part: "Canvas") -> None:
        np.copyto(self.pixels, part.pixels, where=self.pixels == 0)

    def recolour(self, old: Ink, new: Ink) -> None:
        matching = self.pixels // 4 * 4 == old
        self.pixels[matching] = self.pixels[matching] % 4 + new

    def despeckle(self) -> None:
        """Clear pixels with no neighbour, which the thin end of a shape leaves."""
        solid = self.pixels > 0
        beside = [_shifted(solid, right, up) for right in (-1, 0, 1) for up in (-1, 0, 1) if right or up]
        self.pixels[~np.any(beside, axis=0)] = 0

    def outline(self) -> None:
        self.pixels[_rim(self.pixels > 0)] = OUTLINE

    def mirror(self) -> None:
        self.pixels = self.pixels[:, ::-1].copy()

    def lift(self, height: int) -> None:
        self.pixels = np.roll(self.pixels, -height, 0)

    def tumble(self, quarters: int, centre: complex) -> None:
        """Turn clockwise by right angles, which loses no pixels."""
        row, column, radius = ANCHOR_Y - round(centre.imag), ANCHOR_X + round(centre.real), 60
        padded = np.pad(self.pixels, radius)
        square = padded[row : row + 2 * radius, column : column + 2 * radius]
        square[:] = np.rot90(square, -quarters).copy()
        self.pixels = padded[radius:-radius, radius:-radius]


def stamped(grid: str, foot: complex, shear: float = 0) -> Canvas:
    part = Canvas()
    part.stamp(grid, foot, shear)
    return part
