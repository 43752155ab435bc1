"""The hard-edged shapes that effects are built from."""

import math
from collections.abc import Iterator

import numpy as np

from srpg.core.palette import Ramp, ramp
from tools.scenery.canvas import Canvas, Mask, grown
from tools.scenery.noise import Field, rough

CHEST = -28

SPARK = ramp("4838b0 5c8cf8 fcec70 ffffff")
WIND = ramp("1c7058 40c088 a4f4c0 ffffff")
ICE = ramp("28489c 4488dc 7cc8f4 c4f0fc ffffff")
HOLY = ramp("c8862c f8cc50 fff4a8 ffffff")
GLOOM = ramp("e8a8f8 a050dc 5c2494 2c1050 100820")
LIFE = ramp("14786c 38d8a8 b8fcd8 ffffff")
AZURE = ramp("2c58c0 54a8f8 b0e8fc ffffff")
ROSE = ramp("a83878 f070a8 fcc0d8 ffffff")
VIOLET = ramp("4c349c 8c6ce4 c8b4fc ffffff")
VENOM = ramp("34144c 682c8c a050c0 d898e8 f8e8fc")
SMOKE = ramp("2c2434 4c4050 74646c a09090")


def glow(c: Canvas, where: Mask, tones: Ramp, band: int = 1) -> None:
    """Fill a shape in bands, from its first tone at the edge to its last at the core."""
    for colour in tones:
        c.paint(where, colour)
        where = ~grown(~where, band)


def burn(c: Canvas, heat: Field, tones: Ramp) -> None:
    """Paint wherever the heat is above 0, reaching the last tone at 1."""
    c.shade(heat > 0, tones, heat * (len(tones) - 1))


def star(c: Canvas, x: float, y: float, size: float, turn: float = 0) -> Mask:
    """A four-pointed glint."""
    dx, dy, pinch = c.x - round(x), c.y - round(y), 0.55 if size < 20 else 0.42
    u, v = dx * math.cos(turn) + dy * math.sin(turn), dy * math.cos(turn) - dx * math.sin(turn)
    glint: Mask = abs(u) ** pinch + abs(v) ** pinch < max(size, 0) ** pinch
    return glint


def twinkle(c: Canvas, x: float, y: float, size: float, tones: Ramp) -> None:
    c = c.near(x, y, abs(size) + 2)
    halo(c, star(c, x, y, size), tones)


def ring(c: Canvas, x: float, y: float, radius: float, width: float, squash: float = 1) -> Mask:
    if radius <= 0 or width <= 0:
        return ~c.everywhere
    outer = c.oval(x, y, radius, radius * squash)
    return outer & grown(~outer, math.ceil(width))


def halo(c: Canvas, where: Mask, tones: Ramp) -> None:
    """A thin shape in white, with a coloured edge outside it."""
    c.paint(grown(where), tones[1])
    c.paint(where, tones[-1])


def shard(c: Canvas, x: float, y: float, angle: float, start: float, end: float, half: float) -> Mask:
    """A long diamond that points away from a centre."""
    cos, sin, widest = math.cos(angle), math.sin(angle), start + (end - start) * 0.65
    corners = ((start, 0.0), (widest, half), (end, 0), (widest, -half))
    return c.polygon(*((x + out * cos - side * sin, y + out * sin + side * cos) for out, side in corners))


def rays(c: Canvas, y: float, count: int, start: float, end: float, half: float) -> Mask:
    mask = ~c.everywhere
    for index in range(count):
        reach = 1 - index * 0.618 % 1 * 0.45
        mask |= shard(c, 0, y, (index + 0.3 + index * 0.37 % 0.5) * math.tau / count, start * reach, end * reach, half)
    return mask


def crescent(c: Canvas, x: float, y: float, radius: float, angle: float, width: float) -> Mask:
    """A blade whose thickest part faces along `angle`."""
    return c.oval(x, y, radius) & ~c.oval(
        x - math.cos(angle) * width * 1.6, y - math.sin(angle) * width * 1.6, radius + width * 0.6
    )


def swell(frame: float, start: float, end: float) -> float:
    """Rises from 0 to 1 and falls again between two frames."""
    return math.sin(math.pi * (frame - start) / (end - start)) if start < frame < end else 0


def turbulence(c: Canvas, frame: int, size: float = 7) -> Field:
    """Noise that streams upward from frame to frame."""
    return rough(c.x / size, (c.y + frame * 9) / (size * 1.9), 3)


def debris(age: float, y: float, speed: float, count: int) -> Iterator[tuple[float, float, float]]:
    """Things thrown from a blast, which slow and fall. Yields where each is, and its share of life left."""
    for index in range(count):
        angle, pace, life = index * 2.4, 0.45 + index * 0.618 % 0.55, 4 + index % 3
        if 0 < age < life:
            far = speed * pace * age**0.65
            yield math.cos(angle) * far, min(y + math.sin(angle) * far + age**2 * 0.5, 4), 1 - age / life


def motes(c: Canvas, frame: float, tones: Ramp, spread: float, rise: float, last: int, count: int = 14) -> None:
    """Glints that float up about the target. All are gone after frame `last`."""
    for index in range(count):
        born = index / count * (last - 3) - 1
        x, y = (index * 0.618 % 1 * 2 - 1) * spread, -4 - index * 17 % 30 - (frame - born) * rise
        twinkle(c, x, y, swell(frame, born, born + 5) * (3 + index % 3 * 1.6), tones)


def sigil(c: Canvas, frame: int, radius: float, tones: Ramp) -> None:
    """A turning magic circle on the ground."""
    if radius < 4:
        return
    corners = [frame * 0.22 + index * math.tau * 3 / 7 for index in range(8)]
    lines = c.line(*((math.cos(a) * radius * 0.8, math.sin(a) * radius * 0.21) for a in corners))
    c.paint(lines, tones[1])
    halo(c, ring(c, 0, 0, radius, 1, 0.28), tones)


def pillar(c: Canvas, frame: int, half: float, tones: Ramp) -> None:
    """A column of light from the sky, streaked so that the target shows through it."""
    if half < 1:
        return
    across = abs(c.x) / half
    streaks = rough(c.x / 2, (c.y + frame * 16) / 46, 5)
    inside = (across < 1) & (c.y < np.sqrt(np.clip(1 - across**2, 0, 1)) * half * 0.28)
    c.shade(inside & ((streaks > -0.25) | (across > 0.8) | (half < 9)), tones, 3.9 - across**2 * 2.8 + streaks)


def helix(c: Canvas, frame: float, top: float, length: float, radius: float, tones: Ramp) -> None:
    """Two ribbons that wind round the target, thin where they pass behind it."""
    for strand in (0, math.pi):
        ribbon = ~c.everywhere
        for along in np.linspace(0, 1, 70):
            y = top + along * length
            angle = y * 0.13 - frame * 0.45 + strand
            if y < 0 and (math.sin(angle) > 0 or abs(math.cos(angle)) > 0.6):
                girth = 0.7 + (1 - along) * (1.7 + math.sin(angle))
                ribbon |= c.oval(math.cos(angle) * radius, y + math.sin(angle) * 4, girth)
        glow(c, ribbon, tones[1:])
