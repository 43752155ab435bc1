"""Choosing the board, the options and the players."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PIL import Image

from srpg.conquest.agents import AGENTS
from srpg.conquest.opening import set_up
from srpg.conquest.settings import HANDICAPS, RANGES, SEATS, Settings
from srpg.controls.director import PERSON
from srpg.core import palette
from srpg.core.wording import counted
from srpg.files.conquests import REMOTE, conquest_art, conquest_save
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.gui.conquest import looks
from srpg.gui.conquest.help_pages import PAGES
from srpg.gui.conquest.local import STAND_IN, sit_down
from srpg.gui.conquest.realm import Realm, Scene
from srpg.gui.menus.help import Help
from srpg.gui.menus.terms import setting_row
from srpg.gui.network import host_match
from srpg.gui.screen import Screen
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import MUTED

_WHO = (
    "A person at this screen; a remote one, who joins over the network; or an agent, of which search is the strongest."
)
_ROWS: dict[str, tuple[str, Sequence[int], str]] = {
    "players": ("Players", RANGES["players"], ""),
    "size": ("Board", RANGES["size"], "Tiles along each side."),
    "turns": ("Last turn", (50, 100, 200, 400), "Then the most tiles wins."),
    **{
        name: (heading, (False, True), text)
        for name, (_, heading, text) in zip(("torus", "richer", "growing"), PAGES["Options"], strict=False)
    },
}
_PREVIEW = 160


class ConquestSetup(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = [PERSON, *[STAND_IN] * (len(SEATS) - 1)]
        self._extra = [0] * len(SEATS)
        self._settings, self._seed = Settings(), fresh_seed()
        self._previews: dict[tuple[int, Settings], Image.Image] = {}

    @property
    def settings(self) -> Settings:
        return replace(self._settings, handicap=tuple(self._extra[: self._settings.players]))

    def draw(self, ui: Ui) -> None:
        is_roomy, settings = ui.bounds.width >= 600, self._settings
        area = ui.dialog(590 if is_roomy else 420, 226, "Conquest", self.back)
        half = (area.width - 8 - (_PREVIEW + 10) * is_roomy) // 2
        row = Rect(area.x, area.y, half, ROW + 3)
        for name, (label, values, tip) in _ROWS.items():
            value = getattr(settings, name)
            shown = f"{value} × {value}" if name == "size" else ""
            setting_row(ui, row, label, value, values, partial(self._change, name), tip, shown)
            row = row._replace(y=row.bottom)
        ui.paragraph("Found cities, hold the most land. Nothing is hidden, and there are no dice.",
                     row.x + 10, row.y + 6, half - 14, MUTED)  # fmt: skip
        for index in range(settings.players):
            self._draw_seat(ui, Rect(area.x + half + 8, area.y + index * (2 * ROW + 7), half, ROW), index)
        if is_roomy:
            ui.well(frame := Rect(area.right - _PREVIEW - 4, area.y, _PREVIEW + 4, _PREVIEW + 4), palette.GOLD[1])
            ui.blit(self._preview(), frame.x + 2, frame.y + 2)
        start = "Host" if REMOTE in self._names[: settings.players] else "Start"
        help_ = partial(self.app.push, Help(self.app, PAGES))
        ui.buttons(area, [(start, self._start), *[("New board", self._reseed)] * is_roomy, ("Help", help_)])
        ui.default = next(spot.rect for spot in ui.spots if spot.label == start)

    def _draw_seat(self, ui: Ui, row: Rect, index: int) -> None:
        seat, extra = SEATS[index], self._extra[index]
        ui.well(Rect(row.x, row.y, row.width, 2 * ROW + 4))
        row = Rect(row.x + 20, row.y + 2, row.width - 22, ROW)
        ui.blit(looks.unit(self.app.assets, seat, 0, int(ui.now * 4) % 4), row.x - 24, row.y - 10)
        who = (PERSON, REMOTE, *AGENTS)
        name = looks.name_of(self.app.assets, seat)
        setting_row(ui, row, name, self._names[index], who, partial(self._names.__setitem__, index), _WHO)
        change, shown = partial(self._extra.__setitem__, index), counted(1 + extra, "city", "cities")
        setting_row(
            ui,
            row._replace(y=row.bottom),
            "Starts with",
            extra,
            HANDICAPS,
            change,
            "More cities help the weaker player.",
            shown,
        )

    def _preview(self) -> Image.Image:
        key = self._seed, self.settings
        if key not in self._previews:
            first = set_up(*key)
            realm = Realm(conquest_art(first), self.app.assets)
            picture = realm.paint(Rect(0, 0, *realm.size), Scene(first))
            self._previews = {key: picture.resize((_PREVIEW, _PREVIEW), Image.Resampling.BOX)}
        return self._previews[key]

    def _change(self, name: str, value: int) -> None:
        self._settings = replace(self._settings, **{name: value})

    def _reseed(self) -> None:
        self._seed = fresh_seed()

    def _start(self) -> None:
        names = self._names[: self._settings.players]
        save = conquest_save(self._seed, self.settings, names)
        if remote := [seat for seat, name in save.seats.items() if name == REMOTE]:
            host_match(self.app, save, remote)
        else:
            sit_down(self.app, save)
