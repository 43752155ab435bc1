"""Walls, towers, houses, bridges and the dam."""

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Level, Mask, grown, moved, relief, rim
from tools.scenery.noise import Field, speckle
from tools.scenery.parts.water import waterfall


def courses(u: Field, v: Field, width: float, height: float) -> Field:
    """The light and shade of laid stones or tiles, to add to a tone."""
    row = np.floor(v / height)
    column = np.floor(u / width + row * 0.5 + speckle(row, row) * 0.3)
    stone = speckle(column, row)
    joint = (row != np.roll(row, -1, 0)) | (column != np.roll(column, -1, 1))
    if height < 4:
        mottle: Field = (stone - 0.5) * 0.9 - joint * (stone < 0.45) * 0.6
        return mottle
    return np.where(joint, -0.95, (stone - 0.5) * 0.8 + np.roll(joint, 1, 0) * 0.55)


def masonry(c: Canvas, where: Mask, tones: Ramp, tone: Level = 3.0, stone: float = 6) -> None:
    c.shade(where, tones, tone + courses(c.x, c.y, stone * 2.1, stone) + c.noise(9, 14) * 0.3 + relief(where))


def wall(c: Canvas, left: float, top: float, width: float, foot: float, tones: Ramp, stone: int = 6) -> None:
    """A curtain wall with battlements and a corbelled walk."""
    gaps = (c.y < top + stone) & ((c.x - left) % (stone * 3) >= stone * 2)
    under = c.y - top - stone * 2
    corbels = (under >= 0) & (under < stone * 0.4 + ((c.x - left) % (stone + 1) >= stone / 2) * stone * 0.5)
    tone = 3.7 - (under >= 0) * 0.5 - corbels * 1.6 - np.maximum(under, 0) / (foot - top) * 0.9
    masonry(c, c.box(left, top, width, foot - top) & ~gaps, tones, tone, stone)


def tower(c: Canvas, x: float, top: float, half: float, foot: float, tones: Ramp, roof: Ramp = ()) -> None:
    c = c.near(x, (top + foot) / 2, (foot - top) / 2 + half * 4)
    stone, lip = max(2, min(6, round(half / 3.5))), half * 1.18
    across = np.clip((c.x - x) / lip, -1, 1)
    around, level = np.arcsin(across) * lip, c.y - across**2 * half * 0.1
    crown = top + stone * 2.5
    gaps = (level < top + stone) & ((around + stone) % (stone * 3) >= stone * 2) & (not roof)
    mask = (abs(c.x - x) < np.where(level < crown, lip, half)) & (level >= top) & (c.y < foot) & ~gaps
    c.tint(ramps.SHADOW, (moved(mask, -round(half / 3), 0) & (c.y > top + (foot - top) * 0.55)) * 0.15)
    shadow = (level >= crown) & (level < crown + stone * (0.5 + (around % (stone + 1) < stone / 2) * 0.5))
    tone = 2.9 + np.sin(across * 2.3 + 0.3) * 1.4 - shadow * 1.5
    c.shade(mask, tones, tone + courses(around, level, stone * 2, stone) + rim(mask, 0, -1), 0.2)
    for y in np.arange(crown + half * 0.6, foot - half * 1.6, half * 1.7):
        slit = c.arch(round(x + half * 0.15), y, max(half / 9, 0.9), y + half * 0.6)
        c.paint(moved(slit, -1, 1), tones[4])
        c.paint(slit, tones[0])
    if roof:
        apex = top - half * 2.3
        spread = np.maximum((c.y - apex) / (half * 2.3), 0.01) ** 1.2 * half * 1.4 + 0.5
        cone = (abs(c.x - x) < spread) & (c.y > apex) & (level < top + 1)
        c.shade(cone, roof, 2.6 + (c.x - x) / spread * 1.7 - (level % 3 < 1) * 0.5 - rim(cone, 0, 1))
        flag(c, x, apex + 1, max(half * 0.8, 4))


def flag(c: Canvas, x: float, foot: float, size: float, tones: Ramp = ramps.CRIMSON) -> None:
    along = (c.x - x) / (size * 1.2)
    wave = np.sin(along * 7)
    cloth = (
        (along > 0) & (along < 1) & (abs(c.y - foot + size * 0.8 - wave * size * 0.08) < size * 0.27 * (1.1 - along))
    )
    c.shade(cloth, tones, 3.8 + wave)
    c.paint(c.line((x, foot), (x, foot - size)), ramps.TIMBER[1])


def keep(c: Canvas, x: float, foot: float, size: float, tones: Ramp, roof: Ramp = ramps.SLATE) -> None:
    """A whole castle, about twice `size` wide."""
    c = c.near(x, foot - size, size * 1.6)
    tower(c, x + size * 0.1, foot - size * 1.35, size * 0.13, foot, tones, roof)
    wall(c, round(x - size * 0.45), round(foot - size), size * 0.8, foot, tones, 2)
    for column in (-0.25, -0.05, 0.15):
        c.paint(c.arch(round(x + size * column), foot - size * 0.76, size * 0.03, foot - size * 0.64), tones[0])
    for across, height in ((-0.48, 1.02), (0.42, 0.88)):
        tower(c, x + size * across, foot - size * height, size * 0.12, foot, tones, roof)
    wall(c, round(x - size), round(foot - size * 0.42), size * 2, foot, tones, 2)
    for across, height in ((-1, 0.62), (1, 0.62), (-0.26, 0.55), (0.26, 0.55)):
        tower(c, x + size * across, foot - size * height, size * 0.12, foot + 1, tones, roof * (abs(across) == 1))
    c.paint(c.arch(x, foot - size * 0.27, size * 0.1, foot), tones[0])


def archway(c: Canvas, x: float, top: float, half: float, foot: float, tones: Ramp, ring: float = 6) -> Mask:
    """Draw a ring of wedge stones, and return the opening for the caller to fill."""
    opening, frame = c.arch(x, top, half, foot), c.arch(x, top - ring, half + ring, foot)
    rise = top + half - c.y
    along = np.floor(np.where(rise > 0, np.arctan2(rise, abs(c.x - x)) * (half + ring / 2), rise) / ring)
    joint = (along != np.roll(along, 1, 0)) | (along != np.roll(along, 1, 1))
    c.paint(grown(frame) & (c.y < foot) & ~opening, tones[1])
    c.shade(frame & ~opening, tones, 3.5 + speckle(along, along) * 0.7 - joint * 1.6 + relief(frame & ~opening))
    return opening


def planks(c: Canvas, where: Mask, tone: Level = 2.6, width: int = 6) -> None:
    board = speckle(c.x / width, c.x * 0)
    c.shade(where, ramps.TIMBER, tone + board * 0.8 - 0.4 + c.noise(1.5, 16) * 0.5 - (c.x % width == 0) * 1.3)


def beam(c: Canvas, where: Mask, tone: float = 2.4) -> None:
    is_level = where.any(axis=0).sum() > where.any(axis=1).sum()
    grain = c.noise(14, 1.5) if is_level else c.noise(1.5, 14)
    c.shade(where, ramps.TIMBER, tone + relief(where) * 1.1 + grain * 0.4)


def fence(c: Canvas, left: int, right: int, foot: int, height: int) -> None:
    for share in (0.8, 0.42):
        beam(c, c.box(left, foot - height * share, right - left, max(2, height // 6)), 3)
    for x in range(left, right + 1, height * 3 // 2):
        beam(c, c.box(x, foot - height - c.random.randrange(2), max(3, height // 5), height + 1), 3)


def house(c: Canvas, x: int, foot: int, size: int, roof: Ramp = ramps.TILE) -> None:
    """A timber-framed house: its gable, centred on `x`, is in the light and its long side runs off to the left."""
    c = c.near(x - size, foot - size, size * 3)
    half, eave, ridge, length = size * 0.62, foot - size, foot - size * 1.8, size * 1.3
    left, jut = x - half - length, size * 0.14
    c.tint(ramps.SHADOW, c.box(left - size / 3, foot - 1, length + half * 2, size / 7 + 1) * 0.3)
    gable = c.polygon((x - half, foot), (x - half, eave), (x, ridge), (x + half, eave), (x + half, foot))
    walls = gable | c.box(left, eave, length + 1, size + 1)
    slope = c.polygon((left - jut, eave + jut), (left + half * 0.7, ridge), (x, ridge), (x - half - jut, eave + jut))
    verge = c.line((x - half - jut, eave + jut), (x, ridge), (x + half + jut, eave + jut), width=max(1, size // 9))
    lit = gable * 1.7 - moved(slope | verge, 0, max(1, size // 8)) * 1.1
    c.shade(walls, ramps.PLASTER, 2.4 + lit + c.noise(5, 4) * 0.3)
    if size > 12:
        bay, thick = half * 2 / 3, 1 + size // 24
        frame = ((c.x - x + half + 0.5) % bay < thick) | ((c.y - eave) % (size * 0.62) < thick) | rim(walls, thick, 0)
        frame |= c.line((x - half, eave), (x, eave - size / 2), (x + half, eave), width=thick)
        c.shade(walls & frame, ramps.TIMBER, 1.5 + lit * 0.6)
        masonry(c, walls & (c.y > foot - size * 0.2), ramps.STONE, 2.2 + lit * 0.7, 3)
        for across in (-1, 1, -2, -4):
            pane = c.box(round(x + across * bay - size * 0.09), round(eave + size * 0.22), size // 5, size // 4)
            c.paint(grown(pane), ramps.TIMBER[2])
            c.shade(pane, ramps.SLATE, 0.6 + rim(pane, -1, 1) * 2.5)
    planks(c, c.arch(x, foot - size * 0.6, size * 0.17, foot + 1), 2, 3)
    masonry(c, c.box(left + size * 0.7, ridge - size * 0.25, size * 0.24, size * 0.4), ramps.STONE, 3, 3)
    tiles = courses(c.x + c.y * 0.6, c.y, 4, 4 if size > 20 else 2) * 0.8
    c.shade(slope, roof, 3.4 - (c.y - ridge) / size * 1.2 + tiles + relief(slope))
    c.shade(verge, roof, 3.4 + relief(verge) * 1.5)


def stone_bridge(c: Canvas, left: int, deck: int, span: int, arches: int, foot: int, tones: Ramp) -> None:
    half, centres = span * 0.36, [left + span * (index + 0.5) for index in range(arches)]
    crown, stone = deck + span * 0.2, max(2, span // 14)
    openings = np.any([c.arch(x, crown, half, foot) for x in centres], axis=0)
    c.tint(ramps.SHADOW, openings * 0.3)
    c.paint(openings & ~moved(openings, -stone * 2, 1), tones[1])
    body = c.box(left, deck, span * arches, foot - deck) & ~openings
    masonry(c, body, tones, 3.4 - (c.y - deck) / (foot - deck) - (c.y // 2 == (deck + stone * 2) // 2) * 1.3, stone)
    for x in centres:
        archway(c, x, crown, half, foot, tones, stone)


def dam(c: Canvas, x: int, top: int, half: int, foot: int, tones: Ramp, spray: Ramp = ramps.RIVER) -> None:
    """A buttressed wall across a gorge, with towers on its walk and four sluices. The last is shut."""
    height, stone = foot - top, max(2, half // 30)
    fall = (c.y - top) / height
    across = (c.x - x) / (half * (1 - np.clip(fall, 0, 1) * 0.2))
    face = (abs(across) < 1) & (fall > 0) & (fall < 1)
    masonry(c, face, tones, 3.1 - across * 0.6 - fall * 0.9 - (fall % 0.3 < 0.03) * 0.9, stone)
    for place in (-0.64, -0.32, 0, 0.32, 0.64):
        pier = face & (abs(c.x - x - place * half) < half * (0.025 + fall * 0.025))
        c.tint(ramps.SHADOW, (moved(pier, -stone * 2, 0) & face) * 0.3)
        masonry(c, pier, tones, 4 - fall, stone)
    for place in (-0.48, -0.16, 0.16, 0.48):
        gate = c.arch(x + place * half, top + height * 0.3, half * 0.075, top + height * 0.56)
        c.paint(grown(gate, stone - 1), tones[4])
        c.paint(gate, tones[0])
        if place < 0.4:
            waterfall(c, x + place * half, top + height * 0.48, half * 0.06, foot, spray)
        else:
            c.shade(gate & ~rim(gate, 0, -1), ramps.TIMBER, 3.0 - (c.x % 3 == 0) - (c.y % 7 == 0) * 2)
    wall(c, x - half, top - stone, half * 2, top + stone * 3, tones, stone)
    for place, rise in ((-0.97, 0.3), (0.97, 0.3), (-0.64, 0.2), (0.64, 0.2), (-0.32, 0.36), (0.32, 0.36), (0, 0.2)):
        roof = ramps.hazy(ramps.SLATE, 0.3, tones[2]) * (rise > 0.25)
        tower(c, x + place * half, top - height * rise, half * 0.07, top + height * 0.18, tones, roof)


def windmill(c: Canvas, x: int, foot: int, height: int) -> None:
    rise, hub = (foot - c.y) / height, foot - height * 0.85
    across = (c.x - x) / (height * (0.26 - rise.clip(0, 1) * 0.1))
    c.shade((abs(across) < 1) & (rise > 0) & (rise < 0.8), ramps.PLASTER, 3 + across * 1.8 + c.noise(3, 2) * 0.4)
    c.shade(c.arch(x, foot - height, height * 0.21, foot - height * 0.76), ramps.TILE, 2.8 + across * 1.3)
    c.paint(c.arch(x, foot - height * 0.22, height * 0.07, foot), ramps.TIMBER[1])
    for angle in np.arange(4) * np.pi / 2 + 0.6:
        cos, sin, length = np.cos(angle), np.sin(angle), height * 0.62
        out, aside = (c.x - x) * cos + (c.y - hub) * sin, (c.y - hub) * cos - (c.x - x) * sin
        sail = (out > length * 0.25) & (out < length) & (aside > 0) & (aside < length * 0.24)
        c.paint(grown(sail) | c.line((x, hub), (x + cos * length, hub + sin * length)), ramps.TIMBER[2])
        c.shade(sail, ramps.PLASTER, 5.0 - (out % 4 < 1) * 2)
