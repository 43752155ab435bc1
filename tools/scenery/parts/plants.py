"""Trees, grass and crops."""

import math

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, moved, rim
from tools.scenery.noise import cells, smooth


def foliage(c: Canvas, x: float, y: float, rx: float, ry: float, tones: Ramp = ramps.FOLIAGE) -> None:
    """Overlapping boughs, each shaded as a ball and broken into sprays of leaves."""
    c = c.near(x, y, max(rx, ry) * 1.4 + 3)
    leaf = min(1.2 + ry / 12, 2.5)
    sprays = cells(c.x / (leaf * 1.2), c.y / leaf, c.seed())
    u, v = c.x - sprays.du * leaf * 1.2, c.y - sprays.dv * leaf
    count, turn = int(5 + min(rx * ry / 45, 10)), c.random.random() * 6
    boughs = [(math.sqrt((i + 0.5) / count) * 0.8, turn + i * 2.4) for i in range(count)]
    c.paint(np.hypot((u - x) / rx, (v - y) / ry) < 0.8, tones[1])
    for up, across in sorted(((-math.sin(a) * far, math.cos(a) * far) for far, a in boughs), reverse=True):
        radius = min(min(rx, ry) * 0.5, 4 + ry * 0.26) * c.random.uniform(0.8, 1.15) + 0.5
        du, dv = (u - x - across * rx) / (radius * 1.2), (v - y + up * ry) / radius
        tone = 2.2 + du * 0.9 - dv * 1.6 + up * 0.8 + across * 0.6 + sprays.du * 0.3 - sprays.dv * 0.3
        c.shade(np.hypot(du, dv) < 1, tones, tone)


def trunk(c: Canvas, x: float, foot: float, top: float, half: float, tones: Ramp = ramps.TIMBER) -> None:
    centre = x + smooth(c.y / 40, c.y * 0, c.seed()) * half * 0.45
    across = (c.x - centre) / (half * (1 + np.exp(np.minimum(c.y - foot, 2) / (half * 1.1)) * 0.9))
    mask = (abs(across) < 1) & (c.y >= top) & (c.y < foot + np.cos(across * 8) * half * 0.2)
    bark = smooth(across * half / 1.6, c.y / 11, c.seed()) * min(half / 5, 1)
    c.shade(mask, tones, 1.6 + across * 1.4 + bark)


def tree(c: Canvas, x: float, foot: float, height: float, tones: Ramp = ramps.FOLIAGE) -> None:
    c = c.near(x, foot - height / 2, height * 0.8 + 3)
    c.tint(ramps.SHADOW, c.oval(x - height * 0.2, foot, height * 0.45, height * 0.06 + 0.6) * 0.3)
    bark = ramps.hazy(ramps.TIMBER, 0.25, tones[0])
    trunk(c, x, foot, foot - height * 0.55, max(height / 20, 0.7), bark)
    for side in (-1, 1):
        fork = (x, foot - height * 0.2), (x + side * height * 0.2, foot - height * 0.45)
        c.paint(c.line(*fork, width=max(1, round(height / 28))), bark[1])
    foliage(c, x, foot - height * 0.62, height * 0.44, height * 0.37, tones)


def treeline(c: Canvas, foot: float, size: float, tones: Ramp, span: tuple[float, float] = (0, 325)) -> None:
    x = span[0]
    while x < span[1]:
        radius = size * c.random.uniform(0.6, 1.2)
        foliage(c, x, foot - radius * 0.6, radius * 1.3, radius, tones)
        x += radius * c.random.uniform(1.1, 1.9)


def pine(c: Canvas, x: float, foot: float, height: float, tones: Ramp = ramps.NEEDLES, snow: Ramp = ()) -> None:
    c = c.near(x, foot - height / 2, height * 0.6 + 2)
    c.paint(c.box(x - height / 40, foot - height / 3, height / 20 + 1, height / 3), tones[0])
    tiers = int(2 + height / 11)
    for tier in range(tiers, 0, -1):
        half, drop = height * 0.27 * (tier + 0.4) / tiers, height * 0.88 / tiers
        hem = foot - height + tier * drop
        across = (c.x - x) / half
        fall = (c.y - hem) / (drop * min(tier, 1.9)) + 1
        fringe = smooth(across * half / 1.7 * (1.6 - fall * 0.6), c.y * 0, c.seed())
        mask = (
            (abs(across) <= np.maximum(fall, 0) ** 1.25) & (fall >= 0) & (fall < 1.05 + fringe * 0.2 - across**2 * 0.1)
        )
        c.tint(tones[0], (moved(mask, 0, 2) & (abs(across) < 0.75) & (tier < tiers)) * 0.45)
        c.shade(mask, tones, 1.7 + across * 1.9 + fringe * 0.8)
        if snow:
            c.shade(mask & (fall < 0.74 + fringe * 0.18 + across * 0.1), snow, 3.3 + across * 3)


def pinewood(c: Canvas, foot: float, height: float, tones: Ramp, snow: Ramp = ()) -> None:
    for x in range(0, c.width + 9, int(height / 3) + 1):
        spread = c.random.uniform(-1, 1) * height
        pine(c, round(x + spread / 6), foot + c.random.randrange(3), height * c.random.uniform(0.65, 1.2), tones, snow)


def bare_tree(c: Canvas, x: float, y: float, length: float, tones: Ramp, angle: float = 0) -> None:
    if length < 3:
        return
    bend = angle + c.random.uniform(-0.35, 0.35)
    knee = x + math.sin(bend) * length / 2, y - math.cos(bend) * length / 2
    tip = x + math.sin(angle) * length, y - math.cos(angle) * length
    window = c.near(*knee, length + 2)
    limb = window.line((x, y), knee, tip, width=max(1, round(length**1.4 / 16)))
    window.shade(limb, tones, 0.8 + rim(limb, 1, 0) * (length > 9) * 1.6)
    for side in (-1, 1):
        turn = angle * 0.8 + side * c.random.uniform(0.3, 0.85)
        bare_tree(c, *tip, length * c.random.uniform(0.55, 0.78), tones, turn)


def palm(c: Canvas, x: float, foot: float, height: float, lean: float, tones: Ramp = ramps.FOLIAGE) -> None:
    c = c.near(x, foot - height / 2, height * 1.1)
    rise, top = (foot - c.y) / height, foot - height
    across = c.x - x - lean * rise**2
    stem = (abs(across) < height / 26 * (1.2 - rise * 0.5)) & (rise > 0) & (rise < 1)
    c.shade(stem, ramps.TIMBER, 3 + across * 0.7 - (c.y % 4 == 0))
    for angle in (-2.0, 2.1, -1.5, 1.5, -0.35, 0.3, -0.95, 0.9):
        for t in np.linspace(0.05, 1, int(height / 3.5)):
            px = x + lean + math.sin(angle) * t * height * 0.45
            py = top + (t * t * 0.55 - math.cos(angle) * t * 0.85) * height * 0.4
            leaflet = c.line((px, py), (px + angle, py + math.sin(t * 2.7) * height * 0.11))
            c.shade(leaflet, tones, 3.9 - abs(angle) * 0.5 + angle * 0.3 - (c.y - py) * 0.4)


def tufts(c: Canvas, where: Mask, tones: Ramp, count: int, height: float = 4) -> None:
    for x, y in c.scatter(where, count):
        tall = height * max(y / c.x.shape[0] * 2 - 0.6, 0.3) * c.random.uniform(0.6, 1.2)
        spot, tone = c.near(x, y, tall + 4), c.random.choice((1.6, 2, 2.6))
        for blade in (-1, 1, 0):
            reach = tall * c.random.uniform(0.6, 1) * (1 - abs(blade) * 0.25)
            mask = spot.line(
                (x + blade, y), (x + blade * 1.4, y - reach / 2), (x + blade * (1 + reach / 3) + 1, y - reach)
            )
            spot.shade(mask, tones, tone + (y - spot.y) / tall * (1.5 + blade))


def flowers(c: Canvas, where: Mask, count: int) -> None:
    for x, y in c.scatter(where & (c.noise(30, 10) > 0.2), count):
        spot = c.near(x, y, 3)
        spot.paint(spot.box(x, y, 1, 3), ramps.MEADOW[1])
        petals = c.random.choice((ramps.PLASTER[5], ramps.PLASTER[5], ramps.WHEAT[4], ramps.CRIMSON[5]))
        spot.paint(spot.oval(x, y, 1.2 if y > 130 else 0.5), petals)
        spot.paint(spot.box(x, y, 1, 1) & (y > 130), ramps.WHEAT[3])


def reeds(c: Canvas, where: Mask, count: int, height: float, tones: Ramp = ramps.MOSS) -> None:
    for x, y in c.scatter(where, count):
        spot, top, lean = c.near(x, y, height + 6), y - height * c.random.uniform(0.5, 1), c.random.randint(-3, 3)
        spot.shade(spot.line((x, y), (x, (y + top) / 2), (x + lean, top)), tones, 1.5 + (y - spot.y) / height * 4)
        if abs(lean) < 2:
            spot.shade(spot.box(x + lean, top, 2, height / 4), ramps.TIMBER, 2 + spot.x - x - lean)


def wheat(c: Canvas, where: Mask, count: int, height: float) -> None:
    """Single stalks, near enough to show their ears."""
    for x, y in c.scatter(where, count):
        tall, tone = height * c.random.uniform(0.6, 1.1), c.random.uniform(3, 4.6)
        spot, neck = c.near(x, y - tall / 2, tall), (x - tall * 0.08, y - tall * 0.72)
        spot.shade(spot.line((x, y), (x, y - tall * 0.4), neck), ramps.WHEAT, tone - 3 + (y - spot.y) / tall * 2.6)
        ear, lean = ~spot.everywhere, c.random.uniform(0.05, 0.2)
        for along in np.linspace(0, 1, 6):
            girth = 0.8 + math.sin(0.6 + along * 2.3) * tall / 30
            ear |= spot.oval(neck[0] - along**1.4 * tall * lean, neck[1] - along * tall * 0.28, girth, girth + 0.4)
        spot.paint(moved(ear, -1, 1), ramps.WHEAT[0 if height > 30 else int(tone - 2)])
        spot.shade(ear, ramps.WHEAT, tone + rim(ear, 1, 0) - ((spot.y + spot.x % 2) % 3 == 0) * 1.2)
