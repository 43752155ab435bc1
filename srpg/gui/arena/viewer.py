"""Watching a recorded match, and going on with one."""

from collections.abc import Mapping
from pathlib import Path

from srpg.arena import events as ev
from srpg.arena.game import ARENA
from srpg.arena.state import NOBODY
from srpg.catalog import GAMES, Entrant
from srpg.controls.director import PERSON
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.gui.app import App
from srpg.gui.arena.floor import Floor
from srpg.gui.arena.looks import TONES
from srpg.gui.arena.match import Match
from srpg.gui.arena.scoreboard import draw_captions, draw_scoreboard, draw_tidings, side_width
from srpg.gui.arena.show import ArenaHistory, Show
from srpg.gui.battle.top_bar import Button
from srpg.gui.layers import Layer
from srpg.gui.replays import transport_bar
from srpg.gui.replays.transport import Landmarks, Mark, Transport
from srpg.gui.replays.viewer import Viewer
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import INK

_STAND_IN = "hunter"


class ArenaViewer(Viewer):
    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        self._show = Show(app, recording.history)
        self._floor = Floor(app, self._show)
        self.transport = Transport(self._show, _landmarks_of(recording.history))

    @property
    def music(self) -> str:
        return "battle"

    @property
    def _footer(self) -> int:
        return 0 if self.is_filming else transport_bar.HEIGHT

    def sides(self) -> dict[str, str]:
        return {score.seat: f"{score.name} ({score.seat})" for score in self._show.state.scores}

    def play_on(self, recording: Recording, seat: str) -> None:
        names = {score.seat: score.name for score in self._show.state.scores}
        _go_on(self.app, recording, names | {seat: PERSON})

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # All but the last order of a turn show nothing, and should take no frame.
        while self.transport.is_playing and not self._show.is_busy:
            self.transport.update(0)

    def scenery(self) -> Layer:
        (width, height), scale = self.app.size, self.app.scale
        return self._floor.scenery(
            Rect(0, 0, width - side_width(width // scale) * scale, height - self._footer * scale)
        )

    def draw(self, ui: Ui) -> None:
        width, state = side_width(ui.bounds.width), self._show.state
        stage = Rect(0, 0, ui.bounds.width - width, ui.bounds.height - self._footer)
        draw_captions(ui, stage, self._show, self._floor, names=not self.transport.is_playing)
        ui.fill(Rect(stage.right - 1, 0, width + 1, stage.height), INK)
        scores = draw_scoreboard(ui, Rect(stage.right, 2, width - 2, 0), state, self._floor.looks)
        draw_tidings(ui, scores._replace(y=scores.bottom + 1, height=stage.bottom - scores.bottom - 2), self._show)
        if not self.is_filming:
            self.draw_bar(ui, [Button("Leave", self.back)], f"Round {state.round}, turn {state.turn}")


def resume(app: App, save: Save, _path: Path) -> None:
    assert save.battle is not None
    _go_on(app, save.battle, save.seats)


def _go_on(app: App, recording: Recording, names: Mapping[str, str]) -> None:
    """A file never gets to name code to run, so a built-in bot stands in for each bot file."""
    seats = [score.seat for score in recording.history.state.scores]
    person, built_in = next((seat for seat in seats if names.get(seat) == PERSON), ""), GAMES[ARENA.name].built_in
    kept = {seat: names[seat] for seat in seats if names.get(seat) in built_in}
    if len(kept) + bool(person) < len(seats):
        app.inform(f"The {_STAND_IN} stands in for whoever is not a built-in bot.")
    entrants = {seat: Entrant(ARENA.name, kept.get(seat, _STAND_IN)) for seat in seats if seat != person}
    app.push(Match(app, recording, entrants))


def _landmarks_of(history: ArenaHistory) -> Landmarks:
    """A step of the replay is a turn of the match, and what the transport calls a turn is a round."""
    stops, rounds, marks = [0], {history.state_after(0).round: 0}, []
    for count, action in enumerate(history.actions, 1):
        for event in action.events:
            if isinstance(event, ev.Clashed) and stops[-1] != count:
                stops.append(count)
            elif isinstance(event, ev.RoundBegan):
                rounds[event.round] = count
            elif isinstance(event, ev.RoundEnded) and event.winner != NOBODY:
                marks.append(Mark(count - 1, f"{history.state.name_of(event.winner)} wins", TONES[event.winner][2]))
    return Landmarks(len(history.actions), stops, rounds, marks)
