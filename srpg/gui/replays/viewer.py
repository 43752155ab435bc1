"""Watching a replay: all that does not depend on which game it is."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from srpg.controls.settings import Action
from srpg.files.envelope import now
from srpg.files.recording import Recording
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.replays.transport import Transport
from srpg.gui.replays.transport_bar import draw_transport_bar
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui

_TAKEN_OVER = " (taken over)"


class Viewer(Screen):
    """A game's viewer sets `transport`, gives `scenery`, `draw`, `sides` and `play_on`, and calls `draw_bar`."""

    recording: Recording
    transport: Transport

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app)
        self.recording = recording
        self.is_filming = False
        self._assets_before = app.assets
        app.use_assets((), recording.assets)

    def sides(self) -> dict[str, str]:
        """The seats that a person can take now, each with its name in the menu."""
        raise NotImplementedError

    def play_on(self, recording: Recording, seat: str) -> None:
        raise NotImplementedError

    def start_filming(self) -> None:
        """From now on, draw no controls."""
        self.is_filming = True

    def update(self, seconds: float) -> None:
        self.transport.update(seconds)

    def close(self) -> None:
        self.app.assets = self.app.sound.assets = self._assets_before

    def press(self, action: Action) -> bool:
        if action in ("next", "previous"):
            self.transport.step(1 if action == "next" else -1)
        elif action in ("end", "rewind"):
            self.transport.step_turn(1 if action == "end" else -1)
        elif action == "menu":
            self.transport.toggle()
        else:
            return super().press(action)
        return True

    def draw_bar(self, ui: Ui, buttons: Sequence[Button], caption: str) -> None:
        history = self.recording.history
        is_over = self.transport.count == len(history.actions) and history.game.outcome(history.state)
        tip = "Step back first: the battle is over." if is_over else "Play on from here. The replay is kept."
        own = Button("Export", self._offer_export), Button("Take over", None if is_over else self._offer_sides, tip)
        draw_transport_bar(ui, self.transport, self.app.settings, [*buttons, *own], caption)

    def _offer_export(self) -> None:
        from srpg.gui.replays.exporting import offer_export  # Filming needs a viewer of its own.

        self.transport.pause()
        landmarks, count = self.transport.landmarks, min(self.transport.count, self.transport.landmarks.length - 1)
        turn = max((turn for turn, start in landmarks.turns.items() if start <= count), default=None)
        offer_export(self.app, self.recording, turn)

    def _offer_sides(self) -> None:
        self.transport.seek(self.transport.count)
        choices = [Choice(name, partial(self._take_over, seat)) for seat, name in self.sides().items()]
        self.app.push(ChoiceMenu(self.app, "Take over", choices))

    def _take_over(self, seat: str) -> None:
        history = self.recording.history.fork(self.transport.count)
        title = self.recording.title.removesuffix(_TAKEN_OVER) + _TAKEN_OVER
        self.play_on(replace(self.recording, history=history, title=title, date=now()), seat)
