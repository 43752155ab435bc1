"""The panel at the side: the tools, what each can put down, and what is under the cursor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from srpg.core import palette
from srpg.gui.editor.swatches import SIDE
from srpg.gui.editor.tools import Tool
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.text import LINE, wrapped

WIDTH = 112
_COLUMNS, _PITCH, _TAB_HEIGHT = 5, SIDE + 2, 16

Note = tuple[str, object]
"""A line about the map. One with no figure is a heading."""


class Palette:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self.tools, self.tool = tools, tools[0]
        self._scroller = Scroller()

    def take(self, tool: Tool) -> None:
        self.tool = tool

    def step_choice(self, way: int) -> None:
        keys = list(self.tool.swatches())
        self.tool.choice = keys[(keys.index(self.tool.choice) + way) % len(keys)]

    def step_mode(self) -> None:
        if modes := self.tool.modes:
            self.tool.mode = modes[(modes.index(self.tool.mode) + 1) % len(modes)]

    def draw(self, ui: Ui, rect: Rect, notes: Sequence[Note]) -> None:
        ui.fill(rect, INK)
        ui.panel(rect)
        ui.block(rect)
        area, tool = rect.inset(6), self.tool
        for index, (each, tab) in enumerate(zip(self.tools, _thirds(area, area.y), strict=True), 1):
            ui.button(tab, each.name, partial(self.take, each), f"Key {index}", lit=each is tool, focusable=False)
        y = self._draw_swatches(ui, Rect(area.x, area.y + _TAB_HEIGHT + 4, area.width, 6 * _PITCH))
        ui.text(tool.swatches()[tool.choice].name, area.centre[0], y + 2, GOLD, "centre", width=area.width)
        y += LINE + 4
        for mode, tab in zip(tool.modes, _thirds(area, y), strict=False):
            ui.button(tab, mode, partial(setattr, tool, "mode", mode), lit=mode == tool.mode, focusable=False)
        y += _TAB_HEIGHT + 4 if tool.modes else 0
        self._draw_notes(ui, Rect(area.x, y, area.width, area.bottom - y), notes)

    def _draw_swatches(self, ui: Ui, area: Rect) -> int:
        """Returns where they end. A campaign with more jobs than fit gets a scroll bar."""
        entries, bottom, chosen = list(self.tool.swatches().items()), area.y, None
        columns = _COLUMNS - (len(entries) > _COLUMNS * area.height // _PITCH)
        for row, line in ui.rows(area, -(-len(entries) // columns), self._scroller, _PITCH):
            for column, (key, (name, picture, tip)) in enumerate(entries[row * columns : (row + 1) * columns]):
                cell = Rect(line.x + column * _PITCH, line.y, _PITCH, _PITCH)
                choose = partial(setattr, self.tool, "choice", key)
                is_hot = ui.spot(cell, choose, replace(tip, heading=name), focusable=False, sound="cursor", label=name)
                ui.well(cell, PANEL[3] if is_hot else PANEL[2])
                ui.blend(picture, *cell.centred(*picture.size)[:2])
                if key == self.tool.choice:
                    chosen = cell
                elif is_hot:
                    _frame(ui, cell, WHITE)
            bottom = line.bottom
        if chosen:
            for grow, colour in ((2, INK), (1, palette.GOLD[3]), (0, palette.GOLD[1])):
                _frame(ui, chosen.inset(-grow), colour)
        # The wheel zooms the map, unless it is over a list that has somewhere to go.
        if not (self._scroller.most and area.holds(ui.pointer)):
            ui.lists.pop()
        return bottom

    def _draw_notes(self, ui: Ui, area: Rect, notes: Sequence[Note]) -> None:
        ui.well(area)
        inner = area.inset(4, 2)
        fitting, hint = inner.height // LINE, wrapped(self.tool.hint, inner.width)
        for row, (label, figure) in enumerate(notes[:fitting]):
            y = inner.y + row * LINE
            taken = ui.text(str(figure), inner.right, y, WHITE, "right")
            ui.text(label, inner.x, y, WHITE if figure == "" else MUTED, width=inner.width - taken)
        if fitting > len(hint) + len(notes):
            top = inner.bottom - len(hint) * LINE - 1
            ui.fill(Rect(inner.x, top - 4, inner.width, 1), PANEL[2])
            ui.paragraph(self.tool.hint, inner.x, top, inner.width, MUTED)


def _thirds(area: Rect, y: int) -> list[Rect]:
    width = (area.width + 2) // 3
    return [Rect(area.x + index * (width - 1), y, width, _TAB_HEIGHT) for index in range(3)]


def _frame(ui: Ui, rect: Rect, colour: palette.Colour) -> None:
    for x, y in ((rect.x, rect.y), (rect.right - 1, rect.bottom - 1)):
        ui.fill(Rect(rect.x, y, rect.width, 1), colour)
        ui.fill(Rect(x, rect.y, 1, rect.height), colour)
