"""Who gives the next command, and what the screen is told of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from srpg.ai.orders import Seat
from srpg.core.game import Agent
from srpg.match.history import History
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Command
from srpg.tactics.events import Event
from srpg.tactics.game import TACTICS
from srpg.tactics.ledger import Step
from srpg.tactics.state import Position, State
from srpg.tactics.unit import Team

PERSON = "person"
AUTOPILOT = "veteran"
USUAL_SEATS = {"player": PERSON, "enemy": "enemy", "ally": "enemy"}
_ACTIONS_LOGGED = 1000

MakeAgent = Callable[[str, int], Agent[View, Command]]
BattleHistory = History[State, Command, Event]


class Beat(NamedTuple):
    """One event as a side may know it, between the positions before and after."""

    event: Event
    before: Position
    after: Position


def seen(state: State, team: str) -> Position:
    return position_of(TACTICS.view(state, team))


def beats_of(before: State, steps: Iterable[Step], team: str) -> list[Beat]:
    beats, shown = [], seen(before, team)
    for event, state in steps:
        if known := TACTICS.redact(before, event, state, team):
            beats.append(Beat(known, shown, shown := seen(state, team)))
        before = state
    return beats


class Direction(ABC):
    """What a screen needs, wherever the battle itself is kept: one side's position, and the agents that play here."""

    viewer: str
    position: Position

    def __init__(self, make_agent: MakeAgent) -> None:
        self._agents: dict[str, Seat] = {}
        self._autopilot = Seat(make_agent(AUTOPILOT, 0))
        self._autopilot_phase: tuple[int, str] | None = None
        self._thought: Iterator[Command | None] | None = None

    @abstractmethod
    def past(self) -> list[Beat]:
        """What the viewer has seen, for the log."""

    @abstractmethod
    def _view_to_act(self) -> View: ...

    @property
    def is_persons_turn(self) -> bool:
        return self.position.outcome is None and self._seat is None

    @property
    def on_autopilot(self) -> bool:
        return self._autopilot_phase == (self.position.turn, self.position.phase)

    def set_autopilot(self, on: bool) -> None:
        """Hand the rest of this phase to an agent, or take it back."""
        self._autopilot_phase = (self.position.turn, self.position.phase) if on else None
        self._thought = None

    def think(self) -> Command | None:
        """Let the agent that has the phase think for a moment. Returns its command once it has one."""
        if self._seat is None or self.position.outcome:
            return None
        self._thought = self._thought or self._seat.think(self._view_to_act())
        return next(self._thought)

    def take_refusals(self) -> list[str]:
        """The agents' orders that were dropped since the last call."""
        refusals = []
        for seat in (*self._agents.values(), self._autopilot):
            refusals += seat.refusals
            seat.refusals.clear()
        return refusals

    @property
    def _seat(self) -> Seat | None:
        return self._autopilot if self.on_autopilot else self._agents.get(self.position.phase)


class Director(Direction):
    """Make a new one after a rewind or a load: that drops whatever the agents were thinking."""

    def __init__(self, history: BattleHistory, seats: Mapping[str, str], make_agent: MakeAgent) -> None:
        super().__init__(make_agent)
        self.history = history
        seats = USUAL_SEATS | dict(seats)
        self._agents = {
            team: Seat(make_agent(name, history.first.seed)) for team, name in seats.items() if name != PERSON
        }
        self.viewer = ""
        self._people = [team for team, name in seats.items() if name == PERSON]
        self.viewer = self.next_viewer or next(iter(self._people), "player")
        self.position = seen(history.state, self.viewer)

    @property
    def is_shared(self) -> bool:
        """Whether two people take turns at this screen."""
        return len(self._people) > 1

    @property
    def next_viewer(self) -> Team | None:
        """The person whose phase it is, if the screen shows somebody else's view."""
        state = self.history.state
        return state.phase if state.phase in self._people and state.phase != self.viewer else None

    def hand_over(self) -> None:
        self.viewer = self.next_viewer or self.viewer
        self.position = seen(self.history.state, self.viewer)

    def missed(self) -> list[Beat]:
        """What the viewer could see of everything since their own last command."""
        history, since = self.history, len(self.history.actions)
        while since and history.actions[since - 1].seat != self.viewer:
            since -= 1
        steps = [step for index in range(since, len(history.actions)) for step in history.steps_of(index)]
        return beats_of(history.state_after(since), steps, self.viewer)

    def opening(self) -> list[Beat]:
        return beats_of(self.history.first, self.history.opening, self.viewer)

    def carry_out(self, command: Command) -> list[Beat]:
        before = self.history.state
        steps = self.history.play(before.phase, command)
        self._thought = None
        self.position = seen(self.history.state, self.viewer)
        return beats_of(before, steps, self.viewer)

    def past(self) -> list[Beat]:
        history = self.history
        first = max(0, len(history.actions) - _ACTIONS_LOGGED)
        beats = [] if first else self.opening()
        for index in range(first, len(history.actions)):
            beats += beats_of(history.state_after(index), history.steps_of(index), self.viewer)
        return beats

    def _view_to_act(self) -> View:
        return TACTICS.view(self.history.state, self.position.phase)
