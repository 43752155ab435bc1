"""The options, and rebinding keys."""

from collections.abc import Sequence
from functools import partial

from srpg.controls.settings import ACTIONS, DEFAULT_KEYS, SPEEDS, Action
from srpg.controls.words import title
from srpg.gui.app import App
from srpg.gui.menus.terms import setting_row
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.colours import PALETTES

_SWITCH = (True, False)
_OPTIONS: tuple[tuple[str, str, Sequence[object], str], ...] = (
    ("music", "Music volume", range(11), ""),
    ("effects", "Effects volume", range(11), ""),
    ("animations", "Animations", ("full", "map", "off"), "Fights as full scenes, on the map, or not at all."),
    ("speed", "Speed", tuple(SPEEDS), ""),
    ("auto_end", "End turn by itself", _SWITCH, "Once every unit has acted."),
    ("warn_before_ending", "Warn before ending", _SWITCH, "If some units have not acted."),
    ("hints", "Hints", _SWITCH, "Advice in the first chapters, and after a death."),
    ("free_rewinds", "Free rewinds", _SWITCH, "Rewind without spending charges."),
    ("grid", "Grid lines", _SWITCH, ""),
    ("full_screen", "Full screen", _SWITCH, ""),
    ("large_text", "Larger text", _SWITCH, ""),
    ("palette", "Colours", tuple(PALETTES), "Team and range colours for red-green or blue-yellow colour blindness."),
    ("flashes", "Flashes", _SWITCH, ""),
    ("shake", "Screen shake", _SWITCH, ""),
)


class Options(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        app = self.app
        area = ui.dialog(270, (len(_OPTIONS) + 1) * ROW + 40, "Options", self.back)
        for index, rect in ui.rows(area, len(_OPTIONS) + 1, self._scroller):
            if index == len(_OPTIONS):
                ui.row(rect, "Keys…", lambda: app.push(Keys(app)))
                continue
            name, label, values, tip = _OPTIONS[index]
            setting_row(ui, rect, label, getattr(app.settings, name), values, partial(self._change, name), tip)

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})


class Keys(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()
        self._awaited: Action | None = None

    def key(self, name: str) -> bool:
        action, self._awaited = self._awaited, None
        if action:
            self.app.change_settings(keys=self.app.settings.rebound(action, name))
        return action is not None

    def press(self, action: Action) -> bool:
        was_waiting, self._awaited = self._awaited is not None, None
        return was_waiting or super().press(action)

    def click(self, point: WindowPoint) -> None:
        self._awaited = None

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(270, (len(_OPTIONS) + 1) * ROW + 40, "Keys", self.back)
        for index, rect in ui.rows(area, len(ACTIONS) + 1, self._scroller):
            if index == len(ACTIONS):
                ui.row(rect, "Restore the usual keys", lambda: self.app.change_settings(keys=DEFAULT_KEYS))
                continue
            action = ACTIONS[index]
            keys = "Press a key…" if action == self._awaited else self.app.settings.key_name(action)
            ui.row(rect, title(action), partial(setattr, self, "_awaited", action), keys)
