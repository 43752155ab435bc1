"""Still, running and falling water."""

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, moved, rim
from tools.scenery.noise import rough, smooth
from tools.scenery.parts.land import plan


def water(c: Canvas, where: Mask, shore: int, tones: Ramp = ramps.RIVER, mirror: float = 1.7) -> None:
    """Water that reflects, in its own tones, whatever is already painted above the shore."""
    rows = np.clip(2 * shore - c.y - 1, 0, shore).astype(int)
    sway = smooth(c.x / 14, c.y / 1.1, c.seed()) * (1.5 + abs(c.y - shore) / 12)
    brightness = c.pixels[rows, np.clip(c.x + sway, 0, c.width - 1).astype(int), :3].mean(axis=2) / 128 - 1.2
    u, v = plan(c, shore - 30)
    waves = rough(u * 3, v * 9, c.seed())
    c.shade(where, tones, 3.1 + brightness * mirror + waves * 0.45 - (c.y - shore) / 75, 0.2)
    glints = rim(waves > 0.5, 0, -1) & where
    c.shade(glints, tones, 4.3 + c.noise(9, 9))
    c.paint(rim(where, 0, -1) & (c.noise(9, 3) > -0.2), tones[4])


def surf(c: Canvas, y: float, swell: float) -> None:
    """One breaking wave."""
    below = c.y - y - c.noise(55) * swell
    crest = (below > 0) & (below < swell * (0.35 + c.noise(28) * 0.8 + c.noise(3, 2) * 0.35))
    c.paint(moved(crest, 0, 2), ramps.RIVER[2])
    c.shade(crest, ramps.RIVER, 5.0 - rim(crest, 0, 1))


def waterfall(c: Canvas, x: float, top: float, half: float, foot: float, tones: Ramp = ramps.RIVER) -> None:
    c = c.near(x, (top + foot) / 2, foot - top + half * 3)
    fall = (c.y - top) / (foot - top)
    mask = (abs(c.x - x) < half * (1 + fall * 0.35)) & (fall >= 0) & (fall < 1)
    c.shade(mask, tones, 3.6 + fall + c.noise(1.5, 12) * 1.3)
    for across in (-1.5, 1.5, -0.7, 0.7, 0):
        puff = c.oval(x + across * half, foot - c.random.random() * half / 2, half * 0.9, half * 0.65)
        c.shade(puff, tones, 5.0 - rim(puff, -1, 1))
