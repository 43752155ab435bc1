"""One interface over square and hex grids.

A cell goes by its position `(x, y)` or, in inner loops, by its index `y * width + x`. A set of cells can be an integer
with one bit for each index, which lets a whole region take a step in a few big-integer operations.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import product

Pos = tuple[int, int]
# Some cells, or None for all, and the shifts that they can take without wrapping round a side.
_Shifts = tuple[int | None, list[int]]

_FLAG_TO_DIGIT = bytes.maketrans(b"\0\1", b"01")


def bits_from_flags(flags: bytes | bytearray) -> int:
    """The set of the indices whose byte is 1."""
    return int(flags.translate(_FLAG_TO_DIGIT)[::-1], 2)


class Grid:
    """Squares with four neighbours. `HexGrid` changes only how distance is measured."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells: list[Pos] = [(x, y) for y in range(height) for x in range(width)]
        self.everything = (1 << width * height) - 1
        self._offsets: dict[tuple[int, int, int], list[Pos]] = {}
        self._shifts: dict[tuple[int, int], list[_Shifts]] = {}

    def distance(self, a: Pos, b: Pos) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    def _parity(self, pos: Pos) -> int:
        """Cells of one parity have their neighbours at the same offsets."""
        return 0

    def __contains__(self, pos: Pos) -> bool:
        return 0 <= pos[0] < self.width and 0 <= pos[1] < self.height

    def index(self, pos: Pos) -> int:
        return pos[1] * self.width + pos[0]

    def on_edge(self, pos: Pos) -> bool:
        return pos[0] in (0, self.width - 1) or pos[1] in (0, self.height - 1)

    def neighbours(self, pos: Pos) -> list[Pos]:
        return [self.cells[index] for index in self.adjacent[self.index(pos)]]

    def ring(self, pos: Pos, nearest: int, farthest: int) -> list[Pos]:
        """The cells from `nearest` to `farthest` steps away, in reading order."""
        x, y = pos
        offsets = self._offsets_within(self._parity(pos), nearest, farthest)
        return [(x + dx, y + dy) for dx, dy in offsets if 0 <= x + dx < self.width and 0 <= y + dy < self.height]

    def line(self, start: Pos, goal: Pos, *, other_side: bool = False) -> list[Pos]:
        """The straightest walk from one cell to another, both included. Ties go to one side, or to the other."""
        (left, top), (right, bottom) = self._middle(start), self._middle(goal)

        def straying(pos: Pos) -> tuple[int, int, int]:
            x, y = self._middle(pos)
            aside = (x - left) * (bottom - top) - (y - top) * (right - left)
            return self.distance(pos, goal), abs(aside), -aside if other_side else aside

        cells = [start]
        while cells[-1] != goal:
            cells.append(min(self.neighbours(cells[-1]), key=straying))
        return cells

    def _middle(self, pos: Pos) -> Pos:
        """The cell's centre, on axes along which straight lines stay straight."""
        return pos

    @cached_property
    def adjacent(self) -> list[tuple[int, ...]]:
        """For each index, the indices of its neighbours."""
        width, height = self.width, self.height
        indices = list(range(width * height))  # one object for each, which keeps a flood's memory small
        adjacent: list[tuple[int, ...]] = [()] * len(indices)
        # Away from the edge, every other cell of a row has its neighbours at the same offsets.
        for y, x in product(range(1, height - 1), range(1, min(3, width - 1))):
            first, stop = y * width + x, (y + 1) * width - 1
            shifts = [dy * width + dx for dx, dy in self._offsets_within(self._parity((x, y)), 1, 1)]
            adjacent[first:stop:2] = zip(*[indices[first + by : stop + by : 2] for by in shifts], strict=True)
        for index in self.edge:
            adjacent[index] = tuple([indices[self.index(pos)] for pos in self.ring(self.cells[index], 1, 1)])
        return adjacent

    @cached_property
    def edge(self) -> frozenset[int]:
        """The indices of the outermost cells."""
        width, size = self.width, len(self.cells)
        return frozenset(
            (*range(width), *range(size - width, size), *range(0, size, width), *range(width - 1, size, width))
        )

    def bits(self, indices: Iterable[int]) -> int:
        packed = bytearray(len(self.cells) // 8 + 1)
        for index in indices:
            packed[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(packed, "little")

    def positions(self, bits: int) -> set[Pos]:
        if bits.bit_count() * 2 <= len(self.cells):
            return set(self._members(bits))
        # Copying a set is several times cheaper than hashing its members again.
        positions = self._all_positions.copy()
        positions.difference_update(self._members(self.everything ^ bits))
        return positions

    @cached_property
    def _members(self) -> Callable[[int], list[Pos]]:
        import numpy as np  # here, so that a bot of a game with no floods starts without it

        count = len(self.cells)
        cells = np.fromiter(self.cells, object, count)

        def members(bits: int) -> list[Pos]:
            packed = np.frombuffer(bits.to_bytes(count // 8 + 1, "little"), np.uint8)
            found: list[Pos] = cells.compress(np.unpackbits(packed, count=count, bitorder="little").view(bool)).tolist()
            return found

        return members

    def spread(self, bits: int, nearest: int = 1, farthest: int = 1, *, within: int | None = None) -> int:
        """Every cell that is `nearest` to `farthest` steps from some cell of `bits`."""
        reached = 0
        for movable, shifts in self._shifts.get((nearest, farthest)) or self._find_shifts(nearest, farthest):
            moving = bits if movable is None else bits & movable
            for shift in shifts:
                moved = moving << shift if shift >= 0 else moving >> -shift
                reached = reached | moved if reached else moved
        return reached & (self.everything if within is None else within)

    @cached_property
    def _all_positions(self) -> set[Pos]:
        """Made anew in the set's own order, so that copying it reads memory from end to end."""
        return {(x, y) for x, y in set(self.cells)}

    def _offsets_within(self, parity: int, nearest: int, farthest: int) -> list[Pos]:
        key = parity, nearest, farthest
        if key not in self._offsets:
            span = range(-farthest, farthest + 1)
            self._offsets[key] = [
                (dx, dy)
                for dy in span
                for dx in span
                if nearest <= self.distance((parity, parity), (parity + dx, parity + dy)) <= farthest
            ]
        return self._offsets[key]

    @cached_property
    def _cells_by_parity(self) -> list[int]:
        return [bits_from_flags(bytes(self._parity(pos) == parity for pos in self.cells)) for parity in (0, 1)]

    def _find_shifts(self, nearest: int, farthest: int) -> list[_Shifts]:
        by_cells: dict[int, list[int]] = {}
        for parity, cells in enumerate(self._cells_by_parity):
            for dx, dy in self._offsets_within(parity, nearest, farthest) if cells else ():
                row = bytes(0 <= x + dx < self.width for x in range(self.width))
                by_cells.setdefault(cells & bits_from_flags(row * self.height), []).append(dy * self.width + dx)
        found = [(None if cells == self.everything else cells, shifts) for cells, shifts in by_cells.items()]
        self._shifts[nearest, farthest] = found
        return found


class HexGrid(Grid):
    """Hexes in one of Tiled's four layouts: `odd rows`, `even rows`, `odd columns` or `even columns` are pushed out."""

    def __init__(self, width: int, height: int, stagger: str) -> None:
        super().__init__(width, height)
        self._across = 1 if stagger.endswith("rows") else 0
        self._rounding = 0 if stagger.startswith("odd") else 1

    def distance(self, a: Pos, b: Pos) -> int:
        across, along = self._across, 1 - self._across
        lines = a[across] - b[across]
        slant = a[along] - b[along] - (a[across] + self._rounding) // 2 + (b[across] + self._rounding) // 2
        return max(abs(lines), abs(slant), abs(lines + slant))

    def _parity(self, pos: Pos) -> int:
        return pos[self._across] & 1

    def _middle(self, pos: Pos) -> Pos:
        return 2 * pos[1 - self._across] + (self._parity(pos) ^ self._rounding), pos[self._across]


@lru_cache(maxsize=8)
def grid_of(width: int, height: int, stagger: str = "") -> Grid:
    return HexGrid(width, height, stagger) if stagger else Grid(width, height)
