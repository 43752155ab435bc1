"""New pictures from old: recoloured, enlarged, mirrored or cut out."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from srpg.core.palette import Colour, Ramp


def swapped(image: Image.Image, swaps: Iterable[tuple[Ramp, Ramp]]) -> Image.Image:
    """Replace each ramp with another, tone for tone."""
    pixels = np.array(image)
    packed = pixels.view("<u4")[..., 0].copy()
    for old, new in swaps:
        for (red, green, blue), tone in zip(old, new, strict=True):
            pixels[packed == (red | green << 8 | blue << 16 | 255 << 24)] = (*tone, 255)
    return Image.fromarray(pixels)


def greyed(image: Image.Image) -> Image.Image:
    grey = image.convert("L")
    warm, cool = grey.point(lambda value: value * 3 // 4 + 14), grey.point(lambda value: value * 3 // 4 + 26)
    return Image.merge("RGBA", (warm, warm, cool, image.getchannel("A")))


def washed(image: Image.Image, colour: Colour, amount: float = 1.0) -> Image.Image:
    """Blend towards one colour, keeping the shape."""
    result = Image.blend(image, Image.new("RGBA", image.size, colour), min(1.0, amount))
    result.putalpha(image.getchannel("A"))
    return result


def faded(image: Image.Image, opacity: float) -> Image.Image:
    result = image.copy()
    result.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * max(0.0, min(1.0, opacity)))))
    return result


def enlarged(image: Image.Image, factor: int) -> Image.Image:
    return (
        image if factor == 1 else image.resize((image.width * factor, image.height * factor), Image.Resampling.NEAREST)
    )


def mirrored(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def cell_of(sheet: Image.Image, size: tuple[int, int], column: int, row: int) -> Image.Image:
    width, height = size
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def numbered_cell(sheet: Image.Image, size: tuple[int, int], number: int) -> Image.Image:
    """Cells count across, then down."""
    row, column = divmod(number, max(1, sheet.width // size[0]))
    return cell_of(sheet, size, column, row)
