"""Taking a map's art apart into stacks of tiles, and making new art of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace
from PIL import Image

from srpg.core.map_art import ArtLayer, MapArt, Stamp, Strip, pack_cells, unpack_cells
from srpg.files.tile_kits import tile_sheet
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.grid.turned import turned_step
from srpg.mapgen.lattice import Lattice
from srpg.mapgen.pieces import Tile
from srpg.paint.stamps import Pictures

Stack = tuple[tuple[int, Stamp], ...]
"""What is painted in a cell, from the bottom up, each with the index of its layer."""
Piles = Mapping[Pos, Sequence[Stamp]]

LARGEST_MADE = 128
"""For cells with longer sides, pictures are left small and stretched as they are drawn."""


def stacks_of(art: MapArt) -> dict[Pos, Stack]:
    layout = art.layout
    stacks: dict[Pos, Stack] = {(x, y): () for y in range(layout.height) for x in range(layout.width)}
    for index, layer in enumerate(art.layers):
        for pos, number in zip(stacks, unpack_cells(layer.cells, layout) if layer.cells else (), strict=False):
            if number:
                stacks[pos] += ((index, art.tiles[number - 1]),)
    return stacks


def turned_back(stamp: Stamp, seen: tuple[int, int], turns: int) -> Stamp:
    """A tile that is upright after so many quarter turns of the ground, when its cell measures `seen`."""
    width, height = seen[::-1] if turns % 2 else seen
    x, y = turned_step((round(2 * stamp.x - seen[0]), round(2 * stamp.y + seen[1])), -turns)
    return replace(stamp, x=(x + width) / 2, y=(y - height) / 2, degrees=stamp.degrees - 90 * turns)


class Workshop:
    """Adds pictures and layers to those of a map."""

    def __init__(self, art: MapArt, pictures: Pictures) -> None:
        self._art, self._first_free = art, len(pictures)
        self._added: list[Image.Image] = []
        self._numbers: dict[Stamp, int] = {}
        self._ours: dict[Tile, Stamp] = {}

    def our_tile(self, tile: Tile, layout: Layout) -> Stamp:
        """One of the shipped tiles, stretched if the layout's cells are not of their size."""
        if tile not in self._ours:
            sheet, usual = tile_sheet(tile[0]), Lattice(layout.stagger).layout(1, 1).cell_size
            across, down, placing = layout.cell_size[0] / usual[0], layout.cell_size[1] / usual[1], sheet.placing
            size = max(1, round(placing.width * across)), max(1, round(placing.height * down))
            made = size if max(layout.cell_size) <= LARGEST_MADE else sheet.pixels.shape[1:3]
            frames = tuple(
                (self._add(Image.fromarray(sheet.pixels[number]).resize(made, Image.Resampling.NEAREST)), ms)
                for number, ms in sheet.frames(tile[1])
            )
            self._ours[tile] = Stamp(frames, placing.x * across, placing.y * down, *size)
        return self._ours[tile]

    def filling(self, picture: Image.Image) -> Stamp:
        width, height = self._art.layout.cell_size
        return Stamp(((self._add(picture), 0),), width / 2, -height / 2, width, height)

    def layers(self, piles: Piles) -> list[ArtLayer]:
        """As many as the tallest pile needs."""
        return [
            self._filled(ArtLayer(), ((pos, pile[level]) for pos, pile in piles.items() if level < len(pile)))
            for level in range(max(map(len, piles.values()), default=0))
        ]

    def own_layers(self, stacks: Mapping[Pos, Stack]) -> list[ArtLayer]:
        """The map's layers, holding these tiles in place of theirs."""
        held = defaultdict(list)
        for pos, stack in stacks.items():
            for index, stamp in stack:
                held[index].append((pos, stamp))
        return [self._filled(layer, held[index]) for index, layer in enumerate(self._art.layers)]

    def art(self, layers: Iterable[ArtLayer]) -> MapArt:
        runs = (Strip.of(list(run)) for _, run in groupby(self._added, key=lambda picture: picture.size))
        return replace(self._art, layers=tuple(layers), tiles=tuple(self._numbers), strips=(*self._art.strips, *runs))

    def _add(self, picture: Image.Image) -> int:
        self._added.append(picture)
        return self._first_free + len(self._added) - 1

    def _filled(self, layer: ArtLayer, stamps: Iterable[tuple[Pos, Stamp]]) -> ArtLayer:
        layout = self._art.layout
        cells = [0] * (layout.width * layout.height)
        for (x, y), stamp in stamps:
            cells[y * layout.width + x] = self._numbers.setdefault(stamp, len(self._numbers) + 1)
        return replace(layer, cells=pack_cells(cells) if any(cells) else b"")
