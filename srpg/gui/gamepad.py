"""Gamepads send the same actions as keys."""

from contextlib import suppress
from typing import Any, Protocol

from srpg.controls.settings import Action
from srpg.gui.app import App

BUTTONS: dict[str, Action] = {
    "a": "confirm",
    "b": "cancel",
    "x": "info",
    "y": "danger",
    "leftshoulder": "previous",
    "rightshoulder": "next",
    "start": "menu",
    "back": "rewind",
    "leftstick": "zoom out",
    "rightstick": "zoom in",
}
_THRESHOLD = 0.55


class _Tilt(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


class Gamepad:
    """Its methods are pyglet's controller events."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._active: dict[str, set[Action]] = {}

    def on_button_press(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._app.input.action_down(BUTTONS[button])

    def on_button_release(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._app.input.action_up(BUTTONS[button])

    def on_dpad_motion(self, controller: object, tilt: _Tilt) -> None:
        self._steer("dpad", tilt)

    def on_stick_motion(self, controller: object, stick: str, tilt: _Tilt) -> None:
        if stick == "leftstick":
            self._steer(stick, tilt)
        else:
            leans: dict[Action, float] = {"rotate left": -tilt.x, "rotate right": tilt.x}
            self._lean(stick, leans)

    def on_trigger_motion(self, controller: object, trigger: str, pull: float) -> None:
        self._hold(trigger, {"hurry"} if pull > _THRESHOLD else set())

    def _steer(self, source: str, tilt: _Tilt) -> None:
        leans: dict[Action, float] = {"left": -tilt.x, "right": tilt.x, "up": tilt.y, "down": -tilt.y}
        self._lean(source, leans)

    def _lean(self, source: str, leans: dict[Action, float]) -> None:
        self._hold(source, {action for action, lean in leans.items() if lean > _THRESHOLD})

    def _hold(self, source: str, actions: set[Action]) -> None:
        before, self._active[source] = self._active.get(source, set()), actions
        for action in sorted(before - actions):
            self._app.input.action_up(action)
        for action in sorted(actions - before):
            self._app.input.action_down(action)


def connect_gamepads(app: App) -> object:
    """Listen to every gamepad, also those plugged in later. Keep the result: pyglet holds handlers weakly."""
    gamepad = Gamepad(app)

    def connect(controller: Any) -> None:
        with suppress(OSError, DeviceException):
            controller.open()
            controller.push_handlers(gamepad)

    try:
        from pyglet.input import ControllerManager, DeviceException

        manager: Any = ControllerManager()
    except (ImportError, OSError):  # There is none when headless, or with no /dev/input.
        return None
    manager.push_handlers(on_connect=connect)
    for controller in manager.get_controllers():
        connect(controller)
    return manager, gamepad
