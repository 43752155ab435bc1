"""Story scenes in the open. Portraits and text cover the lower half, so the subject sits high."""

import numpy as np

from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, grown, moved, relief, rim
from tools.scenery.parts import buildings, furniture, land, plants, sky, water
from tools.scenery.pictures import country, wilds
from tools.scenery.ramps import hazy


def _lane(c: Canvas, x: int, top: int) -> None:
    """A road that winds from the viewer to a point in the distance."""
    drop = c.y - top
    centre = x + np.sin(np.sqrt(drop.clip(0)) * 1.05) * drop * 0.42
    land.track(c, (drop > 0) & (abs(c.x - centre) < 3 + drop * 0.62 + c.noise(4, 3) * drop / 30))


def village(c: Canvas) -> None:
    country.fair_day(c, 72)
    buildings.windmill(c, 168, 76, 34)
    country.meadow(c, c.y > 78)
    _lane(c, 166, 77)
    for x, foot, height in ((100, 82, 42), (262, 84, 50)):
        plants.tree(c, x, foot, height)
    for x, foot, size, roof in ((134, 84, 14, ramps.TILE), (226, 88, 18, ramps.WHEAT), (66, 104, 38, ramps.WHEAT)):
        buildings.house(c, x, foot, size, roof)
    buildings.house(c, 306, 108, 36)
    buildings.fence(c, -4, 76, 128, 15)
    furniture.barrel(c, 98, 106, 14)


def camp(c: Canvas) -> None:
    sky.sky(c, ramps.NIGHT_SKY, 70)
    sky.stars(c, 64)
    sky.moon(c, 236, 20, 9, c.everywhere)
    land.mountains(c, 76, [(40, 40), (124, 48), (190, 38), (286, 46)], ramps.NIGHT_SKY[1:4], ramps.SLATE[1:4], 50)
    plants.pinewood(c, 80, 22, ramps.NIGHT_SKY[:2])
    distance = c.pixels.copy()
    c.pixels[:] = 0
    country.meadow(c, c.y > 78 + c.noise(30) * 2)
    land.track(c, c.distance(160, 102, 74, 16) + c.noise(8, 3) * 0.2 < 1)
    for x, foot, height in ((14, 96, 92), (46, 84, 60), (304, 98, 100)):
        plants.pine(c, x, foot, height, ramps.FOLIAGE[1:])
    for x, foot, half, stripe in ((206, 84, 17, ramps.SLATE), (98, 91, 29, ramps.SLATE), (256, 95, 29, ramps.CRIMSON)):
        furniture.tent(c, x, foot, half, stripe)
        buildings.flag(c, x, foot - half * 1.5, 9)
    furniture.crate(c, 48, 102, 13)
    for side in (-1, 1):
        buildings.beam(c, c.line((160 + side * 11, 96), (160 - side * 6, 89), width=4))
        buildings.beam(c, c.line((160 + side * 32, 108), (160 + side * 54, 102), width=6), 3)
    for x in range(-15, 16, 6):
        land.boulder(c, 160 + x, 101 - x * x / 60, 3.4, ramps.STONE)
    c.light(ramps.FIRELIGHT, 6.9 - c.distance(160, 90, 21, 12) ** 0.95)
    np.copyto(c.pixels, distance, where=~c.solid[..., None])
    for x, half, height in ((154, 5, 15), (167, 5, 18), (160, 8, 30)):
        furniture.flame(c, x, 94, half, height)
    for spark in c.scatter(c.oval(157, 54, 11, 20), 11):
        c.paint(c.box(*spark, 1, 1), ramps.FLAME[3])


def road(c: Canvas) -> None:
    country.fair_day(c, 66)
    plants.treeline(c, 74, 6, hazy(ramps.FOLIAGE, 0.25), (210, 325))
    country.meadow(c, c.y > 73)
    crop = (abs(c.y - 85 + c.x / 50 + c.noise(1.5) * 1.5) < 8) & (c.x < 128 - (c.y - 76) * 1.8)
    c.shade(crop, ramps.WHEAT, 3.8 + c.noise(24, 2) * 0.8 - rim(crop, 0, 2) * 1.6)
    buildings.fence(c, -2, 96, 96, 9)
    _lane(c, 160, 72)
    for x, foot, height in ((184, 76, 17), (132, 78, 22), (236, 88, 42), (292, 112, 96), (26, 104, 72)):
        plants.tree(c, x, foot, height)
    buildings.beam(c, c.box(203, 72, 3, 30), 3)
    furniture.solid(c, c.polygon((197, 74), (213, 74), (217, 76), (213, 79), (197, 79)), ramps.TIMBER, 4)
    furniture.solid(c, c.polygon((211, 82), (196, 82), (192, 84), (196, 87), (211, 87)), ramps.TIMBER, 4)


def bridge(c: Canvas) -> None:
    country.fair_day(c, 76)
    water.water(c, c.y > 82, 82)
    buildings.stone_bridge(c, -15, 58, 70, 5, 104, ramps.SANDSTONE)
    buildings.tower(c, 195, 30, 12, 105, ramps.SANDSTONE, ramps.TILE)
    buildings.tower(c, 125, 36, 10, 105, ramps.SANDSTONE)
    buildings.flag(c, 125, 36, 14)
    water.water(c, c.y > 103, 104, mirror=2.6)
    bank = c.y > 110 + (160 - abs(c.x - 160)) ** 2 / 110 + c.noise(22, 7) * 9
    c.paint(grown(bank, 2), ramps.EARTH[2])
    country.meadow(c, bank)
    plants.tree(c, 8, 120, 92)
    plants.tree(c, 312, 118, 72)
    plants.reeds(c, rim(bank, 0, -2) & (c.y > 126), 60, 20, ramps.MEADOW)


def _boat(c: Canvas, x: int, keel: int, half: int, list_by: float, *, sound: bool) -> None:
    """A rowing boat, `list_by` off the level. One that is not sound shows its ribs."""
    along = (c.x - x) / half
    depth = c.y - keel - (c.x - x) * list_by
    gunwale = -half * (0.36 + along**2 * 0.2)
    inside = (abs(along) < 1) & (depth <= gunwale) & (depth > gunwale - half * 0.2 * (1 - along**2))
    hull = (depth > gunwale) & (depth < -(along**6) * half * 0.56)
    c.tint(ramps.SHADOW, c.oval(x - 4, keel, half, half * 0.14) * 0.3)
    c.paint(grown(hull | inside), ramps.TIMBER[0])
    c.shade(inside, ramps.TIMBER, 1.0 + (c.x % 6 == 0) * 2)
    strake = np.floor(depth - gunwale)
    c.shade(hull, ramps.TIMBER, 3.4 + along * 0.6 + (strake == 0) * 2 - (strake % 3 == 2) * 1.2)
    patch = hull & (abs(along + 0.15) < 0.34) & (strake > 2) & (strake < 6)
    if sound:
        c.shade(patch, ramps.EARTH, 5.0 - (strake == 5) * 2)
    else:
        c.shade(patch, ramps.TIMBER, (c.x % 4 == 0) * 3.0)


def _dry_river(c: Canvas) -> Mask:
    """A desert, and through it the bed of a river that has stopped running."""
    c.random.seed("scenes/desert")  # It is the same place, wet or dry.
    wilds.sands(c, 70)
    bed = (c.y > 84) & (abs(c.x - 160 + np.sin(c.y / 9) * 24) < (c.y - 76) * 1.5 + c.noise(9, 5) * 7)
    land.parched(c, bed)
    land.crag(c, rim(bed, 0, -5), ramps.RED_ROCK, (4, 7), 2.6)
    land.pebbles(c, bed, ramps.SANDSTONE, 30)
    for x, foot, height in ((246, 90, 44), (272, 93, 22), (298, 98, 56)):
        shaft = c.box(x - 5, foot - height, 11, height) & (c.y > foot - height + 4 + c.noise(4) * 5)
        buildings.masonry(c, shaft, ramps.SANDSTONE[1:], 2.4 + (c.x - x) / 4, 5)
        land.boulder(c, x - 8, foot + 1, 5, ramps.SANDSTONE)
    plants.bare_tree(c, 40, 104, 20, ramps.TIMBER[1:])
    sky.birds(c, 130, 22, 3, ramps.RED_ROCK[1])
    return bed


def desert(c: Canvas) -> None:
    _dry_river(c)
    _boat(c, 196, 96, 12, -0.14, sound=False)
    _boat(c, 142, 116, 23, 0.13, sound=False)


def river(c: Canvas) -> None:
    """The water comes back, pushing a line of straw."""
    bed = ~grown(~_dry_river(c), 4) & ~moved(c.y < 88, 0, 1)
    front = c.y - 143 + ((c.x - 160) / 22) ** 2 + c.noise(12) * 4
    c.tint(ramps.EARTH[0], (bed & (front < 5)) * 0.3)
    water.water(c, bed & (front < 0), 84, (*ramps.EARTH[:2], *hazy(ramps.RIVER[2:], 0.45, ramps.EARTH[2])), 3)
    for x, y in c.scatter(bed & (abs(front) < 2), 110):
        c.paint(c.line((x - 2, y), (x + 2, y + c.random.randint(-1, 1))), c.random.choice(ramps.WHEAT[2:]))
    _boat(c, 196, 96, 12, -0.14, sound=False)
    _boat(c, 146, 116, 23, 0, sound=True)


def _adobe(c: Canvas, left: int, top: int, width: int, foot: int, dome: bool = False) -> None:
    x, tones = left + width * 0.6, ramps.SAND
    if dome:
        radius = width * 0.34
        shine = c.distance(left + width * 0.62, top - radius * 0.7, radius)
        c.shade(c.oval(left + width / 2, top, radius, radius * 1.1), ramps.RIVER, 4.6 - shine * 2.2, 0.5)
    block = c.box(left, top, width, foot - top)
    tone = np.where(c.x < left + width / 4, 1.4, 4.1) + relief(block) - (c.y == top + 3) * 1.2
    c.shade(block, tones, tone + buildings.courses(c.x, c.y, 7, 4) * (c.noise(9, 7) > 0.35))
    c.paint(block & (c.y // 2 == top // 2 + 3) & (c.x % 7 < 2), ramps.TIMBER[2])
    c.paint(c.arch(x, foot - width * 0.4, width * 0.11, foot), ramps.RED_ROCK[0])
    for side in (-1, 1):
        c.paint(c.arch(round(x + side * width * 0.22), top + 11, 2, top + 18), ramps.RED_ROCK[0])
    awning = (abs(c.x - x) < width * 0.25) & (abs(c.y - foot + width * 0.42) < 2.5)
    c.tint(ramps.SHADOW, moved(awning, -2, 3) * 0.3)
    c.shade(awning, (ramps.CRIMSON[4], ramps.PLASTER[4]), c.x // 3 % 2)


def well(c: Canvas) -> None:
    wilds.sands(c, 72)
    land.parched(c, c.y > 90 + c.noise(30) * 3)
    for left, top, width, foot in ((96, 56, 30, 86), (196, 58, 32, 86), (262, 36, 60, 98), (-6, 52, 46, 100)):
        _adobe(c, left, top, width, foot)
    _adobe(c, 38, 42, 54, 94, dome=True)
    for x, foot, height, lean in ((112, 92, 60, 9), (248, 96, 68, -10)):
        plants.palm(c, x, foot, height, lean, hazy(ramps.MOSS, 0.35, ramps.WHEAT[2]))
    c.tint(ramps.SHADOW, c.oval(150, 105, 32, 5) * 0.3)
    across = ((c.x - 160) / 21).clip(-1, 1)
    level = c.y - np.sqrt(1 - across**2) * 5
    stones = buildings.courses(np.arcsin(across) * 21, level, 9, 5)
    c.shade((abs(across) < 1) & (level > 86) & (level < 103), ramps.SANDSTONE, 2.9 + across * 1.3 + stones)
    furniture.solid(c, c.oval(160, 86, 22, 5.5), ramps.SANDSTONE, 4)
    c.paint(c.oval(160, 86, 16, 3), ramps.TIMBER[0])
    for part in (c.box(140, 52, 4, 35), c.box(177, 52, 4, 35), c.box(136, 55, 49, 4)):
        buildings.beam(c, part, 2.8)
    c.paint(c.box(160, 55, 1, 14) | c.box(156, 54, 9, 6) & (c.x % 2 == 0), ramps.EARTH[1])
    furniture.barrel(c, 160, 77, 9)


def snow(c: Canvas) -> None:
    wilds.winter_peaks(c, 78)
    plants.pinewood(c, 92, 18, hazy(ramps.NEEDLES, 0.45, wilds.WINTER_AIR), ramps.SNOW[1:])
    wilds.snowfield(c, 92)
    buildings.tower(c, 204, 58, 8, 96, ramps.STONE, ramps.TILE)
    buildings.house(c, 180, 98, 18, ramps.SLATE)
    for step in range(16):
        y = 101 + step**1.55
        c.paint(c.oval(178 - step * 3 + step % 2 * (3 + step / 3), y, 1 + step / 7, 0.6 + step / 14), ramps.SNOW[2])
    wilds.snowy_pines(c, (66, 100, 52), (266, 102, 62), (22, 118, 108), (306, 122, 100))
    sky.snowfall(c, 260)


def dam(c: Canvas) -> None:
    sky.sky(c, ramps.DAY_SKY, 60)
    sky.cloud(c, 210, 26, 56, 20)
    land.mountains(c, 66, [(84, 8), (160, 14), (238, 6)], ramps.FAR_ROCK, snowline=44)
    buildings.dam(c, 160, 46, 112, 126, ramps.STONE)
    for side in (-1, 1):
        inward = side * (160 - c.x)
        flank = c.y > 134 + (inward + 70) * 1.75 + c.noise(9, 12) * 9
        land.crag(c, flank, ramps.CRAG[:5], (12, 24), 2 - side * 0.5)
        c.shade(
            flank & (rim(flank, 0, -6) | (c.noise(9, 7) > 0.5 + c.y / 300)),
            ramps.SNOW,
            3.8 - side * 0.6 + c.noise(5, 3),
        )
    water.water(c, c.y > 127 + c.noise(20) * 2, 127)
    water.surf(c, 128, 4)
    shore = c.y > 124 + (abs(c.x - 160) - 150).clip(None, 0) ** 2 / 150 + c.noise(12, 6) * 4
    c.paint(moved(shore, 0, -1), ramps.SNOW[5])
    land.ground(c, shore, ramps.SNOW)
    wilds.snowy_pines(c, (40, 138, 34), (282, 138, 40), (14, 152, 64), (308, 158, 70))
    sky.birds(c, 70, 16, 3, ramps.SLATE[1])


def harvest(c: Canvas) -> None:
    air = ramps.DUSK_SKY[8]
    sky.sky(c, (*ramps.DAY_SKY[2:5], *ramps.DESERT_SKY[4:], air), 66)
    sky.sun(c, 206, 40, 10)
    for x, base, half, height in ((64, 42, 60, 32), (276, 30, 40, 16)):
        sky.cloud(c, x, base, half, height, hazy(ramps.PLASTER[2:], 0.4, ramps.DUSK_SKY[7]))
    peaks = land.mountains(c, 68, [(20, 46), (130, 40), (250, 50), (306, 42)], hazy(ramps.FAR_ROCK, 0.45, air))
    land.mist(c, peaks, 70, 18, air)
    land.hills(c, 68, 4, hazy(ramps.MEADOW, 0.4, air))
    c.shade(abs(c.y - 76 - np.sin(c.x / 34) * 2) < 2, ramps.RIVER, 4.3 + c.noise(8, 1))
    buildings.windmill(c, 150, 82, 42)
    buildings.house(c, 116, 84, 12)
    for top, swell in ((83, 3), (97, 5)):
        field = land.hills(c, top, swell, (*ramps.WHEAT[1:], ramps.WHEAT[5]))
        c.paint(field & (c.noise(0.8, 4) + c.noise(40, 4) * 0.7 > 0.5), ramps.WHEAT[4])
        plants.wheat(c, field & (c.y < top + 34), top - 60, top / 4 - 16)
    plants.tree(c, 290, 100, 78, ramps.AUTUMN)
    plants.tree(c, 34, 88, 38, ramps.AUTUMN)
    for x, foot, height in ((196, 90, 12), (222, 94, 15), (78, 98, 17), (176, 106, 22)):
        furniture.sheaf(c, x, foot, height)
    c.tint(ramps.WHEAT[1], ((c.y - 122) / 70).clip(0))
    plants.wheat(c, c.y > 140, 300, 28)
