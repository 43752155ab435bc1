"""Where a replay of any game has got to: playing, pausing, speeds, steps and seeking."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from srpg.core.palette import Colour

SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)


class Projector(Protocol):
    """Shows a game's history with that game's own animations."""

    @property
    def is_busy(self) -> bool: ...

    def cut_to(self, count: int) -> None:
        """Cancel everything, and show the state after so many actions."""

    def perform_opening(self) -> None: ...

    def perform(self, index: int) -> None: ...

    def advance(self, seconds: float) -> None: ...


class Mark(NamedTuple):
    action: int
    text: str
    colour: Colour
    is_above: bool = True  # which side of the scrub bar, so that colour is not the only difference


class Landmarks(NamedTuple):
    """`stops` and `turns` count the actions before each step, and before each turn."""

    length: int
    stops: Sequence[int]
    turns: Mapping[int, int]
    marks: Sequence[Mark] = ()


class Transport:
    def __init__(self, projector: Projector, landmarks: Landmarks) -> None:
        self._projector, self.landmarks = projector, landmarks
        self.speed = SPEEDS[0]
        self._begun = 0  # actions that have been shown, or are showing
        self._goal: int | None = None  # where to stop; None while paused
        self.restart()

    @property
    def count(self) -> int:
        """How many actions have been shown to their end."""
        return max(0, self._begun - self._projector.is_busy)

    @property
    def is_playing(self) -> bool:
        return self._goal is not None

    def update(self, seconds: float) -> None:
        if self._goal is None:
            return
        self._projector.advance(seconds * self.speed)
        if self._projector.is_busy:
            return
        if self._begun < self._goal:
            self._projector.perform(self._begun)
            self._begun += 1
        else:
            self._goal = None

    def restart(self) -> None:
        self.seek(0)
        self._projector.perform_opening()
        self.play_to(self.landmarks.length)

    def play_to(self, count: int) -> None:
        self._goal = count

    def pause(self) -> None:
        self._goal = None

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif self.count == self.landmarks.length:
            self.restart()
        else:
            self.play_to(self.landmarks.length)

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def seek(self, count: int) -> None:
        """It pauses there."""
        self._begun, self._goal = count, None
        self._projector.cut_to(count)

    def seek_near(self, share: float) -> None:
        length = self.landmarks.length
        self.seek(min((*self.landmarks.stops, length), key=lambda stop: abs(stop - share * length)))

    def step(self, direction: int) -> None:
        """Forwards the action is performed, unless one is under way: that one is cut short."""
        stop = self._neighbour(self.landmarks.stops, direction)
        if direction > 0 and not self._projector.is_busy and not self.is_playing:
            self.play_to(stop)
        else:
            self.seek(stop)

    def skip(self, direction: int) -> None:
        """A step with no animation."""
        self.seek(self._neighbour(self.landmarks.stops, direction))

    def step_turn(self, direction: int) -> None:
        self.seek(self._neighbour(list(self.landmarks.turns.values()), direction))

    def _neighbour(self, stops: Sequence[int], direction: int) -> int:
        if direction > 0:
            return min((stop for stop in stops if stop > self.count), default=self.landmarks.length)
        return max((stop for stop in stops if stop < self._begun), default=0)
