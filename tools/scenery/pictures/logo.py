"""The wordmark and the window icon."""

from collections.abc import Sequence

import numpy as np

from srpg.core.palette import OUTLINE, STEEL
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, grown, moved, relief, rim
from tools.scenery.effects.shapes import HOLY, shard, twinkle
from tools.scenery.parts.furniture import solid

# A stroke is a cubic curve whose control points are x, y and the half-width of the pen.
Stroke = Sequence[tuple[float, float, float]]

_GOLD = (*ramps.BRASS[:2], ramps.WHEAT[1], ramps.WHEAT[2], *ramps.BRASS[3:])
_STEM: list[Stroke] = [
    [(10, 3, 5), (10, 20, 4.4), (10, 36, 4.4), (10, 53, 5)],
    [(0, 56, 1), (6, 56, 1), (14, 56, 1), (20, 56, 1)],
    [(-1, 0, 1), (4, 0, 1.4), (8, 1, 2), (8, 9, 2)],
    [(-1, 56, 1), (4, 56, 1.4), (8, 55, 2), (8, 47, 2)],
    [(21, 56, 1), (16, 56, 1.4), (12, 55, 2), (12, 47, 2)],
]
_LETTERS: list[tuple[int, list[Stroke]]] = [
    (55, [
        [(35, 6, 1.4), (22, -5, 1), (4, 1, 2.5), (5, 14, 4.4)],
        [(5, 14, 4.4), (6, 27, 6.6), (34, 27, 6.6), (35, 42, 4.6)],
        [(35, 42, 4.6), (35, 57, 2.5), (14, 61, 1), (2, 49, 1.8)],
        [(36, 0, 1), (35, 5, 3), (35, 9, 2.6), (37, 15, 0.7)],
        [(0, 39, 0.7), (3, 46, 3), (3, 51, 3), (1, 57, 1)],
    ]),
    (104, [
        *_STEM,
        [(10, 1, 1.6), (24, 0, 1), (35, 2, 4.5), (35, 15, 5)],
        [(35, 15, 5), (35, 27, 4), (24, 30, 1), (12, 29, 1.5)],
        [(22, 31, 3), (32, 34, 6), (34, 56, 5), (50, 66, 3.6)],
        [(50, 66, 3.6), (60, 72, 2.6), (74, 72, 1.6), (82, 66, 0.6)],
    ]),
    (158, [
        *_STEM,
        [(10, 1, 1.6), (25, 0, 1), (37, 2, 4.5), (37, 16, 5)],
        [(37, 16, 5), (37, 30, 4), (27, 34, 1.4), (19, 32, 1)],
    ]),
    (206, [
        [(46, 7, 1.6), (30, -6, 0.6), (5, 1, 4), (5, 28, 5.8)],
        [(5, 28, 5.8), (5, 55, 4.6), (28, 60, 0.6), (44, 51, 2)],
        [(47, 0, 1), (46, 5, 3), (46, 10, 2.6), (48, 16, 0.7)],
        [(44, 35, 4.6), (44, 42, 4), (44, 47, 4), (44, 51, 4)],
        [(31, 31, 1), (40, 33, 2.4), (48, 33, 2.4), (55, 31, 1)],
    ]),
]  # fmt: skip


def pen(c: Canvas, x: float, y: float, strokes: Sequence[Stroke]) -> Mask:
    mask = ~c.everywhere
    for stroke in strokes:
        for t in np.linspace(0, 1, 60):
            px, py, half = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3]) @ np.array(stroke)
            mask |= c.oval(x + px, y + py, half + 0.3, min(half, 1 + half * 0.6) + 0.3)
    return mask


def gem(c: Canvas, x: float, y: float, radius: float) -> None:
    solid(c, c.oval(x, y, radius + 2), ramps.BRASS)
    solid(c, c.oval(x, y, radius), ramps.CRIMSON, 3.4)
    c.paint(c.box(x + 1, y - 2, 1, 2), STEEL[3])


def _sword(c: Canvas, y: int) -> None:
    blade = c.polygon((38, y - 7), (272, y - 6), (296, y), (272, y + 6), (38, y + 7))
    c.shade(blade, STEEL, np.where(c.y < y, 2.7, 1.4) + np.sin((c.x + c.y) / 9) * 0.4 + rim(blade, 0, 1), 0.6)
    c.paint(c.line((40, y), (268, y)), STEEL[0])
    grip = c.box(11, y - 3, 22, 7)
    c.shade(grip, ramps.SLATE, 3.2 - (c.y - y) * 0.4 - ((c.x + c.y // 2) % 4 == 0) * 2)
    for side in (-1, 1):
        quillon = [(0, 0, 4.5), (-1, 10 * side, 1.5), (-3, 17 * side, 1.5), (4, 22 * side, 3.4)]
        solid(c, pen(c, 35, y, [quillon]), ramps.BRASS)
    gem(c, 35, y, 3.6)
    gem(c, 8, y, 2.8)


def _wheat(c: Canvas, side: int, y: int) -> None:
    for grain in range(8, -1, -1):
        x, sag = 150 + side * (14 + grain * 7), y + grain * (8 - grain) * 0.14
        for splay in (-0.5, 0.5) if grain < 8 else (0,):
            solid(c, shard(c, x, sag, (side < 0) * np.pi + splay, 0, 12, 2), ramps.BRASS)


def finish(c: Canvas) -> None:
    c.paint(grown(c.solid) & ~c.solid, OUTLINE)


def logo(c: Canvas) -> None:
    top = 12
    _sword(c, top + 30)
    word = np.any([pen(c, x, top, strokes) for x, strokes in _LETTERS], axis=0)
    edge = grown(word, 2)
    c.paint(grown(edge | moved(edge, -1, 3)), OUTLINE)
    c.paint(moved(edge, -1, 2), ramps.CRIMSON[1])
    c.shade(edge, ramps.CRIMSON, 2 + relief(edge))
    c.paint(grown(word), ramps.BRASS[0])
    polish = np.interp(c.y - top + np.sin(c.x / 14) * 1.5, (0, 26, 28, 29, 56), (5.3, 3.9, 5, 2.6, 4.4))
    c.shade(word, _GOLD, polish - rim(word, -2, 2) * 1.2, 0.7)
    c.paint(rim(word, -1, 1), _GOLD[2])
    c.paint(rim(word, 1, -1), _GOLD[6])
    for side in (-1, 1):
        _wheat(c, side, 95)
    gem(c, 150, 95, 4.5)
    finish(c)
    for x, y, size in ((91, 12, 8), (279, 37, 9)):
        twinkle(c, x, y, size, HOLY)


def icon(c: Canvas) -> None:
    """A sword on a shield."""
    across = abs(c.x - 31.5)
    shield = (c.y > 6 + across * 0.2) & (across < 26 * (1 - (np.maximum(c.y - 26, 0) / 37) ** 2.2))
    c.shade(shield, ramps.BRASS, 3 + relief(shield) - c.y / 90)
    field = ~grown(~shield, 4)
    c.paint(grown(field), ramps.BRASS[0])
    c.shade(field, ramps.SLATE, 3 + (c.x > 31) - c.y / 40, 0.6)
    for side in (-1, 1):
        for grain in range(4):
            for splay in (-0.55, 0.55):
                ear = shard(c, 31.5 + side * (15 - grain**2 * 0.5), 30 + grain * 5, splay - np.pi / 2, 0, 6, 1)
                c.paint(ear, ramps.BRASS[3 + grain % 2])
    blade = (across < np.minimum(4, (58 - c.y) * 0.5)) & (c.y > 18)
    c.paint(grown(blade), OUTLINE)
    c.shade(blade, STEEL, 1.0 + (across > 2) + (c.x > 31) * 2)
    solid(c, c.box(30, 6, 4, 11), ramps.CRIMSON)
    solid(c, (across < 13) & (abs(c.y - 18 + across**2 / 60) < 2) | c.oval(31.5, 5, 3.6), ramps.BRASS)
    gem(c, 31.5, 18, 2.2)
    finish(c)
