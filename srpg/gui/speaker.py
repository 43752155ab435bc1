"""Sound through arcade. With no sound device, it is silent."""

import time
from pathlib import Path

import arcade
from pyglet.media import Player

from srpg.controls.settings import Settings
from srpg.core.errors import Fault
from srpg.gui.sound import Sound
from srpg.paint.assets import Assets

_FADE_SECONDS = 0.35
_FANFARE_SECONDS = 1.9
_LOUDEST = 10


class Speaker(Sound):
    def __init__(self, assets: Assets, settings: Settings) -> None:
        super().__init__(assets, settings)
        self._loaded: dict[Path, arcade.Sound | None] = {}
        self._tracks: dict[Path, Player] = {}  # kept while paused, so that a track resumes after a fight
        self._levels: dict[Path, float] = {}
        self._wanted: Path | None = None
        self._fanfare_until = 0.0

    def update(self, seconds: float) -> None:
        loudness = 0.25 if time.monotonic() < self._fanfare_until else 1.0
        step = seconds / _FADE_SECONDS
        for path, player in self._tracks.items():
            level, goal = self._levels[path], loudness * (path == self._wanted)
            level = self._levels[path] = max(level - step, min(level + step, goal))
            player.volume = level * self.settings.music / _LOUDEST
            if bool(player.volume) != player.playing:
                player.play() if player.volume else player.pause()

    def close(self) -> None:
        for player in self._tracks.values():
            arcade.stop_sound(player)
        self._tracks.clear()

    def _play(self, path: Path) -> None:
        if self.settings.effects and (sound := self._load(path)):
            arcade.play_sound(sound, self.settings.effects / _LOUDEST)
            if sound.get_length() >= _FANFARE_SECONDS:
                self._fanfare_until = time.monotonic() + sound.get_length() * 0.8

    def _loop(self, path: Path | None) -> None:
        self._wanted = path
        is_new = path not in self._tracks and self.settings.music
        if path and is_new and (sound := self._load(path)) and (player := arcade.play_sound(sound, 0, loop=True)):
            self._tracks[path], self._levels[path] = player, 0.0

    def _load(self, path: Path) -> arcade.Sound | None:
        if path not in self._loaded:
            try:
                self._loaded[path] = arcade.Sound(path)
            except Exception:  # Each of pyglet's decoders fails in its own way.
                self._loaded[path] = None
                self.assets.report(Fault(str(path), "", "this sound cannot be read", "Save it as 16-bit PCM WAV."))
        return self._loaded[path]
