"""The story between battles: a chapter's title card, and its scenes."""

from collections.abc import Callable, Sequence

from PIL import Image

from srpg.controls.settings import Action
from srpg.core import palette
from srpg.gui.app import App
from srpg.gui.clock import eased
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.theatre.conversation import Conversation
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect, mix
from srpg.paint.colours import GOLD, INK, PANEL, WHITE
from srpg.paint.recolour import enlarged
from srpg.paint.text import shortened, text_image, text_width
from srpg.tactics.script import Say

_CARD_SECONDS = 3.0
_PLAIN_SCENE = "camp"


def backdrop(app: App, *names: str) -> Layer:
    return Layer.covering(app.assets.image(app.assets.first("scenes", *names, _PLAIN_SCENE)), app.size)


def night(app: App) -> Layer:
    """A dark ground for words, a little lighter across the middle."""
    picture = Image.new("RGBA", (80, 45))
    for y in range(picture.height):
        picture.paste(mix(PANEL[1], INK, min(1, abs(y - 22) / 20)), (0, y, picture.width, y + 1))
    return Layer.covering(picture, app.size)


def draw_grand(ui: Ui, text: str, y: int) -> None:
    """A centred heading, at twice the size where that fits."""
    room = ui.bounds.width - 16
    words = text_image(shortened(text, room, "heading"), WHITE, "heading", outlined=True)
    words = enlarged(words, 2 if 2 * text_width(text, "heading") <= room else 1)
    ui.blit(words, (ui.bounds.width - words.width) // 2, y - words.height // 2)


def draw_rule(ui: Ui, x: int, y: int, reach: int) -> None:
    """A gold line with a lozenge at `x`, its middle."""
    ui.fill(Rect(x - reach, y, 2 * reach + 1, 1), palette.GOLD[1])
    ui.fill(Rect(x - reach // 2, y, reach + 1, 1), palette.GOLD[2])
    for row in range(-3, 4):
        half = 3 - abs(row)
        ui.fill(Rect(x - half, y + row, 2 * half + 1, 1), palette.GOLD[3 if row < 0 else 2])


class CampaignScreen(Screen):
    """It is shown with a campaign's sprites and sounds, which the title screen must not keep."""

    def close(self) -> None:
        if len(self.app.screens) == 1:
            self.app.use_assets()


class Pageant(CampaignScreen):
    """Something to watch. A click moves it along, and stepping back skips it."""

    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then
        self.seconds = 0.0

    @property
    def music(self) -> str:
        return "story"

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def advance(self) -> None:
        self.back()

    def back(self) -> None:
        self.app.pop(self)
        with self.app.reporting():
            self._then()

    def click(self, point: WindowPoint) -> None:
        self.advance()

    def press(self, action: Action) -> bool:
        if action == "confirm":
            self.advance()
        return action == "confirm" or super().press(action)


class TitleCard(Pageant):
    def __init__(self, app: App, number: str, title: str, then: Callable[[], object]) -> None:
        super().__init__(app, then)
        self._number, self._title = number, title

    def scenery(self) -> Layer:
        return night(self.app)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.seconds > _CARD_SECONDS:
            self.back()

    def draw(self, ui: Ui) -> None:
        x, y = ui.bounds.centre
        ui.text(self._number, x, y - 52, GOLD, "centre", face="heading")
        for side in (-28, 26):
            draw_rule(ui, x, y + side, round(170 * eased(self.seconds / 0.9)))
        draw_grand(ui, self._title, y)
        ui.fill(ui.bounds, INK, round(255 * (1 - eased(min(self.seconds, _CARD_SECONDS - self.seconds) / 0.6))))


class StoryScene(Pageant):
    """Scenes in a row. One that names no backdrop keeps the one before."""

    def __init__(self, app: App, scenes: Sequence[Say], then: Callable[[], object]) -> None:
        super().__init__(app, then)
        self._waiting = list(scenes)
        self._backdrop = ""
        self._talk = self._next()

    def _next(self) -> Conversation:
        scene = self._waiting.pop(0)
        self._backdrop = scene.scene or self._backdrop
        return Conversation(self.app, scene.lines)

    def scenery(self) -> Layer:
        return backdrop(self.app, self._backdrop)

    def update(self, seconds: float) -> None:
        self._talk.update(seconds)
        if self._talk.is_over and self._waiting:
            self._talk = self._next()
        elif self._talk.is_over:
            self.back()

    def advance(self) -> None:
        self._talk.advance()

    def press(self, action: Action) -> bool:
        if action in ("info", "up"):
            self._talk.open_backlog()
        elif action in ("cancel", "menu"):
            self._talk.skip()
        else:
            return super().press(action)
        return True

    def right_click(self, point: WindowPoint) -> None:
        self.advance()

    def draw(self, ui: Ui) -> None:
        self._talk.draw(ui)
