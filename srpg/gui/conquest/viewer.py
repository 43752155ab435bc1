"""Watching a recorded game, and taking it over."""

from srpg.conquest import events as ev
from srpg.controls.director import PERSON
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button
from srpg.gui.conquest import looks, panels
from srpg.gui.conquest.local import STAND_IN, ConquestHistory, sit_down
from srpg.gui.conquest.result import verdict
from srpg.gui.conquest.stage import Stage
from srpg.gui.layers import Layer
from srpg.gui.replays import transport_bar
from srpg.gui.replays.transport import Landmarks, Mark, Transport
from srpg.gui.replays.viewer import Viewer
from srpg.gui.ui import Ui


class ConquestViewer(Viewer):
    """It is its own transport's `Projector`."""

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        self._history: ConquestHistory = recording.history
        self.stage = Stage(app, recording.art, self._history.first, transport_bar.HEIGHT)
        self.transport = Transport(self, self._landmarks())

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def is_busy(self) -> bool:
        return self.stage.is_busy

    def cut_to(self, count: int) -> None:
        self.stage.cut_to(self._history.state_after(count))

    def perform_opening(self) -> None:
        self.stage.play(self._history.opening)

    def perform(self, index: int) -> None:
        self.stage.play(self._history.steps_of(index))

    def advance(self, seconds: float) -> None:
        self.stage.update(seconds)

    def sides(self) -> dict[str, str]:
        seats = (player.seat for player in self.stage.board.players if not player.is_out)
        return {seat: looks.reworded(self.app.assets, f"As {seat}") for seat in seats}

    def play_on(self, recording: Recording, seat: str) -> None:
        seats = dict.fromkeys(self.stage.board.settings.seats, STAND_IN) | {seat: PERSON}
        sit_down(self.app, Save(battle=recording, chapter=recording.title, seats=seats))

    def start_filming(self) -> None:
        super().start_filming()
        self.stage.footer = 0
        self.restyle()

    def restyle(self) -> None:
        self.stage.restyle()

    def drag(self, dx: int, dy: int) -> None:
        self.stage.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        self.stage.camera.zoom_by(notches, self.app.input.mouse)

    def scenery(self) -> Layer:
        return self.stage.scenery(self.stage.scene())

    def draw(self, ui: Ui) -> None:
        assets, board = self.app.assets, self.stage.board
        panels.draw_heading(ui, assets, board, [] if self.is_filming else [Button("Back", self.back)])
        rest = panels.draw_players(ui, assets, panels.side_of(ui, self.stage.footer), board, {})
        panels.draw_news(ui, assets, rest, self.stage.news)
        if not self.is_filming:
            self.draw_bar(ui, [], verdict(assets, board.outcome) if board.outcome else self.recording.title)

    def _landmarks(self) -> Landmarks:
        history, assets = self._history, self.app.assets
        turns, marks = {history.first.turn: 0}, []
        taken: set[Pos] = set()  # A city may change hands dozens of times, and only the first is marked.
        for count, action in enumerate(history.actions):
            for event in action.events:
                if isinstance(event, ev.TurnBegan):
                    turns.setdefault(event.turn, count + 1)
                elif isinstance(event, ev.Captured) and event.path[-1] not in taken:
                    taken.add(event.path[-1])
                    name, colour = looks.name_of(assets, action.seat), looks.tones_of(assets, action.seat)[3]
                    marks.append(Mark(count, f"{name} takes a city", colour, action.seat == "blue"))
        return Landmarks(len(history.actions), range(len(history.actions)), turns, marks)
