"""What a turn-based game offers, so that history, saves, replays and playtests are written once."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

S = TypeVar("S")
C = TypeVar("C")
E = TypeVar("E")
V_co = TypeVar("V_co", covariant=True)
V_contra = TypeVar("V_contra", contravariant=True)
C_co = TypeVar("C_co", covariant=True)


class Outcome(Struct, frozen=True):
    winner: str
    reason: str


class Game(Protocol[S, C, E, V_co]):
    """Rules over states S, commands C, events E and views V. A step is an event and the state after it."""

    name: str
    rules_version: int

    def start(self, state: S) -> list[tuple[E, S]]:
        """The steps from a state that was only set up to the first one in which somebody acts."""

    def to_act(self, state: S) -> tuple[str, ...]:
        """The seats that may send a command: none once the game is over, several if they move at once."""

    def legal_commands(self, state: S, seat: str) -> Sequence[C]: ...

    def apply(self, state: S, seat: str, command: C) -> list[tuple[E, S]]:
        """At least one step, or IllegalCommand."""

    def evolve(self, state: S, event: E) -> S: ...

    def view(self, state: S, seat: str) -> V_co: ...

    def redact(self, before: S, event: E, after: S, seat: str) -> E | None:
        """The event between two states as this seat may know it. None if it learns nothing, and its view is the same.

        What a seat is told is for showing, between its two views. It is never given to `evolve`.
        """

    def outcome(self, state: S) -> Outcome | None: ...

    def parse(self, text: str) -> C:
        """The inverse of `str(command)`, or MalformedCommand."""


class Agent(Protocol[V_contra, C_co]):
    def choose(self, view: V_contra) -> C_co: ...

    def think(self, view: V_contra) -> Iterator[C_co | None]:
        """`choose` in short slices, so that a window can keep drawing. The last thing yielded is the answer."""
