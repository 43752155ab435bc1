"""Seeded random clicks, keys and resizes, across every screen."""

import random
import socket
import time
from collections import Counter
from contextlib import contextmanager
from unittest import mock

from srpg.controls.phase import EnemyTurn, Watching
from srpg.controls.settings import DEFAULT_KEYS
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.menus.title import Title

KEYS = [keys[0] for keys in DEFAULT_KEYS.values()] + ["ENTER"] * 6 + ["BACKSPACE", "F7", "DELETE"]
SIZES = [(854, 480), (1280, 720), (1281, 719), (1920, 1080), (900, 1000), (2000, 500)]
LEAVING = {"Quit": 0, "Title screen": 0.05, "Back": 0.3, "Restart": 0.1, "Options": 0.2, "Help": 0.2}
STUCK_AFTER_SECONDS = 600


@contextmanager
def no_network():
    """The monkey types into address fields, so nothing that it types may be looked up or dialled."""
    refusal = OSError("the monkey has no network")
    with (
        mock.patch.object(socket, "getaddrinfo", side_effect=refusal),
        mock.patch.object(socket.socket, "connect", side_effect=refusal),
        mock.patch.object(socket.socket, "connect_ex", side_effect=refusal),
        mock.patch.object(socket.socket, "bind", side_effect=refusal),
    ):
        yield


def name_of(screen):
    return f"{screen.__module__.removeprefix('srpg.gui.')}.{screen.__name__}"


class Monkey:
    def __init__(self, app, seed):
        self.app, self.dice = app, random.Random(seed)
        self.visits = Counter()
        self.slowest = 0.0, ""  # CPU seconds of one input with its frames, and the screen
        self._progress = None, 0.0

    def run(self, inputs):
        with no_network():
            for count in range(inputs):
                if not self.app.screens:
                    self.app.push(Title(self.app))
                if count % 400 == 399:
                    self.app.go_home()
                screen, start = name_of(type(self.app.top)), time.process_time()
                self.visits[screen] += 1
                self._act()
                for _ in range(self.dice.choice((0, 1, 1, 2, 6))):
                    self.app.update(0.1)
                if self.app.screens and count % 3 == 0:
                    self._draw(twice=count % 15 == 0)
                    self._check_progress()
                self.slowest = max(self.slowest, (time.process_time() - start, screen))

    def _draw(self, *, twice):
        """A frame that is taken over from the one before must be what painting it would give."""
        self.app.frame()
        if twice:
            self.app.update(0.1)
            if self.app.screens:
                assert self.app.frame().interface.image == self.app.layout.image, "the interface is stale"

    def _act(self):
        app, dice, roll = self.app, self.dice, self.dice.random()
        if roll < 0.3:
            spots = [spot for spot in app.layout.spots if spot.action]
            weights = [LEAVING.get(spot.label, 1) + 1e-9 for spot in spots]
            point = dice.choices(spots, weights)[0].rect.centre if spots else (0, 0)
            app.input.mouse_press((point[0] * app.scale, point[1] * app.scale))
        elif roll < 0.6:
            app.input.mouse_press(self._point(), right=dice.random() < 0.12)
        elif roll < 0.68:
            app.input.mouse_move(self._point())
        elif roll < 0.95:
            key = dice.choice(KEYS)
            app.input.key_down(key)
            app.input.key_up(key)
        elif roll < 0.97:
            app.input.type(dice.choice(("a", "7", " ", "/", "é", "名", "\x1b", "end")))
        elif roll < 0.995:
            app.input.mouse_scroll(dice.choice((-1, 1)))
        else:
            app.resize(dice.choice(SIZES))
        if roll < 0.6:
            if app.screens and dice.random() < 0.1:
                app.input.mouse_move(self._point())
            app.input.mouse_release()

    def _point(self):
        """In a battle, mostly on a unit or a lit tile, so that fights happen."""
        top = self.app.top
        if isinstance(top, BattleScreen) and self.dice.random() < 0.85:
            marks, units = top.phase.marks, top.position.by_pos
            targets = [pos for pos in (*marks.strike, *marks.aid) if pos in units]
            tiles = sorted(targets or marks.move or [unit.pos for unit in top.position.team(top.position.phase)])
            if tiles:
                return top.theatre.camera.point_of(self.dice.choice(tiles))
        return self.dice.randrange(self.app.size[0]), self.dice.randrange(self.app.size[1])

    def _check_progress(self):
        top = self.app.top
        is_waiting = isinstance(top, BattleScreen) and isinstance(top.phase, EnemyTurn | Watching)
        mark = (top, top.theatre.stage.position) if is_waiting else None
        if mark is None or self._progress[0] != mark:
            self._progress = mark, self.app.now
        assert self.app.now - self._progress[1] < STUCK_AFTER_SECONDS, "a phase is stuck"
