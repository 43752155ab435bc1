"""Skies, and what hangs in them."""

import math

import numpy as np

from srpg.core.palette import Colour, Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, rim


def sky(c: Canvas, tones: Ramp, horizon: float) -> None:
    c.shade(c.everywhere, tones, (c.y / horizon) ** 1.2 * (len(tones) - 1) + c.noise(110, 9) * 0.25, 0.55)


def cloud(c: Canvas, x: float, base: float, half: float, height: float, tones: Ramp = ramps.CLOUD) -> None:
    """A heap of puffs on a flat base. Each darker tone is the same heap, sunk and moved from the light."""
    c = c.near(x, base, half * 1.4 + height)
    lean = c.random.uniform(-0.3, 0.3)
    body = None
    for layer, colour in enumerate(reversed(tones)):
        heap = ~c.everywhere
        along = -1.0
        while along < 1:
            swell = max(0.08, 1 - abs(along - lean) ** 1.5) * (0.74 + math.sin(along * 7 + lean * 20 + layer) * 0.22)
            radius = 2 + height * (0.06 + swell * 0.2) * c.random.uniform(0.5, 1.2)
            px, py = x + along * half - layer * half * 0.07, base - swell * height * (1 - layer * 0.27) + radius * 0.8
            heap |= c.oval(px, py, radius * 1.3, radius) | c.oval(px, py + height, radius * 1.6, height)
            along += radius / half * 1.1
        if body is None:
            body = (heap | c.oval(x, base - 1, half * 1.2, 2.5)) & (c.y < base + c.noise(half / 2) * 1.6)
            heap = body
        c.paint(heap & body, colour)


def streaks(c: Canvas, top: float, bottom: float, tones: Ramp, cover: float = 0.3) -> None:
    """Long thin clouds, lit from beneath."""
    band = 1 - ((c.y - (top + bottom) / 2) / (bottom - top) * 2) ** 2
    mask = c.noise(c.width / 4, 6) + np.minimum(band, 0.5) + cover > 1.15
    c.shade(mask, tones, 1.0 + rim(mask, 0, 2) + rim(mask, 2, 1) * 1.0 - rim(mask, 0, -1) * ~rim(mask, 0, 2))


def sun(c: Canvas, x: float, y: float, radius: float) -> None:
    c.tint(ramps.SUNLIGHT, np.clip(0.75 - c.distance(x, y, radius) * 0.17, 0, 1))
    c.paint(c.oval(x, y, radius), ramps.FLAME[5])


def stars(c: Canvas, horizon: float) -> None:
    for index, (x, y) in enumerate(c.scatter(c.y < horizon, 130)):
        if index % 13 == 0:
            c.paint(c.oval(x, y, 1.2), ramps.SNOW[0])
        c.paint(c.box(x, y, 1, 1), ramps.SNOW[5 if index % 13 == 0 else index % 3])


def birds(c: Canvas, x: float, y: float, count: int, colour: Colour) -> None:
    for index in range(count):
        px, py = round(x + index * 9 + c.random.uniform(-3, 3)), round(y + math.sin(index * 2.1) * 6 - index)
        tip = -1 if index % 2 else -2
        c.paint(c.line((px - 3, py + tip), (px - 1, py - 1), (px, py), (px + 1, py - 1), (px + 3, py + tip)), colour)


def sunbeams(c: Canvas, bottom: float, strength: float = 0.22) -> None:
    slant = c.x + c.y * 0.55
    beams = np.sin(slant / 13) + np.sin(slant / 5.3 + 1) * 0.5 > 0.75
    c.tint(ramps.SUNLIGHT, beams * np.clip(1.3 - c.y / bottom * 1.3, 0, 1) * strength, step=0.1)


def snowfall(c: Canvas, count: int = 150) -> None:
    for index, (x, y) in enumerate(c.scatter(c.everywhere, count)):
        size = 2 if index % 6 == 0 else 1
        c.paint(c.box(x, y, size, size), ramps.SNOW[3 + size])


def moon(c: Canvas, x: float, y: float, radius: float, within: Mask) -> None:
    c.tint(ramps.SNOW[0], within * (0.5 - c.distance(x, y, radius) * 0.14).clip(0))
    seas = c.noise(radius / 2, radius / 2) > 0.25
    c.shade(c.oval(x, y, radius + 0.3) & within, ramps.SNOW, 3.0 + c.oval(x + 2, y - 1, radius) * 2 - seas)
