"""The effects of tomes."""

import math

import numpy as np

from tools.scenery.canvas import Canvas, Point, grown, rim
from tools.scenery.effects import shapes as s
from tools.scenery.effects.shapes import CHEST
from tools.scenery.noise import cells, rough
from tools.scenery.ramps import CRAG, FLAME


def _comet(c: Canvas, frame: int, head: Point, angle: float, radius: float) -> None:
    dx, dy = c.x - head[0], c.y - head[1]
    ahead, aside = dx * math.cos(angle) + dy * math.sin(angle), dy * math.cos(angle) - dx * math.sin(angle)
    tail = np.clip(-ahead / radius / 3.4, 0, 1)
    licks = rough((ahead + frame * 9) / 11, aside / 3) * tail
    s.burn(c, (1 - np.hypot(np.maximum(ahead, ahead / 3.4), aside) / radius + licks * 0.6) * 1.5, FLAME)


def _explosion(c: Canvas, age: int, y: float, size: float) -> None:
    """Billows that swell, break into tongues of flame, and drift up as smoke."""
    radius, lift = size * (1 - 0.42 * 0.5**age), age**1.6 * 1.1
    churn = s.turbulence(c, age, size / 5)
    billows = cells(c.x / (radius * 0.55) + churn * 0.2, (c.y - y + lift) / (radius * 0.55), 4)
    lump, floor = np.hypot(billows.du, billows.dv), c.y < 6 - (c.x / radius) ** 2 * 5
    for index in range(11):
        puff = s.swell(age, 1.5, 6.6 + index % 3 * 0.3) * size * (0.24 + index % 3 * 0.06)
        x, top = (index * 0.618 % 1 - 0.5) * radius * 1.6, y - lift * 1.2 + (index / 11 - 0.8) * radius
        if puff:
            shine = c.distance(x + puff / 3, top - puff / 2, puff)
            c.shade(c.distance(x, top, puff) + churn * 0.55 < 1, s.SMOKE[:3], 1.4 + age * 0.25 - shine * 1.3 - churn)
    far = c.distance(0, y - lift * 0.6, radius, radius * (1 + age * 0.06))
    heat = (1.2 - far - lump * 0.35 + churn * (0.1 + age * 0.09)) * (2.2 - age * 0.3) - max(age - 2, 0) * 0.14
    s.burn(c, heat * floor, FLAME)


def _embers(c: Canvas, age: int, y: float, speed: float) -> None:
    for x, height, life in s.debris(age, y, speed, 16):
        s.glow(c, c.oval(x, height, 0.8 + life * 2), FLAME[2::2])


def fire(c: Canvas, frame: int) -> None:
    if frame < 4:
        _comet(c, frame, (-54 + frame * 15, CHEST - (7, 10, 8, 3)[frame]), (frame - 1) * 0.18, 5 + frame * 1.5)
        return
    age = frame - 4
    if age == 0:
        s.glow(c, s.rays(c, CHEST, 9, 0, 42, 3), FLAME[2:])
    _explosion(c, age, CHEST, 28)
    _embers(c, age, CHEST, 19)


def blaze(c: Canvas, frame: int) -> None:
    s.sigil(c, frame, min(16 + frame * 10, 42, (13 - frame) * 14), FLAME)
    churn = s.turbulence(c, frame)
    for x in (-34, -18, 18, 34):
        tall = s.swell(frame, 0, 14) * (58 - abs(x)) + 1
        heat = 1 - abs(c.x - x * (1 + c.y / 170)) / 10 + c.y / tall + churn * 0.5
        s.burn(c, np.where((c.y < 5 - abs(c.x - x) * 0.5) & (c.y > -tall * 1.3), heat, 0), FLAME)
    if 3 <= frame <= 12:
        half = (7, 24, 30, 28, 27, 25, 22, 18, 13, 8)[frame - 3]
        sway = np.sin(c.y / 13 + frame * 1.4) * 4
        coils = np.sin((c.y + frame * 11 + c.x * 0.6) / 5) * 0.13
        spent = np.clip((frame - 8) * 0.22 + c.y / 130, 0, 1) * 1.6
        heat = 1.1 - (abs(c.x - sway) / half) ** 1.5 + churn * 0.55 + coils - (c.y / 122) ** 4 - spent
        s.burn(c, np.where(c.y < 7 - c.x**2 / 130, heat * 0.85, 0), FLAME)
    _embers(c, frame - 4, -40, 24)
    _embers(c, frame - 8, -70, 17)


def starfall(c: Canvas, frame: int) -> None:
    if frame < 5:
        x, y, radius = -40 + frame * 9, -122 + frame * 22, 12 + frame
        s.sigil(c, frame, 14 + frame * 6, s.VIOLET)
        for dx, dy in ((34, -14), (-14, 22)):
            _comet(c, frame, (x + dx, y + dy), 1.18, 4)
        _comet(c, frame, (x, y), 1.18, radius + 5)
        crust, rock = cells((c.x - x) / 7, (c.y - y) / 7), c.oval(x, y, radius * 0.8)
        c.shade(rock, CRAG, crust.value * 2 + (c.y - y) / radius)
        c.paint(rock & (crust.edge < 0.13), FLAME[2])
        return
    age = frame - 5
    s.glow(c, s.ring(c, 0, 0, min(40 + age * 11, 76), 4 - age, 0.18), FLAME[3:])
    if age < 2:
        s.glow(c, s.rays(c, -10, 15, age * 30, 72 + age * 5, 5 - age * 3) & (c.y < 4), FLAME[2:])
    _explosion(c, age - (age > 1), -20, 46)
    for chip_x, chip_y, life in s.debris(age, -34, 24, 14):
        chip = s.shard(c, chip_x, chip_y, chip_x, -4 * life - 1, 4 * life + 1, 1 + life * 2)
        c.shade(chip, CRAG, 1.0 + rim(chip, 1, -1) * 2)


def _zigzag(c: Canvas, start: Point, end: Point, jag: float, steps: int) -> list[Point]:
    points = [start]
    for step, (x, y) in enumerate(np.linspace(start, end, steps + 1)[1:-1]):
        points.append((x + (-1) ** step * c.random.uniform(0.2, 1) * jag, y + c.random.uniform(-0.5, 0.5) * jag))
    return [*points, end]


def thunder(c: Canvas, frame: int) -> None:
    c.random.seed(frame)
    width = (0, 1, 0, 9, 5, 1, 7, 3, 0, 0, 0)[frame]
    if width:
        path = _zigzag(c, (-12, -130), (0, 0), 14, 9)
        bolt = c.line(*path, width=width)
        for fork, side in ((2, 1), (4, -1), (6, 1)):
            x, y = path[fork]
            bolt |= c.line(*_zigzag(c, (x, y), (x + side * (14 + width * 2), y + 30), 6, 4), width=width // 4 + 1)
        s.glow(c, grown(bolt), s.SPARK[1:] if width < 5 else s.SPARK)
    if width > 4:
        s.glow(c, s.rays(c, -2, 13, 0, 22 + width * 3, 2) & (c.y < 5), s.SPARK[1:])
    s.halo(c, s.ring(c, 0, 0, frame * 7 - 4, 2 < frame < 8, 0.22), s.SPARK)
    for _ in range((2, 3, 5, 0, 2, 4, 2, 5, 5, 3, 1)[frame]):
        x, y = c.random.uniform(-22, 22), c.random.uniform(-52, -12)
        s.glow(c, grown(c.line(*_zigzag(c, (x, y), (x * 1.5, y + 13), 5, 4))), s.SPARK[1::2])


def gale(c: Canvas, frame: int) -> None:
    if frame < 4:
        for lag, size in ((0, 22), (11, 15), (19, 9)):
            x = -56 + frame * 13 - lag * (0.4 + frame * 0.2)
            s.glow(c, s.crescent(c, x, CHEST, size, 0, size * 0.3), s.WIND)
        return
    strength = s.swell(frame, 2, 12)
    for level in range(7):
        y, x = -3.0 - level * 10 - max(frame - 8, 0) * 5, math.sin(level * 0.9 + frame) * 4
        radius, turn = (10 + level * 3.6) * (0.6 + frame * 0.05), frame * 2.1 + level * 1.3
        hollow = c.oval(x + math.cos(turn) * 7 * strength, y - 3.5 * strength, radius + 1, radius * 0.3 + 0.6)
        s.halo(c, c.oval(x, y, radius, radius * 0.3) & ~hollow, s.WIND)
    if frame < 8:
        angle = (-0.7, 0.8, -2.4, 2.3)[frame - 4]
        s.glow(c, s.crescent(c, -math.cos(angle) * 32, CHEST - math.sin(angle) * 32, 38, angle, 7), s.WIND)
    for x, y, life in s.debris(frame - 5, CHEST - 10, 20, 10):
        c.paint(s.shard(c, x, y, frame + x, -3, 3, 1), s.WIND[int(life > 0.4)])


def _crystal(c: Canvas, x: float, y: float, angle: float, length: float) -> None:
    body = s.shard(c, x, y, angle, -length * 0.5, length, length * 0.11 + 1) & (c.y < 4)
    aside = (c.y - y) * math.cos(angle) - (c.x - x) * math.sin(angle)
    glints = (c.x + c.y * 0.8) % 19 < 3
    c.paint(grown(body), s.ICE[0])
    c.shade(
        body, s.ICE, np.where(aside > 0, 3.0, 1.2 + (aside > -length * 0.06) * 0.8) + glints + (abs(aside) < 0.6) * 2
    )


def frost(c: Canvas, frame: int) -> None:
    rime = s.swell(frame, -1, 12.3) * 36
    s.glow(c, c.distance(0, 0, rime, rime / 5) + c.noise(4, 2) * 0.3 < 0.9, s.ICE[2:], 2)
    if frame < 4:
        for index in range(9):
            angle, far = index * 0.7 + frame * 0.5, 46 - frame * 10
            s.twinkle(c, math.cos(angle) * far, CHEST + math.sin(angle) * far * 0.7, 3 + index % 3, s.ICE)
    if 3 <= frame < 9:
        growth = (0.3, 1.08, 1, 1, 1, 1.02)[frame - 3]
        for root, length in ((-9, 52), (10, 56), (0, 72), (-18, 34), (19, 36), (-7, 22), (8, 18)):
            _crystal(c, root, 2, root * 0.035 - math.pi / 2, length * growth)
        s.twinkle(c, (frame - 6) * 12, -64 + abs(frame - 6) * 11, 11 * (frame > 4), s.ICE)
    for x, y, life in s.debris((frame - 8) * 1.1, CHEST, 25, 18):
        _crystal(c, x, y, math.atan2(y - CHEST, x) + frame * 0.3, 2 + life * 10)


def gleam(c: Canvas, frame: int) -> None:
    if frame < 4:
        s.halo(c, s.ring(c, 0, -84, 34 - frame * 8, 1), s.HOLY)
        s.twinkle(c, 0, -84, 7 + frame * 6, s.HOLY)
    for index, x in enumerate((-30, 28, -15, 16)):
        if 0 <= frame - 2 - index // 2 < 2:
            s.glow(c, s.shard(c, 0, -84, math.pi / 2 - x / 85, 20, 92, 2), s.HOLY[1:])
    if 4 <= frame < 10:
        size = (74, 66, 54, 42, 28, 14)[frame - 4]
        s.glow(c, s.star(c, 0, CHEST - 4, size * 0.62, math.pi / 4), s.HOLY)
        s.glow(c, s.star(c, 0, CHEST - 4, size) & (c.y < 12), s.HOLY)
        s.halo(c, s.ring(c, 0, CHEST - 4, 4 + frame * 4, (9 - frame) / 3), s.HOLY)
    s.motes(c, frame - 5, s.HOLY, 36, 3, 7)


def leech(c: Canvas, frame: int) -> None:
    radius = (3, 7, 12, 17, 25, 22, 24, 14, 6, 0, 0, 0, 0, 0)[frame]
    if radius:
        far, bearing = c.distance(0, CHEST, radius + 6), np.arctan2(c.y - CHEST, c.x)
        arms = np.sin(bearing * 7 + far * 8 + frame * 1.3) + s.turbulence(c, frame, 4) * 0.7 > far * 1.7 - 1.5
        s.glow(c, arms & (c.y < 14) & (far > 0.5), s.GLOOM[1:4])
        s.glow(c, c.oval(0, CHEST, radius), s.GLOOM)
        c.paint(s.crescent(c, 0, CHEST, radius * 0.6, frame * 1.4, 2), s.GLOOM[2])
    if frame == 4:
        s.glow(c, s.shard(c, 0, CHEST, -0.6, -48, 48, 3), s.ROSE)
    # What is drained flies back to the caster.
    for index in range(5):
        for lag in (0.6, 0.4, 0.2, 0):
            flown = (frame - 6.2 - index * 0.6 - lag) / 5
            if 0 < flown < 1:
                y = CHEST + math.sin(flown * math.pi) * (index * 11 - 28)
                s.glow(c, c.oval(-flown * 72, y, 4.2 - lag * 4 - flown), s.ROSE)
