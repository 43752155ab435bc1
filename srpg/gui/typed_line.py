"""A line to type on, under a transcript: the command line and chat are both made of this."""

from collections import deque
from collections.abc import Callable, Sequence

from srpg.console.answer import Line, Tone
from srpg.core.errors import printable
from srpg.core.palette import Colour
from srpg.gui.app import App
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.text_field import TextField
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, GOOD, MUTED, SKY, WHITE
from srpg.paint.text import LINE, text_width, wrapped

FIELD_HEIGHT = 18
_LINES_KEPT = 200
_GUTTER, _LEAST_ROOM = 8, 110
_COLOURS: dict[Tone, Colour] = {"muted": MUTED, "heading": GOLD, "bad": BAD, "player": SKY, "enemy": BAD, "ally": GOOD}

_Piece = tuple[int, str, Colour]


class Transcript:
    def __init__(self) -> None:
        self.scroller = Scroller()
        self._lines: deque[list[_Piece]] = deque(maxlen=_LINES_KEPT)
        self._rows: tuple[int, list[list[_Piece]]] | None = None

    @property
    def texts(self) -> list[str]:
        return [" ".join(text.strip() for _, text, _ in line) for line in self._lines]

    def add(self, lines: Sequence[Line]) -> None:
        """Cells that were padded into columns are aligned again, since the font is proportional."""
        columns: dict[int, int] = {}
        for line in lines:
            for index, span in enumerate(line):
                if span.text.endswith("  "):
                    columns[index] = max(columns.get(index, 0), text_width(span.text.rstrip()) + _GUTTER)
        for line in lines:
            x, pieces = 0, []
            for index, span in enumerate(line):
                pieces.append((x, text := printable(span.text[:1000]).rstrip(), _COLOURS.get(span.tone, WHITE)))
                x += columns[index] if span.text.endswith("  ") else text_width(f"{text} ")
            self._lines.append(pieces)
        self._rows = None

    def rows(self, width: int) -> list[list[_Piece]]:
        """Whenever they are laid out anew, the newest are scrolled to."""
        if self._rows is None or self._rows[0] != width:
            self._rows = width, [row for line in self._lines for row in _wrapped(line, width - 12)]
            self.scroller.first = len(self._rows[1])
        return self._rows[1]

    def draw(self, ui: Ui, area: Rect) -> None:
        rows = self.rows(area.width)
        for index, rect in ui.rows(area, len(rows), self.scroller, LINE):
            for x, text, colour in rows[index]:
                if x < rect.width - _GUTTER:
                    ui.text(text, rect.x + x, rect.y, colour, width=rect.width - x)


def _wrapped(line: list[_Piece], width: int) -> list[list[_Piece]]:
    """Only the last piece wraps: under itself, or from the margin if it has too little room."""
    if not line:
        return []
    *first, (x, text, colour) = line
    if x + text_width(text) <= width:
        return [line]
    if width - x < _LEAST_ROOM:
        return [first, *([(_GUTTER, part, colour)] for part in wrapped(text, width - _GUTTER))]
    return [[*(() if index else first), (x, part, colour)] for index, part in enumerate(wrapped(text, width - x))]


class TypedLine(Screen):
    """Enter gives the line to `accept`. Up and Down recall earlier ones, and Page Up and Page Down scroll."""

    overlay = takes_text = True

    def __init__(self, app: App, transcript: Transcript, accept: Callable[[str], object], longest: int, hint: str):
        super().__init__(app)
        self.transcript, self._accept, self._hint = transcript, accept, hint
        self.field = TextField(longest=longest)
        self._earlier: list[str] = []
        self._recalled = 0

    def key(self, name: str) -> bool:
        if name == "ENTER":
            self.enter()
        elif name == "ESCAPE":
            self.back()
        elif name in ("UP", "DOWN"):
            self._recalled = max(0, min(len(self._earlier), self._recalled + (1 if name == "UP" else -1)))
            self.field.put(self._earlier[-self._recalled] if self._recalled else "")
        elif name in ("PAGEUP", "PAGEDOWN"):
            self.transcript.scroller.scroll(-4 if name == "PAGEUP" else 4)
        return self.field.key(name) or name in ("ENTER", "ESCAPE")

    def type(self, text: str) -> None:
        self.field.type(text)

    def enter(self) -> None:
        line, self._recalled = self.field.text.strip(), 0
        self.field.put("")
        if line:
            self._earlier.append(line)
            with self.app.reporting():
                self._accept(line)

    def click(self, point: WindowPoint) -> None:
        self.back()

    def draw_in(self, ui: Ui, area: Rect) -> None:
        field = Rect(area.x, area.bottom - FIELD_HEIGHT, area.width, FIELD_HEIGHT)
        self.transcript.draw(ui, Rect(area.x + 4, area.y, area.width - 4, area.height - FIELD_HEIGHT - 2))
        self.field.draw(ui, field)
        if not self.field.text:
            ui.text(self._hint, field.x + 9, field.y + 3, FAINT, width=field.width - 14)

    def draw_docked(self, ui: Ui, bounds: Rect) -> None:
        """Along the bottom of `bounds`, and no higher than its lines need."""
        width = min(bounds.width, 420)
        rows = min(len(self.transcript.rows(width - 16)), max(4, bounds.height * 2 // 5 // LINE))
        height = rows * LINE + FIELD_HEIGHT + 14
        panel = Rect(bounds.x, bounds.bottom - height + ui.slide("typed line"), width, height)
        ui.panel(panel)
        ui.block(panel)
        self.draw_in(ui, panel.inset(6))
