"""Painting with masks, and the noise that roughens them."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from srpg.core.palette import Colour, Ramp

SIZE = 16
Mask = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Paint = tuple[int, ...] | NDArray[np.uint8] | Image.Image

Y, X = np.mgrid[:SIZE, :SIZE]
EVERYWHERE = X >= 0
CHEQUER = (X + Y) % 2 == 0
SHADOW = (20, 24, 56, 72)
# The verge of a road or a river is see-through, since it may be of grass, sand, snow or stone.
DAMP = (36, 48, 56, 56)


def painted(*coats: tuple[Mask, Paint]) -> Image.Image:
    """Fill each mask in turn with a colour or a texture. Later coats replace earlier ones."""
    pixels = np.zeros((*coats[0][0].shape, 4), np.uint8)
    for mask, paint in coats:
        source = np.asarray(paint)
        pixels[mask, 3] = 255
        pixels[mask, : source.shape[-1]] = source[mask] if source.ndim > 1 else source
    return Image.fromarray(pixels)


def toned(ramp: Ramp, tones: NDArray[np.number]) -> NDArray[np.uint8]:
    """A texture with one tone of the ramp for each pixel."""
    return np.array(ramp, np.uint8).take(tones.astype(int), axis=0, mode="clip")


def mixed(first: Colour, second: Colour, share: float = 0.5) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def collage(size: tuple[int, int], *parts: tuple[Image.Image, int, int]) -> Image.Image:
    """Lay pictures over one another, each with its top left corner at x, y."""
    image = Image.new("RGBA", size)
    for part, x, y in parts:
        image.alpha_composite(part, (x, y))
    return image


def stacked(*images: Image.Image) -> Image.Image:
    return collage(images[0].size, *((image, 0, 0) for image in images))


def solid(image: Image.Image) -> Mask:
    return np.asarray(image)[..., 3] > 0


def shifted(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - down : margin - down + height, margin - right : margin - right + width]


def shadowed(image: Image.Image) -> Image.Image:
    """Add the shadow that the lower part of a standing thing throws to the lower left."""
    body = solid(image)
    body[: max(0, np.flatnonzero(body.any(axis=1))[-1] - 9)] = False
    return stacked(painted((shifted(body, -2, 1) | shifted(body, -1, 1), SHADOW)), image)


def chance(seed: int) -> np.random.RandomState:
    """NumPy promises that this generator's sequences never change."""
    return np.random.RandomState(seed)


@cache
def grain(seed: int) -> Numbers:
    """A tile of unrelated numbers from 0 to 1."""
    return chance(seed).rand(SIZE, SIZE)


@cache
def swell(seed: int, blur: float = 2.0) -> Numbers:
    """Smooth noise from -1 to 1 that repeats with the tiles."""
    waves = np.fft.fftfreq(SIZE) * 2 * np.pi
    damping = np.exp(-(waves[:, None] ** 2 + waves**2) * blur**2 / 2)
    noise = np.fft.ifft2(np.fft.fft2(grain(seed)) * damping).real
    noise = noise - noise.mean()
    return np.asarray(noise / np.abs(noise).max())


def scattered(seed: int, count: int, marks: Sequence[Image.Image]) -> Image.Image:
    """A tile with a few small pictures, each in a quarter of its own."""
    dice = chance(seed)
    parts = []
    for quarter in dice.permutation(4)[:count]:
        mark = marks[dice.randint(len(marks))]
        x, y = dice.randint(9 - mark.width), dice.randint(9 - mark.height)
        parts.append((mark, int(quarter % 2 * 8 + x), int(quarter // 2 * 8 + y)))
    return collage((SIZE, SIZE), *parts)
