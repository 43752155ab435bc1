"""What all phases of the interface share.

A phase is a value. Input gives the next phase, or `Orders` for the rules; it never touches a battle itself.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property

from srpg.grid.shape import Pos
from srpg.tactics.commands import Command, Move
from srpg.tactics.evolve import with_unit
from srpg.tactics.movement import walk_cost
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


@dataclass(frozen=True)
class Marks:
    """What to paint on the map."""

    move: Collection[Pos] = ()
    strike: Collection[Pos] = ()
    aid: Collection[Pos] = ()


@dataclass(frozen=True)
class Stance:
    """A unit at the end of a path that it has not yet been ordered to walk."""

    position: Position
    unit_id: str
    path: tuple[Pos, ...]

    @classmethod
    def in_place(cls, position: Position, unit_id: str) -> "Stance":
        return cls(position, unit_id, (position.by_id[unit_id].tile,))

    @property
    def at(self) -> Pos:
        return self.path[-1]

    @cached_property
    def supposed(self) -> Position:
        """The position as it would be after the walk."""
        unit = self.position.by_id[self.unit_id]
        walked = unit.walked + (walk_cost(self.position, unit, self.path) or 0)
        return with_unit(self.position, self.unit_id, pos=self.at, walked=walked)

    @property
    def unit(self) -> Unit:
        return self.supposed.by_id[self.unit_id]

    @property
    def walk(self) -> tuple[Command, ...]:
        return (Move(self.path[0], self.at, self.path[1:-1]),) if len(self.path) > 1 else ()

    def order(self, command: Command, reopen: "Callable[[Stance], Phase] | None" = None) -> "Orders":
        """Walk, then do this. A command that leaves the unit its action may `reopen` the menu that it came from."""
        resume = (lambda after: reopen(Stance.in_place(after, self.unit_id))) if reopen else None
        return Orders((*self.walk, command), self.unit_id, resume, walk_shown=True)

    def order_before_walking(self, command: Command, reopen: "Callable[[Stance], Phase]") -> "Orders":
        """For what does not depend on the tile, so that the move can still be taken back."""
        return Orders((command,), self.unit_id, lambda after: reopen(replace(self, position=after)))


@dataclass(frozen=True)
class Orders:
    commands: tuple[Command, ...]
    unit_id: str = ""
    resume: "Callable[[Position], Phase] | None" = None
    walk_shown: bool = False


@dataclass(frozen=True)
class Refusal:
    reason: str


class Phase:
    """By default a phase ignores all input."""

    @property
    def stance(self) -> Stance | None:
        """The chosen unit, if there is one."""
        return None

    @property
    def marks(self) -> Marks:
        return NO_MARKS

    def point(self, pos: Pos) -> "Phase":
        return self

    def confirm(self, pos: Pos) -> "Reply":
        return self

    def cancel(self) -> "Phase":
        return self

    def cycle(self, step: int) -> "Phase":
        return self


NO_MARKS = Marks()
Reply = Phase | Orders | Refusal


class Attack(Phase):
    """The attacker's blow is being shown."""


class Counterattack(Phase):
    """The defender's blow is being shown."""


class EnemyTurn(Phase):
    """An agent has the phase."""


class Watching(Phase):
    """Something else is being shown."""
