"""What cannot be borrowed from square tiles: a hexagon's turf, crops, paving, walls and bridges."""

import numpy as np
from PIL import Image

from srpg.mapgen.lattice import HEX_SIDES
from tools.terrain import ground
from tools.terrain.bridges import PLANKS
from tools.terrain.canvas import SHADOW, SIZE, chance, collage, mixed, painted, shifted, solid, stacked, toned
from tools.terrain.climates import TEMPERATE, WHEAT
from tools.terrain.hexagons import ACROSS, DOWN, HEIGHT, MIDDLE, WIDTH, Hexagon, Shape
from tools.terrain.masonry import bricks

_WALL_HEIGHT = 9
_COLUMN, _ROW = np.floor(ACROSS).astype(int), np.floor(DOWN).astype(int)


def turf(hexagon: Hexagon, variant: int) -> Image.Image:
    """A faint seam lets the player count hexes with the grid off."""
    tones, share = TEMPERATE.ground, hexagon.share()
    tufts = (ground.ground(tones, ground.TUFTS, variant), MIDDLE[0] - SIZE // 2, MIDDLE[1] - SIZE // 2)
    seam = share & ~(shifted(share, 0, -1) & shifted(share, 1, 0))
    grass = stacked(painted((share, tones[3])), collage((WIDTH, HEIGHT), tufts))
    return painted((share, grass), (seam, mixed(tones[2], tones[1], 0.15)))


def wheat(shape: Shape) -> Image.Image:
    """The rows are as far apart as lets them run on from hex to hex."""
    period = 6 if shape.hexagon.pointy else 5
    depth = shape.depth + shape.hexagon.swell(18) * 0.5
    row, ears = _ROW % period, (_COLUMN + _ROW % period // 2) % 2
    tones = np.select([row == 0, row == period - 1, row == period - 2], [3 + ears, 1 + ears, 2], 3 - ears * (row > 1))
    field = depth > 1.4
    return painted(
        (shape.share & (depth > 0.3), (*WHEAT[0], 90)),
        (shape.share & field, toned(WHEAT, tones)),
        (shape.share & field & ~shifted(field, 0, -2), toned(WHEAT, _COLUMN % 2)),
    )


def paving(shape: Shape) -> Image.Image:
    """Each hex is laid with three slabs."""
    tones, cell = TEMPERATE.paving, shape.hexagon.share()
    angle = np.arctan2(DOWN, ACROSS) / (2 * np.pi) + (0.25 if shape.hexagon.pointy else 0)
    sector = np.floor(angle * 3).astype(int) % 3
    dice = chance(shape.variant * 7 + len(shape.links))
    shades = np.full(cell.shape, 2)
    for slab in (cell & (sector == n) for n in range(3)):
        shades[slab] = 2 + dice.randint(2)
        shades[slab & ~shifted(slab, 0, 1)] += 1
        shades[slab & ~(shifted(slab, 0, -1) & shifted(slab, 1, 0))] = 1
    shades -= (dice.rand(*cell.shape) > 0.96) & (shades > 1)
    return painted(
        (shape.share & (shape.depth > -0.5), tones[0]),
        (shape.share & (shape.depth > 0.5), tones[4]),
        (shape.share & (shape.depth > 1.6), toned(tones, shades)),
    )


def rampart(shape: Shape) -> Image.Image:
    """Its top is its plan, raised. A wall further south is drawn later, and hides the face between them."""
    stone, depth = TEMPERATE.stone, shape.depth
    plan = shape.share & (depth > 0)
    body = np.any([shifted(plan, 0, -lift) for lift in range(_WALL_HEIGHT + 1)], axis=0)
    eastern = -np.gradient(depth, axis=1)
    gap = np.where(np.abs(eastern) > 0.75, _ROW, _COLUMN) % 5 < 2
    walk = np.where(depth < 4.2, 2, 3 + ((_ROW % 3 > 0) & ((_COLUMN + _ROW // 3 * 2) % 5 > 0)))
    top = np.select([depth < 1, depth < 2.2, depth < 3.2], [1, np.where(gap, 2, 5), np.where(gap, 2, 4)], walk)
    face = np.where(bricks(_COLUMN, _ROW), 0, 1) + (eastern > 0.25)
    whole = np.any([shifted(depth > 0, 0, -lift) for lift in range(_WALL_HEIGHT + 1)], axis=0)
    edge = whole & ~np.all([shifted(whole, x, y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
    return painted(
        (shifted(plan, -1, 2) & (depth <= 0), SHADOW),
        (body, toned(stone, face)),
        (shifted(plan, 0, -_WALL_HEIGHT), toned(stone, np.roll(top, -_WALL_HEIGHT, axis=0))),
        (body & edge, stone[0]),
    )


def bridge(hexagon: Hexagon, axis: int) -> Image.Image:
    x, y = hexagon.centre(HEX_SIDES[axis])
    length = np.hypot(x, y)
    along, aside = (ACROSS * x + DOWN * y) / length, (ACROSS * y - DOWN * x) / length
    reach = np.abs(along) < length / 2 + 1.5
    deck, rails = reach & (np.abs(aside) < 7.2), reach & (np.abs(np.abs(aside) - 6.5) < 1)
    boards = (along / length * 5 + 0.5) % 1
    planks = np.where(boards < 0.27, 2, 4 + (np.floor(along / length * 5 + 0.5) % 2 == 0))
    posts = rails & (np.abs((along / length * 2 + 0.5) % 1 - 0.5) < 0.13)
    raised = shifted(rails, 0, -2) | shifted(posts, 0, -3)
    picture = painted(
        (shifted(deck, 0, 2), PLANKS[0]),
        (shifted(deck, 0, 1), PLANKS[1]),
        (deck, toned(PLANKS, planks)),
        (rails | shifted(raised, 0, 1) | shifted(raised, 0, -1), PLANKS[0]),
        (raised, PLANKS[3]),
        (raised & ~shifted(raised, 0, 1), PLANKS[5]),
        (posts | shifted(posts, 0, -1), PLANKS[2]),
    )
    return stacked(painted((shifted(solid(picture), -1, 2) & (np.abs(along) < length / 2), SHADOW)), picture)
