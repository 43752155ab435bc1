"""A battle at one moment: the `Position` on the field, and the `State` that adds the dice and the script."""

from collections.abc import Container
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.tactics.board import Board, Place, PlaceKind
from srpg.tactics.kit import Kit, kit_of
from srpg.tactics.script import Script
from srpg.tactics.sight import seen_from
from srpg.tactics.tables import Tables
from srpg.tactics.unit import SIDES, Item, Team, Unit, side_of

Objective = Literal["rout", "boss", "seize", "survive", "defend", "escape"]
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)
_FARTHEST_SIGHT = 24


class Terms(Struct, frozen=True, omit_defaults=True):
    """What is settled before a battle starts. `turns` is 0 where there is no limit."""

    title: str = ""
    objective: Objective = "rout"
    turns: int = 0
    difficulty: str = "normal"
    casual: bool = False
    luck: bool = True
    skirmish: bool = False
    fog: bool = False
    gates: tuple[Pos, ...] = ()  # where the waves arrive, if the battle is endless
    goal: str = ""  # the map's own words for its objective

    def is_army(self, team: Team) -> bool:
        """Whether the team earns experience and bonds, and is lost with its lord. In a skirmish both sides are."""
        return team == "player" or (self.skirmish and team == "enemy")


class Overflow(Struct, frozen=True):
    """An item that does not fit its new owner's bag. Nothing else happens until something goes to the convoy."""

    unit: str
    item: Item


class Reserve(Struct, frozen=True, omit_defaults=True):
    """A unit that arrives on `turn` and again every `repeat` turns, or, with turn 0, when the script calls it."""

    unit: Unit
    turn: int = 0
    repeat: int = 0


class Position(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    terms: Terms
    turn: int = 0
    phase: Team = "player"
    outcome: Outcome | None = None
    units: tuple[Unit, ...]
    fallen: tuple[Unit, ...] = ()
    departed: tuple[Unit, ...] = ()
    gold: int = 0
    convoy: tuple[Item, ...] = ()
    pending: tuple[Overflow, ...] = ()
    talks: tuple[tuple[str, str], ...] = ()  # who has something to say to whom
    expected: tuple[Pos, ...] = ()  # where foes arrive next turn
    wave: int = 0  # of an endless battle: the last that was called
    wave_called: int = 0  # on this turn
    revealed: tuple[tuple[Team, Pos], ...] = ()  # tiles that a side sees through the fog, until its phase ends
    seen_by: Team | None = None  # in a view through fog, the side whose view it is
    places: tuple[Place, ...] = ()
    board: Board
    tables: Tables

    @cached_property
    def by_id(self) -> dict[str, Unit]:
        return {unit.id: unit for unit in self.units}

    @cached_property
    def by_pos(self) -> dict[Pos, Unit]:
        return {unit.pos: unit for unit in self.units if unit.pos is not None}

    @cached_property
    def held(self) -> tuple[set[int], set[int]]:
        """The indices of the cells held by the player's side, and by the enemy."""
        width = self.board.width
        sides: tuple[set[int], set[int]] = set(), set()
        for unit in self.units:
            if pos := unit.pos:
                sides[unit.team == "enemy"].add(pos[1] * width + pos[0])
        return sides

    @property
    def is_foggy(self) -> bool:
        """The fog lifts when the battle is over."""
        return self.terms.fog and self.outcome is None

    def sight(self, team: Team) -> int:
        """The cells that the team's side sees, as bits."""
        return self._sights[side_of(team)] if self.is_foggy else self.board.grid.everything

    def sees(self, team: Team, pos: Pos) -> bool:
        return bool(self.sight(team) >> self.board.grid.index(pos) & 1)

    def sight_of(self, unit: Unit) -> int:
        """How far the unit sees."""
        return min(_FARTHEST_SIGHT, self.tables.jobs[unit.job].sight + unit.torch)

    @cached_property
    def _sights(self) -> dict[Team, int]:
        sights = dict.fromkeys(SIDES, 0)
        for unit in self.units:
            if unit.pos:
                sights[side_of(unit.team)] |= seen_from(self.board, unit.pos, self.sight_of(unit))
        for team, pos in self.revealed:
            sights[side_of(team)] |= 1 << self.board.grid.index(pos)
        return sights

    def public(self, team: Team) -> "Position":
        """What the team's side knows: no dice, no script, no reserves, and nothing that fog hides."""
        if not self.is_foggy:
            return self._bare()
        if (side := side_of(team)) not in self._views:
            self._views[side] = self._through_fog(side)
        return self._views[side]

    def _bare(self) -> "Position":
        return Position(**{name: getattr(self, name) for name in Position.__struct_fields__})

    @cached_property
    def _views(self) -> dict[Team, "Position"]:
        return {}

    def _through_fog(self, side: Team) -> "Position":
        def is_ours(unit: Unit) -> bool:
            return side_of(unit.team) == side

        in_sight = [unit for unit in self.units if is_ours(unit) or (unit.pos and self.sees(side, unit.pos))]
        known = {unit.id for unit in in_sight} | {unit.carrying for unit in in_sight}
        position = replace(self._bare(), gold=0, convoy=(), pending=(), talks=()) if side == "enemy" else self._bare()
        return replace(
            position,
            seen_by=side,
            units=tuple(unit if is_ours(unit) else as_stranger(unit, known) for unit in self.units if unit.id in known),
            fallen=tuple(unit if is_ours(unit) else as_stranger(unit, ()) for unit in self.fallen),
            departed=tuple(filter(is_ours, self.departed)),
            talks=tuple(pair for pair in position.talks if known.issuperset(pair)),
            expected=tuple(pos for pos in self.expected if side == "enemy" or self.sees(side, pos)),
            revealed=tuple(entry for entry in self.revealed if entry[0] == side),
        )

    def kit(self, unit: Unit) -> Kit:
        return kit_of(self.tables, unit)

    def team(self, team: Team) -> list[Unit]:
        """The team's units that stand on the map."""
        return [unit for unit in self.units if unit.team == team and unit.pos is not None]

    def foes_of(self, team: Team) -> list[Unit]:
        if team != "enemy":
            return self.team("enemy")
        return [unit for unit in self.units if unit.team != "enemy" and unit.pos is not None]

    def beside(self, pos: Pos) -> list[Unit]:
        by_pos = self.by_pos
        return [by_pos[cell] for cell in self.board.grid.neighbours(pos) if cell in by_pos]

    def is_lord(self, unit: Unit) -> bool:
        return self.terms.is_army(unit.team) and self.tables.jobs[unit.job].lord

    def place_at(self, pos: Pos, kind: PlaceKind) -> int | None:
        """The index of the untouched place of this kind that covers the tile."""
        for index, place in enumerate(self.places):
            if place.kind == kind and place.state == "untouched" and pos in place.cells:
                return index
        return None

    def cells_of(self, kind: PlaceKind) -> list[Pos]:
        return [pos for place in self.places if (place.kind, place.state) == (kind, "untouched") for pos in place.cells]


class State(Position, frozen=True, kw_only=True):
    seed: int
    growth_seed: int
    draws: int = 0
    foes_appeared: bool = False
    reserves: tuple[Reserve, ...] = ()
    script: Script = Script()
    fired: tuple[int, ...] = ()
    flags: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()  # the campaign's heroes who died earlier or never joined


def as_stranger(foe: Unit, known: Container[str]) -> Unit:
    """A foe seen under fog, without what tells where it has been, where it is going or who is with it."""
    return replace(foe, walked=0, route=(), waypoint=0, bonds=tuple(bond for bond in foe.bonds if bond[0] in known))
