"""What `srpg check` says of the map that is being edited."""

from collections.abc import Callable, Sequence
from functools import partial

from srpg.controls import words
from srpg.core.errors import Fault, errors_among, printable
from srpg.core.palette import Colour
from srpg.core.wording import counted
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.ui import Scroller, Tip, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, GOOD, MUTED
from srpg.paint.text import LINE

_ROW = 2 * LINE + 5


def verdict(faults: Sequence[Fault]) -> tuple[str, Colour]:
    errors = len(errors_among(faults))
    count, word, colour = (errors, "error", BAD) if errors else (len(faults), "warning", GOLD)
    return (counted(count, word), colour) if count else ("No faults", GOOD)


def sentence(fault: Fault) -> str:
    return printable(words.sentence(fault.cause)).replace("`", "")


def advice(fault: Fault) -> str:
    return printable(fault.remedy).replace("`", "")


class Findings(Screen):
    overlay = True

    def __init__(self, app: App, faults: Sequence[Fault], show: Callable[[Fault], object]) -> None:
        super().__init__(app)
        self._faults, self._show = faults, show
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(410, max(1, min(7, len(self._faults))) * _ROW + 40, "Findings", self.back)
        if not self._faults:
            ui.text("Nothing is wrong with this map.", area.centre[0], area.y + 8, GOOD, "centre")
        for index, rect in ui.rows(area, len(self._faults), self._scroller, _ROW):
            fault = self._faults[index]
            tip = Tip(f"{sentence(fault)} {advice(fault)}", printable(fault.place))
            if ui.spot(rect, partial(self._go_to, fault), tip, label=fault.cause):
                ui.highlight(rect)
            ui.fill(Rect(rect.x + 2, rect.y + 3, 2, rect.height - 6), verdict([fault])[1])
            ui.text(sentence(fault), rect.x + 9, rect.y + 2, width=rect.width - 12)
            ui.text(advice(fault), rect.x + 9, rect.y + 2 + LINE, MUTED, width=rect.width - 12)

    def _go_to(self, fault: Fault) -> None:
        self.app.pop(self)
        self._show(fault)
