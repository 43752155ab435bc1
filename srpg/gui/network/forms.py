"""What is asked before hosting or joining."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from srpg.console.launch import open_match, secret_seed
from srpg.console.network_words import minutes_and_seconds
from srpg.controls.settings import Action
from srpg.core.errors import SrpgError
from srpg.files.saves import Save
from srpg.gui.app import App
from srpg.gui.menus.terms import setting_row
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.lobby import Lobby
from srpg.gui.screen import Screen
from srpg.gui.text_field import TextField
from srpg.gui.ui import ROW, Ui
from srpg.match.history import History
from srpg.net.addresses import EVERYWHERE, LOOPBACK, parse_address
from srpg.net.guest import Application, Guest
from srpg.net.hosting import HostTerms
from srpg.net.protocol import LONGEST_NICKNAME, USUAL_PORT
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, MUTED, WHITE
from srpg.paint.text import LINE
from srpg.tactics.state import State

_CLOCKS = (0, 60, 120, 180, 300, 600)
_FIELD_ROW = 21
_INVITATION = re.compile(r"srpg join (\S+)(?: --code (\S+))?")


def host_match(app: App, save: Save, remote_teams: Sequence[str]) -> None:
    """Ask how to host this battle, then wait in the lobby for those who are to play `remote_teams`."""
    app.push(HostForm(app, save, remote_teams))


class _Form(Screen, ABC):
    """Text fields, then other rows. Typing goes to the field that was last pointed at."""

    takes_text = True

    def __init__(self, app: App, heading: str, verb: str, fields: dict[str, TextField]) -> None:
        super().__init__(app)
        self._heading, self._verb, self.fields = heading, verb, fields
        self._active: str | None = next(iter(fields))
        self._is_following = False  # Up or Down has just moved the pointer

    @abstractmethod
    def submit(self) -> None: ...

    @abstractmethod
    def _draw_rest(self, ui: Ui, area: Rect) -> None: ...

    def key(self, name: str) -> bool:
        if self._active is None or name in ("UP", "DOWN"):
            return False
        if name == "TAB":
            labels = list(self.fields)
            self._active = labels[(labels.index(self._active) + 1) % len(labels)]
        elif name == "ENTER":
            with self.app.reporting():
                self.submit()
        return self.fields[self._active].key(name) or name == "ENTER"

    def type(self, text: str) -> None:
        if self._active:
            self.fields[self._active].type(text)

    def press(self, action: Action) -> bool:
        self._is_following = action in ("up", "down")
        return super().press(action)

    def draw(self, ui: Ui) -> None:
        area, pointed = ui.dialog(300, 184, self._heading, self.back), None
        for index, (label, field) in enumerate(self.fields.items()):
            row = Rect(area.x, area.y + index * _FIELD_ROW, area.width, _FIELD_ROW - 2)
            if ui.spot(row, partial(setattr, self, "_active", label), label=label, sound="cursor"):
                pointed = label
            box = Rect(row.x + 78, row.y, row.width - 78, row.height)
            ui.text(label, row.x + 10, row.y + 3, GOLD if label == self._active else WHITE)
            if label == self._active:
                field.draw(ui, box)
            else:
                ui.well(box)
                ui.text(field.text, box.x + 5, box.y + (box.height - LINE) // 2, MUTED, width=box.width - 10)
        if self._is_following and ui.pointer:
            self._active, self._is_following = pointed, False
        self._draw_rest(ui, area._replace(y=area.y + len(self.fields) * _FIELD_ROW + 1, height=ROW))
        ui.buttons(area, [(self._verb, self.submit)])


class HostForm(_Form):
    def __init__(self, app: App, save: Save, remote_teams: Sequence[str]) -> None:
        fields = {"Your name": TextField("Host", LONGEST_NICKNAME), "Port": TextField(str(USUAL_PORT), 5)}
        super().__init__(app, "Host a match", "Host", fields)
        self._save, self._remote_teams = save, remote_teams
        self._listen, self._clock = LOOPBACK, 0

    def submit(self) -> None:
        port = self.fields["Port"].text.strip()
        if not (port.isascii() and port.isdigit() and int(port) < 2**16):
            raise SrpgError(f"The port must be a number up to 65535, such as {USUAL_PORT}.")
        terms = HostTerms(self._listen, int(port), "", self._clock, self.fields["Your name"].text)
        hosting = open_match(_with_secret_dice(self._save), self._remote_teams, terms)
        self.app.push(Lobby(self.app, Attendance(self.app, hosting)))

    def _draw_rest(self, ui: Ui, row: Rect) -> None:
        is_open = self._listen == EVERYWHERE
        listen, clock = partial(setattr, self, "_listen"), partial(setattr, self, "_clock")
        who = "Any machine" if is_open else "This machine"
        setting_row(ui, row, "Who can join", self._listen, (LOOPBACK, EVERYWHERE), listen, shown=who)
        row = row._replace(y=row.bottom)
        tip = "When it runs out, the turn ends. It slows while a command is being typed."
        time = minutes_and_seconds(self._clock) if self._clock else "None"
        setting_row(ui, row, "Clock for each turn", self._clock, _CLOCKS, clock, tip, time)
        about = (
            "Guests need the join code that the lobby shows. Nothing is encrypted, chat included."
            if is_open
            else "Another copy of the game on this machine can join, with no code."
        )
        ui.paragraph(about, row.x + 10, row.bottom + 6, row.width - 20, MUTED)


class JoinForm(_Form):
    def __init__(self, app: App) -> None:
        fields = {
            "Address": TextField(f"{LOOPBACK}:{USUAL_PORT}", 260),
            "Join code": TextField("", 64),
            "Your name": TextField("Guest", LONGEST_NICKNAME),
        }
        super().__init__(app, "Join a match", "Join", fields)
        self._spectate = False

    def type(self, text: str) -> None:
        """A pasted invitation fills in both the address and the code."""
        if found := _INVITATION.search(text):
            for label, part in zip(("Address", "Join code"), found.groups(""), strict=True):
                self.fields[label].put(part)
            self._active = "Your name"
        else:
            super().type(text)

    def submit(self) -> None:
        address, code, name = (field.text for field in self.fields.values())
        guest = Guest(Application(parse_address(address), name, code, self._spectate), self.app.home)
        self.app.push(Lobby(self.app, Attendance(self.app, guest)))

    def _draw_rest(self, ui: Ui, row: Rect) -> None:
        part = "Spectator" if self._spectate else "Player"
        setting_row(ui, row, "Join as", self._spectate, (False, True), partial(setattr, self, "_spectate"), shown=part)
        about = "The host's lobby shows the address and any code. Ctrl+V pastes either, or a whole invitation."
        ui.paragraph(about, row.x + 10, row.bottom + 4, row.width - 20, MUTED)


def _with_secret_dice(save: Save) -> Save:
    """A battle's usual seed is short, and a guest could find it. One that is under way keeps its own."""
    assert save.battle is not None
    history = save.battle.history
    if history.actions or not isinstance(history.first, State):
        return replace(save, battle=replace(save.battle, history=history.fork(len(history.actions))))
    first = replace(history.first, seed=secret_seed(), growth_seed=secret_seed())
    return replace(save, battle=replace(save.battle, history=History(history.game, first)))
