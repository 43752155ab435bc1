"""What is on show at this moment. Animations change it, and the theatre draws it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from srpg.controls.settings import Settings
from srpg.core.palette import Colour
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.clock import Animation, Clock
from srpg.gui.theatre.camera import Camera
from srpg.gui.ui import Ui
from srpg.paint.animation import Sheet
from srpg.paint.field import Field, Pose
from srpg.paint.overlays import Point
from srpg.tactics.state import Position

POPUP_SECONDS = 0.9
_SHAKES = ((1, 1), (-1, 0), (1, -1), (-1, 1), (0, -1))


class Card(Protocol):
    """A banner, panel or conversation in front of the map."""

    def draw(self, ui: Ui) -> None: ...


@dataclass(frozen=True)
class Popup:
    text: str
    colour: Colour
    place: Callable[[], Point]  # in the window's pixels
    since: float


@dataclass(frozen=True)
class Flourish:
    """An effect's animation at a spot, starting at `since` milliseconds."""

    sheet: Sheet
    at: Point
    since: float
    mirrored: bool = False


class Stage:
    def __init__(self, app: App, field: Field, camera: Camera, position: Position) -> None:
        self.app = app
        self.field = field
        self.camera = camera
        self.position = position
        self.clock = Clock()
        self.poses: dict[str, Pose] = {}
        self.popups: list[Popup] = []
        self.flourishes: list[Flourish] = []
        self.card: Card | None = None
        self.target: Pos | None = None
        self.skipping = False
        self.unattended = False  # nobody is there to dismiss anything, as in a replay
        self.nudged = False  # the player has clicked or pressed confirm
        self._shake_until = 0.0
        self._shake_size = 0

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def animations(self) -> str:
        return "off" if self.skipping else self.settings.animations

    def sound(self, *names: str) -> None:
        if not self.skipping:
            self.app.sound.play(*names)

    def pause(self, seconds: float) -> Animation:
        """A moment for the eye to catch up: brief with animations off, and none when skipping."""
        yield from self.clock.wait(0 if self.skipping else seconds / 3 if self.animations == "off" else seconds)

    def look_at(self, *tiles: Pos) -> Animation:
        self.camera.reveal(tiles, at_once=self.animations == "off")
        for _ in self.clock.over(0.6):
            if self.camera.is_settled:
                break
            yield

    def await_nudge(self, seconds: float) -> Animation:
        """Until the player clicks, or the time is up."""
        self.nudged = False
        for _ in self.clock.over(seconds):
            if self.nudged:
                break
            yield

    def shake(self, size: int) -> None:
        if self.settings.shake:
            self._shake_until, self._shake_size = self.clock.now + 0.08 + 0.05 * size, size

    @property
    def tremor(self) -> tuple[int, int]:
        x, y = _SHAKES[self.clock.ms // 30 % len(_SHAKES)] if self.clock.now < self._shake_until else (0, 0)
        return x * self._shake_size, y * self._shake_size

    def pop_up(self, text: str, colour: Colour, place: Callable[[], Point]) -> None:
        live = [popup for popup in self.popups if self.clock.now - popup.since < POPUP_SECONDS]
        self.popups = [
            *(popup for popup in live if popup.place() != place()),
            Popup(text, colour, place, self.clock.now),
        ]

    def pop_up_at(self, pos: Pos, text: str, colour: Colour) -> None:
        x, y = self.field.layout.centre(pos)
        self.pop_up(text, colour, lambda: self.camera.to_window((x, y - self.field.tile * 0.8)))

    def flourish(self, pos: Pos, *names: str) -> Sheet:
        sheet, (x, y) = self.app.assets.effect(*names), self.field.layout.centre(pos)
        if self.animations != "off":
            self.flourishes = [*self.flourishes[-6:], Flourish(sheet, (x, y + 6 * self.field.weight), self.clock.ms)]
        return sheet

    def clear(self, position: Position) -> None:
        self.position, self.card, self.target, self.skipping = position, None, None, False
        self.poses, self.popups, self.flourishes = {}, [], []
