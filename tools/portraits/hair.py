"""Hair, beards, fur and feathers, built from tapering locks."""

import numpy as np

from srpg.core.palette import Ramp
from tools.portraits.canvas import Canvas, Shape, mask_of
from tools.portraits.paths import SIZE, X, Y, grown, lighting, oval, shifted, spaced, strokes


def locks(c: Canvas, paths: str, mass: Shape | None = None, shine: float = 19, ramp: Ramp | None = None) -> None:
    """Lay locks, each from root to tip, over a solid `mass`. A ring of light crosses them at the row `shine`."""
    ramp = ramp or c.hair
    made = strokes(paths, 0.45, 0)
    whole = np.array([lock.mask for lock in made]).any(axis=0)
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
        gleam = (ring < 1.2 + 2.2 * (np.round(lock.off * 4) % 2 == 0)) & (lock.off < 0.8)
        tone = np.where(lock.mask, base - 0.5 * underside + gleam, tone)
    c.part(whole, ramp, tone.clip(0, 3), drop=2)


def cropped(c: Canvas, mass: str, combing: str) -> None:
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
    """Lobes that lean left and right in turn, each lying over the next."""
    knots = spaced(path, width * 0.42)
    for index in reversed(range(len(knots) - 2)):
        start, end = knots[index], knots[index + 2]
        root = start + (end - start)[::-1] * (1, -1) * (0.34 if index % 2 else -0.34)
        (lobe,) = strokes(f"{width * 0.62}: {root[0]},{root[1]} {end[0]},{end[1]}", 0.8, 0.5)
        gleam = (lobe.off < 0.55) & (lobe.along < 0.6)
        c.part(lobe.mask, c.hair, 2.0 + gleam - ~shifted(lobe.mask, 1, -1) * 0.5, drop=0, edge=0.5)


def fur(c: Canvas, paths: str, ramp: Ramp, length: float = 10) -> None:
    """Rows of tufts that fall away from the neck."""
    for path in paths.split("|"):
        tufts = []
        for index, (x, y) in enumerate(spaced(path, 4)):
            lean, fall = (x - SIZE / 2) / 5 + index % 3 - 1, length - index * 7 % 4
            tufts.append(f"7: {x},{y} {x + lean * 0.7},{y + fall * 0.45} {x + lean},{y + fall}")
        locks(c, "|".join(tufts), shine=float(spaced(path, 4)[:, 1].mean()) + 5, ramp=ramp)
