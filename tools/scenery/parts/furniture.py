"""Things that stand in rooms, yards and camps."""

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, grown, relief, rim
from tools.scenery.parts.buildings import beam, planks


def solid(c: Canvas, where: Mask, tones: Ramp, tone: float = 3) -> None:
    """A small object with a bevel and a dark edge."""
    c.paint(grown(where), tones[0])
    c.shade(where, tones, tone + relief(where))


def flame(c: Canvas, x: float, foot: float, half: float, height: float) -> None:
    rise = (foot - c.y) / height
    girth = np.sqrt(np.clip(rise * 5 + 0.3, 0.01, 1)) * half
    heat = 1 - abs(c.x - x + np.sin(rise * 6) * half * 0.25) / girth * 0.8 - rise + c.noise(2.5, 7) * rise * 0.5
    c.shade((heat > 0) & (rise >= 0) & (rise < 1.3), ramps.FLAME, 1.3 + heat * 4.6)


def torch(c: Canvas, x: int, y: int) -> None:
    solid(c, c.polygon((x - 3, y), (x + 3, y), (x + 1, y + 3), (x, y + 11), (x - 1, y + 3)), ramps.BRASS, 2)
    flame(c, x, y - 1, 3.5, 13)


def throne(c: Canvas, x: int, foot: int) -> None:
    frame = c.arch(x, foot - 44, 12, foot) | c.polygon((x - 5, foot - 42), (x, foot - 52), (x + 5, foot - 42))
    solid(c, frame, ramps.BRASS, 2.6)
    back = c.arch(x, foot - 40, 8, foot - 12)
    solid(c, back, ramps.CRIMSON)
    c.paint(back & ((c.x - x + c.y) % 6 == 0) & (c.y % 3 == 0), ramps.CRIMSON[1])
    solid(c, c.box(x - 10, foot - 13, 21, 4), ramps.CRIMSON, 4)
    for side in (-1, 1):
        solid(c, c.box(x + side * 13 - 1, foot - 40, 3, 40) | c.oval(x + side * 13, foot - 42, 2.6), ramps.BRASS)
        solid(c, c.box(x + side * 14 - 2, foot - 17, 5, 17) | c.oval(x + side * 14, foot - 18, 3.6), ramps.BRASS)


def barrel(c: Canvas, x: int, foot: int, height: int) -> None:
    rise = (foot - c.y) / height
    across = (c.x - x) / (height * (0.42 - np.minimum((rise - 0.5) ** 2, 1) * 0.35))
    rise = rise + (1 - np.minimum(across**2, 1)) * 0.07
    body = (abs(across) < 1) & (rise > 0) & (rise < 1.05)
    tone = 2.7 + np.sin(across * 2.2) * 1.2
    c.paint(grown(body), ramps.TIMBER[0])
    c.shade(body, ramps.TIMBER, tone - (across * 2.5 % 1 < 0.25))
    c.shade(body & (abs(abs(rise - 0.5) - 0.27) < 0.05), ramps.STONE, tone - 0.4)
    solid(c, c.oval(x, foot - height, height * 0.32, height * 0.08), ramps.TIMBER)


def crate(c: Canvas, left: int, foot: int, size: int) -> None:
    whole = c.box(left, foot - size, size, size)
    c.paint(grown(whole), ramps.TIMBER[0])
    planks(c, whole, 2, 4)
    beam(c, grown(~whole, 3) & whole | c.line((left + 2, foot - 3), (left + size - 3, foot - size + 2), width=3), 3.3)


def sack(c: Canvas, x: int, foot: int, half: int, height: int) -> None:
    neck = foot - height
    body = c.oval(x, foot - height * 0.42, half, height * 0.6) & (c.y < foot)
    body |= c.polygon((x - 3, neck - 4), (x + 4, neck - 3), (x + 1, neck + 2), (x - 1, neck + 2))
    c.paint(grown(body), ramps.EARTH[0])
    c.shade(
        body,
        ramps.EARTH,
        4.4 - c.distance(x + half / 2, neck + height / 3, half, height * 0.6) * 1.8 + c.noise(2, 9) * 0.5,
        0.5,
    )
    c.paint(c.box(x - 2, neck, 5, 1), ramps.TIMBER[1])


def tent(c: Canvas, x: int, foot: int, half: int, stripe: Ramp) -> None:
    top, eave = foot - half * 1.5, foot - half * 0.7
    girth = np.where(c.y < eave, np.maximum((c.y - top) / (eave - top), 0.01) ** 1.3, 0.92 + (c.y - eave) / half * 0.15)
    across = (c.x - x) / (girth * half + 0.6)
    mask = (abs(across) < 1) & (c.y > top) & (c.y < foot + (1 - across**2) * 2)
    valance = (c.y >= eave) & (c.y < eave + 2 + abs(np.sin(across * 4 * np.pi)) * 2.5)
    tone = 3.2 + across * np.sign(c.width / 2 - x) * 1.2 - (c.y > eave) * 0.5
    c.shade(mask, ramps.PLASTER, tone, 0.3)
    c.shade(mask & ((across * 2 % 1 < 0.5) & (c.y < eave) | valance), stripe, tone + 0.5)
    door = c.polygon((x, eave + 4), (x + half * 0.25, foot + 1), (x - half * 0.25, foot + 1))
    c.shade(door, ramps.TIMBER, rim(door, 2, 0) * 3.0)
    for side in (-1, 1):
        c.paint(c.line((x + side * half, eave), (x + side * half * 1.45, foot + 2)), ramps.EARTH[2])


def sheaf(c: Canvas, x: int, foot: int, height: int) -> None:
    rise = (foot - c.y) / height
    across = (c.x - x) / (height * (0.14 + abs(rise - 0.55) * 0.5))
    bundle = (abs(across) < 1) & (rise > 0) & (rise < 1.05 - across**2 * 0.2)
    c.tint(ramps.WHEAT[0], c.oval(x - height * 0.4, foot, height * 0.7, 2) * 0.3)
    c.paint(grown(bundle), ramps.WHEAT[0])
    c.shade(bundle, ramps.WHEAT, 3 + across * 1.2 + np.sin(across * 9) * 0.7 - (abs(rise - 0.55) < 0.05) * 3)
