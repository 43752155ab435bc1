"""One page of the game. The app keeps a stack of them, and only the top one gets time and input."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from srpg.controls.settings import Action
from srpg.files.recording import Recording
from srpg.gui.layers import Layer
from srpg.gui.ui import Ui

if TYPE_CHECKING:
    from srpg.gui.app import App

WindowPoint = tuple[int, int]


class Screen:
    overlay = False  # drawn over the screen below, whose scenery and music it keeps
    home_name = ""  # if it has one, leaving a game that was started over it comes back here, and not to the title
    takes_text = False  # so a held key that edits text repeats
    recording: Recording | None = None  # the game on show, for a crash report

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def music(self) -> str:
        return "title"

    def scenery(self) -> Layer:
        return Layer.covering(self.app.assets.image("title/picture"), self.app.size)

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called each frame while it is on top."""

    def idle(self, seconds: float) -> None:
        """Called each frame while an overlay covers it."""

    def press(self, action: Action) -> bool:
        """Returns whether it dealt with the action. If not, directions and `confirm` work the pointer."""
        if action == "cancel":
            self.app.sound.play("cancel")
            self.back()
        return action == "cancel"

    def back(self) -> None:
        self.app.pop(self)

    def click(self, point: WindowPoint) -> None:
        """A left click that no spot took."""

    def release(self) -> None:
        """The left button has come up."""

    def right_click(self, point: WindowPoint) -> None:
        self.press("cancel")

    def hover(self, point: WindowPoint) -> None:
        """The mouse is over no spot."""

    def drag(self, dx: int, dy: int) -> None:
        """With the middle button."""

    def scroll(self, notches: int) -> None:
        """The wheel, over no list. Away from the player is positive."""

    def key(self, name: str) -> bool:
        """A key before it becomes an action. Returns whether it took the key."""
        return False

    def type(self, text: str) -> None:
        """Characters from the keyboard."""

    def drop(self, path: Path) -> bool:
        """A file was dropped on the window. Each screen of the stack is asked, from the top, until one takes it."""
        return False

    def uncovered(self) -> None:
        """The screens over it have closed."""

    def restyle(self) -> None:
        """The settings, or the window's size, have changed."""

    def ask_to_close(self, close: Callable[[], object]) -> None:
        """The player wants to close the window, and this is the home screen. It may ask a question first."""
        close()

    def close(self) -> None:
        """It has left the stack, or the window is closing."""
