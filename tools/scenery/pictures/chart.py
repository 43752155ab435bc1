"""The world map, painted in washes and ink on parchment."""

import numpy as np

from srpg.core.palette import Ramp, ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, Point, grown, moved, rim
from tools.scenery.effects.shapes import ring, shard
from tools.scenery.parts import buildings, plants
from tools.scenery.ramps import hazy

LANDMARKS = {
    "village": (128, 268),
    "granary": (176, 236),
    "toll_bridge": (268, 196),
    "castle": (338, 188),
    "marsh": (304, 292),
    "oasis": (486, 264),
    "ruins": (548, 206),
    "capital": (306, 92),
    "pass": (430, 112),
    "dam": (520, 104),
    "lake": (526, 66),
}

_PAPER = ramp("5c3a28 94683c c09c60 d8bc80 e8d29c f4e6bc")
_INK = ramp("4a2e28")[0]
_SEA = ramp("4c7484 68949c 88b0ac a8c4b4 c8d4b8")
_VALE = ramp("3c5434 587440 7c9450 a0b064 bcc47c")
_FEN = ramp("3c4c40 586c54 788868 94a07c")
_DUNE = ramp("94583c c08448 dca860 ecc47c")
_PEAK = ramp("5c5060 847478 b0a08c d8c8a4")
_FROST = ramp("8490b0 b0bcd0 dce0dc f8f4e8")
_WALLS = ramp("4a2e28 6c5048 9c8470 c8b494 e8dcb8 f8f0d8")


def _region(c: Canvas, x: float, y: float, rx: float, ry: float) -> Mask:
    return c.distance(x, y, rx, ry) + c.noise(rx * 0.4, ry * 0.5) * 0.26 < 1


def _wash(c: Canvas, within: Mask, tones: Ramp, x: float, y: float, rx: float, ry: float) -> Mask:
    """A colour that thins out towards its edge."""
    depth = 1 - c.distance(x, y, rx, ry) + c.noise(26, 20) * 0.14
    c.tint(tones[-2], within * (depth * 4).clip(0, 1) * (0.85 + c.noise(16, 8) * 0.2), step=0.25)
    return within & (depth > 0.15)


def _winding(c: Canvas, *points: Point, width: int, wander: float = 4) -> Mask:
    path = np.array(points, float)
    for stray in (wander, wander / 2, 0):
        path = np.insert(path, range(1, len(path)), (path[1:] + path[:-1]) / 2, axis=0)
        path[1::2] += [[c.random.uniform(-stray, stray) for _ in "xy"] for _ in path[1::2]]
    return c.line(*((x, y) for x, y in path), width=width)


def _spaced(c: Canvas, where: Mask, gap: int) -> list[Point]:
    """Points about `gap` apart, the northernmost first."""
    points: list[Point] = []
    candidates = c.scatter(where, int(where.sum() / gap**2 * 6))
    c.random.shuffle(candidates)
    for x, y in candidates:
        if all(np.hypot(x - px, (y - py) * 1.5) > gap for px, py in points):
            points.append((x, y))
    return sorted(points, key=lambda point: point[1])


def _peak(c: Canvas, x: float, foot: float, height: float, tones: Ramp, snowy: bool) -> None:
    c = c.near(x, foot, height * 1.3)
    drop = c.y - foot + height
    mask = (drop > abs(c.x - x) * 1.15 + c.noise(4) * 1.5) & (c.y < foot + c.noise(5) * 2)
    tone = (c.x - x > np.sin(drop / 2.2) * 1.5 + drop * 0.1) * 2 + 0.8 - ((c.x + c.y) % 4 == 0) * (c.x < x - 2)
    c.shade(mask, tones, tone)
    c.shade(mask & (drop < height * 0.55 + c.noise(2) * 4) & snowy, _FROST, tone)
    c.paint(rim(mask, 0, -1), _INK)


def _tree(c: Canvas, x: float, y: float) -> None:
    c = c.near(x, y, 10)
    crown = c.oval(x, y - 5, 3.4) | c.oval(x, y - 3, 4.4, 2.2)
    c.paint(grown(crown) | c.box(x, y - 1, 1, 4), _VALE[0])
    c.shade(crown, _VALE, 3.5 - c.distance(x + 2, y - 7, 2.8))


def _waters(c: Canvas, land: Mask) -> Mask:
    lake = _region(c, *LANDMARKS["lake"], 34, 17) | c.polygon((508, 70), (536, 70), (530, 94), (510, 94))
    river = _winding(c, (505, 68), (440, 62), (384, 96), (352, 134), (284, 154), (268, 180), width=3, wander=7)
    river |= _winding(c, (268, 180), (268, 208), width=5, wander=0)
    river |= _winding(c, (268, 208), (222, 246), (176, 284), (120, 298), (70, 330), width=5, wander=7)
    river |= _winding(c, (190, 84), (198, 140), (236, 164), (268, 178), width=2)
    river |= _winding(c, (236, 236), (276, 268), (282, 300), (300, 356), width=2)
    pools = _region(c, *LANDMARKS["marsh"], 56, 24) & (c.noise(9, 3) > 0.3)
    wet = (lake | river | pools) & land
    c.paint(grown(wet) & land, _SEA[0])
    c.shade(wet, _SEA, 2.0 - ~grown(~lake, 5) + lake * (c.noise(6, 1) > 0.5))
    bed = _winding(c, (520, 108), (506, 156), (524, 204), (500, 246), (516, 284), (488, 344), width=5, wander=7) & land
    c.paint(grown(bed) & land & (c.noise(2, 2) > -0.4), _DUNE[0])
    c.shade(bed, _PAPER, 4.4 - (c.noise(1, 1) > 0.4) * 2)
    return wet | bed


def _roads(c: Canvas) -> Mask:
    roads = ~c.everywhere
    for route in (
        ("village", "granary", "toll_bridge", "castle", "capital", "pass", "dam"),
        ("castle", "marsh", "oasis", "ruins"),
    ):
        roads |= _winding(c, *(LANDMARKS[name] for name in route), width=2, wander=6)
    c.paint(roads & ((c.x // 3 + c.y // 3) % 2 == 0), ramps.TILE[2])
    return roads


def _settlements(c: Canvas) -> None:
    layer = Canvas(c.width, len(c.y), "settlements")
    roof = ramps.TILE
    x, y = LANDMARKS["village"]
    for dx, dy in ((2, -7), (-9, 2), (15, 4)):
        buildings.house(layer, x + dx, y + dy, 6)
    x, y = LANDMARKS["granary"]
    buildings.house(layer, x + 3, y, 9, ramps.WHEAT)
    x, y = LANDMARKS["toll_bridge"]
    buildings.stone_bridge(layer, x - 12, y - 4, 12, 2, y + 5, _WALLS)
    buildings.tower(layer, x + 14, y - 12, 3.5, y + 5, _WALLS, roof)
    buildings.keep(layer, *LANDMARKS["castle"], 17, _WALLS, roof)
    x, y = LANDMARKS["capital"]
    buildings.keep(layer, x, y - 4, 27, _WALLS)
    for dx in (-30, -16, 22, 36):
        buildings.house(layer, x + dx, y + 3, 6)
    x, y = LANDMARKS["pass"]
    buildings.tower(layer, x, y - 15, 4.5, y, _WALLS)
    x, y = LANDMARKS["dam"]
    buildings.dam(layer, x, y - 16, 24, y + 4, _WALLS, _SEA)
    x, y = LANDMARKS["oasis"]
    for dx, dy in ((-12, 0), (2, 3)):
        buildings.house(layer, x + dx, y + dy, 6, ramps.SAND)
    plants.palm(layer, x + 10, y + 2, 19, 2, _VALE)
    x, y = LANDMARKS["ruins"]
    temple = layer.polygon((x - 13, y - 13), (x - 1, y - 20), (x + 3, y - 17), (x + 1, y - 13))
    for dx, height in ((-11, 13), (-5, 13), (1, 13), (7, 8)):
        temple |= layer.box(x + dx, y - height, 3, height)
    buildings.masonry(layer, temple | layer.box(x - 14, y - 2, 27, 3), _WALLS, 3.4, 3)
    c.paint(grown(layer.solid), _INK)
    c.stamp(layer.image(), 0, 0)


def _compass(c: Canvas, x: int, y: int) -> None:
    c.paint(ring(c, x, y, 19, 1) | ring(c, x, y, 16, 1), _INK)
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        angle, length = point * np.pi / 4, 18 if point % 2 else 29
        needle = shard(c, x, y, angle + np.pi, -length, 0, 3)
        c.paint(grown(needle), _INK)
        lit = (c.y - y) * np.cos(angle) > (c.x - x) * np.sin(angle)
        c.shade(needle, (ramps.TILE[2] if point == 6 else _PAPER[1], _PAPER[5]), lit * 1.0)


def _frame(c: Canvas) -> None:
    inset = np.minimum(np.minimum(c.x, 639 - c.x), np.minimum(c.y, 359 - c.y))
    c.shade(inset < 12, _PAPER, 3.4 + c.noise(14, 14) * 0.6, 0.5)
    c.paint((inset == 8) | (inset == 12), _INK)
    c.paint((inset > 8) & (inset < 12) & ((c.x // 16 + c.y // 16) % 2 == 0), _PAPER[1])
    creases = (c.x == 213) | (c.x == 426) | (c.y == 180)
    c.tint(_PAPER[1], (1 - inset / 34 + c.noise(30, 30) * 0.4).clip(0) * 0.35 + creases * 0.12, step=0.12)
    c.shade(inset < 2.5 + c.noise(7, 7) * 2.5, (ramps.TIMBER[0], *_PAPER), inset + c.noise(7, 7) - 0.5)


def world(c: Canvas) -> None:
    coast = np.minimum.reduce(
        [c.distance(390, 120, 310, 170), c.distance(170, 250, 116, 76), c.distance(440, 240, 300, 96)]
    )
    land = (coast + c.noise(34, 28) * 0.1 + c.noise(7, 7) * 0.012 < 1) | _region(c, 44, 176, 15, 9)
    c.shade(c.everywhere, _SEA, 1.6 + c.noise(60, 30) * 0.5 + grown(land, 13) * 0.7 + grown(land, 5) * 0.9, 0.6)
    c.paint(grown(land, 9) & ~grown(land, 8) & (c.noise(9, 9) > -0.2), _SEA[1])
    for x, y in _spaced(c, ~grown(land, 16), 30):
        c.paint(c.line((x - 6, y), (x - 3, y - 2), (x, y), (x + 3, y - 2), (x + 6, y)), _SEA[3])
    c.paint(moved(land, 0, 2), _PAPER[1])
    c.shade(land, _PAPER, 4 + c.noise(30, 22) * 0.7, 0.7)
    heartland = _wash(c, land, hazy(_VALE, 0.4, _PAPER[4]), 260, 130, 190, 120)
    vale = _wash(c, land, _VALE, 160, 250, 140, 100)
    sands = _wash(c, land, _DUNE, 530, 250, 160, 115)
    fen = _wash(c, land, _FEN, *LANDMARKS["marsh"], 84, 46)
    heights = _wash(c, land, _FROST, 530, 66, 160, 90)
    c.paint(grown(land) & ~land, _INK)
    busy = _waters(c, land) | _roads(c)
    for x, y in LANDMARKS.values():
        busy |= c.oval(x, y - 3, 20, 13)
    free = ~grown(busy | ~land, 6)
    for x, y in _spaced(c, free & vale & c.oval(160, 262, 66, 30), 15):
        plot = c.polygon((x - 5, y - 3), (x + 8, y - 3), (x + 5, y + 3), (x - 8, y + 3))
        c.shade(plot, ramps.WHEAT, 4.0 - (c.y % 2) * 1.6)
    for x, y in _spaced(c, free & sands, 23):
        c.paint(c.polygon((x - 8, y), (x, y - 4), (x - 1, y)), _DUNE[1])
        c.paint(c.line((x - 8, y), (x, y - 4), (x + 4, y - 2), (x + 10, y)), _DUNE[0])
    for x, y in _spaced(c, fen & ~busy, 11):
        c.paint(c.line((x - 2, y - 3), (x, y), (x, y - 4), (x, y), (x + 2, y - 3)), _FEN[0])
    hills = _region(c, 412, 196, 24, 54) | _region(c, 210, 52, 60, 16)
    woods = _region(c, 150, 130, 52, 50) | _region(c, 236, 104, 30, 34) | _region(c, 100, 216, 34, 22)
    for x, y in _spaced(
        c, free & ~hills & ~heights & (woods | (heartland | vale) & ~fen & (c.noise(18, 14) > 0.55)), 8
    ):
        _tree(c, x, y)
    for x, y in _spaced(c, free & hills, 14):
        _peak(c, x, y, c.random.uniform(9, 14), _PEAK, snowy=False)
    for x, y in _spaced(c, free & heights & ~moved(grown(busy, 7), 0, 9) & ~moved(busy, 0, 20) & (c.y > 32), 18):
        _peak(c, x, y, c.random.uniform(16, 27), _PEAK, snowy=True)
    _settlements(c)
    _compass(c, 54, 56)
    _frame(c)
