"""Typing a line of text, in any script."""

import unicodedata
from collections.abc import Callable

from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, MUTED, PANEL
from srpg.paint.text import LINE, text_width

_LONGEST = 60
_KEYS_LEFT_TO_THE_SCREEN = ("ENTER", "ESCAPE", "F11")


class TextField:
    """Its screen passes on `key` and `type`. The first text is selected, so that typing replaces it."""

    def __init__(self, text: str = "", longest: int = _LONGEST) -> None:
        self.text, self._longest = text[:longest], longest
        self._caret = len(self.text)
        self._is_selected = True

    def type(self, typed: str) -> None:
        if typed := "".join(char for char in typed if unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp")):
            self._replace(self._caret, self._caret, typed)

    def put(self, text: str) -> None:
        """In place of all that is there."""
        self.text, self._caret, self._is_selected = "", 0, False
        self.type(text)

    def key(self, name: str) -> bool:
        """Takes nearly every key, since letters are also bound to actions."""
        caret, end = self._caret, len(self.text)
        moves = {"LEFT": max(0, caret - 1), "RIGHT": min(end, caret + 1), "HOME": 0, "END": end}
        if name in moves:
            self._caret, self._is_selected = moves[name], False
        elif name == "CTRL+A":
            self._caret, self._is_selected = end, True
        elif name == "BACKSPACE":
            self._replace(moves["LEFT"], caret, "")
        elif name == "DELETE":
            self._replace(caret, moves["RIGHT"], "")
        return name not in _KEYS_LEFT_TO_THE_SCREEN

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.well(rect)
        x, y, room, first = rect.x + 5, rect.y + (rect.height - LINE) // 2, rect.width - 18, 0
        while text_width(self.text[first : self._caret]) > room:
            first += 1
        caret = text_width(self.text[first : self._caret])
        if self._is_selected:
            ui.fill(Rect(x - 1, y, caret + 2, LINE), PANEL[3])
        ui.text(self.text[first:], x, y, width=rect.width - 10)
        if ui.now % 1 < 0.6:
            ui.fill(Rect(x + caret, y, 1, LINE), GOLD)

    def _replace(self, start: int, stop: int, new: str) -> None:
        before, after = ("", "") if self._is_selected else (self.text[:start], self.text[stop:])
        before += new[: self._longest - len(before) - len(after)]
        self.text, self._caret, self._is_selected = before + after, len(before), False


class NamePrompt(Screen):
    """Asks for a name. The suggestion stands if nothing is typed, so a mouse or a gamepad alone will do."""

    overlay = takes_text = True

    def __init__(self, app: App, heading: str, suggestion: str, verb: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._heading, self._suggestion, self._verb, self._accept = heading, suggestion, verb, accept
        self.field = TextField(suggestion)

    def key(self, name: str) -> bool:
        if name == "ENTER":
            self._finish()
        elif name == "ESCAPE":
            self.back()
        return self.field.key(name) or self is not self.app.top

    def type(self, text: str) -> None:
        self.field.type(text)

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(300, 106, self._heading)
        ui.text("Type a name, or keep this one.", area.x, area.y, MUTED)
        self.field.draw(ui, Rect(area.x, area.y + 16, area.width, 22))
        ui.buttons(area, [(self._verb, self._finish), ("Cancel", self.back)])

    def _finish(self) -> None:
        self.app.pop(self)
        with self.app.reporting():
            self._accept(self.field.text.strip() or self._suggestion)
