"""What a game must tell the search."""

from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar

P = TypeVar("P")
M = TypeVar("M", bound=Hashable)


class Tree(Protocol[P, M]):
    """Positions and moves as one player sees them. Everyone else is taken to play against that player."""

    def moves(self, position: P) -> Sequence[M]:
        """The moves worth trying, likeliest first. None once the game is over."""

    def after(self, position: P, move: M) -> P:
        """One call is one node. The search pauses between nodes, so each should be quick."""

    def is_mine(self, position: P) -> bool:
        """Whether the searching player chooses here. A player may choose many times running."""

    def is_settled(self, position: P) -> bool:
        """False part way through something that must be seen to its end: moves from here use up no depth."""

    def value(self, position: P) -> float:
        """How good the position is for the searching player, whoever is to move."""

    def key(self, position: P) -> Hashable:
        """Equal only for positions that have the same future."""
