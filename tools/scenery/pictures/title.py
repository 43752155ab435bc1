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
_FALLS = ramp("3c4888 4c64a8 6888c8 90b4e0 c8e0f0 ffffff")
_RIDGE = ramp("120f20 1a182c 222838 344440 6c7440 d4ac4c")


def _heavens(c: Canvas) -> None:
    glow = np.exp(-c.distance(602, 108, 230, 95))
    c.shade(c.everywhere, ramps.DUSK_SKY, c.y / 27 + glow * 5 - 0.2 + c.noise(170, 9) * 0.25, 0.6)
    for x, base, half, height in ((44, 84, 90, 56), (150, 104, 50, 20), (560, 48, 84, 32), (470, 72, 36, 11)):
        sky.cloud(c, x, base, half, height, ramps.DUSK_CLOUD)
    sky.streaks(c, 96, 150, ramps.DUSK_SKY[6:], 0.3)
    sky.sun(c, 608, 92, 15)


def _range(c: Canvas) -> None:
    summits = [
        (10, 156),
        (110, 160),
        (215, 150),
        (280, 136),
        (345, 128),
        (418, 124),
        (452, 114),
        (492, 110),
        (528, 120),
        (630, 130),
    ]
    far = land.mountains(c, _HORIZON - 4, summits, hazy(_PEAKS, 0.35, _AIR), hazy(_PEAK_SNOW, 0.2, _AIR), 148)
    land.mist(c, far, _HORIZON - 4, 30, _AIR)
    lake = c.box(404, 139, 132, 14)
    c.shade(lake, _FALLS, 2.6 + c.noise(9, 1) * 1.4)
    buildings.dam(c, 470, 147, 60, _HORIZON + 3, hazy(_WALLS, 0.15, _AIR), _FALLS)
    summits = [(330, 152), (374, 120), (402, 134), (566, 104), (540, 136), (622, 146)]
    near = land.mountains(c, _HORIZON + 2, summits, _PEAKS, _PEAK_SNOW, 144, steepness=1.7)
    land.mist(c, near, _HORIZON + 10, 30, _AIR)


def _course(c: Canvas, *bends: tuple[int, int]) -> Mask:
    """A winding band over the valley floor, given as its x at each y, which widens as it nears."""
    rows = np.arange(-8, c.x.shape[0] + 8)
    centre = np.convolve(np.interp(rows, [y for y, _ in bends], [x for _, x in bends]), np.hanning(17) / 8, "valid")[
        :, None
    ]
    band: Mask = abs(c.x - centre) < (c.y - _HORIZON + 22) * 0.2 * np.hypot(1, np.gradient(centre, axis=0) * 0.3)
    return band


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
    road = c.line((150, 262), (230, 258), (290, 252), (340, 244), (366, 241), width=2)
    road |= c.line((430, 241), (452, 244), (470, 252), (500, 258), width=2)
    c.paint(moved(road, 0, 1), ramps.EARTH[1])
    c.paint(road, ramps.EARTH[5])
    c.paint(grown(river, 2) & floor, _PASTURE[2])
    c.paint(moved(river, 0, -1) & floor, _WOODS[1])
    c.shade(river, _RIVER, 4.5 - (c.y - _HORIZON) / 48 + c.noise(16, 1.4) * 1.1 - rim(river, 0, -2) * 1.5, 0.3)
    buildings.stone_bridge(c, 358, 240, 19, 4, 252, _WALLS)
    dry = (c.y > _HORIZON + 8) & ~grown(river | road | c.box(358, 240, 76, 22), 5)
    for x, y in c.scatter(dry & (hedges & (c.noise(40, 14) > 0) | (c.noise(46, 9) > 0.62)), 420):
        plants.tree(c, x, y, (y - _HORIZON + 26) * c.random.uniform(0.11, 0.17), _WOODS)
    for x, foot, size in ((262, 238, 6), (284, 242, 7), (246, 247, 7), (270, 250, 8)):
        buildings.house(c, x, foot, size)
    # The haze thickens behind the company, so that its outline reads.
    c.tint(_AIR, floor * ((238 - c.y) / 75 + (1 - c.distance(90, 200, 190, 80)).clip(0) * 0.6).clip(0, 0.84), step=0.12)
    c.tint(_WOODS[0], floor * ((c.y - 262) / 190 + c.noise(90, 16) * 0.1).clip(0), step=0.12)


def _castle_hill(c: Canvas) -> None:
    crest = c.skyline((452, 310), (484, 286), (500, 256), (512, 246), (606, 244), (640, 256)) + c.noise(9) * 2
    hill = (c.y > crest) & (c.x > 452) & (c.y < 312)
    land.crag(c, hill, _WALLS, (9, 17), 2.3 - (c.y - 250) / 40 + (c.x - 540) / 90)
    turf = hill & (c.y < crest + 4 + (c.x - 585).clip(0) * 1.2 + c.noise(9, 5) * 6)
    c.paint(moved(turf, 0, 1) & hill, _WOODS[0])
    c.shade(turf, _PASTURE, 4.3 - (c.y - crest) / 22 + c.noise(18, 3) * 0.6, 0.3)
    buildings.keep(c, 560, 248, 44, _WALLS)
    path = c.line((560, 249), (594, 252), (616, 259), (608, 268), (624, 280), (640, 284), width=4)
    c.shade(path, ramps.EARTH, 4.0 - rim(path, 0, 1) * 2)
    for x, y in c.scatter(c.box(450, 308, 190, 20) | hill & (c.x < 486), 56):
        plants.tree(c, x, y, c.random.uniform(18, 28), _WOODS)


def _foreground(c: Canvas) -> None:
    crest = c.skyline((0, 236), (90, 236), (150, 232), (204, 226), (250, 340), (420, 354), (520, 338), (640, 326))
    crest += c.noise(14) * 2
    face = c.x < np.interp(c.y, (226, 234, 262, 300, 360), (212, 214, 194, 206, 262)) + c.noise(12, 9) * 6
    scarp = face & (c.y > np.minimum(crest, 232 + (204 - c.x) * 0.1))
    tone = 2.2 - (c.y - 240) / 75 + (c.x - 150) / 110 + rim(face, 7, 0)
    land.crag(c, scarp, (*_RIDGE[:2], *_WALLS[:5]), (17, 30), tone)
    brow = scarp & (c.y < 236 + (208 - c.x) * 0.3 + c.noise(11) * 7 + c.noise(1.5) * 3)
    c.paint(moved(brow, 0, 3) & scarp, _RIDGE[0])
    c.shade(brow, _RIDGE, 4.9 - np.sqrt(abs(c.y - crest)) * 0.42 + c.noise(14, 3) * 0.7, 0.3)
    for draw, x, foot in (
        (company.rider, 42, 242),
        (company.archer, 90, 241),
        (company.cleric, 120, 240),
        (company.standard_bearer, 150, 237),
        (company.lord, 190, 231),
    ):
        draw(c, x, foot)
    plants.tufts(c, brow & (c.y < crest + 9), _RIDGE[1:], 70, 6)
    plants.tufts(c, brow, _RIDGE[:5], 70, 8)
    for x, foot, height in ((14, 372, 104), (58, 380, 78), (104, 384, 60), (226, 384, 56)):
        plants.pine(c, x, foot, height, _RIDGE[:4])
    bank = c.y > np.maximum(crest, (c.x < 250) * 340 + (250 - c.x).clip(0) * 0.5)
    c.shade(bank, _RIDGE, 2.6 - (c.y - crest) / 9 + c.noise(14, 3) * 0.7)
    plants.tufts(c, bank, _RIDGE[:5], 110, 8)
    plants.wheat(c, bank & (c.y > 348) & (c.x > 490 + (360 - c.y) * 4), 60, 50)


def picture(c: Canvas) -> None:
    _heavens(c)
    _range(c)
    _valley(c)
    _castle_hill(c)
    _foreground(c)
    sky.birds(c, 560, 74, 5, ramps.DUSK_SKY[2])
