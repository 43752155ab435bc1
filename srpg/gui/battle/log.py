"""The battle log."""

from collections.abc import Iterable

from srpg.controls.director import Beat
from srpg.controls.words import narrate
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.ui import Scroller, Ui
from srpg.paint.colours import BAD, GOLD, GOOD, MUTED, WHITE
from srpg.paint.text import LINE, wrapped
from srpg.tactics import events as ev

_COLOURS = {ev.PhaseBegan: GOLD, ev.Ended: GOLD, ev.Fell: BAD, ev.Grew: GOOD, ev.Moved: MUTED, ev.Spoke: MUTED}


class BattleLog(Screen):
    overlay = True

    def __init__(self, app: App, beats: Iterable[Beat]) -> None:
        super().__init__(app)
        self.lines = [
            (row, type(event))
            for event, before, _ in beats
            for text in (_speeches(event) if isinstance(event, ev.Spoke) else [narrate(event, before)])
            for row in wrapped(text, 340)
        ]
        self._scroller = Scroller(len(self.lines))

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(400, 300, "Battle log", self.back)
        for index, rect in ui.rows(area, len(self.lines), self._scroller, LINE):
            text, kind = self.lines[index]
            if ui.spot(rect):
                ui.highlight(rect)
            ui.default = rect
            indent = 2 if kind in (ev.PhaseBegan, ev.Ended) else 22 if kind is ev.Struck else 12
            ui.text(text, rect.x + indent, rect.y, _COLOURS.get(kind, WHITE))


def _speeches(event: ev.Spoke) -> list[str]:
    return [f"{line.speaker}: {line.text}" if line.speaker else line.text for line in event.lines]
