"""Turns written paths into masks.

A path is points such as `40,12 52,9 60,20!`, joined by a smooth curve that has a corner at each `!`.
A bar separates several paths. A stroke begins with its width: `6: 40,12 52,9`.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

SIZE = 96
SUBPIXELS = 4
Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
Y, X = np.mgrid[:SIZE, :SIZE].astype(float)


@dataclass(frozen=True)
class Stroke:
    """A thick curve. Each pixel knows how far `along` it lies, 0 to 1, and how far `off` its middle, 0 to 1."""

    mask: Mask
    along: Field
    off: Field


def points(path: str) -> Field:
    return np.array([[float(number) for number in word.rstrip("!").split(",")] for word in path.split()])


def curve(path: str, closed: bool = False) -> Field:
    """Points about a third of a pixel apart."""
    knots = points(path)
    sharp = [word.endswith("!") for word in path.split()]
    if not closed:
        sharp[0] = sharp[-1] = True
    headings = np.roll(knots, -1, axis=0) - np.roll(knots, 1, axis=0)
    headings /= np.maximum(np.hypot(*headings.T), 1e-6)[:, None]
    pieces = []
    for start in range(len(knots) - (not closed)):
        end = (start + 1) % len(knots)
        chord = knots[end] - knots[start]
        length = np.hypot(*chord)
        leave, arrive = (chord if sharp[knot] else headings[knot] * length for knot in (start, end))
        t = np.linspace(0, 1, int(length * 3) + 2)[:, None]
        pieces.append(knots[start] + chord * t * t * (3 - 2 * t) + (leave * (1 - t) - arrive * t) * t * (1 - t))
    return np.concatenate(pieces)


def spaced(path: str, gap: float) -> Field:
    """Points along a path, about `gap` pixels apart."""
    samples = curve(path)
    count = round(np.hypot(*np.diff(samples, axis=0).T).sum() / gap) + 1
    return samples.take(np.linspace(0, len(samples) - 1, count).astype(int), axis=0)


@cache
def area(paths: str) -> Mask:
    image = Image.new("L", (SIZE * SUBPIXELS,) * 2)
    for path in paths.split("|"):
        ImageDraw.Draw(image).polygon(((curve(path, closed=True) + 0.5) * SUBPIXELS).ravel().tolist(), fill=255)
    return np.array(image.reduce(SUBPIXELS)) > 127


@cache
def line(paths: str) -> Mask:
    """Curves one pixel thick, without doubled corners."""
    mask = np.zeros((SIZE, SIZE), bool)
    for path in paths.split("|"):
        kept: list[tuple[int, int]] = []
        for x, y in np.floor(curve(path) + 0.501).astype(int).clip(0, SIZE - 1):
            if len(kept) > 1 and max(abs(x - kept[-2][0]), abs(y - kept[-2][1])) == 1 and (x, y) != kept[-1]:
                kept.pop()
            if (x, y) not in kept[-1:]:
                kept.append((x, y))
        for x, y in kept:
            mask[y, x] = True
    return mask


@cache
def strokes(paths: str, root: float = 1, tip: float = 1) -> list[Stroke]:
    """Thick curves. `root` and `tip` are the widths of their ends, as shares of the width of their middles."""
    made = []
    for entry in paths.split("|"):
        width, path = entry.split(":")
        samples = curve(path)[::2]
        t = np.linspace(0, 1, len(samples))
        swell = np.where(t < 0.4, 1 - (1 - root) * (1 - t / 0.4) ** 2, 1 - (1 - tip) * ((t - 0.4) / 0.6) ** 2)
        radius = np.maximum(swell * float(width) / 2, 0.45)
        reach = ((X[..., None] - samples[:, 0]) ** 2 + (Y[..., None] - samples[:, 1]) ** 2) / radius**2
        off = np.sqrt(reach.min(axis=-1))
        made.append(Stroke(off <= 1, t[reach.argmin(axis=-1)], off))
    return made


def band(paths: str, root: float = 1, tip: float = 1) -> Mask:
    return np.asarray(np.any([stroke.mask for stroke in strokes(paths, root, tip)], axis=0))


def oval(x: float, y: float, across: float, down: float) -> Mask:
    return np.asarray(np.hypot((X - x) / (across + 0.3), (Y - y) / (down + 0.3)) <= 1)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """Move a mask. What touches the frame is taken to go on beyond it."""
    rows, columns = ((np.arange(SIZE) - step).clip(0, SIZE - 1) for step in (down, right))
    return mask.take(rows, axis=0).take(columns, axis=1)


def grown(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def lighting(mask: Mask, softness: float | None = None) -> Field:
    """How squarely a shape, puffed up like a cushion, faces the light: -1 at its lower left, 1 at its upper right."""
    softness = softness or max(1.0, mask.sum() / max(1, (grown(mask) & ~mask).sum()) * 0.9)
    blur = np.exp(-(((X - Y) / softness) ** 2) / 2)
    blur /= blur.sum(axis=1, keepdims=True)
    down, right = np.gradient(blur @ mask @ blur.T)
    return np.asarray(np.round((down * 0.65 - right * 0.75) * softness * 2.5, 4))
