"""Changing the settings, by hand or from a file."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from srpg.files.swarm_settings import read_swarm_settings
from srpg.gui.app import App
from srpg.gui.menus.terms import setting_row
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD
from srpg.swarm.settings import RANGES, Settings

_FILE_NAME = "swarm.toml"
_LABELS = {"hp": "HP", "size": "World size", "gather_ticks": "Gathering", "arrival_ticks": "Arrivals"}


@dataclass
class Tuner:
    """Holds the settings for all of Swarm's screens."""

    app: App
    settings: Settings

    def change(self, name: str, value: float) -> None:
        """The smallest and the largest size push each other along."""
        changed = replace(self.settings, **{name: value})
        if changed.smallest > changed.largest:
            changed = replace(changed, smallest=value, largest=value)
        self.settings = changed

    def load(self, path: Path) -> bool:
        """Returns whether it is a TOML file at all."""
        if is_toml := path.suffix.lower() == ".toml":
            with self.app.reporting():
                self.settings = read_swarm_settings(path)
                self.app.inform(f"The settings are from {path.name}.")
        return is_toml


class Tuning(Screen):
    """A panel at the side, which leaves the world in view."""

    overlay = True

    def __init__(self, app: App, tuner: Tuner) -> None:
        super().__init__(app)
        self._tuner, self._scroller = tuner, Scroller()

    def draw(self, ui: Ui) -> None:
        height = min(len(RANGES) * ROW + 56, ui.bounds.height - BAR_HEIGHT - 4)
        panel = Rect(2 - ui.slide("tuning"), BAR_HEIGHT + 2, 220, height)
        ui.panel(panel)
        ui.block(panel)
        area, names = panel.inset(7), list(RANGES)
        ui.text("Settings", area.x + 3, area.y - 1, GOLD, face="heading")
        for index, rect in ui.rows(area.inset(0, 20), len(names), self._scroller):
            self._draw_row(ui, rect, names[index])
        load = partial(self._tuner.load, self.app.home / _FILE_NAME)
        reset = partial(setattr, self._tuner, "settings", Settings())
        ui.buttons(area, [("Defaults", reset), ("Load file", load), ("Done", self.back)])

    def _draw_row(self, ui: Ui, rect: Rect, name: str) -> None:
        (least, most, step, about), value = RANGES[name], getattr(self._tuner.settings, name)
        # The row needs only the neighbouring values, and stops at each end instead of wrapping round.
        values = [value, min(most, round(value + step, 2)), max(least, round(value - step, 2))]
        label = _LABELS.get(name, name.replace("_", " ").capitalize())
        tip = f"{about} From {least} to {most}." + " A new size starts a new world." * (name == "size")
        setting_row(ui, rect, label, value, values, partial(self._tuner.change, name), tip, f"{value:g}")

    def click(self, point: WindowPoint) -> None:
        self.press("cancel")
