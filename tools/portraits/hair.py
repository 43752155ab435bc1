"""Hair, beards, fur and feathers, built from tapering locks."""

from itertools import pairwise

import numpy as np

from srpg.core.palette import Ramp
from tools.portraits.canvas import Canvas, Shape, mask_of
from tools.portraits.paths import SIZE, X, Y, band, grown, lighting, oval, shifted, spaced, strokes


def locks(c: Canvas, paths: str, mass: Shape | None = None, shine: float = 18, ramp: Ramp | None = None) -> None:
    """Lay locks, each from root to tip, over a solid `mass`. A ring of light crosses them at the row `shine`."""
    ramp = ramp or c.hair
    made = strokes(paths, 0.45, 0)
    whole = band(paths, 0.45, 0)
    if mass is not None:
        whole |= mask_of(mass)
    light = lighting(whole, 7)
    base = 2.0 - 0.5 * (light < -0.1) - 0.5 * (light < -0.3)
    ring = np.abs(Y - shine + ((X - 50) / 13) ** 2)
    tone = base - 0.5
    for lock in made:
        parting = grown(lock.mask) & ~lock.mask & (lock.along > 0.15)
        tone = np.where(parting, base - np.where(lock.along > 0.55, 1.5, 1), tone)
        underside = ~shifted(lock.mask, 1, -1) & (lock.along > 0.4)
        # The ring is tallest down the middle of each lock, so that it zigzags across the head.
        gleam = (lock.off < 0.85) & (ring < 1.3) | (lock.off < 0.4) & (ring < 4.4 - lock.off * 5)
        tone = np.where(lock.mask, base - 0.5 * underside + gleam, tone)
    c.part(whole, ramp, tone.clip(0, 3), drop=2)


def cropped(c: Canvas, mass: Shape, combing: str) -> None:
    """Hair too short to fall in locks: a close cap with comb marks."""
    light = lighting(mask_of(mass))
    c.part(mass, c.hair, 2.0 + 0.5 * (light > 0.4) - (light < -0.2), drop=0, edge=0.5)
    c.crease(combing)


def curls(c: Canvas, paths: str, radius: float = 4, ramp: Ramp | None = None) -> None:
    for path in paths.split("|"):
        for index, (x, y) in enumerate(spaced(path, radius * 1.35)):
            y += index % 2 * 1.5
            curl = oval(x, y, radius, radius * 0.9)
            gleam = oval(x + 0.4, y - 0.3, radius - 1, radius - 1.2) & ~oval(x - 0.6, y + 1, radius - 1, radius - 1.2)
            c.part(curl, ramp or c.hair, 2.0 - (x < 36) * 0.5 + gleam - ~shifted(curl, 1, -2), edge=0.5)


def braid(c: Canvas, path: str, width: float) -> None:
    """Slanting lobes, each lying over the next."""
    c.part(f"{width - 2}: {path}", c.hair, 0.5)
    for start, end in reversed(list(pairwise(spaced(path, width * 0.62)))):
        step = end - start
        slant = step * 0.25 + step[::-1] * (0.42, -0.42)
        root, tip = start - slant, end + slant
        (lobe,) = strokes(f"{width * 0.62}: {root[0]},{root[1]} {tip[0]},{tip[1]}", 0.5, 0.4)
        gleam = (lobe.off < 0.55) & (np.abs(lobe.along - 0.45) < 0.22)
        c.part(lobe.mask, c.hair, 2.0 + gleam - ~shifted(lobe.mask, 0, -1) * 0.5, drop=0)


def fur(c: Canvas, paths: str, ramp: Ramp, length: float = 10) -> None:
    """Rows of tufts that fall away from the neck."""
    for path in paths.split("|"):
        tufts = []
        for index, (x, y) in enumerate(spaced(path, 4)):
            lean, fall = (x - SIZE / 2) / 5 + index % 3 - 1, length - index * 7 % 4
            tufts.append(f"7: {x},{y} {x + lean * 0.7},{y + fall * 0.45} {x + lean},{y + fall}")
        locks(c, "|".join(tufts), shine=float(spaced(path, 4)[:, 1].mean()) + 5, ramp=ramp)


def plaits(c: Canvas, paths: str) -> None:
    """Braids too thin to show lobes: cords with a beaded gleam."""
    for path in paths.split("|"):
        c.part(f"3.4: {path}", c.hair, 1.5, drop=0, edge=-0.5)
        for x, y in spaced(path, 3):
            c.fill(oval(x + 0.4, y, 0.8, 0.6) & c.last, c.hair, 3 if y < 26 else 2.5)
