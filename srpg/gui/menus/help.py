"""The help screen."""

from functools import partial

from srpg.controls.settings import ACTIONS
from srpg.gui.app import App
from srpg.gui.menus.help_pages import PAGES
from srpg.gui.screen import Screen
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, PANEL, WHITE
from srpg.paint.text import LINE, wrapped

_TOPICS_WIDTH = 92


class Help(Screen):
    overlay = True

    def __init__(self, app: App, pages: dict[str, tuple[tuple[str, str, str], ...]] = PAGES) -> None:
        super().__init__(app)
        self._pages, self._topic = pages, next(iter(pages))
        self._scroller = Scroller()

    def _open(self, topic: str) -> None:
        self._topic, self._scroller = topic, Scroller()

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(540, 310, "Help", self.back)
        for index, topic in enumerate(self._pages):
            rect = Rect(area.x, area.y + index * ROW, _TOPICS_WIDTH, ROW)
            if topic == self._topic:
                ui.fill(rect, PANEL[0])
            ui.row(rect, topic, partial(self._open, topic))
        page = Rect(area.x + _TOPICS_WIDTH, area.y, area.width - _TOPICS_WIDTH, area.height)
        ui.fill(page, PANEL[0])
        page = page.inset(6, 4)
        lines = self._lines(page.width - 30)
        for index, rect in ui.rows(page, len(lines), self._scroller, LINE):
            text, is_heading, icon = lines[index]
            if ui.spot(rect) and self.app.input.mouse is None:
                ui.text("▶", rect.x - 5, rect.y, GOLD)
            if icon:
                picture = self.app.assets.image(icon)
                ui.blit(picture, rect.x + 8 - picture.width // 2, rect.y + 7 - picture.height // 2)
            ui.text(text, rect.x + 20, rect.y, GOLD if is_heading else WHITE)

    def _lines(self, width: int) -> list[tuple[str, bool, str]]:
        keys = {action.replace(" ", "_"): self.app.settings.key_name(action) for action in ACTIONS}
        lines: list[tuple[str, bool, str]] = []
        for icon, heading, text in self._pages[self._topic]:
            lines += [(heading, True, icon), *((row, False, "") for row in wrapped(text.format(**keys), width))]
            lines.append(("", False, ""))
        return lines[:-1]
