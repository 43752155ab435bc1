"""The title picture: the vale at golden hour. The logo covers the top centre and the menu the lower centre."""

import numpy as np

from srpg.core.palette import ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, grown, moved, rim
from tools.scenery.noise import cells
from tools.scenery.parts import buildings, company, land, plants, sky
from tools.scenery.ramps import hazy

_HORIZON = 186
_AIR = ramp("eca884")[0]
_PEAKS = ramp("4a3c74 5c4880 7c5888 b0708a d88c84")
_PEAK_SNOW = ramp("7c6ca8 9880b4 d0a0b0 fcc8a4 fff0c8")
_PASTURE = ramp("24303c 344a42 546c44 808c44 b0a848 dcc860")
_WOODS = ramp("181c30 202e3a 2e4840 4c6a40 88943c d0b84c")
_WALLS = ramp("2c2444 4c3c5c 765870 b08078 e8b488 fce0a8")
_RIVER = ramp("4c4888 6c68a8 a080b0 e8a498 fcd498 fff6d0")
_RIDGE = ramp("120f20 1a182c 222838 344440 6c7440 d4ac4c")


def _heavens(c: Canvas) -> None:
    glow = np.exp(-c.distance(590, 112, 230, 95))
    c.shade(c.everywhere, ramps.DUSK_SKY, c.y / 27 + glow * 5 - 0.2 + c.noise(170, 9) * 0.25, 0.6)
    sky.sun(c, 590, 104, 15)
    for x, base, half, height in ((40, 104, 90, 56), (150, 122, 60, 26), (560, 48, 84, 32), (470, 72, 36, 11)):
        sky.cloud(c, x, base, half, height, ramps.DUSK_CLOUD)
    sky.streaks(c, 96, 150, ramps.DUSK_SKY[5:9], 0.3)


def _range(c: Canvas) -> None:
    summits = [(20, 142), (110, 134), (200, 146), (280, 136), (345, 128), (470, 112), (630, 130)]
    far = land.mountains(c, _HORIZON - 4, summits, hazy(_PEAKS, 0.35, _AIR), hazy(_PEAK_SNOW, 0.2, _AIR), 152)
    land.mist(c, far, _HORIZON - 4, 30, _AIR)
    near = land.mountains(c, _HORIZON + 4, [(362, 146), (412, 104), (532, 92), (590, 138)], _PEAKS, _PEAK_SNOW, 136)
    land.mist(c, near, _HORIZON + 12, 34, _AIR)
    buildings.dam(c, 470, 150, 46, _HORIZON + 4, hazy(_WALLS, 0.2, _AIR), _PEAK_SNOW)


def _course(c: Canvas, *bends: tuple[int, int]) -> Mask:
    """A winding band over the valley floor, given as its x at each y, which widens as it nears."""
    rows = np.arange(-8, c.x.shape[0] + 8)
    centre = np.convolve(np.interp(rows, *zip(*bends, strict=True)), np.hanning(17) / 8, "valid")[:, None]
    return abs(c.x - centre) < (c.y - _HORIZON + 22) * 0.2 * np.hypot(1, np.gradient(centre, axis=0) * 0.3)


def _valley(c: Canvas) -> None:
    floor = c.y > _HORIZON + c.noise(70) * 2
    u, v = land.plan(c, _HORIZON - 26)
    fields = cells(u * 1.5 + v * 0.4, v * 2.3, 11)
    furrows = np.sin((u * np.sign(fields.value % 0.2 - 0.1) + v * 0.6) * 70) * (c.y > 222) * 0.4
    grain = c.noise(30, 3) * 0.45 + fields.value * 7 % 1 - 0.5
    c.shade(floor, _PASTURE, 3.4 + grain, 0.3)
    c.shade(floor & (fields.value > 0.36), ramps.WHEAT, 3.2 + grain + furrows, 0.3)
    hedges = floor & (fields.edge < 0.06)
    c.paint(hedges, _PASTURE[2])
    river = floor & _course(
        c, (188, 472), (197, 440), (207, 350), (222, 290), (243, 392), (268, 418), (305, 330), (360, 300)
    )
    road = floor & _course(c, (190, 150), (205, 215), (225, 196), (246, 300), (252, 480))
    road = road & ~moved(road, 0, 2) & (c.y < 256)
    c.paint(moved(road, 0, 1), ramps.EARTH[1])
    c.paint(road, ramps.EARTH[5])
    c.paint(grown(river, 2) & floor, _PASTURE[2])
    c.paint(moved(river, 0, -1) & floor, _WOODS[1])
    c.shade(river, _RIVER, 4.5 - (c.y - _HORIZON) / 48 + c.noise(16, 1.4) * 1.1 - rim(river, 0, -2) * 1.5, 0.3)
    buildings.stone_bridge(c, 346, 240, 20, 5, 254, _WALLS)
    dry = floor & ~grown(river | road, 5)
    for x, y in c.scatter(dry & (hedges & (c.noise(40, 14) > 0) | (c.noise(46, 9) > 0.62)), 420):
        plants.tree(c, x, y, (y - _HORIZON + 26) * c.random.uniform(0.11, 0.17), _WOODS)
    for x, foot, size in ((236, 236, 6), (254, 240, 7), (222, 244, 7), (244, 250, 8)):
        buildings.house(c, x, foot, size)
    c.tint(_AIR, floor * ((238 - c.y) / 75).clip(0), step=0.12)


def _castle_hill(c: Canvas) -> None:
    crest = c.skyline((430, 300), (480, 268), (512, 246), (600, 242), (640, 254)) + c.noise(18) * 2
    hill = (c.y > crest) & (c.x > 430) & (c.y < 304 + c.noise(40) * 6)
    c.shade(hill, _PASTURE, 3.9 - (c.y - crest) / 30 + (c.x - 560) / 120 + c.noise(18, 3) * 0.6, 0.3)
    land.crag(c, hill & (c.distance(520, 260, 36, 13) + c.noise(8, 5) * 0.4 < 1), _WALLS, (7, 11), 1.8)
    buildings.keep(c, 558, 248, 44, _WALLS)
    path = c.line((558, 249), (566, 256), (592, 264), (580, 274), (530, 284), (490, 296), width=4)
    c.shade(path, ramps.EARTH, 4.0 - rim(path, 0, 1) * 2)
    for x, y in c.scatter(hill & ~grown(path, 9) & ((c.y > 290) | (c.x > 612) | (c.x < 484)), 46):
        plants.tree(c, x, y, c.random.uniform(15, 24), _WOODS)


def _foreground(c: Canvas) -> None:
    crest = c.skyline(
        (0, 272), (90, 276), (196, 270), (214, 276), (232, 312), (280, 342), (420, 352), (520, 334), (640, 326)
    )
    crest += c.noise(14) * 2
    ridge = c.y > crest
    c.shade(ridge, _RIDGE, 4.3 - np.sqrt((c.y - crest).clip(0)) * 0.5 + c.noise(14, 3) * 0.7, 0.3)
    scarp = ridge & (c.y > 284 + (214 - c.x) * 0.3 + c.noise(9) * 6) & (c.x < 262)
    land.crag(c, scarp, (*_RIDGE[:2], *_WALLS[:4]), (17, 22), 2.8 - (c.y - 280) / 45 + (c.x - 215) / 70)
    for draw, x, foot in (
        (company.rider, 42, 279),
        (company.archer, 92, 281),
        (company.cleric, 120, 283),
        (company.standard_bearer, 150, 278),
        (company.lord, 190, 274),
    ):
        draw(c, x, foot)
    plants.tufts(c, ridge & ~scarp & (c.y < crest + 12), _RIDGE[1:], 190, 5)
    plants.tufts(c, ridge & ~scarp, _RIDGE[:4], 130, 8)
    plants.wheat(c, ridge & (c.y > 340) & (c.x > 450 + (360 - c.y) * 3), 300, 36)


def picture(c: Canvas) -> None:
    _heavens(c)
    _range(c)
    _valley(c)
    _castle_hill(c)
    _foreground(c)
    sky.birds(c, 560, 74, 5, ramps.DUSK_SKY[2])
