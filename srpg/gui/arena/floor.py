"""Draws the colosseum and all that is on its floor."""

from PIL import Image, ImageDraw

from srpg.arena.state import STEPS, Fighter, is_ahead
from srpg.core import palette
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.arena import looks
from srpg.gui.arena.looks import FIGHTER_CELL, TILE, TONES, Looks
from srpg.gui.arena.show import BURST_SECONDS, Show
from srpg.gui.layers import Layer
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import INK, WHITE
from srpg.paint.recolour import washed

_NEEDED = 228, 234  # the floor with its walls
_WALL_ABOVE = 8  # how much lower than the middle the floor sits, to show the north wall
_MOST_PIPS = 4


class Floor:
    def __init__(self, app: App, show: Show, person: str = "") -> None:
        """The fighter in the seat `person` stands in a ring."""
        self._person = person
        self._app, self._show, self.looks = app, show, Looks(app.assets)
        self._scale, self._origin = 1, (0, 0)

    def scenery(self, area: Rect) -> Layer:
        """It fills the window, with the floor as large as fits in `area`, which is in the window's pixels."""
        show, state, window = self._show, self._show.state, self._app.size
        self._scale = scale = max(1, min(area.width // _NEEDED[0], area.height // _NEEDED[1]))
        middle = area.centre[0] // scale, area.centre[1] // scale + _WALL_ABOVE
        if show.struck and show.share < 0.5 and self._app.settings.shake:
            middle = middle[0] + (1 if int(show.share * 12) % 2 else -1), middle[1]
        self._origin = middle[0] - state.size * TILE // 2, middle[1] - state.size * TILE // 2
        canvas = Canvas(Image.new("RGB", (-(-window[0] // scale), -(-window[1] // scale)), INK))
        is_up = show.is_cheering and int(show.clock.now * 6) % 2
        stands = self.looks.assets.image("arena/colosseum_cheering" if is_up else "arena/colosseum")
        canvas.image.paste(stands, (middle[0] - stands.width // 2, middle[1] - stands.height // 2))

        for fighter in state.fighters:
            if not fighter.alive:
                fallen = self.looks.fighter(fighter.seat, fighter.direction, looks.FALLEN)
                self._put_figure(canvas, washed(fallen, palette.DIRT[1], 0.4), fighter.pos)
        living = sorted((fighter for fighter in state.fighters if fighter.alive), key=lambda each: each.pos[1])
        for fighter in living:
            if fighter not in show.shooters:
                self._draw_aim(canvas, fighter)
        for pos in state.pickups:
            beat = int(self._app.now * 7) + 5 * pos[0] + 3 * pos[1]
            self._put(canvas, self.looks.thing(*looks.SHADOW), pos, down=5)
            self._put(
                canvas, self.looks.thing(looks.PICKUP, beat % 12 if beat % 12 < 4 else 0), pos, down=-(beat // 4 % 2)
            )
        for fighter in living:
            self._draw_fighter(canvas, fighter)
        for shooter in show.shooters:
            self._draw_bolt(canvas, shooter)
        for pos, start in show.bursts:
            self._put(
                canvas, self.looks.thing(looks.BURST, int(4 * (show.clock.now - start) / BURST_SECONDS)), pos, down=-3
            )
        return Layer(canvas.image.convert("RGBA"), scale)

    def tile_at(self, point: tuple[int, int]) -> Pos | None:
        x, y = ((part // self._scale - start) // TILE for part, start in zip(point, self._origin, strict=True))
        return (x, y) if 0 <= min(x, y) <= max(x, y) < self._show.state.size else None

    def point_of(self, pos: tuple[float, float]) -> tuple[int, int]:
        """The middle of a tile, in the window's pixels."""
        x, y = self._pixel(pos)
        return x * self._scale, y * self._scale

    def place_of(self, fighter: Fighter) -> tuple[float, float]:
        """Part of the way through its step, and aside if it shares a tile."""
        show, (x, y) = self._show, fighter.pos
        (from_x, from_y), left = show.came_from.get(fighter.seat, fighter.pos), 1 - show.share
        sharing = [other.seat for other in show.state.fighters if other.alive and other.pos == fighter.pos]
        aside = (sharing.index(fighter.seat) - (len(sharing) - 1) / 2) / (len(sharing) + 1) if fighter.alive else 0
        return x + (from_x - x) * left + aside, y + (from_y - y) * left

    def _pixel(self, pos: tuple[float, float]) -> tuple[int, int]:
        return self._origin[0] + round((pos[0] + 0.5) * TILE), self._origin[1] + round((pos[1] + 0.5) * TILE)

    def _put(
        self, canvas: Canvas, picture: Image.Image, pos: tuple[float, float], across: int = 0, down: int = 0
    ) -> None:
        x, y = self._pixel(pos)
        canvas.blit(picture, x + across - picture.width // 2, y + down - picture.height // 2)

    def _put_figure(self, canvas: Canvas, picture: Image.Image, pos: tuple[float, float]) -> None:
        self._put(canvas, picture, pos, down=(TILE - FIGHTER_CELL) // 2 - 1)

    def _draw_aim(self, canvas: Canvas, fighter: Fighter) -> None:
        """A chevron for its facing, and a dotted line as far as it could shoot."""
        (east, south), place, size = STEPS[fighter.direction], self.place_of(fighter), self._show.state.size
        chevron = self.looks.thing(*looks.CHEVRON, fighter.seat, fighter.direction)
        self._put(canvas, chevron, place, 15 * east, 12 * south - 7 * (south < 0))
        x, y = fighter.pos
        for half_tiles in range(3, 2 * size) if fighter.ammo else ():
            dot = x + east * half_tiles / 2, y + south * half_tiles / 2
            if 0 <= min(dot) <= max(dot) <= size - 1:
                left, top = self._pixel(dot)
                canvas.fill(Rect(left - 1, top - 1, 2, 2), TONES[fighter.seat][1])

    def _draw_fighter(self, canvas: Canvas, fighter: Fighter) -> None:
        show, place = self._show, self.place_of(fighter)
        is_walking = show.came_from.get(fighter.seat, fighter.pos) != fighter.pos
        frame = looks.STEPPING + (show.share > 0.5) if is_walking else looks.AT_REST + int(self._app.now * 2.5) % 2
        picture = self.looks.fighter(fighter.seat, fighter.direction, frame)
        if fighter.seat in show.struck and self._app.settings.flashes:
            picture = washed(picture, WHITE, 1 - show.share)
        self._put(canvas, self.looks.thing(*looks.SHADOW), place, down=5)
        if fighter.seat == self._person:
            x, y = self._pixel(place)
            pen = ImageDraw.Draw(canvas.image)
            pen.ellipse((x - 11, y - 1, x + 10, y + 10), None, TONES[fighter.seat][0], 3)
            pen.ellipse((x - 10, y, x + 9, y + 9), None, WHITE)
        self._put_figure(canvas, picture, place)
        for pip in range(min(fighter.ammo, _MOST_PIPS)):
            self._put(canvas, self.looks.thing(*looks.PIP), place, -8 - 2 * pip, -9)

    def _draw_bolt(self, canvas: Canvas, shooter: Fighter) -> None:
        size, (east, south), (x, y) = self._show.state.size, STEPS[shooter.direction], shooter.pos
        line = [(n, y) if east else (x, n) for n in range(size)]
        flown = 0.5 + self._show.share * sum(is_ahead(shooter.pos, shooter.direction, pos) for pos in line)
        head, tail = ((x + east * far, y + south * far) for far in (flown, max(0.5, flown - 4)))
        (head_x, head_y), (tail_x, tail_y) = self._pixel(head), self._pixel(tail)
        trail = Rect(head_x, head_y - 3, 1, 1).spanning(Rect(tail_x, tail_y - 3, 1, 1))
        canvas.fill(trail.inset(-1), TONES[shooter.seat][2])
        canvas.fill(trail, WHITE)
        self._put(canvas, self.looks.thing(*looks.BOLT, shooter.seat, shooter.direction), head, down=-2)
