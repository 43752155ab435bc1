"""Waiting for the players: where to join, who is here, and chat."""

from collections.abc import Callable
from functools import partial

from srpg.console.network_words import RECONNECTING, VEILED, invitation, minutes_and_seconds, presence, say
from srpg.core import palette
from srpg.gui.app import App
from srpg.gui.dialogs import Question, do_nothing
from srpg.gui.games import watch
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.battle import NetworkBattle
from srpg.gui.network.conquest import RemoteConquest
from srpg.gui.network.ending import verdict
from srpg.gui.network.seats import seat_colour, seat_name
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.typed_line import TypedLine
from srpg.gui.ui import ROW, Ui
from srpg.net.guest import News
from srpg.net.hosting import Hosting
from srpg.net.mirror import Sighting
from srpg.net.protocol import LONGEST_CHAT
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, GOOD, INK, MUTED, WHITE
from srpg.paint.ground import Ground
from srpg.paint.text import LINE

SCREENS: dict[str, Callable[[App, Attendance, list[Sighting]], Screen]] = {
    "tactics": NetworkBattle,
    "conquest": RemoteConquest,
}
"""What shows each game, given what has happened so far. A new game adds one row."""

_SIDE_WIDTH, _VIEW_HEIGHT = 164, 116


class Lobby(TypedLine):
    """It stays beneath the match's own screen, and leaving it is leaving the match."""

    overlay = False

    def __init__(self, app: App, attendance: Attendance) -> None:
        super().__init__(app, attendance.chat, partial(say, attendance.guest), LONGEST_CHAT, "Type to chat.")
        self.attendance, self._guest = attendance, attendance.guest
        attendance.listener = self._hear
        self._opening: list[Sighting] = []
        self._ground: Ground | None = None

    def close(self) -> None:
        self.attendance.close()

    def click(self, point: WindowPoint) -> None:
        """Only Back leaves."""

    def back(self) -> None:
        if self.attendance.hosting and self._guest.status.started and not self._guest.is_finished:
            answers = ("Stay", do_nothing), ("End it", super().back)
            self.app.push(Question(self.app, "End the match?", "You are the host, so it ends for everybody.", answers))
        else:
            super().back()

    def _hear(self, news: list[News]) -> None:
        mirror = self._guest.mirror
        self._opening += (each for each in news if isinstance(each, Sighting))
        if mirror and mirror.view is not None and self._guest.status.started and mirror.welcome.game in SCREENS:
            self.app.push(SCREENS[mirror.welcome.game](self.app, self.attendance, self._opening))

    def draw(self, ui: Ui) -> None:
        guest = self._guest
        area = ui.dialog(
            480, 280 if guest.mirror else 130, guest.mirror.welcome.title if guest.mirror else "Joining", self.back
        )
        if guest.mirror is None:
            news = guest.failure or f"Calling {guest.application.address}{'.' * (int(ui.now * 3) % 4)}"
            ui.paragraph(news, area.x + 20, area.y + 8, area.width - 40, WHITE, "centre")
            ui.buttons(area, [("Go back" if guest.failure else "Cancel", self.back)])
            return
        side = area._replace(width=_SIDE_WIDTH)
        self._draw_news(ui, side._replace(y=self._draw_seats(ui, side._replace(y=self._draw_invitation(ui, side)))))
        chat = Rect(side.right + 8, area.y, area.width - side.width - 8, area.height)
        if area.height > 220:
            self._ground = self._ground or Ground(guest.mirror.setting.art)
            ui.well(frame := chat._replace(height=_VIEW_HEIGHT), palette.GOLD[1])
            view = Rect(0, 0, *self._ground.size).centred(*frame.inset(2)[2:])
            ui.fill(frame.inset(2), INK)
            ui.blend(self._ground.region(view.edges, int(ui.now * 1000)), frame.x + 2, frame.y + 2)
            chat = chat._replace(y=frame.bottom + 3, height=chat.height - frame.height - 3)
        ui.well(chat._replace(height=chat.height - 21))
        self.draw_in(ui, Rect(chat.x, chat.y + 3, chat.width, chat.height - 3))
        if recording := self.attendance.recording:
            ui.buttons(side, [("Watch replay", lambda: watch(self.app, recording))])
        elif hosting := self.attendance.hosting:
            copy = Rect(side.x, side.bottom - 18, side.width, 18)
            ui.button(copy, "Copy the invitation", partial(self._copy, hosting), invitation(hosting), focusable=False)

    def _copy(self, hosting: Hosting) -> None:
        self.app.copy(invitation(hosting))
        self.app.inform("Copied. A guest pastes it into Join a match.")

    def _draw_invitation(self, ui: Ui, area: Rect) -> int:
        """Each part returns where the next begins."""
        hosting, clock = self.attendance.hosting, self._guest.status.clock
        rows = {"Address": str(hosting.public_address if hosting else self._guest.application.address)}
        rows |= {"Join code": hosting.code or "none needed"} if hosting else {}
        rows |= {"Clock": f"{minutes_and_seconds(clock)} a turn" if clock else "none"}
        for index, (label, value) in enumerate(rows.items()):
            y = area.y + index * (LINE + 1)
            taken = ui.text(label, area.x, y, MUTED)
            ui.text(value, area.right, y, GOLD, "right", width=area.width - taken - 6)
            ui.spot(Rect(area.x, y, area.width, LINE), tip=value if label == "Address" else "", focusable=False)
        return area.y + len(rows) * (LINE + 1) + 5

    def _draw_seats(self, ui: Ui, area: Rect) -> int:
        status = self._guest.status
        for index, player in enumerate(status.players[:4]):
            row = Rect(area.x, area.y + index * (ROW + 3), area.width, ROW + 1)
            ui.well(row)
            ui.fill(Rect(row.x + 2, row.y + 2, 4, row.height - 4), seat_colour(self.app.assets, player.seat))
            state = "you" if player.seat == self._guest.seat else presence(player)
            taken = ui.text(state, row.right - 5, row.y + 2, GOOD if player.present else FAINT, "right")
            name, colour = (player.name, WHITE) if player.name else (seat_name(self.app.assets, player.seat), FAINT)
            ui.text(name, row.x + 10, row.y + 2, colour, width=row.width - taken - 20)
        y = area.y + len(status.players[:4]) * (ROW + 3)
        if status.spectators:
            ui.text(f"{status.spectators} watching", area.x, y, MUTED)
        return y + LINE * bool(status.spectators) + 4

    def _draw_news(self, ui: Ui, area: Rect) -> None:
        guest = self._guest
        if guest.outcome:
            news = verdict(self.app, guest.outcome)
        elif not guest.is_connected:
            news = guest.failure or RECONNECTING
        elif not guest.status.started:
            news = "Play begins when every seat is taken."
            news += " Guests choose Join a match on their title screen." * bool(self.attendance.hosting)
        else:
            news = VEILED if guest.mirror and guest.mirror.view is None else "Only `srpg join --text` shows this game."
        ui.paragraph(news[:150], area.x, area.y, area.width, WHITE if guest.is_connected or guest.outcome else BAD)
