"""Changing and turning a map of a designer's own tiles, of which we know only where they were used."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

from srpg.core.map_art import Stamp
from srpg.grid.shape import Pos
from srpg.mapgen.lattice import Lattice, Step, significant
from srpg.paint.landscape.workshop import Stack
from srpg.tactics.board import Board

_FLOWING = frozenset(("road", "river", "sea", "swamp", "desert", "cliff", "wall"))
_STANDING = frozenset(("village", "house", "forest", "pillar", "fort", "throne", "mountain", "peak"))
_WET = frozenset(("river", "sea", "bridge"))

Links = frozenset[Step]


class Examples:
    """How a map shows each terrain, among each arrangement of its own kind."""

    def __init__(self, stacks: Mapping[Pos, Stack], painted: Board) -> None:
        self._stacks, self._lattice = stacks, Lattice(painted.stagger)
        self._terrains = {pos: painted.terrain_at(pos).name for pos in stacks}
        self._seen: dict[str, dict[Links, Counter[Stack]]] = {}

    def has(self, terrain: str) -> bool:
        return bool(self._of(terrain))

    def lacking(self, changes: Mapping[Pos, str]) -> dict[Pos, str]:
        """The changes to a terrain that the map never shows, or shows only with a bank where there must be none."""
        now, lacking = self._terrains | dict(changes), set()
        for terrain in set(changes.values()):
            seen = self._of(terrain)
            has_banks = 2 * len({stack[-1] for stacks in seen.values() for stack in stacks}) > max(len(seen), 2)
            shapes = {self._links(pos, now) for pos in changes if changes[pos] == terrain}
            if not seen or (has_banks and not all(any(shape <= links for links in seen) for shape in shapes)):
                lacking.add(terrain)
        return {pos: terrain for pos, terrain in changes.items() if terrain in lacking}

    def kin(self, cells: Mapping[Pos, str], changes: Mapping[Pos, str]) -> dict[Pos, str]:
        """These cells, and the neighbours into which their terrain flows on after the changes."""
        now = self._terrains | dict(changes)
        near = ((self._lattice.moved(pos, step), name) for pos, name in cells.items() for step in self._lattice.around)
        return dict(cells) | {pos: name for pos, name in near if name in _FLOWING and now.get(pos) == name}

    def borrowed(self, changes: Mapping[Pos, str]) -> dict[Pos, Stack]:
        """Tiles for changed cells, whose terrains the map must have, and for neighbours whose banks have moved."""
        now, stacks = self._terrains | dict(changes), {}
        near = {self._lattice.moved(pos, step) for pos in changes for step in self._lattice.around}
        for pos in changes.keys() | {pos for pos in near if now.get(pos) in _FLOWING}:
            seen, links = self._of(now[pos]), self._links(pos, now)
            nearest = min(seen, key=lambda each: _unlikeness(each, links), default=links)
            if pos in changes or _unlikeness(nearest, links) < _unlikeness(self._links(pos, self._terrains), links):
                stacks[pos] = seen[nearest].most_common(1)[0][0] if seen else ()
        return stacks

    @cached_property
    def whole_things(self) -> set[tuple[int, Stamp]]:
        """The tiles that show all of something that stands, and so can be turned by themselves without tearing it.

        A tile counts as whole if it is somewhere seen with no other beside it that could be part of the same thing.
        """
        tops = {pos: stack[-1] for pos, stack in self._stacks.items() if stack}

        def is_whole(pos: Pos) -> bool:
            layer, _ = top = tops[pos]
            near = (self._lattice.moved(pos, step) for step in self._lattice.sides)
            unlike = (each for each in near if each in tops and tops[each] != top and tops[each][0] >= layer)
            return not any(layer > 0 or self._terrains[each] == self._terrains[pos] for each in unlike)

        return {top for pos, top in tops.items() if self._terrains[pos] in _STANDING and is_whole(pos)}

    def _of(self, terrain: str) -> dict[Links, Counter[Stack]]:
        if terrain not in self._seen:
            seen = self._seen[terrain] = defaultdict(Counter)
            for pos, stack in self._stacks.items():
                if stack and self._terrains[pos] == terrain:
                    seen[self._links(pos, self._terrains)][stack] += 1
        return self._seen[terrain]

    def _links(self, pos: Pos, terrains: Mapping[Pos, str]) -> Links:
        """The steps to cells of the same kind. The map's edge counts as one, and where nothing flows, so do all."""
        own, lattice = terrains[pos], self._lattice
        if own not in _FLOWING:
            return frozenset()
        kin = _WET if own in _WET else {own}
        links = frozenset(step for step in lattice.around if terrains.get(lattice.moved(pos, step), own) in kin)
        return links if lattice.stagger else significant(links)


def _unlikeness(example: Links, wanted: Links) -> int:
    """A side counts for more than a corner, and a bank in midstream is worse than a missing one."""
    return sum((1 if x and y else 3) * (4 if (x, y) in wanted else 1) for x, y in example ^ wanted)
