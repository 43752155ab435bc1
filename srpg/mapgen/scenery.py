"""Chooses the tiles for a sketch: ground, patches with their transitions, props and decoration."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from srpg.grid.shape import Pos
from srpg.mapgen.conditions import CONDITIONS
from srpg.mapgen.lattice import CORNERS, Lattice, Step, link_bits, significant
from srpg.mapgen.legend import LEGEND, WALLS, WATERS
from srpg.mapgen.pieces import Block, Kit, Prop, Tile

T = TypeVar("T")
Layers = dict[str, dict[Pos, list[Tile]]]
"""For each layer, the tiles in each cell from the bottom up."""

LAYERS = ("ground", "light", "fields", "roads", "water", "stonework", "scenery")
RECOGNISED_SEEDS = 1000
"""Any seed below this can be told from the tiles that it chose."""
QUICKLY_COMPOSED = 64 * 64
"""A player would have to wait for a map of more cells."""
FLAT = "BsD"
"""Props that lie under the others."""
FURNISHINGS = "IDGxbOVHK"
"""Props that stand on paving if there is some round them."""
_CELLS_TO_TELL_A_SEED = 8
# A change shows no farther off than this, unless it sets off a long run of mountains regrouping.
_REACH = 6
_SOILS = ".,wg*:_c"
_PAVED = "_csT"
_STANDING = ("bridges", "furniture", "nature", "buildings", "gates")


@lru_cache(maxsize=2**16)
def luck(seed: int, cell: Pos, purpose: str = "") -> float:
    """Each cell has its own dice, so that changing one corner of a sketch leaves the rest as it was."""
    return Random(f"{seed} {cell} {purpose}").random()


def pick(seed: int, choices: Sequence[T], cell: Pos) -> T:
    return choices[int(luck(seed, cell, f"one of {len(choices)}") * len(choices))] if len(choices) > 1 else choices[0]


def seed_of(variants: Sequence[T], laid: Sequence[tuple[Pos, T]]) -> int:
    """The seed that picks these variants in these cells, or 0."""
    sample = laid[:_CELLS_TO_TELL_A_SEED]
    seeds = range(RECOGNISED_SEEDS)
    return next((seed for seed in seeds if all(pick(seed, variants, cell) == each for cell, each in sample)), 0)


def within_reach(cells: Iterable[Pos], width: int, height: int) -> list[Pos]:
    """The cells whose tiles may depend on these."""
    span = range(-_REACH, _REACH + 1)
    wide = {(x + step, y) for x, y in cells for step in span if 0 <= x + step < width}
    return sorted({(x, y + step) for x, y in wide for step in span if 0 <= y + step < height})


class Scenery:
    def __init__(
        self, rows: Sequence[str], lattice: Lattice, kits: Sequence[Kit], seed: int, area: Iterable[Pos] = ()
    ) -> None:
        """With `area`, only those cells are composed, and the outermost of them not truly."""
        self._rows, self._lattice, self._kits, self._seed = rows, lattice, kits, seed
        self._right, self._bottom = len(rows[0]) - 1, len(rows) - 1
        self._moved = lattice.moved
        self._cells = list(area) or [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
        self._by_char: defaultdict[str, set[Pos]] = defaultdict(set)
        for cell in self._cells:
            self._by_char[self._at(cell)].add(cell)
        self._layers: Layers = {name: defaultdict(list) for name in LAYERS}

    def compose(self) -> Layers:
        self._trim("ground", "ground", self._cells)
        self._lay_soil()
        self._lay_water()
        self._lay_stone()
        self._stand_props()
        return self._layers

    def _lay_soil(self) -> None:
        self._spread("ground", "dunes", self._soil(":") | self._beside("g", ":"))
        self._spread("ground", "grass", self._soil("g"))
        self._spread("ground", "snow", self._soil("*"))
        clouds = {cell: self._cloud(cell) for cell in self._having(LEGEND) - self._having(_PAVED + WALLS + "W:g*")}
        self._spread("light", "sunlight", self._broad({cell for cell, cloud in clouds.items() if cloud > 0.56}))
        dim = {cell for cell, cloud in clouds.items() if cloud < 0.33} | self._having("FmM")
        self._spread("light", "shade", self._broad(dim) | self._having("FmM"))
        self._spread("fields", "dry bed", self._having("d") | self._between("=", "d"))
        self._spread("fields", "wheat", self._having("w"))
        wild = {cell for cell in self._having(".") if luck(self._seed, cell) < 0.05}
        self._trim("fields", "plants", self._having(",") | wild)
        self._spread("roads", "road", self._having("=") | self._entrances(), joins="BD" + _PAVED)

    def _lay_water(self) -> None:
        wet = self._having(WATERS + "B") | self._beside("C%", WATERS)
        is_channel = next(kit.patches["river"].square for kit in self._kits if "river" in kit.patches)
        quays = WALLS + "DG" + ("" if is_channel else _PAVED)
        self._spread("water", "river", wet, joins=quays)
        self._spread("water", "depths", self._having("W") | self._beside("BC", "W"), joins=quays)
        self._spread("water", "swamp", self._having("%"))

    def _lay_stone(self) -> None:
        paved = self._having(_PAVED) | self._soil("_c", guests=FURNISHINGS) | self._beside("DG", _PAVED)
        self._spread("stonework", "floor", paved, joins="#B")
        self._spread("stonework", "carpet", self._having("c") | self._beside("T", "c"), joins="BDG")
        self._spread("stonework", "cliff", self._having("C"), joins=WALLS)
        self._spread("stonework", "wall", self._having("#"), joins="DGK")
        hung = {(x, y) for x, y in self._having("#") if x % 2 and luck(self._seed, (x, y)) < 0.7}
        self._trim("stonework", "hangings", hung)

    def _stand_props(self) -> None:
        """The largest props claim their cells first; then all are drawn from the back of the map to the front."""
        groups: defaultdict[tuple[int, str], list[tuple[str, Prop]]] = defaultdict(list)
        for tileset, prop in (each for use in _STANDING for each in self._props(use)):
            groups[len(prop.footprint), prop.footprint[0][2]].append((tileset, prop))
        free, placed = set(self._cells), []
        in_turn = sorted(self._having(char for _, char in groups), key=lambda cell: luck(self._seed, cell))
        for size in sorted({size for size, _ in groups}, reverse=True):
            for cell in in_turn:
                if fitting := [each for each in groups[size, self._at(cell)] if self._fits(each[1], cell, free)]:
                    tileset, prop = pick(self._seed, fitting, cell)
                    taken = {self._moved(cell, (x, y)) for x, y, _ in prop.footprint}
                    free -= taken
                    is_flat = self._at(cell) in FLAT
                    placed.append((-1 if is_flat else max(y for _, y in taken), cell, tileset, prop.tiles))
        for row, cell, tileset, block in sorted(placed):
            self._stamp("stonework" if row < 0 else "scenery", cell, tileset, block)
        if self._having(WALLS + "DB"):
            self._trim("stonework", "shadows", self._cells)

    def _fits(self, prop: Prop, cell: Pos, free: set[Pos]) -> bool:
        footprint = ((self._moved(cell, (x, y)), char) for x, y, char in prop.footprint)
        return all(spot in free and self._at(spot) == char for spot, char in footprint) and self._suits(prop, cell)

    def _suits(self, prop: Prop, cell: Pos) -> bool:
        return not prop.when or CONDITIONS[prop.when](lambda x, y: self._near(cell, (x, y)))

    def _spread(self, layer: str, name: str, cells: set[Pos], joins: str = "") -> None:
        """Lay a patch. It runs up to the map's edge and to the characters in `joins` with no border."""
        kit = next((kit for kit in self._kits if name in kit.patches), None)
        if not cells or not kit:
            return
        patch, linked = kit.patches[name], cells | self._having(joins)
        bends = sorted(
            ((y + down, x + across), index, (x + min(across, 0), y + min(down, 0)))
            for x, y in (cells if patch.bends else ())
            for index, (across, down) in enumerate(CORNERS)
            if {(x + across, y), (x, y + down)} <= cells and (x + across, y + down) not in linked
        )
        bent = {(left + x, top + y) for _, index, (left, top) in bends for x, y, _ in patch.bends[index]}
        for cell in cells:
            links = frozenset(step for step in self._lattice.around if self._inside(self._moved(cell, step)) in linked)
            variants = patch.tiles[link_bits(links if self._lattice.stagger else significant(links))]
            # Bends are drawn to meet the first variant.
            number = variants[0] if cell in bent else pick(self._seed, variants, cell)
            self._layers[layer][cell].append((kit.tileset, number))
        for _, index, corner in bends:
            self._stamp(layer, corner, kit.tileset, patch.bends[index])

    def _trim(self, layer: str, use: str, cells: Iterable[Pos]) -> None:
        props = self._props(use)
        for cell in cells:
            if suitable := [each for each in props if self._suits(each[1], cell)]:
                tileset, prop = pick(self._seed, suitable, cell)
                self._stamp(layer, cell, tileset, prop.tiles)

    def _stamp(self, layer: str, cell: Pos, tileset: str, block: Block) -> None:
        for x, y, number in block:
            if (spot := self._moved(cell, (x, y))) == self._inside(spot):
                self._layers[layer][spot].append((tileset, number))

    def _props(self, use: str) -> list[tuple[str, Prop]]:
        return next(([(kit.tileset, prop) for prop in kit.props[use]] for kit in self._kits if use in kit.props), [])

    def _inside(self, cell: Pos) -> Pos:
        """The nearest cell of the map, whose edge is taken to go on for ever."""
        x, y = cell
        if 0 <= x <= self._right and 0 <= y <= self._bottom:
            return cell
        return min(max(x, 0), self._right), min(max(y, 0), self._bottom)

    def _at(self, cell: Pos) -> str:
        x, y = self._inside(cell)
        return self._rows[y][x]

    def _near(self, cell: Pos, step: Step) -> str:
        return self._at(self._moved(cell, step))

    def _having(self, chars: Iterable[str]) -> set[Pos]:
        return {cell for char in set(chars) for cell in self._by_char[char]}

    def _beside(self, chars: str, others: str) -> set[Pos]:
        sides = self._lattice.sides
        return {cell for cell in self._having(chars) if any(self._near(cell, step) in others for step in sides)}

    def _between(self, chars: str, others: str) -> set[Pos]:
        def flanked(cell: Pos, x: int, y: int) -> bool:
            return self._near(cell, (x, y)) in others and self._near(cell, (-x, -y)) in others

        return {cell for cell in self._having(chars) if any(flanked(cell, *step) for step in self._lattice.sides)}

    def _entrances(self) -> set[Pos]:
        """Buildings face south, so a road that passes there runs up to them. It also runs through a gate."""
        fronts = ((0, 1), (-1, 1)) if self._lattice.stagger else ((0, 1),)
        fronted = {cell for cell in self._having("VHO") if any(self._near(cell, step) == "=" for step in fronts)}
        return fronted | self._between("VO", "=") | self._beside("G", "=")

    def _soil(self, chars: str, guests: Iterable[str] = frozenset(LEGEND) - set(_SOILS)) -> set[Pos]:
        """The cells of one soil, with the guests that stand mostly among it."""

        def among(cell: Pos) -> bool:
            near = [char for step in self._lattice.around if (char := self._near(cell, step)) in _SOILS]
            return 5 * sum(char in chars for char in near) >= 3 * max(len(near), 1)

        own = self._having(chars)
        return own and own | set(filter(among, self._having(guests)))

    def _cloud(self, cell: Pos) -> float:
        """A number from 0 to 1 that changes slowly across the map."""
        (x, across), (y, down) = divmod(cell[0], 3), divmod(cell[1], 3)
        weights = {(i, j): (across if i else 3 - across) * (down if j else 3 - down) for i in (0, 1) for j in (0, 1)}
        return sum(luck(self._seed, (x + i, y + j), "cloud") * weight for (i, j), weight in weights.items()) / 9

    def _broad(self, cells: set[Pos]) -> set[Pos]:
        """Only the parts that are two cells wide both ways."""
        blocks = ({self._moved(cell, (x, y)) for x in (0, 1) for y in (0, 1)} for cell in cells)
        return {cell for block in blocks if block <= cells for cell in block}
