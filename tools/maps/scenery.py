"""Chooses the tiles for a sketch: ground, patches with their transitions, props and decoration."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from tools.maps.sketch import Cell, Sketch
from tools.terrain.kits import kit
from tools.terrain.legend import LEGEND, WALLS, WATERS
from tools.terrain.outlines import AROUND, CORNERS, SIDES, Step, significant
from tools.terrain.pieces import Block, Patch, Prop, Tile

T = TypeVar("T")
# For each layer, the tiles in each cell from the bottom up.
Layers = dict[str, dict[Cell, list[Tile]]]

LAYERS = ("ground", "light", "fields", "roads", "water", "stonework", "scenery")
# A sketch borrows what its own kit lacks from the first of these that has it.
LENDERS = ("countryside", "castle", "desert", "snow")
SOILS = ".,wg*:_c"
PAVED = "_csT"


class Scenery:
    def __init__(self, sketch: Sketch) -> None:
        self.rows = sketch.rows
        self.cells = [(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]
        self.kits = (sketch.climate or sketch.tileset, *LENDERS)
        self.seed = sketch.seed
        self.layers: Layers = {name: defaultdict(list) for name in LAYERS}

    def compose(self) -> Layers:
        for cell in self.cells:
            self.stamp("ground", cell, self.pick(self.props("ground"), cell).tiles)
        self.lay_soil()
        self.lay_water()
        self.lay_stone()
        self.stand_props()
        return self.layers

    def lay_soil(self) -> None:
        self.spread("ground", "dunes", self.soil(":") | self.beside("g", ":"))
        self.spread("ground", "grass", self.soil("g"))
        self.spread("ground", "snow", self.soil("*"))
        open_air = self.having(LEGEND) - self.having(PAVED + WALLS + "W:g*")
        self.spread("light", "sunlight", _broad({cell for cell in open_air if self.cloud(cell) > 0.56}))
        dim = {cell for cell in open_air if self.cloud(cell) < 0.33} | self.having("FmM")
        self.spread("light", "shade", _broad(dim) | self.having("FmM"))
        self.spread("fields", "dry bed", self.having("d") | self.between("=", "d"))
        self.spread("fields", "wheat", self.having("w"))
        self.trim("fields", "plants", {cell for cell in self.cells if self.at(cell) == "," or self.luck(cell) < 0.05})
        self.spread("roads", "road", self.having("=") | self.entrances(), joins="BD" + PAVED)

    def lay_water(self) -> None:
        if wet := self.having(WATERS + "B") | self.beside("C%", WATERS):
            quays = WALLS + "DG" + ("" if self.patch("river").square else PAVED)
            self.spread("water", "river", wet, joins=quays)
            self.spread("water", "depths", self.having("W") | self.beside("BC", "W"), joins=quays)
        self.spread("water", "swamp", self.having("%"))

    def lay_stone(self) -> None:
        paved = self.having(PAVED) | self.soil("_c", guests="IDGxbOVHK") | self.beside("DG", PAVED)
        self.spread("stonework", "floor", paved, joins="#B")
        self.spread("stonework", "carpet", self.having("c") | self.beside("T", "c"), joins="BDG")
        self.spread("stonework", "cliff", self.having("C"), joins=WALLS)
        self.spread("stonework", "wall", self.having("#"), joins="DGK")
        self.trim("stonework", "hangings", {(x, y) for x, y in self.cells if x % 2 and self.luck((x, y)) < 0.7})

    def stand_props(self) -> None:
        """The largest props claim their cells first; then all are drawn from the back of the map to the front."""
        props = [prop for use in ("bridges", "furniture", "nature", "buildings", "gates") for prop in self.props(use)]
        free, placed = set(self.cells), []
        for size in sorted({len(prop.footprint) for prop in props}, reverse=True):
            sized = [prop for prop in props if len(prop.footprint) == size]
            for cell in sorted(self.cells, key=self.luck):
                if fitting := [prop for prop in sized if self.fits(prop, cell, free)]:
                    prop = self.pick(fitting, cell)
                    taken = {_moved(cell, step) for step in prop.footprint}
                    free -= taken
                    flat = self.at(cell) in "BsD"
                    placed.append((-1 if flat else max(y for _, y in taken), cell, prop))
        for row, cell, prop in sorted(placed, key=lambda entry: entry[:2]):
            self.stamp("stonework" if row < 0 else "scenery", cell, prop.tiles)
        self.trim("stonework", "shadows", self.cells)

    def fits(self, prop: Prop, cell: Cell, free: set[Cell]) -> bool:
        footprint = ((_moved(cell, step), char) for step, char in prop.footprint.items())
        return all(spot in free and self.at(spot) == char for spot, char in footprint) and self.suits(prop, cell)

    def suits(self, prop: Prop, cell: Cell) -> bool:
        return prop.suits(lambda x, y: self.at(_moved(cell, (x, y))))

    def spread(self, layer: str, name: str, cells: set[Cell], joins: str = "") -> None:
        """Lay a patch. It runs up to the map's edge and to the characters in `joins` with no border."""
        if not cells:
            return
        patch = self.patch(name)
        linked = cells | self.having(joins)
        bends = []
        for x, y in self.cells if patch.bends else ():
            for across, down in CORNERS:
                if (x, y) not in linked and {(x - across, y), (x, y - down), (x - across, y - down)} <= cells:
                    bends.append(((x - max(across, 0), y - max(down, 0)), patch.bends[across, down]))
        bent = {_moved(corner, step) for corner, block in bends for step in block}
        for cell in cells:
            links = frozenset(step for step in AROUND if self.inside(_moved(cell, step)) in linked)
            variants = patch.tiles[significant(links)]
            # Bends are drawn to meet the first variant.
            self.layers[layer][cell].append(variants[0] if cell in bent else self.pick(variants, cell))
        for corner, block in bends:
            self.stamp(layer, corner, block)

    def trim(self, layer: str, use: str, cells: Iterable[Cell]) -> None:
        for cell in cells:
            if suitable := [prop for prop in self.props(use) if self.suits(prop, cell)]:
                self.stamp(layer, cell, self.pick(suitable, cell).tiles)

    def stamp(self, layer: str, cell: Cell, block: Block) -> None:
        for step, tile in block.items():
            if (spot := _moved(cell, step)) == self.inside(spot):
                self.layers[layer][spot].append(tile)

    def patch(self, name: str) -> Patch:
        return next(kit(lender).patches[name] for lender in self.kits if name in kit(lender).patches)

    def props(self, use: str) -> Sequence[Prop]:
        return next(kit(lender).props[use] for lender in self.kits if use in kit(lender).props)

    def inside(self, cell: Cell) -> Cell:
        """The nearest cell of the map, whose edge is taken to go on for ever."""
        return min(max(cell[0], 0), len(self.rows[0]) - 1), min(max(cell[1], 0), len(self.rows) - 1)

    def at(self, cell: Cell) -> str:
        x, y = self.inside(cell)
        return self.rows[y][x]

    def having(self, chars: Iterable[str]) -> set[Cell]:
        return {cell for cell in self.cells if self.at(cell) in chars}

    def beside(self, chars: str, others: str) -> set[Cell]:
        return {cell for cell in self.having(chars) if any(self.at(_moved(cell, step)) in others for step in SIDES)}

    def between(self, chars: str, others: str) -> set[Cell]:
        def flanked(cell: Cell, step: Step) -> bool:
            return self.at(_moved(cell, step)) in others and self.at(_moved(cell, (-step[0], -step[1]))) in others

        return {cell for cell in self.having(chars) if any(flanked(cell, step) for step in SIDES)}

    def entrances(self) -> set[Cell]:
        """Buildings face south, so a road that passes there runs up to them. It also runs through a gate."""
        fronted = {(x, y) for x, y in self.having("VHO") if self.at((x, y + 1)) == "="}
        return fronted | self.between("VO", "=") | self.beside("G", "=")

    def soil(self, chars: str, guests: Iterable[str] = frozenset(LEGEND) - set(SOILS)) -> set[Cell]:
        """The cells of one soil, with the guests that stand mostly among it."""

        def among(cell: Cell) -> bool:
            near = [char for step in AROUND if (char := self.at(_moved(cell, step))) in SOILS]
            return 5 * sum(char in chars for char in near) >= 3 * max(len(near), 1)

        return self.having(chars) | set(filter(among, self.having(guests)))

    def luck(self, cell: Cell, purpose: str = "") -> float:
        """Each cell has its own dice, so that changing one corner of a sketch leaves the rest as it was."""
        return Random(f"{self.seed} {cell} {purpose}").random()

    def pick(self, choices: Sequence[T], cell: Cell) -> T:
        return choices[int(self.luck(cell, f"one of {len(choices)}") * len(choices))]

    def cloud(self, cell: Cell) -> float:
        """A number from 0 to 1 that changes slowly across the map."""
        (x, across), (y, down) = divmod(cell[0], 3), divmod(cell[1], 3)
        weights = {(i, j): (across if i else 3 - across) * (down if j else 3 - down) for i in (0, 1) for j in (0, 1)}
        return sum(self.luck((x + i, y + j), "cloud") * weight for (i, j), weight in weights.items()) / 9


def _broad(cells: set[Cell]) -> set[Cell]:
    """Only the parts that are two cells wide both ways."""
    squares = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in cells)
    return {cell for square in squares if square <= cells for cell in square}


def _moved(cell: Cell, step: Step) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]
