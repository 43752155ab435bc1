"""How a led swarm fared."""

from collections.abc import Callable

from srpg.gui.screen import Screen
from srpg.gui.swarm.field_screen import FieldScreen
from srpg.gui.swarm.panels import draw_population
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, GOOD, MUTED, PANEL
from srpg.swarm.score import POINTS, Feats

_FEATS = ("Seconds survived", "Foes felled", "Beacons used")


class Result(Screen):
    """`best` is the record before this game, or None if the game does not count."""

    overlay = True

    def __init__(self, field: FieldScreen, feats: Feats, best: int | None, again: Callable[[], object]) -> None:
        super().__init__(field.app)
        self._field, self._feats, self._best, self._again = field, feats, best, again
        self._is_record = best is not None and feats.score > best
        self.app.sound.play("victory" if self._is_record else "defeat")

    def back(self) -> None:
        self.app.pop(self._field)

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(280, 196, "A new best!" if self._is_record else "Your band is scattered")
        y = area.y
        for label, count, points in zip(_FEATS, self._feats, POINTS, strict=True):
            ui.text(label, area.x + 4, y)
            ui.text(f"{count} × {points}", area.right - 60, y, MUTED, "right")
            ui.text(str(count * points), area.right - 4, y, align="right")
            y += ROW - 2
        ui.fill(Rect(area.x, y + 1, area.width, 1), PANEL[3])
        ui.text("Score", area.x + 4, y + 5, GOLD, face="heading")
        ui.text(
            str(self._feats.score), area.right - 4, y + 5, GOOD if self._is_record else GOLD, "right", face="heading"
        )
        if self._best:
            ui.text(f"Best before: {self._best}", area.right - 60, y + 8, MUTED, "right")
        plot = Rect(area.x + 1, y + 29, area.width - 2, area.bottom - y - 54)
        draw_population(ui, plot, self._field.run.censuses, self._field.looks)
        ui.buttons(area, [("Lead again", self._lead_again), ("Leave", self.back)])

    def _lead_again(self) -> None:
        self.back()
        self._again()
