"""Small questions and menus that open over another screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from srpg.gui.app import App
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.text import LINE, text_width, wrapped

_TEXT_WIDTH = 280


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None  # None if it is greyed
    tip: str = ""
    detail: str = ""


class _Dialog(Screen):
    overlay = True

    def _closing(self, action: Callable[[], object] | None) -> Callable[[], object] | None:
        def close_then_act() -> None:
            self.app.pop(self)
            if action:
                action()

        return close_then_act if action else None


class Question(_Dialog):
    """Stepping back chooses nothing. Put the harmless answer first, since the keyboard starts there."""

    def __init__(self, app: App, heading: str, text: str, answers: Sequence[tuple[str, Callable[[], object]]]) -> None:
        super().__init__(app)
        self._heading, self._text, self._answers = heading, text[:1200], answers

    def draw(self, ui: Ui) -> None:
        height = len(wrapped(self._text, _TEXT_WIDTH)) * LINE
        area = ui.dialog(_TEXT_WIDTH + 20, height + 66, self._heading)
        ui.paragraph(self._text, area.x, area.y, _TEXT_WIDTH)
        ui.buttons(area, [(label, self._closing(action)) for label, action in self._answers])


def do_nothing() -> None:
    """For an answer that only closes its question."""


class ChoiceMenu(_Dialog):
    def __init__(self, app: App, heading: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self._heading, self._choices = heading, choices
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        widths = [text_width(choice.label + choice.detail) + 52 for choice in self._choices]
        width = max(text_width(self._heading, "heading") + 68, *widths)
        area = ui.dialog(width, len(self._choices) * ROW + 40, self._heading, self.back)
        ui.block(area.inset(-10)._replace(y=area.y - 4))
        for index, rect in ui.rows(area, len(self._choices), self._scroller):
            label, action, tip, detail = self._choices[index]
            ui.row(rect, label, self._closing(action), detail, tip, enabled=action is not None)

    def click(self, point: WindowPoint) -> None:
        self.press("cancel")
