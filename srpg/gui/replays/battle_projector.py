"""A recorded battle in the theatre, as one side knew it or in whole."""

from itertools import pairwise

from srpg.controls.deeds import spans_of_deeds
from srpg.controls.director import BattleHistory, Beat, beats_of, seen
from srpg.files.recording import Recording
from srpg.gui.app import App
from srpg.gui.replays.transport import Landmarks, Mark
from srpg.gui.theatre.theatre import Theatre
from srpg.paint.colours import BAD, GOOD, WHITE
from srpg.tactics.ledger import Step
from srpg.tactics.state import Position, State
from srpg.tactics.summary import Moment, summarise
from srpg.tactics.unit import Team


class BattleProjector:
    def __init__(self, app: App, recording: Recording, footer: int) -> None:
        self._history: BattleHistory = recording.history
        self.side: Team | None = None  # None for the whole board
        first = self._history.first
        self.theatre = Theatre(app, recording.art, first.board, self._shown(first), footer=footer)
        self.theatre.stage.unattended = True

    @property
    def is_busy(self) -> bool:
        return self.theatre.is_busy

    def cut_to(self, count: int) -> None:
        position = self._shown(self._history.state_after(count))
        self.theatre.cut_to(position)
        for action in self._history.actions[count : count + 1]:
            actor = position.by_id.get(getattr(action.events[0], "unit", ""))
            self.theatre.camera.reveal([actor.pos] if actor and actor.pos else [])

    def perform_opening(self) -> None:
        self._play(self._history.first, self._history.opening)

    def perform(self, index: int) -> None:
        self._play(self._history.state_after(index), self._history.steps_of(index))

    def advance(self, seconds: float) -> None:
        self.theatre.update(seconds)

    def _shown(self, state: State) -> Position:
        return seen(state, self.side) if self.side else state

    def _play(self, before: State, steps: list[Step]) -> None:
        states = pairwise([before, *(state for _, state in steps)])
        whole = (Beat(event, *change) for (event, _), change in zip(steps, states, strict=True))
        self.theatre.stage.position = self._shown(before)
        self.theatre.play(beats_of(before, steps, self.side) if self.side else whole)


def landmarks_of(history: BattleHistory) -> Landmarks:
    length = len(history.actions)
    summary = summarise(history.state_after(0), map(history.steps_of, range(length)))
    stops = [span.start for span in spans_of_deeds(history)]
    return Landmarks(length, stops, summary.turn_starts, [_mark(moment) for moment in summary.moments])


def _mark(moment: Moment) -> Mark:
    unit = moment.unit
    if moment.kind == "death":
        return Mark(moment.action, f"{unit.name} falls", WHITE if unit.team == "enemy" else BAD)
    news = f"reaches level {unit.level}" if moment.kind == "level" else "is promoted"
    return Mark(moment.action, f"{unit.name} {news}", GOOD, is_above=False)
