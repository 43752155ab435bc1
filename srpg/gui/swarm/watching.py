"""Watching a world."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from srpg.controls.settings import Action
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Choice
from srpg.gui.replays.transport import SPEEDS
from srpg.gui.screen import WindowPoint
from srpg.gui.swarm.field_screen import FieldScreen
from srpg.gui.swarm.mind import draw_legend, draw_thoughts
from srpg.gui.swarm.tuning import Tuner, Tuning
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas
from srpg.paint.overlays import Point
from srpg.swarm.arrays import NOBODY
from srpg.swarm.rules import new_world

_SPEEDS = (*SPEEDS[:-1], 0.25, SPEEDS[-1])
_PAN_SPEED = 700  # of the window's pixels a second
_PICKED_WITHIN = 90


class Watching(FieldScreen):
    def __init__(self, app: App, tuner: Tuner, seed: int) -> None:
        super().__init__(app, new_world(tuner.settings, seed))
        self._tuner, self._seed = tuner, seed
        self.speed = _SPEEDS[0]
        self.is_following = self.shows_thoughts = False
        self._grip: WindowPoint | None = None  # where the ground is held by the left button
        self._choose_next(1)

    def update(self, seconds: float) -> None:
        if direction := self.held_direction() * _PAN_SPEED * seconds:
            self.drag(-round(direction.real), -round(direction.imag))
        self._advance(seconds)

    def idle(self, seconds: float) -> None:
        """The world goes on under its settings, so that each change can be seen."""
        if isinstance(self.app.top, Tuning):
            self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        if self._tuner.settings.size == self.world.settings.size:
            self.world.settings = self._tuner.settings
        elif self.app.top is self:
            self._renew()
        pace = self.speed * self.app.input.hurry
        if not self.is_paused:
            self.sound_out(self.run.advance(seconds * pace))
        if self.is_following and self.chosen_row is None:
            self._choose_next(1)
        if self.is_following and (row := self.chosen_row) is not None:
            self.follow(row, seconds * max(1, pace))

    def actions(self) -> dict[Action, Callable[[], object]]:
        return super().actions() | {
            "next": partial(self._choose_next, 1),
            "previous": partial(self._choose_next, -1),
            "end": self._step,
            "rewind": self._change_speed,
            "danger": self._toggle_thoughts,
            "info": self._open_settings,
        }

    def click(self, point: WindowPoint) -> None:
        members = self.world.members
        distances = np.abs(members.pos - self.common.place(self.camera.to_field(point)))
        if distances.min(initial=np.inf) < _PICKED_WITHIN:
            self.app.sound.play("select")
            self._choose(int(self.world.swarms.id[members.swarm[distances.argmin()]]))
        else:
            self._grip = point

    def hover(self, point: WindowPoint) -> None:
        if self._grip:
            self.drag(point[0] - self._grip[0], point[1] - self._grip[1])
            self._grip = point

    def release(self) -> None:
        self._grip = None

    def right_click(self, point: WindowPoint) -> None:
        self.chosen, self.is_following = NOBODY, False

    def drag(self, dx: int, dy: int) -> None:
        self.is_following = False
        self.camera.pan(-dx, -dy)

    def drop(self, path: Path) -> bool:
        return self._tuner.load(path)

    def annotate(self, canvas: Canvas, pixel_of: Callable[[complex], complex]) -> None:
        if self.shows_thoughts and (row := self.chosen_row) is not None:
            centre = pixel_of(self.run.centre_of(row)) - 6j
            draw_thoughts(canvas, self.world, row, centre, self.common.scale, self.looks.colours)

    def draw(self, ui: Ui) -> None:
        thoughts = self.keyed("danger", "The chosen swarm's sight, and its score for each heading")
        buttons = (
            Button("Step", self._step, self.keyed("end", "One tick")),
            Button(f"{self.speed:g}×", self._change_speed, self.keyed("rewind", "Speed")),
            Button("Follow", self._toggle_following, self.keyed("next", "Keep a swarm in view"), self.is_following),
            Button("Mind", self._toggle_thoughts, thoughts, self.shows_thoughts),
            Button("Settings", self._open_settings, self.keyed("info")),
        )
        captions = self.run.clock, f"Fallen: {self.world.kills}", f"Seed {self._seed}"
        self.draw_panels(ui, buttons, captions, self._choose, self._visit)
        if self.shows_thoughts:
            draw_legend(ui, BAR_HEIGHT + 2, self.looks.colours)

    def menu_choices(self) -> list[Choice]:
        return [
            Choice("One tick", self._step),
            Choice("Settings", self._open_settings),
            Choice("New world", self._renew),
            Choice("Leave", self.back),
        ]

    def _choose(self, id_: int) -> None:
        self.chosen, self.is_following = id_, True

    def _choose_next(self, by: int) -> None:
        """With none chosen, the largest."""
        swarms, row = self.world.swarms, self.chosen_row
        if len(swarms):
            self._choose(int(swarms.id[swarms.size.argmax() if row is None else (row + by) % len(swarms)]))

    def _visit(self, pixel: Point) -> None:
        self.is_following = False
        self.camera.jump_to(pixel)

    def _step(self) -> None:
        self.is_paused = True
        self.sound_out(self.run.step())

    def _change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def _toggle_following(self) -> None:
        self.is_following = not self.is_following

    def _toggle_thoughts(self) -> None:
        self.shows_thoughts = not self.shows_thoughts
        if self.chosen_row is None:
            self._choose_next(1)

    def _open_settings(self) -> None:
        self.app.push(Tuning(self.app, self._tuner))

    def _renew(self) -> None:
        self._seed = fresh_seed()
        self.show(new_world(self._tuner.settings, self._seed))
