"""Leading one swarm, for a best score."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from srpg.files.scores import best_scores, record_score
from srpg.gui.app import App
from srpg.gui.dialogs import Choice
from srpg.gui.screen import WindowPoint
from srpg.gui.swarm.field_screen import FieldScreen
from srpg.gui.swarm.mind import draw_ring
from srpg.gui.swarm.result import Result
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas
from srpg.paint.colours import GOLD, INK, SKY, WHITE
from srpg.swarm.events import Gathered
from srpg.swarm.rules import new_world
from srpg.swarm.score import Feats
from srpg.swarm.settings import Settings

SCORE_NAME = "War Room: Swarm"
_KEYS_REACH = 400  # how far ahead a held direction puts the goal
_STOPPING_TICKS = 10
_DUSK = 110
_BRIEFING = """Your band follows the pointer, and shoots within the ring.
Gold arrows lead to beacons: stop at one to recruit.
Click to set out."""


def best_score(app: App) -> int:
    with app.reporting():
        return best_scores(app.home).get(SCORE_NAME, 0)
    return 0


class Leading(FieldScreen):
    """It waits for a first order. Only the usual settings count towards the best score."""

    def __init__(self, app: App, settings: Settings, seed: int, again: Callable[[], object]) -> None:
        super().__init__(app, new_world(settings, seed, led=True))
        self.feats, self.is_paused = Feats(), True
        self._again, self._is_ranked = again, settings == Settings()
        self._best = best_score(app) if self._is_ranked else None
        self._centre = self.run.centre_of(0)
        self._was_steered = False

    @property
    def music(self) -> str:
        return "battle"

    def sees(self, place: complex) -> bool:
        return abs(place - self._centre) <= self.world.settings.sight

    def update(self, seconds: float) -> None:
        if self.held_direction() and not self.world.tick:
            self.is_paused = False
        if not self.is_paused:
            self._steer()
            events = self.run.advance(seconds)
            self.sound_out(events)
            if any(isinstance(event, Gathered) and event.swarm.id == self.chosen for event in events):
                self.app.sound.play("gold")
            self.feats = self.feats.after(self.world)
        if (row := self.chosen_row) is None:
            self._finish()
        else:
            self._centre = self.run.centre_of(row)
            self.follow(row, seconds)

    def _steer(self) -> None:
        direction, row = self.held_direction(), self.chosen_row
        if direction:
            self.world.lead_to(self._centre + direction * _KEYS_REACH)
        elif self.app.input.mouse:
            self.world.lead_to(self.common.place(self.camera.to_field(self.app.input.mouse)))
        elif self._was_steered and row is not None:
            self.world.lead_to(self._centre + self.world.swarms.velocity[row] * _STOPPING_TICKS)
        self._was_steered = bool(direction)

    def click(self, point: WindowPoint) -> None:
        self.is_paused = False

    def annotate(self, canvas: Canvas, pixel_of: Callable[[complex], complex]) -> None:
        settings, centre, scale = self.world.settings, pixel_of(self._centre), self.common.scale
        sight, dusk = _clearing(round(settings.sight * scale)), Image.new("L", canvas.image.size, _DUSK)
        dusk.paste(sight, (round(centre.real) - sight.width // 2, round(centre.imag) - sight.height // 2))
        for at in map(pixel_of, self.world.beacons):
            ImageDraw.Draw(dusk).ellipse((at.real - 30, at.imag - 28, at.real + 30, at.imag + 20), 0)
        canvas.image.paste(INK, mask=dusk)
        draw_ring(canvas, centre, settings.range * scale, SKY)
        pen = ImageDraw.Draw(canvas.image)
        for beacon in self.world.beacons:
            if not canvas.bounds.holds(((at := pixel_of(beacon)).real, at.imag)) and at != centre:
                arrow = settings.range * scale + np.array([20, 5 + 7j, 8, 5 - 7j])
                pen.polygon((centre + arrow * (at - centre) / abs(at - centre)).view(float).tolist(), GOLD, INK)
        if (row := self.chosen_row) is not None:
            draw_ring(canvas, pixel_of(self.world.swarms.goal[row]), 7, WHITE)

    def draw(self, ui: Ui) -> None:
        best = "Own settings: no record" if self._best is None else f"Best: {self._best}"
        self.draw_panels(ui, (), (f"Score: {self.feats.score}", self.run.clock, best))
        if self.is_paused and self.app.top is self:
            self.draw_notice(ui, "Paused" if self.world.tick else _BRIEFING)

    def menu_choices(self) -> list[Choice]:
        return [
            Choice("Resume", lambda: setattr(self, "is_paused", False)),
            Choice("Disband", self._finish, "End here, and keep the score."),
        ]

    def close(self) -> None:
        self._keep_score()

    def _keep_score(self) -> None:
        if self._is_ranked:
            self._is_ranked = False
            with self.app.reporting():
                record_score(self.app.home, SCORE_NAME, self.feats.score)

    def _finish(self) -> None:
        self._keep_score()
        self.app.push(Result(self, self.feats, self._best, self._again))


@lru_cache(maxsize=2)
def _clearing(radius: int) -> Image.Image:
    """How dark it is round a swarm that sees this far."""
    mask = Image.new("L", (2 * radius + 1, 2 * radius + 1), _DUSK)
    for ring in range(3):
        ImageDraw.Draw(mask).circle((radius, radius), radius - 5 * ring, _DUSK * (2 - ring) // 3)
    return mask
