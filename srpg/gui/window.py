"""The arcade window: it shows the app's frames, and passes input on."""

from pathlib import Path

import arcade
import pyglet
from pyglet.window import key, mouse

from srpg.gui.app import App
from srpg.gui.gamepad import connect_gamepads
from srpg.gui.layers import SMALLEST_WINDOW, WINDOW_SIZE
from srpg.gui.projector import Projector

_SAME_KEY = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}


def _key_name(symbol: int) -> str:
    name = key.symbol_string(symbol).removeprefix("_")
    return _SAME_KEY.get(name, name)


def _chord(name: str, modifiers: int) -> str:
    """A letter with Ctrl, or with Command on a Mac, has a name of its own, such as `CTRL+Z`."""
    if len(name) == 1 and modifiers & key.MOD_ACCEL:
        return f"CTRL+{'SHIFT+' if modifiers & key.MOD_SHIFT else ''}{name}"
    return name


class Window(arcade.Window):
    # arcade does not pass pyglet's `file_drops` argument on, so hold the attribute that it would set.
    _file_drops = property(lambda _: True, lambda _, __: None)

    def __init__(self, app: App) -> None:
        # Importing arcade chose "stretch", which makes the window too large on scaled Windows displays.
        pyglet.options.dpi_scaling = "real"
        self._app = app
        super().__init__(*WINDOW_SIZE, "srpg", resizable=True, antialiasing=False, vsync=True)
        self._projector = Projector(self.ctx)
        self._wheel = 0.0
        app.copy = self.set_clipboard_text
        if not pyglet.options.headless:
            self.set_minimum_size(*SMALLEST_WINDOW)
            icon = app.assets.image("title/icon")
            self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))
        self._gamepads = connect_gamepads(app)

    def on_update(self, delta_time: float) -> None:
        self._app.update(delta_time)
        if not self._app.screens:
            self.on_close()
        elif self._app.settings.full_screen != self.fullscreen:
            self.set_fullscreen(not self.fullscreen)

    def on_draw(self) -> None:
        if not self._app.screens:
            return
        size = self.get_framebuffer_size()
        if size != self._app.size:
            self._app.resize(size)
        self._projector.show(self._app.frame(), size)

    def on_close(self) -> None:
        self._app.ask_to_close()
        if not self._app.screens:
            self._app.close()
            super().on_close()

    def _point(self, x: float, y: float) -> tuple[int, int]:
        """From arcade's upward y to ours, in the pixels that are drawn."""
        ratio = self.get_framebuffer_size()[0] / max(1, self.width)
        return int(x * ratio), int((self.height - 1 - y) * ratio)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._app.input.mouse_move(self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._app.input.mouse_move(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in (mouse.LEFT, mouse.RIGHT):
            self._app.input.mouse_press(self._point(x, y), right=button == mouse.RIGHT)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._app.input.mouse_release()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & mouse.MIDDLE and self._app.screens:
            self._app.top.drag(dx, -dy)
        self._app.input.mouse_move(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends fractions of a notch.
        self._wheel += scroll_y
        if notches := int(self._wheel):
            self._wheel -= notches
            self._app.input.mouse_scroll(notches)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._app.input.key_down(name := _chord(_key_name(symbol), modifiers))
        if name == "CTRL+V" and self._app.screens and self._app.top.takes_text:
            self._app.input.type(" ".join(self.get_clipboard_text().split()))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._app.input.key_up(_key_name(symbol))

    def on_text(self, text: str) -> None:
        self._app.input.type(text)

    def on_deactivate(self) -> None:
        self._app.input.let_go()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self._app.drop(Path(path))
