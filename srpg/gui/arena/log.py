"""What the bots have printed and done wrong: the last few lines beside the floor, or all of them."""

from collections.abc import Callable, Sequence

from srpg.core.palette import Colour
from srpg.gui.app import App
from srpg.gui.arena.corners import Said
from srpg.gui.arena.looks import TONES
from srpg.gui.screen import Screen
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, PANEL, WHITE
from srpg.paint.text import LINE, wrapped

_COLOURS = {"print": WHITE, "remark": GOLD, "fault": BAD}
_EMPTY = "What a bot file prints or gets wrong shows here."

_Line = tuple[str, str, Colour]  # the seat, the text and its colour


def draw_log(ui: Ui, panel: Rect, log: Sequence[Said], open_all: Callable[[], object]) -> None:
    """The latest fault is never pushed out by prints."""
    area, fitting = panel.inset(7, 4), (panel.height - 8) // LINE
    ui.panel(panel)
    ui.fill(panel.inset(3), PANEL[0])
    ui.spot(panel, open_all, "Read all of it", focusable=False, label="Log")
    fault = [said for said in log if said.note.kind == "fault"][-1:]
    pinned = _lines(fault, area.width)[: max(2, fitting - 1)]
    rest = _lines([said for said in list(log)[-fitting:] if said not in fault], area.width)
    for row, line in enumerate([*pinned, *rest[max(0, len(rest) - fitting + len(pinned)) :]]):
        _draw_line(ui, area.x, area.y + row * LINE, line)


class LogScreen(Screen):
    overlay = True

    def __init__(self, app: App, log: Sequence[Said]) -> None:
        super().__init__(app)
        self._log, self._scroller = log, Scroller(first=2**30)

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(560, 310, "What the bots said", self.back)
        ui.fill(area, PANEL[0])
        lines = _lines(self._log, area.width - 20) or [("", _EMPTY, FAINT)]
        for index, rect in ui.rows(area.inset(4, 2), len(lines), self._scroller, LINE):
            if ui.spot(rect) and self.app.input.mouse is None:
                ui.fill(rect, PANEL[1])
            _draw_line(ui, rect.x, rect.y, lines[index])


def _lines(log: Sequence[Said], width: int) -> list[_Line]:
    return [
        (said.seat, line, _COLOURS[said.note.kind])
        for said in log
        for line in wrapped(f"{said.note} ×{said.times}" if said.times > 1 else str(said.note), width - 5)
    ]


def _draw_line(ui: Ui, x: int, y: int, line: _Line) -> None:
    seat, text, colour = line
    if seat:
        ui.fill(Rect(x - 1, y, 2, LINE), TONES[seat][2])
    ui.text(text, x + 4, y, colour)
