"""The queue of beats waiting to be shown, and the picture of the one that is showing."""

from collections import deque
from collections.abc import Iterable, Sequence

from PIL import Image

from srpg.controls.director import Beat
from srpg.controls.settings import SPEEDS
from srpg.core.map_art import MapArt
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.clock import Animation, eased
from srpg.gui.inputs import HURRY
from srpg.gui.layers import Layer
from srpg.gui.theatre.camera import Camera
from srpg.gui.theatre.conversation import Conversation
from srpg.gui.theatre.performance import Performance, walk
from srpg.gui.theatre.stage import POPUP_SECONDS, Stage
from srpg.gui.ui import Ui
from srpg.paint.animation import frame_at
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.field import Field, Tableau
from srpg.paint.recolour import enlarged
from srpg.paint.text import text_image
from srpg.tactics.board import Board
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

BAR_HEIGHT = 18


class Theatre:
    def __init__(self, app: App, art: MapArt, painted: Board, position: Position, *, footer: int = 0) -> None:
        """`painted` is the board that the art shows; `footer` is the height of a bar along the bottom."""
        self._app, self.footer = app, footer
        self.field = Field(art, painted, app.assets)
        self.camera = Camera(self.field, app.size, self._margins)
        self.stage = Stage(app, self.field, self.camera, position)
        self.performance = Performance(self.stage)
        self.pace = 1.0
        self._queue: deque[Animation] = deque()
        self._turns_due = 0
        self.camera.reveal([unit.tile for unit in position.team(position.seen_by or "player")][::-1], at_once=True)

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    @property
    def conversation(self) -> Conversation | None:
        return self.stage.card if isinstance(self.stage.card, Conversation) else None

    @property
    def hides_map(self) -> bool:
        return self.performance.is_duel or self.conversation is not None

    @property
    def _margins(self) -> tuple[int, int]:
        return BAR_HEIGHT * self._app.scale, self.footer * self._app.scale

    def restyle(self) -> None:
        self.camera.resize(self._app.size, self._margins)

    def play(self, beats: Iterable[Beat], *, ordered_here: bool = False, walk_shown: bool = False) -> None:
        """The player's own orders need no pointing out, and their walk may have been shown already."""
        self._queue += (self.performance.of(beat, ordered_here, walk_shown) for beat in beats)

    def rehearse_walk(self, unit: Unit, path: Sequence[Pos]) -> None:
        self._queue.append(walk(self.stage, unit, path))

    def cut_to(self, position: Position) -> None:
        """Cancel everything, and show this."""
        self._queue.clear()
        self.performance = Performance(self.stage)
        self.stage.clear(position)

    def turn(self, steps: int) -> None:
        """Turn the map by quarters, as soon as no unit is in mid-stride."""
        self._turns_due += steps
        if self._turns_due and not self.stage.poses:
            self.camera.turn(self._turns_due)
            self.stage.popups, self.stage.flourishes, self._turns_due = [], [], 0

    def nudge(self) -> None:
        if self.conversation:
            self.conversation.advance()
        self.stage.nudged = True

    def idle(self, seconds: float) -> None:
        self.camera.update(seconds)

    def update(self, seconds: float) -> None:
        hurry = HURRY if self.stage.skipping else self._app.input.hurry
        step = seconds * self.pace * hurry * SPEEDS[self._app.settings.speed]
        self.stage.clock.tick(step)
        self.camera.update(step)
        self.performance.update(step)
        while self._queue and next(self._queue[0], self) is self:
            self._queue.popleft()
        self.camera.shake = self.stage.tremor
        self.turn(0)

    def tableau(self) -> Tableau:
        """The map as the animations have it. A screen adds its own marks."""
        stage, ms = self.stage, int(self._app.now * 1000)
        return Tableau(stage.position, ms, poses=stage.poses, target=stage.target, grid=self._app.settings.grid)

    def snapshot(self, position: Position) -> Image.Image:
        """The part of the map that is in view, with no marks."""
        box, (width, height) = self.camera.box, self.field.size
        box = Rect(box.x, box.y, min(box.width, width), min(box.height, height)).kept_within(Rect(0, 0, width, height))
        return self.field.paint(box, Tableau(position))

    def scenery(self, tableau: Tableau) -> Layer:
        fight, conversation = self.performance.fight, self.conversation
        if layer := (conversation.scenery() if conversation else None) or (fight.scenery() if fight else None):
            return layer
        box = self.camera.box
        canvas = Canvas(self.field.paint(box, tableau))
        for flourish in self.stage.flourishes:
            if frame := frame_at(flourish.sheet.frames("play"), self.stage.clock.ms - flourish.since):
                # Effects are drawn for battle figures, which are about twice the size of map sprites.
                picture, weight = flourish.sheet.picture(frame), self.field.weight
                size = max(1, picture.width * weight // 2), max(1, picture.height * weight // 2)
                x, y = (
                    at - anchor * weight // 2 for at, anchor in zip(flourish.at, flourish.sheet.anchor, strict=True)
                )
                canvas.blit(picture.resize(size, Image.Resampling.NEAREST), x - box.x, y - box.y)
        return self.camera.layer(canvas.image)

    def draw(self, ui: Ui) -> None:
        if self.performance.fight and not self.conversation:
            self.performance.fight.draw(ui)
        for popup in self.stage.popups:
            if (share := (self.stage.clock.now - popup.since) / POPUP_SECONDS) < 1:
                size = 2 if self.performance.is_duel and ui.bounds.height >= 300 else 1
                words = enlarged(text_image(popup.text, popup.colour, "heading", outlined=True), size)
                x, y = popup.place()
                ui.blit(
                    words, x / ui.scale - words.width / 2, y / ui.scale - words.height / 2 - 8 * size * eased(share * 3)
                )
        if self.stage.card:
            self.stage.card.draw(ui)
