"""How a network battle ends: with its summary, or with why there is none."""

from collections.abc import Callable

from srpg.controls.words import sentence
from srpg.core.game import Outcome
from srpg.files.recording import Recording
from srpg.gui.app import App
from srpg.gui.battle.summary_page import SummaryPage
from srpg.gui.dialogs import Question
from srpg.gui.games import watch
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.chat import Chat
from srpg.gui.network.seats import seat_name
from srpg.gui.screen import Screen
from srpg.tactics.battle import team_called
from srpg.tactics.game import TACTICS


def ending_of(app: App, attendance: Attendance) -> Screen:
    outcome, recording = attendance.guest.outcome, attendance.recording
    if outcome and recording and recording.history.game is TACTICS:
        return Ending(app, attendance, outcome, recording)
    heading = "The match is over" if outcome else "The connection is lost"
    return Question(
        app, heading, verdict(app, outcome) if outcome else attendance.guest.failure, [("Leave", app.go_home)]
    )


def verdict(app: App, outcome: Outcome) -> str:
    return f"{seat_name(app.assets, outcome.winner)} wins. " * bool(outcome.winner) + sentence(outcome.reason)


def last_choices(
    app: App, attendance: Attendance, recording: Recording
) -> list[tuple[str, Callable[[], object] | None]]:
    return [
        ("Watch replay", lambda: watch(app, recording)),
        ("Chat", (lambda: app.push(Chat(app, attendance))) if attendance.guest.is_connected else None),
        (app.home_name, app.go_home),
    ]


class Ending(SummaryPage):
    def __init__(self, app: App, attendance: Attendance, outcome: Outcome, recording: Recording) -> None:
        seat = attendance.guest.seat
        super().__init__(app, recording.history, outcome, team_called(seat) if seat else None)
        self._attendance, self._recording = attendance, recording

    def _choices(self) -> list[tuple[str, Callable[[], object] | None]]:
        return last_choices(self.app, self._attendance, self._recording)
