"""The board as it is shown: a camera on it, and a queue of events to animate."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise

from srpg.conquest import events as ev
from srpg.conquest.state import Board
from srpg.conquest.words import report
from srpg.controls.settings import SPEEDS
from srpg.core.map_art import MapArt
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.clock import Animation, Clock, eased
from srpg.gui.conquest.realm import Realm, Scene
from srpg.gui.layers import Layer, Size
from srpg.gui.theatre.camera import Camera
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.paint.animation import frame_at, length_ms
from srpg.paint.field import DOWN, LEFT, RIGHT, TILE, UP, Pose
from srpg.paint.overlays import Point

_ROWS = {(0, 1): DOWN, (0, -1): UP, (-1, 0): LEFT, (1, 0): RIGHT}
_STEP_SECONDS = 0.13
_EFFECT_SHRINK, _EFFECT_PACE = 3, 1.6
_NEWS_KEPT = 40


def side_width(interface_width: int) -> int:
    return 176 if interface_width >= 560 else 138


class Stage:
    """`footer` is the rows of the interface that a bar covers at the bottom."""

    def __init__(self, app: App, art: MapArt, board: Board, footer: int = 0) -> None:
        self._app, self.footer = app, footer
        self.realm = Realm(art, app.assets)
        self.camera = Camera(self.realm, *self._window())
        self.clock = Clock()
        self.is_skipping = False
        self.cut_to(board)

    @property
    def is_busy(self) -> bool:
        return bool(self._queue or self._playing)

    def cut_to(self, board: Board) -> None:
        self.board = board
        self.news: deque[tuple[str, str]] = deque(maxlen=_NEWS_KEPT)
        """What has been shown lately, each with the seat that did it."""
        self._queue: deque[tuple[ev.Event, Board]] = deque()
        self._playing: Animation | None = None
        self._moment = Scene(board)

    def play(self, steps: Iterable[tuple[ev.Event, Board]]) -> None:
        self._queue += steps

    def finish(self) -> None:
        """Show the end of all that is queued."""
        was_skipping, self.is_skipping = self.is_skipping, True
        self.update(0)
        self.is_skipping = was_skipping

    def restyle(self) -> None:
        self.camera.resize(*self._window())

    def update(self, seconds: float) -> None:
        app = self._app
        self.camera.update(seconds)
        self.clock.tick(seconds * SPEEDS[app.settings.speed] * app.input.hurry)
        while self.is_busy:
            self._playing = self._playing or self._perform(*self._queue.popleft())
            if next(self._playing, True):
                self._playing = None
            elif not (self.is_skipping or app.settings.animations == "off"):
                break
            else:
                self.clock.tick(1)

    def scene(self) -> Scene:
        return Scene(self.board, int(self._app.now * 1000), poses=self._moment.poses, sparks=self._moment.sparks)

    def scenery(self, scene: Scene) -> Layer:
        box = self.camera.box
        return self.camera.layer(self.realm.paint(box._replace(width=self._app.size[0] // self.camera.zoom + 2), scene))

    def _window(self) -> tuple[Size, tuple[int, int]]:
        (width, height), scale = self._app.size, self._app.scale
        return (max(1, width - side_width(width // scale) * scale), height), (BAR_HEIGHT * scale, self.footer * scale)

    def _perform(self, event: ev.Event, after: Board) -> Animation:
        if words := report(event, self.board):
            self.news.append((self.board.mover, words))
        if isinstance(event, ev.Walk):
            self.camera.reveal(event.path)
            yield from self._walk(event.path, is_attack=not isinstance(event, ev.Moved))
        elif isinstance(event, ev.Bought | ev.Founded | ev.Razed):
            self.camera.reveal([event.tile])
        self._moment = Scene(after)
        self.board = after
        match event:
            case ev.Clashed():
                yield from self._effect("hit", "kill", event.path[-1])
            case ev.Captured():
                yield from self._arrive("door", event.path[-1])
            case ev.Bought():
                yield from self._arrive("gold", event.tile)
            case ev.Founded():
                yield from self._arrive("chest", event.tile)
            case ev.Razed():
                yield from self._effect("fire", "burn", event.tile)
            case ev.Ousted():
                self._sound("death")
            case ev.Paid():
                yield from self.clock.wait(0.12)
        self._moment = Scene(after)

    def _walk(self, path: Sequence[Pos], *, is_attack: bool) -> Animation:
        self._sound("swing" if is_attack else "step_foot")
        for start, end in pairwise(path):
            # A step of more than one tile has crossed the edge of a torus, and goes the other way.
            across, down = (gap if abs(gap) < 2 else -gap // abs(gap) for gap in (end[0] - start[0], end[1] - start[1]))
            (x, y), reach = self.realm.layout.centre(start), TILE * (0.6 if is_attack and end == path[-1] else 1)
            for share in self.clock.over(_STEP_SECONDS):
                at = x + across * reach * share, y + down * reach * share
                self._moment.poses = {path[0]: Pose(at, _ROWS.get((across, down), DOWN))}
                yield

    def _arrive(self, sound: str, tile: Pos) -> Animation:
        self._sound(sound)
        x, y = self.realm.layout.centre(tile)
        for share in self.clock.over(0.28):
            left = 1 - eased(share)
            self._moment.poses = {tile: Pose((x, y - 8 * left), flash=(1 - share) * self._app.settings.flashes)}
            yield

    def _effect(self, name: str, sound: str, tile: Pos) -> Animation:
        """A battle's effect, shrunk to the size of the map."""
        self._sound(sound)
        sheet, (x, y) = self._app.assets.effect(name), self.realm.layout.centre(tile)
        frames = sheet.frames("play")
        corner: Point = x - sheet.anchor[0] // _EFFECT_SHRINK, y + 7 - sheet.anchor[1] // _EFFECT_SHRINK
        for share in self.clock.over(length_ms(frames) / 1000 / _EFFECT_PACE):
            picture = sheet.picture(frame_at(frames, share * length_ms(frames)) or frames[-1])
            size = max(1, picture.width // _EFFECT_SHRINK), max(1, picture.height // _EFFECT_SHRINK)
            self._moment.sparks = [(picture.resize(size, 0), corner)]
            yield

    def _sound(self, name: str) -> None:
        self._app.sound.play("" if self.is_skipping else name)
