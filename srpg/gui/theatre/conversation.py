"""People talking: portraits that blink and speak, and text that is typed out."""

from collections.abc import Container, Sequence

from srpg.gui.app import App
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, SKY, WHITE
from srpg.paint.recolour import enlarged, mirrored, washed
from srpg.paint.text import LINE, text_width, wrapped
from srpg.tactics.script import Expression, Line

_LETTERS_A_SECOND = 60
_PAGE_LINES, _TEXT_WIDTH = 3, 390
_MOUTHS = (3, 4, 3, 0)
_JOLT_SECONDS = 0.05
_JOLTS = {"angry": ((3, 0), (-3, 0), (2, 0), (-1, 0)), "surprised": ((0, 6), (0, 2), (0, -2), (0, -2))}


def blink(now: float, name: str) -> int:
    """The portrait's cell for someone who is not speaking. Each name blinks at its own moments."""
    moment = int(now * 1000 + sum(name.encode()) * 37) % 3700 // 60
    return (1, 2, 1)[moment] if moment < 3 else 0


class Conversation:
    """Its owner calls `update` and `draw`, passes clicks to `advance`, and stops once `is_over`."""

    def __init__(
        self, app: App, lines: Sequence[Line], scene: str = "", *, unattended: bool = False, foes: Container[str] = ()
    ) -> None:
        """`foes` are the ids of the speakers whose stock portraits take the enemy's colour."""
        self._foes = foes
        self._app, self._scene, self._unattended = app, scene, unattended
        self._lines = lines
        self._pages = [
            (index, rows[start : start + _PAGE_LINES])
            for index, line in enumerate(lines)
            for rows in [wrapped(line.text, _TEXT_WIDTH)]
            for start in range(0, len(rows), _PAGE_LINES)
        ]
        self._page = 0
        self._letters = 0.0

    @property
    def is_over(self) -> bool:
        return self._page >= len(self._pages)

    @property
    def _length(self) -> int:
        return sum(map(len, self._pages[self._page][1]))

    def update(self, seconds: float) -> None:
        if self.is_over:
            return
        before, self._letters = self._letters, self._letters + seconds * _LETTERS_A_SECOND
        if before < self._length and before // 5 != self._letters // 5:
            self._app.sound.play("text")
        if self._unattended and self._letters > self._length * 2 + _LETTERS_A_SECOND:
            self.advance()

    def advance(self) -> None:
        """Finish typing the page, or turn it."""
        if self.is_over:
            return
        if self._letters < self._length:
            self._letters = self._length
        else:
            self._page, self._letters = self._page + 1, 0

    def skip(self) -> None:
        self._page = len(self._pages)

    def open_backlog(self) -> None:
        if not self.is_over:
            self._app.push(Backlog(self._app, self._lines[: self._pages[self._page][0] + 1]))

    def scenery(self) -> Layer | None:
        assets = self._app.assets
        return (
            Layer.covering(assets.image(assets.first("scenes", self._scene)), self._app.size) if self._scene else None
        )

    def draw(self, ui: Ui) -> None:
        if self.is_over:
            return
        index, rows = self._pages[self._page]
        line = self._lines[index]
        box = ui.bounds.centred(_TEXT_WIDTH + 28, _PAGE_LINES * LINE + 22)
        box = box._replace(y=ui.bounds.height - box.height - 6 + ui.slide(self, 16))
        ui.fill(ui.bounds, INK, 0 if self._scene or not line.portrait else round(70 * ui.entrance(self)))
        seats = self._seats(index)
        for side, speaker in enumerate(seats):
            if speaker:
                self._draw_speaker(ui, box, side, speaker, speaker is line)
        ui.panel(box)
        if line.speaker:
            width = min(200, text_width(line.speaker) + 20)
            tag = Rect(box.right - width - 8 if seats[1] is line else box.x + 8, box.y - 13, width, 19)
            ui.panel(tag)
            ui.text(line.speaker, tag.centre[0], tag.y + 3, GOLD, "centre", width=width - 12)
        letters = int(self._letters)
        for number, row in enumerate(rows):
            ui.text(row[: max(0, letters)], box.x + 14, box.y + 10 + number * LINE, WHITE if line.speaker else SKY)
            letters -= len(row)
        if letters >= 0:
            ui.text("▼", box.right - 14, box.bottom - 17 + int(ui.now * 3) % 2, GOLD)
        if not self._unattended:
            top = Rect(ui.bounds.width - 44, 22, 40, 15)
            ui.button(top, "Skip", self.skip, focusable=False)
            ui.button(top._replace(x=top.x - 52, width=48), "Backlog", self.open_backlog, focusable=False)

    def _seats(self, upto: int) -> list[Line | None]:
        """The last line of whoever stands left and right. A newcomer replaces the one who spoke longer ago."""
        seats: list[Line | None] = [None, None]
        side = 1
        for line in self._lines[: upto + 1]:
            if line.portrait:
                taken = [index for index, seat in enumerate(seats) if seat and seat.speaker == line.speaker]
                side = taken[0] if taken else 1 - side
                seats[side] = line
        return seats

    def _draw_speaker(self, ui: Ui, box: Rect, side: int, speaker: Line, is_speaking: bool) -> None:
        is_talking = is_speaking and self._letters < self._length
        cell = _MOUTHS[int(ui.now * 11) % len(_MOUTHS)] if is_talking else blink(ui.now, speaker.speaker)
        team = "enemy" if speaker.unit in self._foes else "player"
        picture = self._app.assets.portrait(speaker.portrait, cell, team, speaker.expression)
        picture = picture if is_speaking else washed(picture, INK, 0.4)
        picture = enlarged(mirrored(picture) if side else picture, 2 if ui.bounds.height >= 300 else 1)
        slide = ui.slide((self, side, speaker.speaker), 24)
        x = box.right - picture.width - 2 + slide if side else box.x + 2 - slide
        across, down = self._jolt(speaker.expression) if is_speaking else (0, 0)
        ui.blit(picture, x + across, box.y - picture.height + 2 + down)

    def _jolt(self, expression: Expression) -> tuple[int, int]:
        """As a page begins, the angry shake and the surprised start."""
        steps = _JOLTS.get(expression, ())
        step = int(self._letters / _LETTERS_A_SECOND / _JOLT_SECONDS)
        return steps[step] if step < len(steps) else (0, 0)


class Backlog(Screen):
    overlay = True

    def __init__(self, app: App, lines: Sequence[Line]) -> None:
        super().__init__(app)
        self._rows = [
            (line.speaker if number == 0 else "", row)
            for line in lines
            for number, row in enumerate(wrapped(line.text, 305))
        ]
        self._scroller = Scroller(len(self._rows))

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(410, 230, "Backlog", self.back)
        for index, rect in ui.rows(area, len(self._rows), self._scroller, LINE):
            ui.spot(rect)
            ui.default = rect
            speaker, row = self._rows[index]
            ui.text(speaker, rect.x, rect.y, GOLD, width=66)
            ui.text(row, rect.x + 70, rect.y)
