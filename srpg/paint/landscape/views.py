"""Chooses how each changed or turned cell is drawn, and keeps the last few grounds that were made."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from PIL import Image

from srpg.core.map_art import ArtLayer, MapArt
from srpg.files.tile_kits import tile_sheet
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout
from srpg.mapgen.legend import USUAL_CHARS
from srpg.mapgen.scenery import QUICKLY_COMPOSED, Layers
from srpg.paint.assets import Assets, file_name
from srpg.paint.ground import Ground
from srpg.paint.landscape import ours
from srpg.paint.landscape.blots import blot
from srpg.paint.landscape.theirs import Examples
from srpg.paint.landscape.tracing import Tracing, ground_tiles, stairs, trace
from srpg.paint.landscape.workshop import Stack, Workshop, stacks_of, turned_back
from srpg.paint.stamps import Pictures
from srpg.tactics.board import Board

_KEPT_GROUNDS = 4
_CLIMATES = ("countryside", "desert", "snow")

Changes = Mapping[Pos, str]
"""The name of each changed cell's new terrain."""


class Landscape:
    """Nothing is worked out until a tile changes or the view turns."""

    def __init__(self, art: MapArt, painted: Board, assets: Assets) -> None:
        """`painted` is the board that the art shows."""
        self._art, self._painted, self._assets = art, painted, assets
        self._as_painted = Ground(art)
        self._kept: dict[tuple[tuple[tuple[Pos, str], ...], int], Ground] = {}
        self._last = painted, 0, self._as_painted

    def ground(self, board: Board, turns: int) -> Ground:
        """Once it has been given its quarter turns, what stands on it is upright, unless the map is huge."""
        if board is not self._last[0] or turns != self._last[1]:
            self._last = board, turns, self._ground(self._changes(board), turns)
        return self._last[2]

    def _ground(self, changes: Changes, turns: int) -> Ground:
        if len(self._painted.cells) > QUICKLY_COMPOSED:
            turns = 0
        if not changes and not turns:
            return self._as_painted
        key = tuple(changes.items()), turns
        ground = self._kept.pop(key, None) or Ground(self._redrawn(changes, turns), turns if self._tracing else 0)
        self._kept = dict([*self._kept.items(), (key, ground)][-_KEPT_GROUNDS:])
        return ground

    def _changes(self, board: Board) -> Changes:
        differing = np.flatnonzero(np.array(board.cells) != np.array(self._painted.cells))
        return {pos: board.terrain_at(pos).name for pos in map(board.grid.cells.__getitem__, differing)}

    def _redrawn(self, changes: Changes, turns: int) -> MapArt:
        workshop, layout = Workshop(self._art, self._pictures), TurnedLayout.of(self._art.layout, turns)
        pictured = {name: picture for name in set(changes.values()) if (picture := self._own_picture(name))}
        beneath = {pos: "plain" if name in pictured else name for pos, name in changes.items()}
        if self._tracing:
            layers = self._in_our_tiles(workshop, self._tracing, beneath, layout)
        else:
            layers = self._in_their_tiles(workshop, beneath, layout)
        for name, picture in sorted(pictured.items()):
            cells = {pos for pos in changes if changes[pos] == name}
            seen = {layout.seen_cell(pos) for pos in cells}
            blots = {pos: blot(picture, layout.seen_cell(pos), seen, layout.as_seen) for pos in cells}
            layers += workshop.layers(
                {pos: [workshop.filling(each.rotate(90 * turns, expand=True))] for pos, each in blots.items()}
            )
        return workshop.art(layers)

    def _in_our_tiles(
        self, workshop: Workshop, tracing: Tracing, changes: Changes, layout: TurnedLayout
    ) -> list[ArtLayer]:
        tiles = (
            ours.turned(tracing, layout, changes) if layout.turns else ours.changed(tracing, layout.upright, changes)
        )
        others = {pos: stack for pos, stack in tracing.others.items() if pos not in changes}
        own = workshop.own_layers(self._stood_up(others, layout))
        backdrops = next(index for index, layer in enumerate(self._art.layers) if layer.cells)
        return [*own[:backdrops], *_laid(workshop, tiles, layout), *own[backdrops:]]

    def _in_their_tiles(self, workshop: Workshop, changes: Changes, layout: TurnedLayout) -> list[ArtLayer]:
        """What the map has no example of is drawn with our tiles, on its own open ground and over its old banks."""
        examples = self._examples
        soil, lacking = next(filter(examples.has, ("plain", "floor")), ""), examples.lacking(changes)
        borrowed = examples.borrowed({**changes, **dict.fromkeys(lacking, soil)})
        layers = workshop.own_layers(self._stood_up(self._stacks | borrowed, layout))
        if lacking:
            drawn = examples.kin(lacking, changes)
            chars = {pos: USUAL_CHARS.get(name, ".") for pos, name in examples.kin(drawn, changes).items()}
            climate = self._climate(borrowed[next(iter(lacking))])
            tiles = ours.alone(chars, drawn, layout, climate, on_soil=bool(soil))
            layers += _laid(workshop, tiles, layout)
        return layers

    def _stood_up(self, stacks: dict[Pos, Stack], layout: TurnedLayout) -> dict[Pos, Stack]:
        """Hexagons and oblongs would not fit their cells, so they turn with the ground."""
        size = layout.cell_size
        if not layout.turns or layout.stagger or size[0] != size[1]:
            return stacks
        whole = self._examples.whole_things
        return stacks | {
            pos: (*stack[:-1], (stack[-1][0], turned_back(stack[-1][1], size, layout.turns)))
            for pos, stack in stacks.items()
            if stack and stack[-1] in whole
        }

    def _climate(self, soil: Stack) -> str:
        """The kit whose open ground is nearest in colour to the lowest of these tiles."""
        if not soil:
            return _CLIMATES[0]
        colour = np.asarray(self._pictures[soil[0][1].frames[0][0]]).mean(axis=(0, 1))

        def distance(kit: str) -> float:
            tileset, number = ground_tiles(kit)[0]
            return float(np.linalg.norm(tile_sheet(tileset).pixels[number].mean(axis=(0, 1)) - colour))

        return min(_CLIMATES, key=distance)

    def _own_picture(self, terrain: str) -> Image.Image | None:
        """A campaign's, if it has one."""
        path = f"ground/{file_name(terrain)}"
        if not self._assets.exists(f"sprites/{path}.png"):
            return None
        picture = self._assets.image(path)
        return None if terrain in USUAL_CHARS and picture == Assets().image(path) else picture

    @cached_property
    def _pictures(self) -> Pictures:
        return Pictures(self._art.strips)

    @cached_property
    def _stacks(self) -> dict[Pos, Stack]:
        return stacks_of(self._art)

    @cached_property
    def _tracing(self) -> Tracing | None:
        return trace(self._art, self._pictures, self._stacks)

    @cached_property
    def _examples(self) -> Examples:
        return Examples(self._stacks, self._painted)


def _laid(workshop: Workshop, tiles: Layers, layout: TurnedLayout) -> list[ArtLayer]:
    """Our tiles, each turned against the view. Square stairs turn with the ground, to climb the same way."""
    seen = layout.as_seen
    used = dict.fromkeys(tile for piles in tiles.values() for pile in piles.values() for tile in pile)
    stamps = {tile: turned_back(workshop.our_tile(tile, seen), seen.cell_size, layout.turns) for tile in used}
    if not layout.stagger:
        stamps |= {tile: workshop.our_tile(tile, seen) for tile in stairs() if tile in used}
    return [
        layer
        for piles in tiles.values()
        for layer in workshop.layers({pos: [stamps[tile] for tile in pile] for pos, pile in piles.items()})
    ]
