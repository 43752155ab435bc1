"""What every drawing tool needs: text grids, outlines, sheets and saving."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from srpg.core.palette import OUTLINE, Colour


def from_text(grid: str, legend: Mapping[str, Colour]) -> Image.Image:
    """Draw a grid of characters, one for each colour. A dot is transparent."""
    rows = grid.split()
    image = Image.new("RGBA", (max(map(len, rows)), len(rows)))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            if char != ".":
                image.putpixel((x, y), (*legend[char], 255))
    return image


def outlined(image: Image.Image, colour: Colour = OUTLINE) -> Image.Image:
    """Add a one-pixel outline. The image needs a transparent margin to hold it."""
    pixels = np.array(image)
    solid = np.pad(pixels[..., 3] > 0, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    pixels[beside & ~solid[1:-1, 1:-1]] = (*colour, 255)
    return Image.fromarray(pixels)


def sheet(cells: Sequence[Image.Image], columns: int) -> Image.Image:
    """Lay out cells of one size across, then down."""
    width, height = cells[0].size
    image = Image.new("RGBA", (width * columns, height * -(-len(cells) // columns)))
    for index, cell in enumerate(cells):
        image.paste(cell, (index % columns * width, index // columns * height))
    return image


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
