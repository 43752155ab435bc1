"""Battle backdrops among rock, sand and snow."""

from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, moved, rim
from tools.scenery.parts import land, plants, sky, water
from tools.scenery.pictures.country import fair_day
from tools.scenery.ramps import hazy

WINTER_AIR = ramps.WINTER_SKY[4]


def _scree(c: Canvas, where: Mask) -> None:
    land.ground(c, where, ramps.CRAG)
    land.pebbles(c, where & ~c.oval(160, 120, 80, 12), ramps.CRAG, int(where.sum() / 400))
    plants.tufts(c, where & (c.noise(30, 8) > 0.3), ramps.MOSS, 60)


def mountain(c: Canvas) -> None:
    sky.sky(c, ramps.DAY_SKY, 90)
    sky.cloud(c, 235, 50, 60, 28)
    far = land.mountains(c, 96, [(90, 36), (165, 16), (235, 44)], ramps.FAR_ROCK, snowline=52)
    land.mist(c, far, 98, 36)
    spurs = c.skyline(
        (0, 24), (20, 30), (36, 62), (56, 66), (92, 108), (236, 108), (266, 70), (286, 60), (300, 26), (320, 18)
    )
    tone = 2.2 + (c.x < 160) * 0.7 - (c.y - spurs) / 70
    land.crag(c, c.y > spurs + c.noise(7) * 5, hazy(ramps.CRAG, 0.15), (11, 20), tone)
    plants.pinewood(c, 104, 13, hazy(ramps.NEEDLES, 0.3))
    _scree(c, c.y > 102 + c.noise(24) * 3)
    for x, foot, size in ((20, 120, 20), (48, 122, 8), (298, 126, 17), (272, 112, 7)):
        land.boulder(c, x, foot, size)


def cliff(c: Canvas) -> None:
    fair_day(c, 98)
    face = c.y > c.skyline((0, -9), (48, -4), (62, 40), (76, 48), (92, 112), (320, 400)) + c.noise(5) * 4
    land.crag(c, face, ramps.CRAG, tone=1.7 + c.x / 60)
    water.waterfall(c, 32, 0, 6, 106)
    edge = 134 + c.noise(22) * 5 - (c.x - 255).clip(0) ** 2 / 60
    ledge = (c.y > 106 + c.noise(20) * 2) & (c.y < edge)
    drop = (c.y >= edge) & (c.y > 108) & (c.x < 296 - (c.y - 108) * 0.4 + c.noise(9, 7) * 5)
    c.shade((c.y > 104) & (c.x > 200), hazy(ramps.MEADOW, 0.35), 3 + c.noise(30, 4))
    for foot in range(110, 200, 13):
        plants.treeline(c, foot, foot / 24, hazy(ramps.FOLIAGE, 0.8 - foot / 330), (240, 325))
    land.crag(c, drop, ramps.CRAG, tone=2.6 - (c.y - edge) / 30)
    _scree(c, ledge)
    c.paint(rim(ledge, 1, 1), ramps.CRAG[5])
    plants.pine(c, 272, 113, 52)
    plants.foliage(c, 66, 44, 13, 8)
    land.boulder(c, 22, 118, 12, cap=ramps.MEADOW)


def sands(c: Canvas, horizon: int) -> None:
    """The desert, from the sky to the viewer's feet."""
    air = ramps.DESERT_SKY[5]
    sky.sky(c, ramps.DESERT_SKY, horizon - 6)
    sky.sun(c, 205, 24, 8)
    for x, top, half, amount in ((120, 22, 12, 0.65), (240, 27, 22, 0.6), (36, 46, 26, 0.3), (79, 38, 4, 0.3)):
        land.mesa(c, x, horizon - top, half, horizon + 4, hazy(ramps.RED_ROCK, amount, air))
    land.dunes(c, horizon - 4, 4, hazy(ramps.SAND, 0.35, air), 24)
    land.dunes(c, horizon + 5, 8, ramps.SAND, 42)
    near = c.y > horizon + 18 + c.noise(90) * 4
    land.ground(c, near, ramps.SAND)
    land.ripples(c, near, ramps.SAND)


def desert(c: Canvas) -> None:
    sands(c, 86)
    plants.bare_tree(c, 292, 116, 17, ramps.TIMBER[1:])
    for x, foot, size in ((24, 124, 13), (43, 127, 5), (304, 120, 7)):
        land.boulder(c, x, foot, size, ramps.RED_ROCK)
    plants.tufts(c, (c.y > 112) & (abs(c.x - 160) > 100), ramps.WHEAT, 14, 7)


def winter_peaks(c: Canvas, tallest: int) -> None:
    sky.sky(c, ramps.WINTER_SKY, 84)
    sky.streaks(c, 0, 50, ramps.GREY_CLOUD)
    summits = [(x, 92 - tallest * share) for x, share in ((20, 0.7), (88, 0.6), (160, 1), (228, 0.72), (305, 0.85))]
    peaks = land.mountains(c, 92, summits, ramps.FAR_ROCK, snowline=92 - tallest * 0.3)
    land.mist(c, peaks, 94, 24, WINTER_AIR)


def snowfield(c: Canvas, top: int) -> None:
    where = c.y > top + c.noise(60) * 3
    land.ground(c, where, (*ramps.SNOW[1:], ramps.SNOW[5]))
    c.paint(where & ~moved(where, 0, 1), ramps.SNOW[5])
    land.ripples(c, where, ramps.SNOW[1:])


def snowy_pines(c: Canvas, *pines: tuple[int, int, int]) -> None:
    for x, foot, height in pines:
        c.paint(c.oval(x - height / 7, foot, height / 3, height / 20), ramps.SNOW[2])
        plants.pine(c, x, foot, height, snow=ramps.SNOW)


def snow(c: Canvas) -> None:
    winter_peaks(c, 52)
    plants.pinewood(c, 92, 11, hazy(ramps.NEEDLES, 0.55, WINTER_AIR))
    land.hills(c, 92, 4, ramps.SNOW)
    snowfield(c, 101)
    snowy_pines(c, (52, 104, 32), (22, 112, 58), (298, 108, 44))
    land.boulder(c, 284, 130, 9, ramps.STONE, ramps.SNOW)
    sky.snowfall(c)


def snow_forest(c: Canvas) -> None:
    winter_peaks(c, 70)
    for foot, height, amount in ((90, 34, 0.72), (100, 46, 0.48)):
        plants.pinewood(c, foot, height, hazy(ramps.NEEDLES, amount, WINTER_AIR), hazy(ramps.SNOW, amount, WINTER_AIR))
    snowfield(c, 99)
    snowy_pines(c, (62, 106, 76), (262, 107, 82), (16, 124, 122), (308, 128, 130))
    sky.snowfall(c)


def snow_mountain(c: Canvas) -> None:
    winter_peaks(c, 80)
    land.mountains(
        c, 110, [(0, 24), (50, 66), (278, 60), (326, 20)], hazy(ramps.STONE[1:5], 0.4, ramps.SNOW[0]), snowline=62
    )
    snowfield(c, 103)
    for x, foot, size in ((18, 124, 19), (46, 126, 7), (300, 128, 16), (270, 112, 7)):
        land.boulder(c, x, foot, size, ramps.STONE, ramps.SNOW)
    sky.snowfall(c, 240)
