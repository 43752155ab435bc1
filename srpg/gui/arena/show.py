"""Turns a match's events into what is to be seen and heard, a moment at a time. It is a replay's `Projector` too."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from srpg.arena import events as ev
from srpg.arena.state import NOBODY, Fighter, Order, State
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.clock import Animation, Clock
from srpg.match.history import History

ArenaHistory = History[State, Order, ev.Event]

BURST_SECONDS = 0.24
_TIDINGS_KEPT = 40
_STEP_SECONDS, _FLIGHT_SECONDS, _FALL_SECONDS, _BANNER_SECONDS, _CHEER_SECONDS = 0.2, 0.18, 0.3, 0.9, 1.4


class Banner(NamedTuple):
    heading: str
    text: str = ""
    seat: str = NOBODY


class Show:
    def __init__(self, app: App, history: ArenaHistory) -> None:
        self._app, self._history = app, history
        self.clock = Clock()
        self.cut_to(len(history.actions))

    @property
    def is_busy(self) -> bool:
        return self._animation is not None

    @property
    def is_cheering(self) -> bool:
        return self.clock.now < self._cheer_until

    def cut_to(self, count: int) -> None:
        self.state = self._history.state_after(count)
        self.came_from: dict[str, Pos] = {}
        self.shooters: list[Fighter] = []
        self.struck: set[str] = set()
        self.bursts: list[tuple[Pos, float]] = []  # each with its start
        self.share = 0.0  # of a step, a bolt's flight or a fall
        self.banner: Banner | None = None
        self.tidings: deque[tuple[str, str]] = deque(maxlen=_TIDINGS_KEPT)  # each with whose doing it was
        self._cheer_until = 0.0
        self._animation: Animation | None = None

    def perform_opening(self) -> None:
        self._begin(self._history.opening)

    def perform(self, index: int) -> None:
        self._begin(self._history.steps_of(index))

    def advance(self, seconds: float) -> None:
        self.clock.tick(seconds)
        self.bursts = [burst for burst in self.bursts if self.clock.now - burst[1] < BURST_SECONDS]
        if self._animation and next(self._animation, "over"):
            self._animation = None

    def _begin(self, steps: Iterable[ev.Step]) -> None:
        self._animation = self._act_out(steps)
        self.advance(0)

    def _act_out(self, steps: Iterable[ev.Step]) -> Animation:
        for event, after in steps:
            if isinstance(event, ev.Clashed):
                yield from self._clash(event, after)
            self.state = after
            if isinstance(event, ev.RoundBegan):
                self._app.sound.play("gong")
                yield from self._announce(Banner(f"Round {event.round}"), _BANNER_SECONDS * 0.8)
            elif isinstance(event, ev.RoundEnded):
                yield from self._end_round(event.winner)
            elif isinstance(event, ev.MatchEnded):
                self._app.sound.play("victory")

    def _clash(self, event: ev.Clashed, after: State) -> Animation:
        before = {fighter.seat: fighter for fighter in self.state.fighters}
        if event.shots:
            self._app.sound.play("crossbow")
            self.shooters = [before[shot.seat] for shot in event.shots]
            yield from self._over(_FLIGHT_SECONDS)
            self.shooters = []
        if fallen := {fighter.seat for fighter in after.fighters if before[fighter.seat].alive and not fighter.alive}:
            self._app.sound.play("kill")
            name = self.state.name_of
            self.tidings += [(seat, f"{name(seat)} is out of the round") for seat in event.forfeits]
            for shot in event.shots:
                self.tidings += [(shot.seat, f"{name(shot.seat)} shoots {name(victim)}") for victim in shot.victims]
            self.struck, self._cheer_until = fallen, self.clock.now + _CHEER_SECONDS
            self.bursts += [(before[seat].pos, self.clock.now) for seat in sorted(fallen)]
            yield from self._over(_FALL_SECONDS)
            self.struck = set()
        taken = [pos for pos in self.state.pickups if pos not in after.pickups]
        self.state = replace(after, pickups=self.state.pickups)
        self.came_from = {each.seat: before[each.seat].pos for each in after.fighters}
        yield from self._over(_STEP_SECONDS)
        self.came_from = {}
        if taken:
            self._app.sound.play("quiver")

    def _end_round(self, winner: str) -> Animation:
        if winner == NOBODY:
            is_stalemate = any(fighter.alive for fighter in self.state.fighters)
            banner = Banner("A draw", "The crowd has lost patience" if is_stalemate else "Nobody is left standing")
        else:
            self._app.sound.play("cheer")
            self._cheer_until = self.clock.now + _CHEER_SECONDS
            banner = Banner(self.state.name_of(winner), "takes the round", winner)
        result = "is a draw" if winner == NOBODY else f"goes to {banner.heading}"
        self.tidings.append((NOBODY, f"Round {self.state.round} {result}"))
        yield from self._announce(banner, _BANNER_SECONDS * 1.3)

    def _announce(self, banner: Banner, seconds: float) -> Animation:
        self.banner = banner
        yield from self._over(seconds)
        self.banner = None

    def _over(self, seconds: float) -> Animation:
        for self.share in self.clock.over(seconds):  # noqa: B020
            yield
