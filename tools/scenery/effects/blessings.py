"""The effects of staves, songs and growth."""

import math

from srpg.core.palette import Ramp
from tools.scenery.canvas import Canvas, Mask, grown, relief
from tools.scenery.effects import shapes as s
from tools.scenery.effects.shapes import CHEST


def _symbol(c: Canvas, where: Mask, tones: Ramp) -> None:
    c.paint(grown(where), tones[0])
    c.shade(where, tones, 2 + relief(where))


def _rising_rings(c: Canvas, frame: float, tones: Ramp, count: int) -> None:
    for index in range(count):
        age = frame - index * 1.7
        band = s.ring(c, 0, -age * 8, 15 + s.swell(age, 0, 8) * 7, s.swell(age, 0, 8) * 2, 0.3)
        s.halo(c, band & ((c.y > -age * 8) | (abs(c.x) > 10)), tones)


def heal(c: Canvas, frame: int) -> None:
    _rising_rings(c, frame + 0.5, s.LIFE, 3)
    s.motes(c, frame, s.LIFE, 24, 4, 11)
    for index, x in enumerate((-20, 19, -8, 11)):
        radius = s.swell(frame, index * 1.5 - 1, index * 1.5 + 7) * 4.5
        s.glow(c, c.oval(x + math.sin(frame + index) * 2, -12 - (frame - index) * 6, radius + 0.1), s.LIFE)


def mend(c: Canvas, frame: int) -> None:
    s.sigil(c, frame, min(12 + frame * 8, 30, (13 - frame) * 9), s.LIFE)
    s.helix(c, frame, -6 - frame * 6.5, min(48, (13 - frame) * 11), 21, s.LIFE)
    for petal in range(8):
        bloom = s.swell(frame, 4, 11)
        if bloom:
            s.glow(
                c,
                s.shard(c, 0, CHEST, petal * math.tau / 8 + frame * 0.1, frame * 3 - 13, frame * 4, bloom * 4),
                s.LIFE,
            )
    s.motes(c, frame, s.HOLY, 30, 5, 13, 18)


def far_heal(c: Canvas, frame: int) -> None:
    if frame < 5:
        for lag in (1.2, 0.8, 0.4, 0):
            flown = (frame + 1.2 - lag) / 5.2
            s.twinkle(c, -56 * (1 - flown) ** 1.6, -112 + flown**1.5 * 80, 13 - lag * 8, s.AZURE)
        return
    for index in range(2):
        age = frame - 5 - index * 2
        s.halo(c, s.ring(c, 0, CHEST, (age + 2) * 5 * (age >= 0), 2 - age * 0.45), s.AZURE)
    s.twinkle(c, 0, CHEST, 34 - (frame - 5) * 10, s.AZURE)
    s.motes(c, frame - 5, s.AZURE, 26, 4, 7)


def restore(c: Canvas, frame: int) -> None:
    """Beads close in and lift the taint out as dark wisps."""
    far = abs(frame - 5.5) * 5 + 8
    for index in range(6):
        for lag in (0.5, 0.25, 0):
            angle = index * math.tau / 6 + frame * 0.45 - lag
            bead = c.oval(
                math.cos(angle) * far, CHEST + math.sin(angle) * far, 1 + s.swell(frame, -2, 12) * (4.4 - lag * 6)
            )
            s.glow(c, bead, (s.WIND, s.HOLY, s.AZURE)[index % 3])
    for x, y, life in s.debris(frame - 5, CHEST, 10, 7):
        s.glow(c, c.oval(x, y - (frame - 5) * 9, life * 4 + 0.5), s.SMOKE[1:])
    s.twinkle(c, 0, CHEST, s.swell(frame, 4, 8) * 30, s.WIND)


def sleep(c: Canvas, frame: int) -> None:
    moon = s.swell(frame, -1, 12) ** 0.4 * 10
    _symbol(c, s.crescent(c, -12, -70, moon + 0.1, 2.5 + math.sin(frame * 0.7) * 0.3, 5), s.HOLY)
    s.motes(c, frame, s.VIOLET, 24, -1, 10, 10)
    for index in range(5):
        puff = s.swell(frame, index * 0.6, 9 + index * 0.6) * 6
        x, y = math.cos(index * 1.26 + frame * 0.4) * 19, -44 + math.sin(index * 1.26 + frame * 0.4) * 6 + frame
        if puff:
            _symbol(c, c.oval(x, y, puff * 1.4, puff * 0.55) | c.oval(x + 1, y - puff / 2, puff * 0.7), s.VIOLET)
    for index in range(3):
        age = frame - 5 - index * 2
        if 0 <= age < 6:
            x, y, half = 8 + age * 4, -50 - age * 6, 2 + age // 2
            corners = (x - half, y - half), (x + half, y - half), (x - half, y + half), (x + half, y + half)
            s.glow(c, grown(c.line(*corners)), s.VIOLET[::3])


def warp(c: Canvas, frame: int) -> None:
    s.sigil(c, frame * 2, min(12 + frame * 9, 32, (12 - frame) * 9), s.VIOLET)
    s.pillar(c, frame, (0, 0, 0, 2, 8, 21, 23, 18, 8, 3, 1, 0)[frame], s.VIOLET)
    _rising_rings(c, frame * 1.5, s.AZURE, 6)
    s.motes(c, frame, s.VIOLET, 28, 13, 11)


def refresh(c: Canvas, frame: int) -> None:
    for index, tones in enumerate((s.ROSE, s.HOLY, s.AZURE, s.LIFE, s.ROSE)):
        age = frame - index
        if not 0 <= age <= 7:
            continue
        x, y = round(math.sin(age * 0.55 + index * 2.4) * 24), -12 - age * 7
        if age in (0, 7):
            s.twinkle(c, x, y, 5, tones)
            continue
        note = c.oval(x, y, 3, 2.2) | c.box(x + 1, y - 10, 2, 10)
        if index % 2:
            note |= (
                c.oval(x + 8, y - 2, 3, 2.2)
                | c.box(x + 9, y - 12, 2, 10)
                | c.line((x + 2, y - 9), (x + 9, y - 11), width=3)
            )
        else:
            note |= c.line((x + 2, y - 10), (x + 6, y - 7), (x + 6, y - 4), width=2)
        _symbol(c, note, tones)
    s.motes(c, frame, s.ROSE, 24, 3, 11, 7)


def level_up(c: Canvas, frame: int) -> None:
    s.glow(c, s.ring(c, 0, 0, 12 + frame * 6, 4 - frame * 0.7, 0.25), s.HOLY[1:])
    for index, x in enumerate((-20, 20, -12, 13, -26, 26)):
        age = frame - index * 0.7
        if 0 <= age < 6:
            s.glow(c, s.shard(c, x, -age * 11, -math.pi / 2, 0, 26 - age * 3, 1.4), s.HOLY[1:])
    for index in range(3):
        half, y = s.swell(frame, index, 8 + index) * 10, -42 - frame * 5 + index * 9
        _symbol(c, (abs(c.x) < half) & (abs(c.y - y - abs(c.x) * 0.8) < 2.2), s.HOLY)
    s.motes(c, frame, s.HOLY, 28, 5, 9, 9)


def promote(c: Canvas, frame: int) -> None:
    s.sigil(c, frame, min(16 + frame * 9, 42, (14 - frame) * 10), s.HOLY)
    s.pillar(c, frame, (0, 1, 3, 6, 12, 20, 28, 30, 20, 8, 3, 0, 0, 0)[frame], s.HOLY)
    if frame < 8:
        s.helix(c, frame, -10 - frame * 13, 64, 33, s.AZURE)
    if 6 <= frame <= 7:
        # The figure is changed behind this flash.
        s.glow(c, (c.oval(0, -32, 27, 34) | s.rays(c, -32, 22, -50, 34 + frame * 6, 5)) & (c.y < 10), s.HOLY[1:], 2)
    for x, y, life in s.debris(frame - 7, -40, 26, 20):
        s.twinkle(c, x, y, 2 + life * 8, s.HOLY)
