"""Mountains, hills, rock and open ground."""

from collections.abc import Sequence

import numpy as np

from srpg.core.palette import Colour, Ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Mask, Point, grown, moved, rim
from tools.scenery.noise import Field, cells, rough, smooth


def mountains(
    c: Canvas,
    foot: float,
    summits: Sequence[Point],
    rock: Ramp,
    snow: Ramp = ramps.SNOW[1:],
    snowline: float = -99,
    steepness: float = 1,
) -> Mask:
    """Model a range as heights on a plan, light it from the right, and view it from the south."""
    depth = max(foot - y for _, y in summits) * 1.3
    u, v = np.meshgrid(c.x[0], np.arange(-depth, depth / 3, 0.5))
    seed, grain = c.seed(), depth / 3.5
    height = np.full(u.shape, -9.0)
    for x, y in summits:
        du, dv = u - x + smooth(u / grain, v / grain, seed) * grain * 0.25, v - c.random.uniform(-0.15, 0.15) * depth
        bearing, away = np.arctan2(du, -dv), np.hypot(du, dv)
        bearing += rough(u / grain * 2, v / grain * 2, seed + 9) * 0.16
        spurs = abs(smooth(bearing * 2.4, away / depth, c.seed()))
        height = np.maximum(height, foot - y + 2 - away * steepness * (0.72 + spurs * 0.38) - np.minimum(away, 9) * 0.3)
    for size in (min(grain, 15), 7):
        height += (0.4 - np.hypot(*cells(u / size, v / size, seed)[2:])) * size * 0.3
    facing = -np.gradient(height, axis=1)
    crest = np.maximum.accumulate(height + v * 0.16, axis=0)
    seen = np.array([np.searchsorted(column, foot - c.y[:, 0]) for column in crest.T]).T
    mask = (seen < len(v)) & (c.y <= foot + 6)
    lit, high = (np.take_along_axis(field, np.minimum(seen, len(v) - 1), axis=0) for field in (facing, height))
    tone = 0.5 + np.tanh(lit * 1.8) * 0.46
    c.shade(mask, rock, tone * (len(rock) - 1))
    c.shade(mask & (high + c.noise(5, 9) * grain * 0.55 > foot - snowline), snow, tone * (len(snow) - 1))
    return mask


def mist(c: Canvas, where: Mask, foot: float, height: float, air: Colour = ramps.HAZE) -> None:
    """Fade the foot of something distant into the air."""
    c.tint(air, where * np.clip(1 - (foot - c.y) / height + c.noise(50, 5) * 0.15, 0, 1) * 0.7, step=0.175)


def hills(c: Canvas, top: float, swell: float, tones: Ramp, width: float = 70) -> Mask:
    crest = top + smooth(c.x / width, c.y * 0, c.seed()) * swell + c.noise(width / 3) * swell * 0.12
    mask = c.y >= crest
    tone = 3.7 - np.minimum((c.y - crest) / (swell * 1.5 + 2), 1.4) + np.gradient(crest, axis=1) * 3
    c.shade(mask, tones, tone + c.noise(22, 3) * 0.45, 0.3)
    return mask


def plan(c: Canvas, horizon: float) -> tuple[Field, Field]:
    """Where each pixel lies on level ground. A unit is about 100 pixels wide, 100 pixels below the horizon."""
    drop = np.maximum(c.y - horizon, 1)
    return (c.x - c.width / 2) / drop, 260 / drop


def ground(c: Canvas, where: Mask, tones: Ramp, horizon: float = 60) -> None:
    """Level ground in patches that grow as they near, and darken at the viewer's feet."""
    u, v = plan(c, horizon)
    fray = smooth(c.x / 1.5, c.y / 2.5, c.seed()) * 0.16
    fall = np.clip((c.y - 128) / 45, 0, 1.2) + (c.x / 160 - 1) ** 2 * 0.35
    c.shade(where, tones, 3.55 + rough(u * 1.3, v * 2.2, c.seed()) * 0.75 + fray - fall, 0.15)


def pebbles(c: Canvas, where: Mask, tones: Ramp, count: int) -> None:
    for x, y in c.scatter(where, count):
        spot, size = c.near(x, y, 6), c.random.uniform(0.8, 1.4 + max(y - 100, 0) / 35)
        stone = spot.oval(x, y, size, size * 0.6)
        spot.paint(moved(stone, -1, 1), tones[2])
        spot.shade(stone, tones, 4.0 + rim(stone, 0, -1))


def track(c: Canvas, where: Mask, horizon: float = 60) -> None:
    """Beaten earth, sunk a little below its verges."""
    ground(c, where, ramps.EARTH, horizon)
    c.paint(rim(where, 0, -1), ramps.EARTH[1])
    c.paint(where & (c.noise(26, 1.4) > 0.62), ramps.EARTH[2])
    pebbles(c, where & ~grown(~where, 2), ramps.EARTH, int(where.sum() / 170))


def crag(c: Canvas, where: Mask, tones: Ramp, size: Point = (13, 22), tone: Field | float = 2.4) -> None:
    """A rock face broken into slabs."""
    u, v = (c.x + c.y * 0.18 + c.noise(6, 6)) / size[0], (c.y + c.noise(7, 7) * 1.5) / size[1]
    slabs, chips = cells(u, v, c.seed()), cells(u * 2.3, v * 2.9, c.seed())
    facets = np.sign(slabs.du - slabs.dv * 0.7) * 0.5 + slabs.value - 0.5 + (chips.value - 0.5) * 0.8
    cracks = (slabs.edge < 0.09) * np.where(slabs.du < slabs.dv, -1.3, 0.6)
    c.shade(where, tones, tone + facets + cracks + rim(where, 1, -1) * 1.2)


def boulder(c: Canvas, x: float, foot: float, size: float, tones: Ramp = ramps.CRAG, cap: Ramp = ()) -> None:
    c = c.near(x, foot, size * 2)
    corners = ((-1, 0), (-0.95, -0.5), (-0.5, -1), (0.25, -1.1), (0.8, -0.65), (1.05, 0), (0.2, 0.15))
    mask = c.polygon(*((x + u * size, foot + v * size * c.random.uniform(0.8, 1.1)) for u, v in corners))
    c.tint(ramps.SHADOW, c.oval(x - size * 0.4, foot, size * 1.3, size * 0.28) * 0.3)
    crag(c, mask, tones, (size * 0.9, size * 0.9), 1.6 + (c.x - x + (foot - c.y) * 1.5) / size)
    c.paint(rim(mask, -1, 1), tones[0])
    if cap:
        c.shade(mask & (c.y < foot - size * 0.6 + c.noise(4) * size * 0.25), cap, 4 + (c.x - x) / size * 1.5)


def mesa(c: Canvas, x: float, top: float, half: float, foot: float, tones: Ramp) -> None:
    drop = (c.y - top) / (foot - top)
    spread = half + drop * 4 + np.maximum(drop - 0.5, 0) * (foot - top) * 1.5 + c.noise(60, 4) * 1.5
    mask = (abs(c.x - x) < spread) & (c.y > top + c.noise(9) * 2) & (c.y < foot)
    flutes = rough((c.x - x) / spread * 4, c.y / 40, c.seed())
    c.shade(mask, tones, 2.5 + (c.x - x) / spread * 1.3 + flutes * 1.2 + c.noise(80, 2) * 0.5 + rim(mask, 0, -1))


def dunes(c: Canvas, top: float, swell: float, tones: Ramp, width: float = 60) -> None:
    """Sharp crests, each with a curved face in shadow."""
    phase = c.x / width + c.random.random() * 9
    crest = top + (abs(np.sin(phase)) ** 0.9 - 0.5) * swell * 2 + c.noise(width * 2) * swell * 0.4
    below = c.y - crest
    spine = (phase + np.sin((c.y - top) / swell * 1.6) * 0.22 - below / swell * 0.1) % np.pi
    lee = (spine > 1.75 + below / swell * 0.55) & (below < swell * 2.2)
    c.shade(below >= 0, tones, np.where(lee, 1.7 + below / swell * 0.5, 4.5 - np.minimum(below / swell, 2) * 0.6), 0.5)


def ripples(c: Canvas, where: Mask, tones: Ramp) -> None:
    """The lines that wind leaves on sand and snow."""
    u, v = plan(c, 50)
    ridges = (v * 5 + smooth(u * 2.5, v * 2, c.seed()) * 0.9 + u * 0.5) % 1 < 0.5
    marks = rim(ridges, 0, -1) & where & (c.noise(30, 8) > 0)
    c.paint(marks, tones[4])
    c.paint(moved(marks, 0, 1), tones[2])


def parched(c: Canvas, where: Mask) -> None:
    """Mud that has dried into plates."""
    u, v = plan(c, 40)
    plates = cells(u * 6 + c.noise(4, 4) * 0.08, v * 6, c.seed())
    cracks = plates.edge < 0.09
    tone = np.where(cracks, 1.8 + c.noise(14, 8), 3.7 + plates.value * 0.5 + moved(cracks, 0, 1) * 0.5)
    c.shade(where, ramps.EARTH, tone - rim(where, 0, -2) * 1.5)
