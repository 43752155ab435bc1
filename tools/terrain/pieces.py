"""The pictures that a tileset is made of: patches, which flow from cell to cell, and props, which stand on cells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from srpg.mapgen.lattice import CORNERS, SIDES, Step
from srpg.mapgen.legend import LEGEND
from tools.terrain.canvas import SIZE, collage, painted, solid
from tools.terrain.outlines import ALL_LINKS, INSIDE, Links, Outline, bend, outline

Frames = Sequence[Image.Image]
Painter = Callable[[Outline], Image.Image | Frames]


@dataclass(frozen=True, eq=False)
class Tile:
    """Several frames make an animation. A tile with no terrain is decoration."""

    frames: Frames
    terrain: str | None = None


Block = Mapping[Step, Tile]


@dataclass(frozen=True)
class Patch:
    """`tiles` holds variants for every set of linked neighbours; `bends` round off the inner corners."""

    tiles: Mapping[Links, Sequence[Tile]]
    bends: Mapping[Step, Block]
    square: bool


@dataclass(frozen=True)
class Prop:
    """It takes the cells of `footprint` where a sketch has those characters and the condition `when` holds."""

    footprint: Mapping[Step, str]
    tiles: Block
    when: str
    shelved: bool = True
    """If not, its tiles fill gaps in the sheet, so that adding it changes no other tile's id."""


@dataclass(frozen=True)
class Kit:
    """The pieces drawn for one climate. Props are grouped by their use."""

    patches: Mapping[str, Patch]
    props: Mapping[str, Sequence[Prop]]


def patch(painter: Painter, terrain: str | None, *, variants: int = 1, square: bool = False) -> Patch:
    """Paint all 47 tiles of a patch. Inner tiles get `variants`, and straight edges up to four of them."""

    def count(links: Links) -> int:
        straight = all((-x, -y) in links for x, y in links if (x, y) in SIDES) and len(links) == 2
        return variants if links == INSIDE or square else min(variants, 4) if straight or len(links) == 5 else 1

    tiles = {
        links: [Tile(frames_of(painter(outline(links, n, square=square))), terrain) for n in range(count(links))]
        for links in ALL_LINKS
    }
    return Patch(tiles, {} if square else {gap: _bend(painter, gap) for gap in CORNERS}, square)


def _bend(painter: Painter, gap: Step) -> Block:
    block = {}
    for x, y in CORNERS:
        sharp, smooth = bend(gap, (x, y))
        moved = smooth.depth > sharp.depth + 0.01
        frames = [
            painted((moved & solid(after) & (np.asarray(before) != np.asarray(after)).any(axis=2), after))
            for before, after in zip(frames_of(painter(sharp)), frames_of(painter(smooth)), strict=True)
        ]
        if any(frame.getbbox() for frame in frames):
            block[max(x, 0), max(y, 0)] = Tile(frames)
    return block


def prop(shape: str, picture: Image.Image | Frames, when: str = "") -> Prop:
    """Cut a picture into tiles. It is centred on the rows of `shape` and stands on the last of them."""
    rows = shape.split()
    footprint = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    width, height = len(rows[0]), len(rows)
    size = ((width + 2) * SIZE, (height + 2) * SIZE)
    frames = [collage(size, (each, (size[0] - each.width) // 2, size[1] - each.height)) for each in frames_of(picture)]
    tiles = {}
    for y in range(-2, height):
        for x in range(-1, width + 1):
            box = ((x + 1) * SIZE, (y + 2) * SIZE, (x + 2) * SIZE, (y + 3) * SIZE)
            cuts = [frame.crop(box) for frame in frames]
            if (x, y) in footprint or cuts[0].getbbox():
                tiles[x, y] = Tile(cuts, LEGEND[footprint[x, y]].terrain if (x, y) in footprint else None)
    return Prop(footprint, tiles, when)


def trimming(picture: Image.Image | Frames, when: str) -> Prop:
    """One tile of decoration."""
    return Prop({}, {(0, 0): Tile(frames_of(picture))}, when)


def frames_of(picture: Image.Image | Frames) -> Frames:
    return [picture] if isinstance(picture, Image.Image) else picture
