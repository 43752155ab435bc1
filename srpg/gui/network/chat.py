"""Chat, over a match."""

from collections.abc import Callable
from functools import partial

from srpg.console.network_words import say
from srpg.gui.app import App
from srpg.gui.network.attendance import Attendance
from srpg.gui.typed_line import TypedLine
from srpg.gui.ui import Ui
from srpg.net.protocol import LONGEST_CHAT
from srpg.paint.canvas import Rect


class Chat(TypedLine):
    """`run_beneath` keeps the screen below going, and `bounds` is the part of it that may be covered."""

    def __init__(
        self,
        app: App,
        attendance: Attendance,
        run_beneath: Callable[[float], object] = lambda _seconds: None,
        bounds: Callable[[Ui], Rect] = lambda ui: ui.bounds.inset(3),
    ) -> None:
        hint = "Type to chat. Escape closes."
        super().__init__(app, attendance.chat, partial(say, attendance.guest), LONGEST_CHAT, hint)
        self._run_beneath, self._bounds = run_beneath, bounds

    def update(self, seconds: float) -> None:
        self._run_beneath(seconds)

    def draw(self, ui: Ui) -> None:
        self.draw_docked(ui, self._bounds(ui))
