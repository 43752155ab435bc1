"""The field as one side sees it in one phase, kept up to date from command to command."""

from collections.abc import Hashable, Iterable
from functools import cached_property, lru_cache
from itertools import compress
from operator import is_not
from typing import get_args

from srpg.ai.budget import FULL, budget_for
from srpg.ai.duels import Stance, stances_of
from srpg.ai.orders import Sliced
from srpg.grid.search import flood
from srpg.grid.shape import Grid
from srpg.tactics import combat
from srpg.tactics.board import PlaceKind
from srpg.tactics.movement import full_move, move_left
from srpg.tactics.state import Position
from srpg.tactics.unit import BOND_POINTS, Stage, Unit

_STAGES = get_args(Stage)
_UNITS_A_SLICE = 100


class Piece:
    """A unit, with what is worked out about it. It stays the same object while its unit changes."""

    def __init__(self, position: Position, unit: Unit) -> None:
        self.is_foe = (unit.team == "enemy") != (position.phase == "enemy")
        self.is_ready = unit.team == position.phase and unit.stage != "done" and not unit.sleep
        self.become(position, unit)

    def become(self, position: Position, unit: Unit) -> None:
        self.unit = unit
        self.x, self.y = unit.pos or (0, 0)
        self.cell = self.y * position.board.width + self.x
        self.kit = kit = position.kit(unit)
        self.costs = position.board.costs[kit.job.movement]
        self.move = full_move(position, unit)
        self.distances = _distances(kit.ranges)
        self.span = self.distances[-1] if kit.ranges else 0
        self.toughness = unit.hp + 3 * unit.stats.defence
        self.reach: dict[int, int] | None = None
        self.stances: dict[Hashable, Stance] | None = None
        self.has_bonds = any(points >= BOND_POINTS[0] for _, points in unit.bonds) if unit.bonds else False


class Survey:
    def __init__(self, position: Position, unexplored: tuple[int, ...]) -> None:
        self.position = position
        self.unexplored = unexplored
        self.budget = FULL  # until a brief sets a smaller one
        self.board = board = position.board
        self.grid = board.grid
        self.at: dict[int, Piece] = {}
        self.foes: list[Piece] = []
        self.friends: list[Piece] = []  # allies included
        self.own: list[Piece] = []
        self.rings = _rings(self.grid)
        self._pieces: dict[str, Piece] = {}
        self._foe_cells: set[int] = set()
        self._shelters = [(kind.defence, kind.avoid) for kind in board.kinds]
        self._inspired: set[str] = set()  # the teams in which someone has an aura
        self._places: dict[PlaceKind, tuple[int, ...]] = {}

    def muster(self) -> Sliced[None]:
        position = self.position
        for count, unit in enumerate(position.units, 1):
            piece = self._pieces[unit.id] = Piece(position, unit)
            if unit.pos is not None:
                self.at[piece.cell] = piece
                (self.foes if piece.is_foe else self.friends).append(piece)
                if any(when == "aura" for when, _ in piece.kit.bonuses):
                    self._inspired.add(unit.team)
            if count % _UNITS_A_SLICE == 0:
                yield
        self.own = [piece for piece in self.friends if piece.unit.team == position.phase]
        self._foe_cells = {foe.cell for foe in self.foes}

    def follow(self, position: Position) -> bool:
        """Catch up with ordinary moves and fights. False if anything else happened, which calls for a new survey."""
        old, pieces = self.position, self._pieces
        if (position.turn, position.phase, position.talks) != (old.turn, old.phase, old.talks):
            return False
        if position.board is not old.board or position.places is not old.places:
            return False
        self.position = position
        if len(position.units) == len(old.units):
            changed = list(compress(position.units, map(is_not, position.units, old.units)))
        else:
            changed = [unit for unit in position.units if unit.id not in pieces or pieces[unit.id].unit is not unit]
        if not self.budget.replans:
            self._note_rescues(changed)
        if not all(unit.id in pieces and _is_ordinary_change(pieces[unit.id], unit) for unit in changed):
            return False
        if len(position.units) < len(pieces):
            for piece in [piece for unit_id, piece in pieces.items() if unit_id not in position.by_id]:
                if piece.unit.pos is None or piece.unit.carrying:
                    return False
                del pieces[piece.unit.id]
                self._remove(piece)
        on_map = [(pieces[unit.id], unit) for unit in changed if unit.pos is not None]
        for piece, _ in on_map:
            del self.at[piece.cell]
        for piece, unit in on_map:
            piece.become(position, unit)
            piece.is_ready &= unit.stage != "done" and not unit.sleep
            self.at[piece.cell] = piece
        return self.budget is FULL or self.budget is budget_for(len(self.own))

    def _note_rescues(self, changed: list[Unit]) -> None:
        for unit in changed:
            if unit.pos is None and (piece := self.piece(unit.id)) and not piece.is_foe and self.stands(piece):
                self._remove(piece)
                piece.unit = unit

    def _remove(self, piece: Piece) -> None:
        del self.at[piece.cell]
        piece.is_ready = False
        for side in (self.foes, self.friends, self.own):
            if piece in side:
                side.remove(piece)
        if piece.is_foe:
            self._foe_cells.remove(piece.cell)
            for other in self.own:
                if other.reach and not other.reach.keys().isdisjoint(self.grid.adjacent[piece.cell]):
                    other.reach = None

    def piece(self, unit_id: str) -> Piece | None:
        return self._pieces.get(unit_id)

    def stands(self, piece: Piece) -> bool:
        return self.at.get(piece.cell) is piece

    def reach(self, piece: Piece) -> dict[int, int]:
        """The cost of each cell that one of the side's own units can get to, those under friends included."""
        if piece.reach is None:
            budget = move_left(self.position, piece.unit)
            piece.reach = flood(self.grid, piece.costs, piece.cell, budget, self._foe_cells)
        return piece.reach

    def distance(self, cell: int, other: int) -> int:
        return self.grid.distance(self.grid.cells[cell], self.grid.cells[other])

    def place_cells(self, kind: PlaceKind | None) -> tuple[int, ...]:
        if kind is None:
            return ()
        if kind not in self._places:
            self._places[kind] = tuple(map(self.grid.index, self.position.cells_of(kind)))
        return self._places[kind]

    @cached_property
    def forts(self) -> list[int]:
        """The cells that heal."""
        healing = {index for index, kind in enumerate(self.board.kinds) if kind.heal}
        return [cell for cell, kind in enumerate(self.board.cells) if kind in healing]

    def stance(self, piece: Piece, cell: int, slot: int | None, attacking: bool) -> Stance:
        unit = piece.unit
        company = self._company(piece, cell) if piece.has_bonds or unit.team in self._inspired else ()
        key = self._shelters[self.board.cells[cell]], slot, attacking, company
        if piece.stances is None:
            piece.stances = stances_of(unit, piece.kit)
        stance = piece.stances.get(key)
        if stance is None:
            fighter = combat.fighter(self.position, unit, self.grid.cells[cell], slot, attacking=attacking)
            stance = piece.stances[key] = Stance(fighter)
        return stance

    def _company(self, piece: Piece, cell: int) -> Hashable:
        """All that neighbours could add to a fighter on this cell."""
        unit, at = piece.unit, self.at
        gifts = []
        for step in self.grid.adjacent[cell]:
            if (other := at.get(step)) and other is not piece and other.unit.team == unit.team:
                bond = unit.bond_with(other.unit) if piece.has_bonds else 0
                if bond or other.kit.bonuses:
                    gifts.append((bond, other.kit.bonuses))
        return tuple(gifts)


@lru_cache(maxsize=256)
def _distances(ranges: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    return tuple(sorted({distance for nearest, farthest in ranges for distance in range(nearest, farthest + 1)}))


def within(pieces: Iterable[Piece], centre: Piece, steps: int) -> list[Piece]:
    """Those in the square around a piece: on any grid, all that are so many steps away, and some more."""
    left, right, top, bottom = centre.x - steps, centre.x + steps, centre.y - steps, centre.y + steps
    return [piece for piece in pieces if left <= piece.x <= right and top <= piece.y <= bottom]


def _is_ordinary_change(piece: Piece, unit: Unit) -> bool:
    old = piece.unit
    if (old.team, old.ai, old.pos is None) != (unit.team, unit.ai, unit.pos is None) and not (
        piece.is_foe and old.team == unit.team and old.pos == unit.pos
    ):
        return False
    if old.sleep != unit.sleep or _STAGES.index(unit.stage) < _STAGES.index(old.stage):
        return False
    return old.pos == unit.pos or (piece.is_ready and old.stage != unit.stage)


class _Rings(dict[tuple[int, int], tuple[int, ...]]):
    """The cells at exactly some distance from a cell, by (cell, distance)."""

    _MOST = 100_000

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def __missing__(self, key: tuple[int, int]) -> tuple[int, ...]:
        if len(self) > self._MOST:
            self.clear()
        grid, (cell, distance) = self._grid, key
        ring = self[key] = tuple([y * grid.width + x for x, y in grid.ring(grid.cells[cell], distance, distance)])
        return ring


_rings = lru_cache(maxsize=2)(_Rings)
