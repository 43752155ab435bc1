"""The list of all units."""

from collections.abc import Callable
from functools import partial

from srpg.controls.words import title
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, MUTED, WHITE
from srpg.tactics.state import Position
from srpg.tactics.unit import TEAMS, Unit

_COLUMNS = {
    "Lv": "level", "HP": "hp", "Pow": "power", "Ctr": "counter", "Skl": "skill", "Spd": "speed", "Lck": "luck",
    "Def": "defence", "Res": "resistance", "Mov": "move",
}  # fmt: skip


class UnitList(Screen):
    overlay = True

    def __init__(self, app: App, position: Position, go_to: Callable[[Unit], object]) -> None:
        super().__init__(app)
        self._position, self._go_to = position, go_to
        self._team = position.phase
        self._order = ""
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(420, 236, "Units", self.back)
        teams = [team for team in TEAMS if self._position.team(team)]
        for index, team in enumerate(teams):
            tab = Rect(area.x + 70 + index * 56, area.y - 23, 52, 15)
            ui.button(tab, title(team), partial(setattr, self, "_team", team), lit=team == self._team, sound="page")
        for index, (label, name) in enumerate(_COLUMNS.items()):
            head = Rect(area.x + 124 + index * 26, area.y, 26, 12)
            hot = ui.spot(
                head, partial(setattr, self, "_order", name), f"Sort by {STAT_LABELS.get(name, name).lower()}"
            )
            ui.text(label, head.right - 2, head.y, GOLD if hot or name == self._order else MUTED, "right")
        units = sorted(self._position.team(self._team), key=lambda unit: -_figure(unit, self._order))
        rows = Rect(area.x, area.y + 14, area.width, area.height - 14)
        for index, rect in ui.rows(rows, len(units), self._scroller, 20):
            unit = units[index]
            ui.default = ui.default or rect
            ui.row(rect, "", partial(self._choose, unit))
            is_spent = unit.stage == "done"
            sprite = self.app.assets.map_sprite(unit, self._position.tables.jobs[unit.job], spent=is_spent)
            ui.blit(sprite.crop((0, 11, 32, 32)), rect.x + 6, rect.y - 1)
            ui.text(unit.name, rect.x + 38, rect.y + 4, FAINT if is_spent else WHITE, width=86)
            for column, (_, name) in enumerate(_COLUMNS.items()):
                ui.text(str(_figure(unit, name)), area.x + 148 + column * 26, rect.y + 4, align="right")

    def _choose(self, unit: Unit) -> None:
        self.back()
        self._go_to(unit)


def _figure(unit: Unit, name: str) -> int:
    return getattr(unit if name in ("level", "hp") else unit.stats, name, 0)
