"""Which part of the map the window shows."""

from collections.abc import Sequence
from math import exp
from typing import Protocol

from PIL import Image

from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout, turned_step
from srpg.gui.layers import WINDOW_SIZE, Layer, Size
from srpg.paint.canvas import Rect
from srpg.paint.overlays import Point

_SMALLEST_FITTED_TILE = 42  # in a window of the usual height; a map that needs smaller ones scrolls
_LARGEST_TILE = 144
_EDGE = 14  # of the window's pixels, in which the mouse scrolls the map
_SCROLL_SPEED = 900
_GLIDE_RATE = 14
_OVERSCROLL_TILES = 1.5


class Field(Protocol):
    """What a camera needs to know of the ground that it looks at."""

    size: tuple[int, int]
    tile: int
    turned: TurnedLayout

    @property
    def layout(self) -> Layout | TurnedLayout: ...

    def turn_to(self, turns: int) -> None: ...


class Camera:
    def __init__(self, field: Field, window: Size, margins: tuple[int, int]) -> None:
        """`margins` are the window's rows that bars cover, at the top and the bottom."""
        self._field = field
        self._centre = self._goal = field.size[0] / 2, field.size[1] / 2
        self._chosen_zoom = 0
        self.shake = (0, 0)
        self.resize(window, margins)

    def resize(self, window: Size, margins: tuple[int, int]) -> None:
        self._window, self._margins = window, margins
        self.view = Rect(0, margins[0], window[0], max(1, window[1] - sum(margins)))
        width, height = self._needed
        fitting = min(self.view.width // width, self.view.height // height)
        legible = -(-_SMALLEST_FITTED_TILE * window[1] // (WINDOW_SIZE[1] * self._field.tile))
        self.zoom = self._chosen_zoom or max(1, fitting, legible)
        self.jump_to(self._goal)

    @property
    def is_settled(self) -> bool:
        return self._centre == self._goal

    def zoom_by(self, steps: int, around: Point | None = None) -> None:
        """Keep the point of the map under `around` where it is."""
        x, y = around or self.view.centre
        fixed_x, fixed_y = self.to_field((x, y))
        least, most = -(-16 // self._field.tile), max(self.zoom, _LARGEST_TILE // self._field.tile)
        self.zoom = self._chosen_zoom = max(least, min(most, self.zoom + steps))
        middle_x, middle_y = self.view.centre
        self.jump_to((fixed_x - (x - middle_x) / self.zoom, fixed_y - (y - middle_y) / self.zoom))

    def turn(self, steps: int) -> None:
        """Turn the field by quarters, clockwise, about the middle of the view."""
        field = self._field
        centre = field.turned.to_upright(self._goal)
        field.turn_to(field.turned.turns + steps)
        self._goal = field.turned.from_upright(centre)
        self.resize(self._window, self._margins)

    def step_for(self, direction: Pos) -> Pos:
        """The step on the map that goes this way in the window."""
        return turned_step(direction, -self._field.turned.turns)

    def jump_to(self, centre: Point) -> None:
        self._centre = self._goal = self._within_map(centre)

    def pan(self, dx: float, dy: float) -> None:
        """By so many of the window's pixels."""
        self.jump_to((self._centre[0] + dx / self.zoom, self._centre[1] + dy / self.zoom))

    def scroll_at_edges(self, mouse: Point | None, seconds: float) -> bool:
        """Returns whether the map moved under the mouse."""
        if mouse is None or not self.view.holds(mouse):
            return False
        inner = self.view.inset(_EDGE)
        dx, dy = (mouse[0] >= inner.right) - (mouse[0] < inner.x), (mouse[1] >= inner.bottom) - (mouse[1] < inner.y)
        if dx or dy:
            self.pan(dx * _SCROLL_SPEED * seconds, dy * _SCROLL_SPEED * seconds)
        return bool(dx or dy)

    def reveal(self, tiles: Sequence[Pos], *, at_once: bool = False) -> None:
        """Glide just far enough to show these tiles with some room round them. The last counts most."""
        goal = list(self._goal)
        for pos in tiles:
            for axis, middle in enumerate(self._field.layout.centre(pos)):
                reach = max(0, self.view[2 + axis] / 2 / self.zoom - 3 * self._field.tile)
                goal[axis] = max(middle - reach, min(middle + reach, goal[axis]))
        self._goal = self._within_map((goal[0], goal[1]))
        if at_once:
            self._centre = self._goal

    def update(self, seconds: float) -> None:
        (x, y), (goal_x, goal_y) = self._centre, self._goal
        left = exp(-_GLIDE_RATE * seconds)
        close = (abs(x - goal_x) + abs(y - goal_y)) * self.zoom < 2
        self._centre = self._goal if close else (goal_x + (x - goal_x) * left, goal_y + (y - goal_y) * left)

    def to_field(self, point: Point) -> Point:
        left, top = self._corner
        return (point[0] + left) / self.zoom, (point[1] + top) / self.zoom

    def to_window(self, point: Point) -> tuple[int, int]:
        left, top = self._corner
        return round(point[0] * self.zoom - left), round(point[1] * self.zoom - top)

    def tile_at(self, point: Point) -> Pos | None:
        return self._field.layout.cell_at(*self.to_field(point))

    def point_of(self, pos: Pos) -> tuple[int, int]:
        return self.to_window(self._field.layout.centre(pos))

    @property
    def box(self) -> Rect:
        """The field's pixels that the window touches."""
        left, top = self._corner
        width, height = self._window
        return Rect(left // self.zoom, top // self.zoom, width // self.zoom + 2, height // self.zoom + 2)

    def layer(self, picture_of_box: Image.Image) -> Layer:
        left, top = self._corner
        return Layer(picture_of_box, self.zoom, (-(left % self.zoom), -(top % self.zoom)))

    @property
    def _corner(self) -> tuple[int, int]:
        """The window's top left corner in the enlarged field, on a whole pixel."""
        middle_x, middle_y = self.view.centre
        x, y = self._centre[0] + self.shake[0], self._centre[1] + self.shake[1]
        return round(x * self.zoom) - middle_x, round(y * self.zoom) - middle_y

    @property
    def _needed(self) -> tuple[int, int]:
        """How much of the map must show for it to count as fitting. A sliver off each side is worth a larger zoom."""
        (width, height), sliver = self._field.size, self._field.tile * 3 // 8
        return width - sliver, height - sliver

    def _within_map(self, centre: Point) -> Point:
        def held(axis: int) -> float:
            length, half = self._field.size[axis], self.view[2 + axis] / 2 / self.zoom
            if self._needed[axis] <= 2 * half:
                return length / 2
            slack = _OVERSCROLL_TILES * self._field.tile
            return max(half - slack, min(length - half + slack, centre[axis]))

        return held(0), held(1)
