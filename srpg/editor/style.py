"""Telling from a map's tiles how it was sketched, so that a brush can go on in the same way."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from srpg.editor.revision import Revision
from srpg.files.tile_kits import kits_for
from srpg.grid.shape import Pos
from srpg.mapgen.lattice import Lattice
from srpg.mapgen.legend import LEGEND, USUAL_CHARS
from srpg.mapgen.pieces import TILESETS, Kit, Tile
from srpg.mapgen.scenery import seed_of
from srpg.mapgen.sketch import hex_kit

_PATCH_CHARS = {"wheat": "w", "grass": "g", "snow": "*", "dry bed": "d", "carpet": "c"}


@dataclass(frozen=True)
class Style:
    """How a map of our own tiles was composed."""

    kit: str
    lattice: Lattice
    seed: int

    @cached_property
    def kits(self) -> list[Kit]:
        return kits_for(self.kit)

    @cached_property
    def chars(self) -> str:
        """Those that it has a picture for."""
        lacking = {char for name, char in _PATCH_CHARS.items() if not any(name in kit.patches for kit in self.kits)}
        return "".join(char for char in LEGEND if char not in lacking)

    @property
    def blank(self) -> str:
        return "_" if self.kit == "castle" else "."

    def read(self, revision: Revision, cells: Iterable[Pos]) -> dict[Pos, str]:
        """The rules say which terrain a cell has, and its tiles say which look of that terrain."""
        first_gids = revision.document().our_tilesets()
        looks = {first_gids[name] + number: char for (name, number), char in self._looks.items() if name in first_gids}
        board, layers = revision.board, [layer.cells for layer in revision.tiled.layers[::-1] if layer.visible]
        found = {}
        for pos in cells:
            terrain, index = board.terrain_at(pos).name, board.grid.index(pos)
            seen = (looks[gids[index]] for gids in layers if gids[index] in looks)
            usual = USUAL_CHARS.get(terrain, ".")
            found[pos] = next((char for char in seen if LEGEND[char].terrain == terrain), usual)
        return found

    @cached_property
    def _looks(self) -> dict[Tile, str]:
        looks: dict[Tile, str] = {}
        for kit in self.kits:
            for name, char in _PATCH_CHARS.items():
                variants = kit.patches[name].tiles.values() if name in kit.patches else ()
                looks |= {(kit.tileset, number): char for numbers in variants for number in numbers}
            for use, props in kit.props.items():
                for prop in props if use != "ground" else ():
                    chars = {(0, 0): ","} if use == "plants" else {(x, y): char for x, y, char in prop.footprint}
                    looks |= {(kit.tileset, number): chars[x, y] for x, y, number in prop.tiles if (x, y) in chars}
        return looks


def style_of(revision: Revision) -> Style | None:
    """None unless the map has a layer `ground` of our tiles, on a grid of their size."""
    document, layout = revision.document(), revision.tiled.layout
    lattice, ground = Lattice(layout.stagger), document.tile_layer("ground")
    if ground is None or document.is_infinite or layout != lattice.layout(layout.width, layout.height):
        return None
    first_gids, gids = document.our_tilesets(), document.read_cells(ground)
    names = [kit for tileset in first_gids for kit in TILESETS.get(tileset, ())]
    for name in [hex_kit(layout.stagger)] if layout.stagger else names:
        owner = next(kit for kit in kits_for(name) if "ground" in kit.props)
        if owner.tileset in first_gids:
            variants = [first_gids[owner.tileset] + prop.tiles[0][2] for prop in owner.props["ground"]]
            laid = [(pos, gid) for pos, gid in zip(revision.board.grid.cells, gids, strict=True) if gid in variants]
            if 2 * len(laid) > len(gids):
                return Style(name, lattice, seed_of(variants, laid))
    return None
