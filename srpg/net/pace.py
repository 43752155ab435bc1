"""How a match's time runs: the turn clock, and the votes that pause it or change its speed."""

from collections.abc import Callable, Collection

from srpg.net.ballot import Ballot
from srpg.net.protocol import Motion, Refusal, Vote
from srpg.net.turn_clock import SPEEDS, TurnClock

LONGEST_PAUSE = 600
"""Resuming takes a vote too, so without a limit one player could hold the match for ever."""

PROPOSALS: dict[Motion, str] = {
    "pause": "pause",
    "resume": "resume",
    "slow": "run the clock at half speed",
    "normal": "run the clock at normal speed",
    "fast": "run the clock at double speed",
}


class Pace:
    """`tell` is given news for everybody."""

    def __init__(self, seconds: float, tell: Callable[[str], None]) -> None:
        self.clock, self.ballot = TurnClock(seconds), Ballot()
        self._tell = tell
        self._paused_at: float | None = None

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def vote(self, seat: str, name: str, vote: Vote, now: float) -> None:
        if vote.agree:
            self._require_sense(vote.motion)
            is_new = self.ballot.motion is None
            self.ballot.agree(seat, vote.motion, now)
            if is_new:
                self._tell(f"{name} proposes to {PROPOSALS[vote.motion]}.")
        elif vote.motion == self.ballot.motion:
            self.ballot.fail(now)
            self._tell(f"{name} votes no.")
        else:
            raise Refusal("vote", "No such vote is open.")

    def count(self, seats: Collection[str], present: Collection[str], now: float) -> None:
        """Those who are here may wait for one who has dropped, but may not change that player's clock."""
        motion = self.ballot.carried(seats if self.ballot.motion in SPEEDS else present) if present else None
        if motion in SPEEDS:
            self.clock.speed = motion
        elif motion:
            self._paused_at = now if motion == "pause" else None
        if motion:
            self._tell(f"Agreed: {PROPOSALS[motion]}.")

    def advance(self, seconds: float, now: float) -> None:
        if self.ballot.has_lapsed(now):
            self.ballot.fail(now)
            self._tell("The vote lapses.")
        if self._paused_at is None:
            self.clock.advance(seconds)
        elif now - self._paused_at >= LONGEST_PAUSE:
            self._paused_at = None
            self._tell(f"Play resumes: a pause lasts at most {LONGEST_PAUSE // 60} minutes.")

    def _require_sense(self, motion: Motion) -> None:
        if motion in SPEEDS and not self.clock.seconds:
            raise Refusal("vote", "This match has no clock.")
        if motion in (self.clock.speed, "pause" if self.is_paused else "resume"):
            raise Refusal("vote", "That would change nothing.")
