"""A battle at one moment: the `Position` that both sides know, and the `State` that adds the dice and the script."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.tactics.board import Board, Place, PlaceKind
from srpg.tactics.kit import Kit, kit_of
from srpg.tactics.script import Script
from srpg.tactics.tables import Tables
from srpg.tactics.unit import Item, Team, Unit

Objective = Literal["rout", "boss", "seize", "survive", "defend", "escape"]
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)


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

    def kit(self, unit: Unit) -> Kit:
        return kit_of(self.tables, unit)

    def team(self, team: Team) -> list[Unit]:
        """The team's units that stand on the map."""
        return [unit for unit in self.units if unit.team == team and unit.pos is not None]

    def foes_of(self, team: Team) -> list[Unit]:
        return [unit for unit in self.units if (unit.team == "enemy") != (team == "enemy") and unit.pos is not None]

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

    def public(self) -> Position:
        """Only the fields that `Position` lists: no dice, no script, no reserves."""
        return Position(**{name: getattr(self, name) for name in Position.__struct_fields__})
