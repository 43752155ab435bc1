"""Short messages at the top of the window, which go away by themselves."""

from typing import NamedTuple

from srpg.core import palette
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect, team_tones
from srpg.paint.colours import PANEL
from srpg.paint.text import LINE, text_width, wrapped

_MOST_SHOWN, _MOST_LINES = 3, 8


class _Notice(NamedTuple):
    text: str
    until: float
    is_problem: bool


class Notices:
    def __init__(self) -> None:
        self._notices: list[_Notice] = []
        self.standing = ""  # a problem that shows until it is put right

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._notices]

    def add(self, text: str, now: float, *, is_problem: bool = False) -> bool:
        """False if it was showing already."""
        others = [notice for notice in self._notices if notice.text != text and notice.until > now]
        is_new = not any(notice.text == text and notice.until > now for notice in self._notices)
        seconds = (6 if is_problem else 1.2) + min(len(text), 300) / 25
        self._notices = [*others, _Notice(text, now + seconds, is_problem)][-_MOST_SHOWN:]
        return is_new

    def drop_news(self) -> None:
        self._notices = [notice for notice in self._notices if notice.is_problem]

    def draw(self, ui: Ui) -> None:
        y = 22
        standing = [_Notice(self.standing, ui.now + 1, True)] if self.standing else []
        for notice in (notice for notice in (*standing, *self._notices) if notice.until > ui.now):
            lines = wrapped(notice.text[:2000], ui.bounds.width - 60)[:_MOST_LINES]
            width = max(map(text_width, lines)) + 20
            rect = Rect((ui.bounds.width - width) // 2, y - ui.slide(notice.text), width, len(lines) * LINE + 10)
            ui.panel(rect, team_tones(palette.RED) if notice.is_problem else PANEL)
            for row, line in enumerate(lines):
                ui.text(line, rect.x + 10, rect.y + 4 + row * LINE)
            y += rect.height + 2
