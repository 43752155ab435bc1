"""The mouse, keys and gamepad: each works the interface's pointer, or else goes to the top screen."""

from typing import TYPE_CHECKING

from srpg.controls.settings import Action
from srpg.gui.focus import DIRECTIONS, Focus
from srpg.gui.screen import WindowPoint
from srpg.gui.ui import Spot

if TYPE_CHECKING:
    from srpg.gui.app import App

HURRY = 4
_REPEAT_AFTER, _REPEAT_EVERY = 0.28, 0.06
_EDITING_KEYS = ("BACKSPACE", "DELETE", "LEFT", "RIGHT")


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.mouse: WindowPoint | None = None  # None while keys or a gamepad are in use
        self.focus = Focus()
        self.pointed_since = 0.0
        self.held: dict[Action, float] = {}  # when each next repeats
        self._held_keys: dict[str, float] = {}  # the same, for keys that a text field took
        self._dragged = ""  # the label of the spot that the mouse holds

    @property
    def pointer(self) -> tuple[int, int] | None:
        """In the interface's pixels."""
        scale = self._app.scale
        return (self.mouse[0] // scale, self.mouse[1] // scale) if self.mouse else self.focus.point

    @property
    def hurry(self) -> int:
        """How many times as fast a game should run."""
        return HURRY if "hurry" in self.held else 1

    def repeat_held(self) -> None:
        app = self._app
        for action, due in list(self.held.items()):
            if action in DIRECTIONS and app.now >= due:
                self.held[action] = app.now + _REPEAT_EVERY
                self._perform(action)
        for name, due in self._held_keys.items():
            if app.now >= due and app.screens and app.top.takes_text:
                self._held_keys[name] = app.now + _REPEAT_EVERY
                app.top.key(name)

    def let_go(self) -> None:
        """The window will not hear of releases while another has the keyboard."""
        self.held.clear()
        self._held_keys.clear()
        self._dragged = ""

    def mouse_move(self, point: WindowPoint | None) -> None:
        """None when it leaves the window."""
        app = self._app
        if not app.screens:
            return
        ui = app.layout
        before, self.mouse = ui.spot_at(ui.pointer), point
        ui.pointer = self.pointer
        if point and (held := next((spot for spot in ui.spots if spot.drags and spot.label == self._dragged), None)):
            self._act_on(held)
            app.outdate_layout()
            return
        spot = ui.spot_at(ui.pointer)
        if (spot and spot.rect) != (before and before.rect):
            self.pointed_since = app.now
            app.sound.play("cursor" if spot and spot.action else "")
        if point and spot is None:
            app.top.hover(point)

    def mouse_press(self, point: WindowPoint, *, right: bool = False) -> None:
        app, self._dragged = self._app, ""
        self.mouse_move(point)
        if not app.screens:
            return
        if right:
            app.top.right_click(point)
        elif spot := self._activate():
            self._dragged = spot.label
        else:
            app.top.click(point)
        app.outdate_layout()

    def mouse_release(self) -> None:
        app, self._dragged = self._app, ""
        if app.screens:
            app.top.release()
        app.outdate_layout()

    def mouse_scroll(self, notches: int) -> None:
        app = self._app
        if not app.screens:
            return
        ui = app.layout
        lists = [scroller for area, _, scroller in ui.lists if area.holds(ui.pointer) or len(ui.lists) == 1]
        if lists:
            lists[-1].scroll(-notches)
        else:
            app.top.scroll(notches)
        app.outdate_layout()

    def key_down(self, name: str) -> None:
        app = self._app
        if name in _EDITING_KEYS and app.screens and app.top.takes_text:
            self._held_keys[name] = app.now + _REPEAT_AFTER
        if app.screens and not app.top.key(name) and (action := app.settings.action_of(name)):
            self.action_down(action)
        app.outdate_layout()

    def key_up(self, name: str) -> None:
        self._held_keys.pop(name, None)
        if action := self._app.settings.action_of(name):
            self.action_up(action)

    def type(self, text: str) -> None:
        """The key that opens a screen also arrives as text, so a screen gets none before its first frame."""
        app = self._app
        if app.screens and app.top is app.last_updated:
            app.top.type(text)

    def action_down(self, action: Action) -> None:
        self.held[action] = self._app.now + _REPEAT_AFTER
        self._perform(action)

    def action_up(self, action: Action) -> None:
        self.held.pop(action, None)

    def _perform(self, action: Action) -> None:
        app = self._app
        if not app.screens:
            return
        if self.mouse and (action in DIRECTIONS or action == "confirm"):
            # Keys take over from the spot under the mouse, or else from the screen's first choice.
            spot = app.layout.spot_at(self.pointer)
            self.focus.take_over(app.layout, self.pointer if spot and spot.focusable else None)
            self.mouse = None
        app.outdate_layout()
        ui = app.layout
        if action == "full screen":
            app.change_settings(full_screen=not app.settings.full_screen)
        elif app.top.press(action):
            pass
        elif action == "confirm":
            self._activate()
        elif action in DIRECTIONS and self.focus.step(ui, *DIRECTIONS[action]):
            self.pointed_since = app.now
            app.sound.play("cursor")
        app.outdate_layout()

    def _activate(self) -> Spot | None:
        ui = self._app.layout
        spot = ui.spot_at(ui.pointer)
        if spot and spot.action:
            self.pointed_since = self._app.now
            self._app.sound.play(spot.sound)
            self._act_on(spot)
        return spot

    def _act_on(self, spot: Spot) -> None:
        if spot.action:
            with self._app.reporting():
                spot.action()
