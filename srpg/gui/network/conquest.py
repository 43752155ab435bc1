"""A game of Conquest that a host keeps. An order that has been sent cannot be undone."""

from collections.abc import Mapping

from srpg.conquest.commands import Command
from srpg.conquest.game import CONQUEST
from srpg.controls.settings import Action
from srpg.gui.app import App
from srpg.gui.conquest.board_screen import BoardScreen
from srpg.gui.conquest.result import Result
from srpg.gui.conquest.stage import Stage
from srpg.gui.dialogs import Choice
from srpg.gui.network import match_menu
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.chat import Chat
from srpg.gui.network.ending import ending_of, last_choices
from srpg.gui.network.match_bar import draw_banner, draw_match_bar
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.net.guest import Arrival, News
from srpg.net.mirror import Sighting


class RemoteConquest(BoardScreen):
    def __init__(self, app: App, attendance: Attendance, opening: list[Sighting]) -> None:
        self._attendance, self._guest = attendance, attendance.guest
        assert self._guest.mirror is not None
        self._mirror = mirror = self._guest.mirror
        stage = Stage(app, mirror.setting.art, opening[0].before if opening else mirror.view, BAR_HEIGHT)
        super().__init__(app, stage, [self._guest.seat] if self._guest.seat else [])
        attendance.listener = self._hear
        self._hear([*opening])

    @property
    def may_order(self) -> bool:
        return self._guest.may_act and not self.stage.is_busy

    def names(self) -> Mapping[str, str]:
        return {player.seat: player.name for player in self._guest.status.players}

    def carry_out(self, command: Command) -> None:
        with self.app.reporting():
            self._guest.play(command)

    def proceed(self) -> None:
        app, outcome, recording = self.app, self._guest.outcome, self._attendance.recording
        if outcome and recording and recording.history.game is CONQUEST:
            choices = last_choices(app, self._attendance, recording)
            app.push(Result(app, recording.history, outcome, self.people, choices))
        elif self._guest.is_finished:
            app.push(ending_of(app, self._attendance))

    def own_choices(self) -> list[Choice]:
        return [each for group in match_menu.choices(self.app, self._attendance, self._open_chat) for each in group]

    def press(self, action: Action) -> bool:
        if action == "chat":
            self._open_chat()
        return super().press(action)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        draw_match_bar(ui, self.app, self._attendance, self._open_chat)
        draw_banner(ui, self.app, self._guest)

    def _open_chat(self) -> None:
        self.app.push(Chat(self.app, self._attendance, bounds=lambda ui: ui.bounds.inset(3, BAR_HEIGHT + 2)))

    def _hear(self, news: list[News]) -> None:
        self.stage.play((each.event, each.after) for each in news if isinstance(each, Sighting))
        if any(isinstance(each, Arrival) for each in news):
            self.stage.cut_to(self._mirror.view)
