"""Composing a map of our own tiles afresh, so that changes have their banks and a turned view has its own north."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from srpg.files.tile_kits import kits_for
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout
from srpg.mapgen.lattice import Lattice
from srpg.mapgen.legend import LEGEND, USUAL_CHARS
from srpg.mapgen.scenery import FURNISHINGS, LAYERS, Layers, Scenery, within_reach
from srpg.mapgen.sketch import hex_kit
from srpg.paint.landscape.tracing import Tracing

_OPEN_GROUND = ".,g*"


def changed(tracing: Tracing, layout: Layout, changes: Mapping[Pos, str]) -> Layers:
    """Only the tiles that the changes bear on are replaced, since a designer may have chosen the others by hand."""
    area = within_reach(changes, layout.width, layout.height)
    chars, indoors = _sketch(tracing, layout, changes)
    old, new = (_composed(each, layout, tracing.kit, tracing.seed, area) for each in (tracing.chars, chars))
    _pave(new, indoors, tracing.kit)
    layers = {name: dict(piles) for name, piles in tracing.tiles.items()}
    for name in LAYERS:
        if name != "light" or layers[name]:
            differing = (pos for pos in area if pos in changes or old[name].get(pos) != new[name].get(pos))
            layers[name] |= {pos: new[name].get(pos, []) for pos in differing}
    return layers


def turned(tracing: Tracing, layout: TurnedLayout, changes: Mapping[Pos, str]) -> Layers:
    """The tiles of the map as the camera sees it, in the cells that they have on the board."""
    chars, indoors = _sketch(tracing, layout.upright, changes)
    layers = _as_seen(chars, layout, tracing.kit, tracing.seed)
    _pave(layers, indoors, tracing.kit)
    return layers


def alone(chars: Mapping[Pos, str], drawn: Collection[Pos], layout: TurnedLayout, kit: str, *, on_soil: bool) -> Layers:
    """Tiles for some cells of a scrap of sketch, to lie on other art. `on_soil` leaves out their open ground."""
    area = within_reach(chars, layout.width, layout.height)
    layers = _as_seen(dict.fromkeys(area, ".") | dict(chars), layout, kit, 0)
    shown = {
        name: {pos: pile for pos, pile in layers[name].items() if pos in drawn or pos not in chars}
        for name in LAYERS
        if name not in ("light", "fields")
    }
    return shown | {"ground": {pos: layers["ground"][pos][on_soil:] for pos in drawn}}


def _as_seen(chars: Mapping[Pos, str], layout: TurnedLayout, kit: str, seed: int) -> Layers:
    cells = {layout.seen_cell(pos): pos for pos in chars}
    seen = _composed({spot: chars[pos] for spot, pos in cells.items()}, layout.as_seen, kit, seed, cells)
    return {name: {cells[spot]: pile for spot, pile in piles.items()} for name, piles in seen.items()}


def _composed(chars: Mapping[Pos, str], layout: Layout, kit: str, seed: int, area: Iterable[Pos]) -> Layers:
    rows = ["".join(chars.get((x, y), ".") for x in range(layout.width)) for y in range(layout.height)]
    kits = kits_for(hex_kit(layout.stagger) if layout.stagger else kit)
    return Scenery(rows, Lattice(layout.stagger), kits, seed, area).compose()


def _sketch(tracing: Tracing, layout: Layout, changes: Mapping[Pos, str]) -> tuple[dict[Pos, str], list[Pos]]:
    """The characters after the changes, and the cells of a castle in which those might bare the grass."""
    lattice, chars, indoors = Lattice(layout.stagger), dict(tracing.chars), []
    for pos, terrain in changes.items():
        near = {
            cell: tracing.chars[cell]
            for step in ((0, 0), *lattice.around)
            if (cell := lattice.moved(pos, step)) in chars
        }
        soils = Counter(char.replace(",", ".") for char in near.values() if char in _OPEN_GROUND)
        soil = max(soils, key=soils.__getitem__, default="_" if tracing.kit == "castle" else ".")
        if LEGEND[chars[pos]].terrain != terrain:
            chars[pos] = soil if terrain == "plain" else USUAL_CHARS.get(terrain, soil)
        if soil == "_":
            indoors += [cell for cell, char in near.items() if cell == pos or char in FURNISHINGS]
    return chars, indoors


def _pave(layers: Layers, cells: Iterable[Pos], kit: str) -> None:
    owner = kits_for(kit)[0]
    floor = owner.patches["floor"].tiles
    for pos in cells:
        layers["ground"][pos][0], layers["light"][pos] = (owner.tileset, floor[max(floor)][0]), []
