"""What all agents share, and the `Seat` that stands between an agent and the rules."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterator
from typing import TypeVar

from srpg.core.game import Agent
from srpg.tactics.battle import View, position_of
from srpg.tactics.belongings import resale_price
from srpg.tactics.commands import Command, End, Send, Wait, references
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

T = TypeVar("T")
# Work that pauses every few milliseconds, and ends with a result.
Sliced = Generator[None, None, T]

# Equipping and trading are free, so an agent could do them for ever.
MOST_FREE_COMMANDS = 60


class Thinker(ABC):
    """An agent that has only to decide what its units do: full bags and the phases of others are seen to here."""

    def choose(self, view: View) -> Command:
        return _last(self.think(view)) or End()

    def think(self, view: View) -> Iterator[Command | None]:
        if not isinstance(view, View):
            raise TypeError("an agent is given a side's view, such as battle.view(battle.phase)")
        position = position_of(view)
        if position.outcome or position.phase != view.team:
            yield End()
        elif position.pending:
            yield lighten_bag(position)
        else:
            command = yield from self._decide(position)
            yield command

    @abstractmethod
    def _decide(self, position: Position) -> Sliced[Command]: ...


class Seat:
    """Turns whatever an agent answers into legal commands that end its phase.

    A refused order is dropped and noted in `refusals`, and a unit waits instead, so the same order cannot recur.
    """

    def __init__(self, agent: Agent[View, Command]) -> None:
        self.refusals: list[str] = []
        self._agent = agent
        self._progress = (0, "", 0)
        self._free_commands = 0

    def choose(self, view: View) -> Command:
        return _last(self.think(view)) or End()

    def think(self, view: View) -> Iterator[Command | None]:
        """None after each slice of the agent's thinking, then one legal command. Ask only the side that is to act."""
        position, command = position_of(view), None
        for command in self._agent.think(view):  # noqa: B007
            yield None
        reason = self._dawdling(position) or (refusal(position, command) if command else "it is no command")
        if reason:
            self.refusals.append(f"turn {position.turn}, {position.phase} phase: {command}: {reason}")
            command = instead_of(position, command)
        if isinstance(command, End):
            self._free_commands = 0
        yield command

    def _dawdling(self, position: Position) -> str:
        progress = position.turn, position.phase, [unit.stage for unit in position.units].count("done")
        self._free_commands = self._free_commands + 1 if progress == self._progress else 0
        self._progress = progress
        return "too many commands in which no unit acts" if self._free_commands > MOST_FREE_COMMANDS else ""


def lighten_bag(position: Position) -> Send:
    """Send away something that the unit cannot use, or else its cheapest item other than its weapon."""
    overflow = position.pending[0]
    unit, tables = position.by_id[overflow.unit], position.tables
    items, kit = (*unit.items, overflow.item), position.kit(unit)

    def need(slot: int) -> tuple[bool, bool, int]:
        kind = tables.items[items[slot].name]
        is_usable = kind.arm in kit.job.arms if kind.arm else kind.does is not None
        return slot == kit.equipped, is_usable, resale_price(tables, items[slot])

    return Send(references(items)[min(range(len(items)), key=need)])


def unfinished(position: Position) -> list[Unit]:
    """The units that may still do something in this phase."""
    return [unit for unit in position.team(position.phase) if unit.stage != "done" and not unit.sleep]


def instead_of(position: Position, refused: Command | None) -> Command:
    if position.pending:
        return lighten_bag(position)
    tiles = [unit.tile for unit in unfinished(position)]
    at = getattr(refused, "at", None)
    return Wait(at if at and at in tiles else tiles[0]) if tiles else End()


def _last(answers: Iterator[Command | None]) -> Command | None:
    return deque(answers, maxlen=1).pop()
