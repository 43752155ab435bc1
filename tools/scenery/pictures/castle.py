"""Battle backdrops in and about strongholds."""

import numpy as np

from srpg.core.palette import Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, relief
from tools.scenery.parts import buildings, furniture, land, plants, rooms, sky
from tools.scenery.pictures.country import fair_day, meadow


def fort(c: Canvas) -> None:
    fair_day(c)
    buildings.tower(c, 196, 40, 11, 100, ramps.hazy(ramps.SANDSTONE, 0.2), ramps.TILE)
    buildings.wall(c, 40, 62, 240, 104, ramps.SANDSTONE, 5)
    meadow(c, c.y > 102)
    land.track(c, c.distance(160, 124, 150, 19) + c.noise(8, 3) * 0.14 < 1)
    buildings.planks(c, buildings.archway(c, 160, 80, 11, 104, ramps.SANDSTONE, 4), 2.2, 4)
    for x in (40, 280):
        buildings.tower(c, x, 38, 21, 108, ramps.SANDSTONE)
        buildings.flag(c, x, 38, 15, ramps.SLATE)
        plants.foliage(c, x - 22, 104, 14, 8)
    furniture.crate(c, 246, 110, 13)
    furniture.barrel(c, 70, 110, 14)


def gate(c: Canvas) -> None:
    sky.sky(c, ramps.DAY_SKY, 50)
    sky.cloud(c, 170, 26, 70, 20)
    buildings.wall(c, -4, 18, 330, 104, ramps.STONE)
    rooms.paving(c, c.y >= 103, ramps.SANDSTONE, 3)
    opening = buildings.archway(c, 160, 48, 28, 104, ramps.STONE, 7)
    buildings.planks(c, opening, 0.8 + (c.y - 48) / 36)
    c.paint(opening & ((c.x == 160) | (c.y % 14 < 2)), ramps.STONE[0])
    bars = opening & ((c.x % 7 < 2) & (c.y < 78) | (c.y % 8 < 2) & (c.y < 74))
    c.shade(bars, ramps.STONE, 2 + relief(bars))
    for side in (-1, 1):
        buildings.tower(c, 160 + side * 116, -4, 29, 110, ramps.STONE)
        rooms.hanging(c, 160 + side * 60, 38, 8, 36)
    c.tint(ramps.SHADOW, ((c.y - 132) / 110).clip(0))


def chamber(c: Canvas, tones: Ramp, chequer: float = 0) -> None:
    """A bare wall and floor."""
    buildings.masonry(c, c.everywhere, tones, 2.3, 8)
    for top, height in ((92, 8), (12, 4)):
        band = c.box(0, top, 320, height)
        c.shade(band, tones, 2.6 + relief(band) * 1.5 - (c.x % 24 == 0))
    rooms.paving(c, c.y >= 100, tones, chequer=chequer)


def torchlight(c: Canvas, *torches: tuple[int, int]) -> None:
    """Light a finished room from its torches, and from the middle, where the figures stand."""
    glow = np.max([6.6 - c.distance(x, y - 4, 9) ** 0.8 for x, y in torches], axis=0)
    c.light(ramps.TORCHLIGHT, np.maximum(glow, 4.9 - c.distance(160, 116, 72, 34)).clip(1))
    for x, y in torches:
        furniture.torch(c, x, y)


def floor(c: Canvas) -> None:
    chamber(c, ramps.STONE)
    for x in (36, 284):
        c.shade(buildings.archway(c, x, 44, 17, 100, ramps.STONE), ramps.STONE, (c.y - 70) / 22, 0.8)
    for x in (112, 208):
        rooms.hanging(c, x, 17, 9, 42, ramps.SLATE)
    torchlight(c, (76, 58), (244, 58))
    rooms.window(c, 160, 26, 11, 68, ramps.STONE)
    rooms.shaft(c, 160, 50, 10, 118)


def pillar(c: Canvas) -> None:
    chamber(c, ramps.STONE, 0.7)
    for x in range(-20, 360, 72):
        c.shade(buildings.archway(c, x + 36, 22, 25, 100, ramps.STONE), ramps.SLATE, (c.y - 40) / 50, 0.8)
        rooms.column(c, x + 36, 97, 4, ramps.hazy(ramps.STONE, 0.6, ramps.SLATE[0]), 30)
    for x in range(-20, 360, 72):
        rooms.column(c, x, 105, 7, ramps.STONE, 36)
    for x in (24, 296):
        rooms.column(c, x, 134, 14, ramps.STONE)
    torchlight(c, (52, 62), (268, 62))


def throne(c: Canvas) -> None:
    chamber(c, ramps.SANDSTONE, 0.8)
    drape = c.box(126, 0, 69, 96)
    c.shade(drape, ramps.CRIMSON, 1.7 + np.sin(c.x * 0.7) * 0.8, 0.5)
    swag = drape & (c.y < 12 + abs(np.sin((c.x - 126) / 23 * np.pi)) * 8)
    furniture.solid(c, swag, ramps.BRASS)
    c.shade(swag & np.roll(swag, -2, 0), ramps.CRIMSON, 3 + np.sin(c.y - abs(np.sin((c.x - 126) / 7.32)) * 8))
    rooms.carpet(c, (abs(c.x - 160) < 20 + (c.y - 104) * 0.3) & (c.y > 96))
    rooms.dais(c, 160, 90, 34, ramps.SANDSTONE)
    furniture.throne(c, 160, 90)
    for side in (-1, 1):
        rooms.column(c, 160 + side * 56, 104, 7, ramps.SANDSTONE)
        rooms.column(c, 160 + side * 142, 126, 13, ramps.SANDSTONE)
    torchlight(c, (104, 44), (216, 44))
    for x in (62, 258):
        rooms.window(c, x, 28, 12, 80, ramps.SANDSTONE, ramps.DUSK_SKY[4:])
