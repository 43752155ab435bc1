"""The game's screens. They draw with Pillow, so only `window`, `speaker` and `gamepad` import arcade or pyglet."""
