"""The ribbon that bears a chapter's title, and the gilt around it."""

import numpy as np

from tools.scenery import ramps
from tools.scenery.canvas import Canvas, grown, relief
from tools.scenery.effects.shapes import shard
from tools.scenery.parts.furniture import solid
from tools.scenery.pictures.logo import finish, gem, pen


def ribbon(c: Canvas) -> None:
    """The game repeats its middle third, so every pattern along the band fits into 64 pixels."""
    inward = np.minimum(c.x, c.width - 1 - c.x)
    down = c.y - 12 - np.round(np.sin(inward / 7) * 2)
    tail = (down >= 0) & (down < 44) & (inward < 56) & (inward > 15 - abs(down - 21.5) * 0.66)
    c.shade(tail, ramps.CRIMSON, 2.5 + np.cos(inward / 7) * 0.6 - (inward - 26).clip(0) / 9, 0.5)
    c.shade(tail & (abs(down - 21.5) > 18) & (abs(down - 21.5) < 20), ramps.BRASS, 2.4 + np.cos(inward / 7) * 0.7)
    fold = (c.y >= 48) & (inward < 56) & (c.y - 48 <= (inward - 38) * 0.55)
    c.paint(fold, ramps.CRIMSON[0])
    band = (inward >= 38) & (c.y >= 1) & (c.y < 49)
    c.paint(grown(band), ramps.CRIMSON[0])
    edge, turning = np.minimum(c.y - 1, 48 - c.y), (50 - inward).clip(0) / 10
    damask = (abs(c.x % 16 - 8) + abs((c.y - 1) % 16 - 8)) == 8
    c.shade(band, ramps.CRIMSON, 3.2 - abs(c.y - 20) / 17 - turning - damask * 0.55, 0.6)
    c.shade(band & (edge < 3), ramps.BRASS, np.where(c.y < 24, 4 - edge, 2 + edge) - turning)
    c.paint(band & (edge == 3), ramps.CRIMSON[0])
    c.shade(band & (edge == 5) & (c.x % 4 < 2), ramps.BRASS, 2 - turning)
    finish(c)


def sprig(c: Canvas) -> None:
    """An ear of wheat that points right."""
    solid(c, c.line((2, 14), (14, 13)), ramps.BRASS)
    for grain in range(7, -1, -1):
        x, y, rise = 8 + grain * 6, 13 - grain**2 * 0.09, grain * -0.03
        for splay in (-0.55, 0.55) if grain < 7 else (0,):
            solid(c, shard(c, x, y, splay + rise, 0, 11, 2), ramps.BRASS)
    finish(c)


def flourish(c: Canvas) -> None:
    """Scrollwork on either side of a gem."""
    middle = c.width // 2
    strokes = [
        [(4, 0, 1), (14, 8, 1.6), (26, 7, 1.2), (36, 0, 0.8)],
        [(36, 0, 0.8), (46, -8, 1.4), (56, -5, 1), (53, 0, 0.5)],
        [(53, 0, 0.5), (51, 3, 0.5), (46, 1, 0.5), (48, -1, 1.2)],
        [(6, -1, 0.6), (14, -8, 1.3), (26, -7, 1), (24, -1, 0.5)],
        [(24, -1, 0.5), (22, 1, 0.5), (18, 0, 0.5), (19, -2, 1.2)],
        [(32, 3, 0.5), (48, 10, 1.6), (62, 1, 1), (90, 1, 0.4)],
    ]
    half = pen(c, middle, 9, strokes) | shard(c, middle + 62, 10, -0.5, 0, 11, 1.6)
    scrolls = half | half[:, ::-1]
    c.shade(scrolls, ramps.BRASS, 3 + relief(scrolls))
    gem(c, middle, 9, 3.6)
    finish(c)
