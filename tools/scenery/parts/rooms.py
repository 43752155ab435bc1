"""The shell of a room: floor, columns, windows and hangings."""

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, grown, moved, relief, rim
from tools.scenery.noise import speckle
from tools.scenery.parts.buildings import archway
from tools.scenery.parts.land import plan


def paving(c: Canvas, where: Mask, tones: Ramp, scale: float = 2, chequer: float = 0) -> None:
    """Flagstones in perspective, laid in a running bond unless they are chequered."""
    u, v = plan(c, 30)
    row = np.floor(v * scale * 1.5)
    column = np.floor(u * scale * 1.3 + (0 if chequer else row * 0.5))
    joint = (row != np.roll(row, 1, 0)) | (column != np.roll(column, 1, 1))
    stone = 3 + speckle(column, row) * 0.7 - 0.35 + (row + column) % 2 * chequer + c.noise(10, 2.5) * 0.3
    c.shade(where, tones, np.where(joint, 2, stone + np.roll(joint, 1, 0) * 0.5) - rim(where, 0, -3), 0.2)


def column(c: Canvas, x: int, foot: int, half: int, tones: Ramp, top: int = -20) -> None:
    c.tint(ramps.SHADOW, c.oval(x - half, foot, half * 2.4, half * 0.4) * 0.3)
    end = np.minimum(foot - c.y, c.y - top) / half
    girth = half * np.select([end < 0.6, end < 0.95, end < 1.2], [1.45, 1.3, 1.12], 1)
    across = np.clip((c.x - x) / girth, -1, 1)
    mask = (abs(across) < 1) & (end > 0)
    flutes = (np.arcsin(across) * 2.2 % 1 < 0.3) & (end >= 1.2)
    ledge = girth != np.roll(girth, 1, 0)
    tone = 2.8 + np.sin(across * 2.4 + 0.3) * np.where(end < 0.6, 0.6, 1.5) - flutes * 0.9
    c.shade(mask, tones, tone + ledge - np.roll(ledge, -1, 0) * 1.3 - rim(mask, -1, 0), 0.2)


def window(c: Canvas, x: int, top: int, half: int, sill: int, tones: Ramp, glass: Ramp = ramps.DAY_SKY) -> Mask:
    opening = archway(c, x, top, half, sill, tones, 4)
    c.shade(opening, glass, 2 + (c.y - top) / (sill - top) * 3 + speckle((c.x + c.y) / 6, (c.x - c.y) / 6) - 0.5)
    c.paint(opening & (((c.x + c.y) % 6 == 0) | ((c.x - c.y) % 6 == 0)), glass[0])
    c.paint(opening & ((c.x == x) | (c.y == top + half + 3) | rim(opening, 2, -1)), tones[0])
    ledge = c.box(x - half - 5, sill, half * 2 + 11, 3)
    c.shade(ledge, tones, 3 + relief(ledge) * 1.6)
    return opening


def shaft(c: Canvas, x: float, top: float, half: float, floor: float) -> None:
    """Daylight slanting from a window to a pool on the floor."""
    inside = abs(c.x - x + (c.y - top) * 0.45) < half * (1 + (c.y - top) / 130)
    pool = abs(c.y - floor) < 6
    c.tint(ramps.SUNLIGHT, (inside & (c.y > top) & (c.y < floor + 6)) * (0.11 + pool * 0.11), step=0.11, dither=0)


def hanging(c: Canvas, x: int, top: int, half: int, length: int, tones: Ramp = ramps.CRIMSON) -> None:
    """A banner with a gold border and an ear of wheat."""
    cloth = (abs(c.x - x) <= half) & (c.y >= top) & (c.y < top + length - abs(c.x - x) * 0.8)
    c.tint(ramps.SHADOW, moved(cloth, -2, 2) * 0.3)
    folds = np.sin((c.x - x) * 0.7) * 0.6
    c.shade(cloth, tones, 2.9 + folds + relief(cloth), 0.4)
    c.shade(grown(~cloth, 2) & ~grown(~cloth), ramps.BRASS, 2.5 + folds)
    c.shade(wheat_ear(c, x, top + length * 0.45, half * 0.9), ramps.BRASS, 3.0 + (c.x > x))
    rod = c.box(x - half - 3, top - 1, half * 2 + 7, 2)
    c.shade(rod, ramps.BRASS, 2 + rim(rod, 0, -1) * 1.0)


def wheat_ear(c: Canvas, x: float, y: float, size: float) -> Mask:
    """The device of the vale."""
    grains = (abs(c.x - x) < size * 0.5) & (abs(c.y - y + abs(c.x - x) + 1) < size * 0.7)
    return (grains & ((c.y + abs(c.x - x)) % 3 < 2)) | c.line((x, y - size * 1.2), (x, y + size * 1.2))


def carpet(c: Canvas, where: Mask) -> None:
    c.shade(where, ramps.CRIMSON, 3 + c.noise(14, 3) * 0.4 - rim(where, 0, 1) * 2, 0.7)
    c.paint(grown(~where, 3) & ~grown(~where, 2), ramps.BRASS[3])
    c.paint(grown(~where, 6) & ~grown(~where, 5) & (c.x % 4 < 2), ramps.BRASS[2])


def dais(c: Canvas, x: int, top: int, half: int, tones: Ramp) -> None:
    for step in range(3):
        block = c.box(x - half - step * 9, top + step * 5, (half + step * 9) * 2 + 1, 5)
        tread = rim(block, 0, -2) * 2.0 - rim(block, 0, 1)
        c.shade(block, tones, 2.3 + tread)
        c.shade(block & (abs(c.x - x) < 15 + step * 2), ramps.CRIMSON, 2.2 + tread)
