"""Votes: one motion at a time, carried only if every voter agrees."""

from collections.abc import Collection

from srpg.net.protocol import Motion, Refusal

OPEN_SECONDS = 20
REST_SECONDS = 15
"""After a motion fails, before its proposer may make another."""


class Ballot:
    def __init__(self) -> None:
        self.motion: Motion | None = None
        self.ayes: list[str] = []  # the proposer first
        self._closes_at = 0.0
        self._rests_until: dict[str, float] = {}

    def agree(self, seat: str, motion: Motion, now: float) -> None:
        if self.motion is None:
            if now < self._rests_until.get(seat, now):
                raise Refusal("vote", "Your last motion has only just failed. Wait a few seconds.")
            self.motion, self._closes_at = motion, now + OPEN_SECONDS
        elif motion != self.motion:
            raise Refusal("vote", f"The vote on '{self.motion}' comes first.")
        if seat not in self.ayes:
            self.ayes.append(seat)

    def has_lapsed(self, now: float) -> bool:
        return self.motion is not None and now >= self._closes_at

    def fail(self, now: float) -> None:
        self._rests_until[self.ayes[0]] = now + REST_SECONDS
        self.motion, self.ayes = None, []

    def carried(self, voters: Collection[str]) -> Motion | None:
        """The motion, which then closes, once all these seats agree."""
        if not set(voters) <= set(self.ayes):
            return None
        motion, self.motion, self.ayes = self.motion, None, []
        return motion
