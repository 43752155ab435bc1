"""The short effects of weapons and wounds."""

import math

from srpg.core.palette import STEEL
from tools.scenery.canvas import Canvas
from tools.scenery.effects import shapes as s
from tools.scenery.effects.shapes import CHEST
from tools.scenery.ramps import FLAME


def hit(c: Canvas, frame: int) -> None:
    if frame < 2:
        s.glow(c, s.star(c, 0, CHEST, 34 - frame * 12, 0.5) | s.rays(c, CHEST, 8, -12, 19, 2), s.HOLY)
    if 0 < frame < 5:
        s.glow(c, s.rays(c, CHEST, 8, frame * 7 - 2, 20 + frame * 4, 2.6 - frame * 0.6), s.HOLY[1:])
    for x, y, life in s.debris(frame * 0.7, CHEST, 13, 9):
        s.twinkle(c, x + frame * 2, y, 0.5 + life * 2.5, s.HOLY)


def critical(c: Canvas, frame: int) -> None:
    if frame < 3:
        s.glow(c, s.rays(c, CHEST, 13, frame * 10, 40 + frame * 7, 5 - frame * 1.5), FLAME[1:])
    s.glow(c, s.ring(c, 0, CHEST, 12 + frame**0.7 * 9, 5 - frame), FLAME[3:])
    for delay, angle in enumerate((0.65, -0.65)):
        age = frame - delay
        if 0 <= age < 5:
            s.glow(c, s.shard(c, 0, CHEST, angle, -62 + age * 16, 58 + age * 2, 5 - age), FLAME[3:])
    for x, y, life in s.debris(frame * 0.6, CHEST, 26, 11):
        s.twinkle(c, x, y, 1 + life * 5, FLAME[1:])


def blocked(c: Canvas, frame: int) -> None:
    if frame < 4:
        s.halo(c, s.crescent(c, 6 - frame, CHEST, 17 + frame, math.pi, 4 - frame), STEEL)
    if frame < 2:
        s.glow(c, s.star(c, -11, CHEST, 14 - frame * 5, 0.78), STEEL[1:])
    for index in range(5):
        angle, far = math.pi + (index - 2.4) * 0.5, 5 + frame * 3
        if frame < 6 + index % 3:
            spark = s.shard(c, -11, CHEST + frame**2 * 0.35, angle, far, far + 9 - frame, 0.8)
            s.halo(c, spark, STEEL[: 4 - frame // 4])


def poison(c: Canvas, frame: int) -> None:
    for index in range(9):
        age = frame - index * 0.5
        x, y = (index * 0.618 % 1 - 0.5) * 34 + math.sin(age) * 2, -8 - index * 11 % 26 - age * 5
        radius = 2 + age * (0.5 + index % 3 * 0.25)
        if 0 <= age < 5:
            s.glow(c, c.oval(x, y, radius), s.VENOM[:3])
            c.paint(c.oval(x + radius * 0.3, y - radius * 0.35, radius * 0.3), s.VENOM[4])
        elif 5 <= age < 6:
            for spoke in range(6):
                c.paint(s.shard(c, x, y, spoke * math.tau / 6, radius - 1, radius + 2, 0.5), s.VENOM[3])
