"""A campaign's own picture of a terrain, spread over some cells with a rounded and uneven edge."""

from collections.abc import Collection

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.mapgen.lattice import TILE, Lattice
from srpg.paint.landscape.workshop import LARGEST_MADE

_INSIDE, _RIM = 150, 190
"""Levels of the blurred mask of the cells: where the picture begins, and where its darker rim ends."""
_UNEVENNESS = 16
_RIM_SHADE = 0.62


def blot(picture: Image.Image, pos: Pos, cells: Collection[Pos], layout: Layout) -> Image.Image:
    """The part that lies in the box round one of the cells. The picture repeats across the map."""
    lattice, (width, height), (left, top) = Lattice(layout.stagger), layout.cell_size, layout.top_left(pos)
    if max(width, height) > LARGEST_MADE:
        return picture.resize((TILE, TILE), Image.Resampling.NEAREST)
    mask = Image.new("L", (3 * width, 3 * height))
    for cell in (lattice.moved(pos, step) for step in ((0, 0), *lattice.around)):
        nearest = min(max(cell[0], 0), layout.width - 1), min(max(cell[1], 0), layout.height - 1)
        if nearest in cells:
            corners = [(x - left + width, y - top + height) for x, y in layout.corners(cell)]
            ImageDraw.Draw(mask).polygon(corners, 255)
    side = min(width, height)
    blurred = mask.filter(ImageFilter.GaussianBlur(side / 6)).crop((width, height, 2 * width, 2 * height))
    y, x = np.mgrid[top : top + height, left : left + width]
    across, down = x * TILE / side, y * TILE / side
    level = np.asarray(blurred) + _UNEVENNESS * (np.sin(across * 0.7 + down * 0.3) + np.sin(down * 0.8 - across * 0.4))

    pixels = np.asarray(picture.resize((side, side), Image.Resampling.NEAREST))[y % side, x % side]
    pixels[level < _RIM, :3] = pixels[level < _RIM, :3] * _RIM_SHADE
    pixels[level < _INSIDE] = 0
    return Image.fromarray(pixels)
