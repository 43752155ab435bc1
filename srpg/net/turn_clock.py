"""The time that each seat has for its turn. It reads no clock: it is told how much time has passed."""

from collections.abc import Iterable
from dataclasses import dataclass

from srpg.net.protocol import Motion

SPEEDS: dict[Motion, float] = {"slow": 0.5, "normal": 1.0, "fast": 2.0}
TYPING_RATE = 0.25
TYPING_SECONDS = 2.0
"""How long one sign of typing slows the clock."""
MOST_GAINED = 0.5
"""The share of a turn that typing can add to it. The host cannot tell real typing from a claim of it."""


@dataclass
class _Turn:
    number: int
    left: float
    to_gain: float
    typing: float = 0


class TurnClock:
    """With 0 seconds there is no clock."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.speed: Motion = "normal"
        self._turns: dict[str, _Turn] = {}

    def follow(self, turn: int, to_act: Iterable[str]) -> None:
        """A seat that was already to act in this turn keeps the time that it has left."""
        kept = {seat: each for seat, each in self._turns.items() if each.number == turn}
        self._turns = {
            seat: kept.get(seat) or _Turn(turn, self.seconds, self.seconds * MOST_GAINED)
            for seat in (to_act if self.seconds else ())
        }

    def note_typing(self, seat: str) -> None:
        if turn := self._turns.get(seat):
            turn.typing = TYPING_SECONDS

    def advance(self, seconds: float) -> None:
        speed = SPEEDS[self.speed]
        for turn in self._turns.values():
            gained = min(turn.to_gain, min(seconds, turn.typing) * speed * (1 - TYPING_RATE))
            turn.left = max(0, turn.left - seconds * speed + gained)
            turn.to_gain -= gained
            turn.typing = max(0, turn.typing - seconds)

    def left(self, seat: str) -> float | None:
        return self._turns[seat].left if seat in self._turns else None

    def rate(self, seat: str) -> float:
        turn = self._turns.get(seat)
        return SPEEDS[self.speed] * (TYPING_RATE if turn.typing and turn.to_gain else 1) if turn else 0

    def expired(self) -> list[str]:
        return [seat for seat, turn in self._turns.items() if not turn.left]
