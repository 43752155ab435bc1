"""Everything that has happened in a game, kept as events, with any earlier state a short walk away."""

import copy
from collections.abc import Iterable, Sequence
from typing import Generic, Self, TypeVar

from msgspec import Struct

from srpg.core.game import Game

S = TypeVar("S")
C = TypeVar("C")
E = TypeVar("E")

_ACTIONS_BETWEEN_CHECKPOINTS = 16


class Action(Struct, Generic[E], frozen=True):
    """A command, and what came of it under that version of the rules."""

    seat: str
    command: str
    rules: int
    events: tuple[E, ...]


class History(Generic[S, C, E]):
    """`actions[n]` leads from `state_after(n)` to `state_after(n + 1)`. Only the methods may change the list."""

    def __init__(self, game: Game[S, C, E, object], first_state: S) -> None:
        events = tuple(event for event, _ in game.start(first_state))
        self._begin(game, first_state, Action("", "", game.rules_version, events))

    @classmethod
    def restore(
        cls,
        game: Game[S, C, E, object],
        first_state: S,
        start: Action[E] | None = None,
        actions: Iterable[Action[E]] = (),
    ) -> Self:
        """From recorded events, consulting no rule. With no `start`, the game was already under way."""
        history = cls.__new__(cls)
        history._begin(game, first_state, start)
        for action in actions:
            history.append(action)
        return history

    def _begin(self, game: Game[S, C, E, object], first_state: S, start: Action[E] | None) -> None:
        self.game = game
        self.first = first_state
        self.start = start
        self.opening = self._steps(first_state, start.events if start else ())
        self.state = self.opening[-1][1] if self.opening else first_state
        self.actions: list[Action[E]] = []
        self._checkpoints = [self.state]

    def play(self, seat: str, command: C | str) -> list[tuple[E, S]]:
        """Carry out a command or its text. On IllegalCommand nothing has changed."""
        parsed = self.game.parse(command) if isinstance(command, str) else command
        steps = self.game.apply(self.state, seat, parsed)
        self._add(Action(seat, str(parsed), self.game.rules_version, tuple(event for event, _ in steps)), steps)
        return steps

    def append(self, action: Action[E]) -> list[tuple[E, S]]:
        """Take a recorded action at its word."""
        steps = self._steps(self.state, action.events)
        self._add(action, steps)
        return steps

    def state_after(self, count: int) -> S:
        """The state after so many actions: 0 is just after the opening."""
        if not 0 <= count <= len(self.actions):
            raise IndexError(f"there is no state after {count} of {len(self.actions)} actions")
        if count == len(self.actions):
            return self.state
        checkpoint, beyond = divmod(count, _ACTIONS_BETWEEN_CHECKPOINTS)
        state = self._checkpoints[checkpoint]
        for action in self.actions[count - beyond : count]:
            for event in action.events:
                state = self.game.evolve(state, event)
        return state

    def steps_of(self, index: int) -> list[tuple[E, S]]:
        """The steps of `actions[index]`."""
        return self._steps(self.state_after(index), self.actions[index].events)

    def rewind(self, count: int) -> None:
        """Keep only the first `count` actions."""
        self.state = self.state_after(count)
        del self.actions[count:]
        del self._checkpoints[count // _ACTIONS_BETWEEN_CHECKPOINTS + 1 :]

    def fork(self, count: int) -> Self:
        """A history of its own with the first `count` actions."""
        fork = copy.copy(self)
        fork.actions, fork._checkpoints = self.actions.copy(), self._checkpoints.copy()
        fork.rewind(count)
        return fork

    def _add(self, action: Action[E], steps: Sequence[tuple[E, S]]) -> None:
        self.state = steps[-1][1]
        self.actions.append(action)
        if len(self.actions) % _ACTIONS_BETWEEN_CHECKPOINTS == 0:
            self._checkpoints.append(self.state)

    def _steps(self, state: S, events: Iterable[E]) -> list[tuple[E, S]]:
        steps = []
        for event in events:
            state = self.game.evolve(state, event)
            steps.append((event, state))
        return steps
