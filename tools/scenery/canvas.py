"""A surface painted through masks, in the tones of a ramp, with ordered dithering between them."""

import copy
import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from srpg.core.palette import Colour, Ramp
from tools.scenery.noise import Field, rough

Mask = NDArray[np.bool_]
Point = tuple[float, float]
Level = Field | float

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


class Canvas:
    """Pixels, with the coordinates of each in `x` and `y`, so that a shape or a shading is one expression."""

    def __init__(self, width: int, height: int, seed: str, origin: tuple[int, int] = (0, 0)) -> None:
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.x: Field
        self.y: Field
        self.x, self.y = np.meshgrid(np.arange(width) - float(origin[0]), np.arange(height) - float(origin[1]))
        self.random = random.Random(seed)

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def solid(self) -> Mask:
        return self.pixels[..., 3] > 0

    @property
    def everywhere(self) -> Mask:
        return np.ones(self.x.shape, bool)

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)

    def near(self, x: float, y: float, reach: float) -> "Canvas":
        """A window on the same pixels, which makes a small thing quick to draw."""
        rows, columns = (
            slice(min(max(int(centre - reach), 0), size - 1), max(int(centre + reach) + 2, 1))
            for centre, size in zip((y - self.y[0, 0], x - self.x[0, 0]), self.x.shape, strict=True)
        )
        window = copy.copy(self)
        window.pixels, window.x, window.y = self.pixels[rows, columns], self.x[rows, columns], self.y[rows, columns]
        return window

    def seed(self) -> int:
        return self.random.randrange(256)

    def noise(self, width: float, height: float = np.inf) -> Field:
        """Fresh swells of about this size. With no height they vary only across, as a skyline does."""
        return rough(self.x / width, self.y / height, self.seed())

    def scatter(self, where: Mask, count: int) -> list[Point]:
        """Random points of a mask, the farthest first."""
        xs, ys = self.x[where], self.y[where]
        picks = sorted(self.random.sample(range(len(xs)), min(count, len(xs))))
        return [(xs[pick], ys[pick]) for pick in picks]

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def distance(self, x: float, y: float, rx: float = 1, ry: float | None = None) -> Field:
        """1 on the rim of an ellipse and 0 at its centre."""
        return np.hypot((self.x - x) / rx, (self.y - y) / (ry or rx))

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        return self.distance(x, y, rx, ry) < 1

    def arch(self, x: float, top: float, half: float, bottom: float) -> Mask:
        """A round-headed opening."""
        jambs = (abs(self.x - x) < half) & (self.y >= top + half)
        return (self.oval(x, top + half, half) | jambs) & (self.y < bottom)

    def polygon(self, *points: Point) -> Mask:
        stencil = Image.new("1", self.x.shape[::-1])
        ImageDraw.Draw(stencil).polygon(self._local(points), fill=1)
        return np.array(stencil)

    def line(self, *points: Point, width: int = 1) -> Mask:
        stencil = Image.new("1", self.x.shape[::-1])
        ImageDraw.Draw(stencil).line(self._local(points), fill=1, width=width, joint="curve")
        return np.array(stencil)

    def skyline(self, *points: Point) -> Field:
        """The height, in each column, of a line through points that run from left to right."""
        return np.asarray(np.interp(self.x, [x for x, _ in points], [y for _, y in points]))

    def paint(self, where: Mask, colour: Colour) -> None:
        self.pixels[where] = (*colour, 255)

    def shade(self, where: Mask, ramp: Ramp, tone: Level, dither: float = 0) -> None:
        """Paint in the nearest tone of a ramp. `dither` is the share of each step that is spent blending."""
        index = np.clip(self._stepped(tone, dither)[where], 0, len(ramp) - 1).astype(int)
        self.pixels[where] = np.array([(*colour, 255) for colour in ramp], np.uint8)[index]

    def tint(self, colour: Colour, amount: Level, step: float = 0.15, dither: float = 0.6) -> None:
        """Mix in a colour by whole steps: haze, shadow or a shaft of light."""
        share = np.clip(self._stepped(amount / step, dither) * step, 0, 1)[..., None]
        self.pixels[..., :3] = np.rint(self.pixels[..., :3] * (1 - share) + np.array(colour) * share)

    def light(self, filters: Ramp, tone: Level, dither: float = 0.5) -> None:
        """Light the picture through a ramp of filters, in which `808080` changes nothing."""
        index = np.clip(self._stepped(tone, dither), 0, len(filters) - 1).astype(int)
        self.pixels[..., :3] = np.minimum(self.pixels[..., :3] * np.array(filters)[index] // 128, 255)

    def stamp(self, picture: Image.Image, left: float, top: float) -> None:
        layer = Image.new("RGBA", self.x.shape[::-1])
        layer.paste(picture, self._local([(left, top)])[0])
        pixels = np.array(layer)
        np.copyto(self.pixels, pixels, where=pixels[..., 3:] > 0)

    def _stepped(self, tone: Level, dither: float) -> Field:
        steps: Field = np.floor(tone + 0.5 + _BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4] * dither)
        return steps

    def _local(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        return [(round(x - self.x[0, 0]), round(y - self.y[0, 0])) for x, y in points]


def moved(mask: Mask, right: int, down: int) -> Mask:
    """Shift a mask. The border repeats, so a shape that runs off the canvas has no edge there."""
    rows, columns = (
        np.clip(np.arange(size) - shift, 0, size - 1) for size, shift in zip(mask.shape, (down, right), strict=True)
    )
    shifted: Mask = mask.take(rows, axis=0).take(columns, axis=1)
    return shifted


def grown(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)
    return mask


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The edge of a shape that faces in a direction."""
    return mask & ~moved(mask, -right, -down)


def relief(mask: Mask, depth: int = 1) -> Field:
    """1 on the edges that face the light, -1 on those that face away."""
    return rim(mask, depth, -depth) * 1.0 - rim(mask, -depth, depth)
