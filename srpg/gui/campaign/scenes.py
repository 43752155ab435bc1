"""The story between battles: its scenes, and what all its screens share."""

from collections.abc import Callable, Sequence

from PIL import Image

from srpg.controls.settings import Action
from srpg.gui.app import App
from srpg.gui.clock import eased
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.theatre.conversation import Conversation
from srpg.gui.ui import Ui
from srpg.tactics.script import Say

_DISSOLVE_SECONDS = 0.6
_PLAIN_SCENE = "camp"


def backdrop(app: App, *names: str) -> Layer:
    return Layer.covering(app.assets.image(app.assets.first("scenes", *names, _PLAIN_SCENE)), app.size)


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


class StoryScene(Pageant):
    """Scenes in a row. One that names no backdrop keeps the one before."""

    def __init__(self, app: App, scenes: Sequence[Say], then: Callable[[], object]) -> None:
        super().__init__(app, then)
        self._waiting = list(scenes)
        self._backdrop = self._backdrop_before = scenes[0].scene
        self._talk = self._next()

    def _next(self) -> Conversation:
        scene = self._waiting.pop(0)
        self._backdrop_before, self._backdrop = self._backdrop, scene.scene or self._backdrop
        self.seconds = 0
        return Conversation(self.app, scene.lines)

    def scenery(self) -> Layer:
        """One backdrop dissolves into the next, if they are of a size."""
        before, now = backdrop(self.app, self._backdrop_before), backdrop(self.app, self._backdrop)
        if self.seconds >= _DISSOLVE_SECONDS or before.image.size != now.image.size:
            return now
        return now._replace(image=Image.blend(before.image, now.image, eased(self.seconds / _DISSOLVE_SECONDS)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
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
