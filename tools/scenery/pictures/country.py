"""Battle backdrops in green country."""

from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, moved, rim
from tools.scenery.parts import buildings, furniture, land, plants, sky, water
from tools.scenery.ramps import hazy


def fair_day(c: Canvas, horizon: int = 88) -> None:
    """Sky, far peaks and hills: the distance that green country shares."""
    sky.sky(c, ramps.DAY_SKY, horizon - 8)
    for x, base, half, height in ((50, 46, 52, 26), (255, 54, 66, 38), (150, 22, 24, 9)):
        sky.cloud(c, x + c.random.randint(-25, 25), base, half, height)
    summits = [(x + c.random.randint(-15, 15), horizon - c.random.randint(22, 46)) for x in range(0, 340, 48)]
    peaks = land.mountains(c, horizon - 4, summits, hazy(ramps.FAR_ROCK, 0.3), snowline=horizon - 36)
    land.mist(c, peaks, horizon - 6, 20)
    land.hills(c, horizon - 8, 6, hazy(ramps.FOLIAGE, 0.55), 45)
    plants.treeline(c, horizon, 4, hazy(ramps.FOLIAGE, 0.42))
    land.hills(c, horizon, 4, hazy(ramps.MEADOW, 0.22))


def meadow(c: Canvas, where: Mask) -> None:
    land.ground(c, where, ramps.MEADOW)
    plants.tufts(c, where, ramps.MEADOW, int(where.sum() / 150))
    plants.flowers(c, where & ~c.oval(160, 118, 85, 16), int(where.sum() / 400))
    plants.tufts(c, where & (c.y > 170), ramps.FOLIAGE, 60, 10)


def plain(c: Canvas) -> None:
    fair_day(c)
    plants.treeline(c, 97, 6, hazy(ramps.FOLIAGE, 0.2), (225, 325))
    meadow(c, c.y > 97 + c.noise(80) * 2)
    for x, foot, height in ((62, 100, 30), (22, 108, 62), (298, 104, 40)):
        plants.tree(c, x, foot, height)
    land.boulder(c, 286, 128, 9)
    land.boulder(c, 299, 131, 5)


def road(c: Canvas) -> None:
    fair_day(c)
    buildings.keep(c, 160, 90, 19, hazy(ramps.SANDSTONE, 0.25), hazy(ramps.TILE, 0.25))
    field = c.y > 93 + c.noise(90) * 2
    c.shade(field, ramps.WHEAT, 3.7 + c.noise(30, 3) * 0.8 + c.noise(1, 3) * 0.4)
    meadow(c, c.y > 102 + c.noise(2) * 1.5)
    land.track(c, abs(c.y - 127 + c.noise(60) * 3) < 16 + c.noise(4, 3) * 2)
    buildings.fence(c, -4, 86, 107, 12)
    buildings.fence(c, 236, 324, 107, 12)
    plants.tree(c, 296, 106, 66)
    land.boulder(c, 30, 113, 6, ramps.STONE)


def _far_bank(c: Canvas, shore: int) -> None:
    fair_day(c, shore - 8)
    plants.treeline(c, shore - 2, 9, hazy(ramps.FOLIAGE, 0.15), (0, 85))
    plants.treeline(c, shore - 2, 10, hazy(ramps.FOLIAGE, 0.15), (245, 325))
    land.crag(c, c.y > shore - 2 + c.noise(12), ramps.EARTH, (6, 4), 2)
    water.water(c, c.y > shore + c.noise(30), shore)


def bridge(c: Canvas) -> None:
    _far_bank(c, 84)
    deck = c.box(0, 109, 320, 27)
    run = (c.x - 160) / (c.y - 10).clip(1) * 12 // 1
    c.tint(ramps.SHADOW, c.box(0, 136, 320, 22) * 0.3)
    for x in range(14, 320, 72):
        c.paint(c.oval(x + 3, 171, 10, 2.5), ramps.RIVER[4])
        buildings.beam(c, c.line((x - 30, 138), (x + 3, 162), (x + 36, 138), width=4), 1.4)
        buildings.planks(c, c.box(x, 138, 8, 33), 2, 8)
    seam = moved(run % 2 == 0, 1, 0) != (run % 2 == 0)
    c.shade(deck, ramps.TIMBER, 3.9 + (run * 0.37 % 1 - 0.5) * 0.7 + c.noise(2, 9) * 0.35 - seam * 1.4 - (c.y < 112))
    buildings.beam(c, c.box(0, 136, 320, 6))
    buildings.fence(c, -8, 330, 110, 18)


def river(c: Canvas) -> None:
    _far_bank(c, 92)
    shoal = c.distance(160, 125, 150, 15) + c.noise(26, 5) * 0.34
    c.tint(ramps.hazy(ramps.MEADOW, 0.6)[4], (1.5 - shoal).clip(0, 0.45))
    land.ground(c, shoal < 0.72, ramps.EARTH)
    c.paint(rim(shoal < 0.72, 0, 2), ramps.EARTH[2])
    c.paint((abs(shoal - 0.84) < 0.05) & (c.noise(12, 4) > 0), ramps.RIVER[5])
    land.pebbles(c, shoal < 1.1, ramps.STONE, 36)
    for x, foot, size in ((40, 108, 9), (55, 111, 5), (280, 112, 11), (300, 142, 8), (22, 146, 12)):
        c.paint(c.oval(x - 2, foot + 1, size * 1.6, 2.6), ramps.RIVER[5])
        land.boulder(c, x, foot, size, ramps.STONE, ramps.FOLIAGE)
    plants.reeds(c, (c.y > 172) & (abs(c.x - 160) > 110), 70, 34, ramps.MEADOW)


def forest(c: Canvas) -> None:
    air = hazy(ramps.MEADOW, 0.5)[5]
    c.shade(c.everywhere, hazy(ramps.FOLIAGE, 0.7, air), 5.5 - c.distance(170, 60, 42, 26), 0.6)
    for amount, half, foot, gap in ((0.68, 2, 92, 19), (0.42, 3.5, 98, 43)):
        for x in range(6, 330, gap):
            plants.trunk(c, x + c.random.randint(-7, 7), foot, 0, half, hazy(ramps.NEEDLES, amount, air))
        plants.treeline(c, foot + 2, 8, hazy(ramps.FOLIAGE, amount, air))
        plants.treeline(c, amount * 50, 19, hazy(ramps.FOLIAGE, amount, air))
    floor = c.y > 99 + c.noise(14) * 2
    meadow(c, floor)
    c.tint(ramps.FOLIAGE[0], floor * (c.noise(20, 4) + c.distance(160, 120, 130, 30) > 0.95) * 0.3)
    for x, foot, half in ((66, 106, 6), (258, 107, 7), (18, 124, 12), (304, 128, 13)):
        plants.trunk(c, x, foot, 0, half)
        plants.foliage(c, x - half * 2, foot - 2, half * 1.8, half)
    sky.sunbeams(c, 150)
    plants.treeline(c, 14, 22, ramps.FOLIAGE[:5])


def village(c: Canvas) -> None:
    fair_day(c)
    plants.tree(c, 92, 94, 34, hazy(ramps.FOLIAGE, 0.2))
    buildings.house(c, 172, 95, 15, ramps.WHEAT)
    meadow(c, c.y > 96)
    land.track(c, c.distance(160, 128, 190, 21) + c.noise(8, 3) * 0.12 < 1)
    plants.tree(c, 240, 101, 46)
    buildings.house(c, 58, 106, 34)
    buildings.house(c, 312, 107, 32, ramps.WHEAT)
    furniture.barrel(c, 86, 108, 13)
    plants.foliage(c, 10, 105, 14, 8)


def swamp(c: Canvas) -> None:
    air = ramps.MARSH_SKY[4]
    sky.sky(c, ramps.MARSH_SKY, 85)
    sky.streaks(c, 5, 50, ramps.MARSH_SKY[1:5])
    plants.treeline(c, 90, 11, hazy(ramps.MOSS, 0.72, air))
    for x in range(20, 320, 46):
        plants.bare_tree(c, x, 94, c.random.uniform(13, 20), hazy(ramps.MOSS, 0.5, air))
    land.mist(c, c.everywhere, 96, 22, air)
    water.water(c, c.y > 93, 93, ramps.BOG, 3)
    mud = c.noise(34, 7) * 0.6 + (1 - c.distance(160, 124, 125, 17)).clip(-0.1, 1) * 1.5 > 0.18
    mud &= c.y > 97
    c.paint(moved(mud, 0, 2), ramps.MOSS[0])
    land.ground(c, mud, ramps.MOSS)
    plants.tufts(c, mud, ramps.MOSS, 120)
    for pad in c.scatter(~mud & (c.y > 108), 34):
        furniture.solid(c, c.oval(*pad, 3.5, 1.3), ramps.MOSS[1:], 3)
    for x, foot, lean in ((26, 116, 0.15), (296, 112, -0.2)):
        plants.bare_tree(c, x, foot, 32, ramps.MOSS, lean)
        plants.reeds(c, c.oval(x, foot + 2, 30, 5), 46, 20)


def sea(c: Canvas) -> None:
    sky.sky(c, ramps.DAY_SKY, 76)
    sky.cloud(c, 90, 68, 80, 44)
    sky.cloud(c, 230, 38, 36, 14)
    land.mountains(c, 78, [(262, 60), (296, 48), (330, 56)], hazy(ramps.NEEDLES, 0.5))
    water.water(c, c.y > 77, 62, mirror=0)
    for y, swell in ((88, 1.5), (97, 2.5), (109, 4), (132, 5), (158, 7)):
        water.surf(c, y, swell)
    for x, foot, size in ((24, 104, 24), (52, 108, 9), (300, 120, 13)):
        c.paint(c.distance(x, foot, size * 1.5, 4) + c.noise(3, 2) * 0.3 < 1, ramps.RIVER[5])
        land.boulder(c, x, foot, size)
    sky.birds(c, 190, 52, 4, ramps.CLOUD[3])
