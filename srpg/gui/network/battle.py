"""The battle screen, for a battle that a host keeps. Nothing is saved, rewound or begun again here."""

from srpg.console.dialect import Verb
from srpg.console.network_words import network_verbs
from srpg.controls.phase import Orders
from srpg.controls.settings import Action
from srpg.gui.app import App
from srpg.gui.battle.field_screen import FieldScreen
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Choice
from srpg.gui.network import match_menu
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.chat import Chat
from srpg.gui.network.direction import RemoteDirection
from srpg.gui.network.ending import ending_of
from srpg.gui.network.match_bar import draw_banner, draw_match_bar
from srpg.gui.theatre.theatre import BAR_HEIGHT, Theatre
from srpg.gui.ui import Ui
from srpg.net import protocol as wire
from srpg.net.guest import Arrival, News
from srpg.net.mirror import Sighting
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Command

_MOST_BEATS_BEHIND = 2_000


class NetworkBattle(FieldScreen):
    director: RemoteDirection

    def __init__(self, app: App, attendance: Attendance, opening: list[Sighting]) -> None:
        self.attendance, self._guest = attendance, attendance.guest
        assert self._guest.mirror is not None
        setting, director = self._guest.mirror.setting, RemoteDirection(self._guest)
        app.use_assets((), setting.assets)
        shown = position_of(opening[0].before) if opening else director.position
        painted = position_of(self._guest.mirror.first_view).board
        super().__init__(app, director, Theatre(app, setting.art, painted, shown, footer=BAR_HEIGHT))
        self._beats_behind = 0
        attendance.listener = self._hear
        self._hear([*opening])

    @property
    def is_changing_hands(self) -> bool:
        return self._guest.is_finished

    @property
    def can_skip(self) -> bool:
        """Only animations can be skipped, and not another person's thinking."""
        return self.theatre.is_busy

    def own_buttons(self) -> list[Button]:
        return []

    def own_choices(self) -> tuple[list[Choice], list[Choice]]:
        return match_menu.choices(self.app, self.attendance, self.open_chat)

    def verbs(self) -> list[Verb[View]]:
        return network_verbs(self._guest)

    def shortcut(self, action: Action) -> None:
        self.open_chat() if action == "chat" else super().shortcut(action)

    def open_chat(self) -> None:
        self.app.push(Chat(self.app, self.attendance, self.run_beneath, self.lookout.bounds))

    def note_typing(self) -> None:
        self._guest.note_typing()

    def close(self) -> None:
        self.app.use_assets()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.theatre.hides_map:
            draw_match_bar(ui, self.app, self.attendance, self.open_chat)
        draw_banner(ui, self.app, self._guest)

    def _hear(self, news: list[News]) -> None:
        director, orders = self.director, self.director.awaited
        for each in news:
            if isinstance(each, Sighting):
                self._beats_behind += 1
                walk_shown = bool(orders and orders.walk_shown)
                self.theatre.play([director.witness(each)], ordered_here=bool(orders), walk_shown=walk_shown)
                self._phase = None  # The clock may have ended the turn while a move was half chosen.
            elif isinstance(each, Arrival):
                director.start_afresh()
                self._cut_to_present()
            elif isinstance(each, wire.Refused) and each.yours:
                director.drop_orders()
                self._cut_to_present()
        if not self.theatre.is_busy:
            self._beats_behind = 0
        elif self._beats_behind > _MOST_BEATS_BEHIND:
            self._cut_to_present()
        if not self._guest.may_act:
            self._phase = None
        director.go_on()

    def _cut_to_present(self) -> None:
        self.theatre.cut_to(self.director.position)
        self._phase = self._orders = None

    def _proceed(self) -> None:
        if self._guest.is_finished:
            if self.app.top is self:
                self.theatre.stage.skipping = False
                self.app.push(ending_of(self.app, self.attendance))
        elif self.director.may_send:
            self._resume() if self.director.is_persons_turn else self._let_agent_think()

    def _carry_out(self, command: Command, orders: Orders | None = None) -> None:
        self.director.send(command, orders)
