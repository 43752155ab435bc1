"""The battlefield: ground, places, marks and units, for any part of the map."""

import dataclasses
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace
from PIL import Image, ImageDraw

from srpg.controls.phase import NO_MARKS, Marks
from srpg.core import palette
from srpg.core.map_art import MapArt
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect, health_tones
from srpg.paint.colours import INK, WHITE, Palette
from srpg.paint.ground import Ground
from srpg.paint.mist import Mist
from srpg.paint.overlays import Overlay, Point
from srpg.paint.recolour import enlarged, faded, washed
from srpg.tactics.board import Board, Place
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

TILE = 16
IDLE, SELECTED, DOWN, UP, LEFT, RIGHT = range(6)

_PLACE_SPRITES = {
    ("chest", "untouched"): "chest",
    ("chest", "used"): "chest_open",
    ("door", "untouched"): "door",
    ("door", "used"): "door_open",
    ("village", "used"): "village_shut",
    ("village", "ruined"): "village_ruin",
    **{(kind, "untouched"): kind for kind in ("shop", "seize", "escape", "defend")},
}
_NOTHING: frozenset[Pos] = frozenset()
_OVERLAY_STEP = 64
_TICK_MS = 80


@dataclass
class Pose:
    """A unit in motion. `at` is the centre of its tile, in the field's pixels."""

    at: Point
    row: int = IDLE
    opacity: float = 1.0
    flash: float = 0.0


@dataclass
class Tableau:
    """Everything on the map at one moment."""

    position: Position
    ms: int = 0
    marks: Marks = NO_MARKS
    faint_marks: bool = False
    danger: Collection[Pos] = _NOTHING
    marked_danger: Collection[Pos] = _NOTHING
    path: Sequence[Pos] = ()
    cursor: Pos | None = None
    target: Pos | None = None
    selected: str = ""
    badges: Mapping[str, Sequence[str]] = field(default_factory=dict)  # extra ones, by unit id
    poses: Mapping[str, Pose] = field(default_factory=dict)
    grid: bool = False


class Field:
    """Its pixels are the map's own, unless the tiles are too small for our units; then they are enlarged."""

    def __init__(self, art: MapArt, painted: Board, assets: Assets) -> None:
        """`painted` is the board that the art shows. Tiles that change later are drawn over."""
        self.assets = assets
        self._gauge = lru_cache(maxsize=256)(partial(_gauge, assets))  # A shared cache would keep old assets alive.
        self._ground = Ground(art)
        self._painted = painted
        own = art.layout
        self._stretch = factor = -(-12 // min(own.tile_width, own.tile_height))
        self._upright = replace(
            own,
            tile_width=own.tile_width * factor,
            tile_height=own.tile_height * factor,
            hex_side=own.hex_side * factor,
        )
        self.tile = min(self._upright.cell_size)
        self.weight = max(1, (self.tile + 4) // TILE)
        self._changes: tuple[Board, list[Pos]] = painted, []
        self.turn_to(0)

    def turn_to(self, turns: int) -> None:
        """Lay the ground so many quarter turns clockwise. Units, places and marks stay upright on it."""
        self.turned = TurnedLayout.of(self._upright, turns)
        self.layout = self.turned if self.turned.turns else self._upright
        self.size = self.layout.pixel_size
        self._mist = Mist(self.layout)
        self._overlay: tuple[tuple[object, ...], Image.Image | None] = (), None
        self._still: tuple[object, Image.Image] | None = None

    def paint(self, box: Rect, tableau: Tableau) -> Image.Image:
        """Unless a unit is in motion, the picture changes only on a tick, and is kept until then."""
        tableau = dataclasses.replace(tableau, ms=tableau.ms - tableau.ms % _TICK_MS)
        if tableau.poses:
            self._still = None
            return self._paint(box, tableau)
        key = box, tableau, self.assets.colours
        if self._still is None or self._still[0] != key:
            self._still = (box, dataclasses.replace(tableau, poses={}), self.assets.colours), self._paint(box, tableau)
        return self._still[1].copy()

    def _paint(self, box: Rect, tableau: Tableau) -> Image.Image:
        canvas = Canvas(surround(box, self.size))
        canvas.blit(self.ground(box, tableau.ms), 0, 0)
        self._paint_places(canvas, box, tableau)
        self._mist.paint(canvas.image, box, tableau.position, tableau.ms)
        self._paint_marks(canvas, box, tableau)
        pointers = Overlay(self.layout, canvas.image, (box.x, box.y), self.weight)
        pointers.arrow(tableau.path)
        self._paint_units(canvas, box, tableau)
        for pos, colour in ((tableau.cursor, WHITE), (tableau.target, palette.RED[3])):
            if pos:
                pointers.cursor(pos, colour, tableau.ms // 400 % 2)
        return canvas.image

    def ground(self, box: Rect, ms: int = 0) -> Image.Image:
        if not self.turned.turns:
            return self._upright_ground(box, ms)
        left, top, right, bottom = map(int, self.turned.upright_edges(box.edges))
        picture = self._upright_ground(Rect(left, top, right - left, bottom - top), ms)
        return picture.rotate(-90 * self.turned.turns, expand=True)

    def _upright_ground(self, box: Rect, ms: int) -> Image.Image:
        factor = self._stretch
        if factor == 1:
            return self._ground.region(box.edges, ms)
        left, top = box.x // factor, box.y // factor
        small = self._ground.region((left, top, box.right // factor + 1, box.bottom // factor + 1), ms)
        x, y = box.x - left * factor, box.y - top * factor
        return enlarged(small, factor).crop((x, y, x + box.width, y + box.height))

    def is_snowy(self, pos: Pos) -> bool:
        """Snow is plain ground to the rules, so only the art can tell."""
        x, y = self.layout.centre(pos)
        reach = self.tile * 2
        pixels = np.array(self.ground(Rect(int(x) - reach, int(y) - reach, 2 * reach, 2 * reach))).reshape(-1, 4)
        painted = pixels[pixels[:, 3] > 0]
        return bool(len(painted) and ((painted[:, 2] > 205) & (painted[:, 0] > 170)).mean() > 0.25)

    def _paint_places(self, canvas: Canvas, box: Rect, tableau: Tableau) -> None:
        position = tableau.position
        for pos in self._changed_tiles(position.board):
            self._stamp(canvas, box, pos, self.assets.first("ground", position.board.terrain_at(pos).name, "plain"))
        for place in position.places:
            for pos in place.cells if (sprite := place_sprite(place, self._painted)) else ():
                self._stamp(canvas, box, pos, sprite)

    def _changed_tiles(self, board: Board) -> list[Pos]:
        if board is not self._changes[0]:
            changed = np.flatnonzero(np.array(board.cells) != np.array(self._painted.cells))
            self._changes = board, [board.grid.cells[index] for index in changed]
        return self._changes[1]

    def _stamp(self, canvas: Canvas, box: Rect, pos: Pos, sprite: str) -> None:
        x, y = self.layout.centre(pos)
        if box.inset(-self.tile).holds((x, y)):
            picture = enlarged(self.assets.image(sprite), self.weight)
            canvas.blit(picture, int(x) - picture.width // 2 - box.x, int(y) - picture.height // 2 - box.y)

    def _paint_marks(self, canvas: Canvas, box: Rect, tableau: Tableau) -> None:
        """Marks change far less often than frames, so they are kept as one picture a little larger than the view."""
        left, top = box.x - box.x % _OVERLAY_STEP, box.y - box.y % _OVERLAY_STEP
        area = Rect(left, top, box.width + _OVERLAY_STEP, box.height + _OVERLAY_STEP)
        looks = tableau.faint_marks, tableau.grid, tableau.position.expected, self.assets.colours
        key = area, looks, tableau.marks, tableau.danger, tableau.marked_danger
        if key != self._overlay[0]:
            self._overlay = key, self._draw_marks(area, tableau)
        if self._overlay[1]:
            canvas.blit(self._overlay[1], left - box.x, top - box.y)

    def _draw_marks(self, area: Rect, tableau: Tableau) -> Image.Image | None:
        image, marks, colours = Image.new("RGBA", area[2:]), tableau.marks, self.assets.colours
        overlay = Overlay(self.layout, image, (area.x, area.y), self.weight)
        columns, rows = self.layout.cells_near(*area.edges)
        grid = tableau.position.board.grid
        visible = [(x, y) for y in rows for x in columns if (x, y) in grid]
        if tableau.grid:
            overlay.grid(visible)
        for cells, colour in ((marks.move, colours.move), (marks.strike, colours.strike), (marks.aid, colours.aid)):
            overlay.cells((pos for pos in visible if pos in cells), colour, hollow=tableau.faint_marks)
        for zone, colour in ((tableau.danger, colours.danger), (tableau.marked_danger, colours.marked)):
            if zone:
                overlay.zone(visible, zone, colour)
        overlay.cells(tableau.position.expected, palette.GOLD[2])
        for x, y in map(self.layout.centre, tableau.position.expected):
            warning = enlarged(self.assets.badge("effective"), self.weight)
            Canvas(image).blit(warning, x - area.x - warning.width // 2, y - area.y - warning.height // 2)
        return image if image.getbbox() else None

    def _paint_units(self, canvas: Canvas, box: Rect, tableau: Tableau) -> None:
        position = tableau.position
        columns, rows = self.layout.cells_near(*box.inset(-2 * self.tile).edges)
        shown = [
            (tableau.poses.get(unit.id) or Pose(self.layout.centre(unit.pos)), unit)
            for unit in position.units
            if unit.pos and (unit.id in tableau.poses or (unit.pos[0] in columns and unit.pos[1] in rows))
        ]
        shown.sort(key=lambda entry: (entry[0].at[1], entry[1].id in tableau.poses))
        # In a crowd, whoever is pointed at or chosen stands in front.
        for in_front in (False, True):
            self._paint_rank(
                canvas, box, tableau, [each for each in shown if _stands_out(each[1], tableau) == in_front]
            )

    def _paint_rank(self, canvas: Canvas, box: Rect, tableau: Tableau, shown: list[tuple[Pose, Unit]]) -> None:
        """A tall sprite may hide the gauge of the unit behind it, unless that gauge has something to tell."""
        weight, telling = self.weight, []
        for pose, unit in shown:
            x, y = round(pose.at[0]) - box.x, round(pose.at[1]) - box.y
            canvas.blit(enlarged(self._sprite(unit, pose, tableau), weight), x - 16 * weight, y - 24 * weight)
            if pose.opacity == 1 and pose.row <= SELECTED:
                names = (*badges_of(tableau.position, unit), *tableau.badges.get(unit.id, ()))
                badge = names[tableau.ms // 900 % len(names)] if names else ""
                gauge = self._gauge(self.assets.colours, unit.team, -(-10 * unit.hp // unit.stats.hp), badge)
                placed = enlarged(gauge, weight), x - 8 * weight, y - 8 * weight
                if badge or unit.hp < unit.stats.hp:
                    telling.append(placed)
                else:
                    canvas.blit(*placed)
        for placed in telling:
            canvas.blit(*placed)

    def _sprite(self, unit: Unit, pose: Pose, tableau: Tableau) -> Image.Image:
        position = tableau.position
        row = SELECTED if unit.id == tableau.selected and pose.row == IDLE else pose.row
        spent = unit.stage == "done" and unit.team == position.phase and unit.id not in tableau.poses
        frame = 0 if unit.sleep else tableau.ms // (_TICK_MS * {IDLE: 3, SELECTED: 2}.get(row, 1)) % 4
        sprite = self.assets.map_sprite(unit, position.tables.jobs[unit.job], row, frame, spent=spent)
        if pose.flash:
            sprite = washed(sprite, WHITE, pose.flash)
        return sprite if pose.opacity == 1 else faded(sprite, pose.opacity)


def surround(box: Rect, size: tuple[int, int]) -> Image.Image:
    """The cloth on which a map smaller than the window lies, and the map's frame."""
    weave = _weave(box.width + TILE, box.height + TILE)
    x, y = box.x % TILE, box.y % TILE
    image = weave.crop((x, y, x + box.width, y + box.height))
    pen = ImageDraw.Draw(image)
    for margin, colour in ((4, INK), (3, palette.GOLD[1]), (2, palette.GOLD[0]), (1, INK)):
        corners = (
            -box.x - margin,
            -box.y - margin,
            size[0] - box.x + margin - 1,
            size[1] - box.y + margin - 1,
        )
        pen.rectangle(corners, outline=colour)
    return image


def _stands_out(unit: Unit, tableau: Tableau) -> bool:
    return unit.id == tableau.selected or unit.pos in (tableau.cursor, tableau.target)


def place_sprite(place: Place, painted: Board) -> str:
    """What is drawn over the map's art, if anything. A village needs a picture only where no building is painted."""
    if sprite := _PLACE_SPRITES.get((place.kind, place.state)):
        return f"places/{sprite}"
    is_unseen = place.kind == "village" and painted.terrain_at(place.cells[0]).name not in ("village", "house")
    return "ground/village" if is_unseen else ""


def badges_of(position: Position, unit: Unit) -> list[str]:
    can_be_talked_to = any(name in position.by_id for name in unit.talk) or any(
        unit.id == other for _, other in position.talks
    )
    worn = (
        ("boss", unit.boss),
        ("drop", unit.team == "enemy" and (unit.gold or any(item.drops for item in unit.items))),
        ("talk", can_be_talked_to),
        ("poison", unit.poison),
        ("sleep", unit.sleep),
        ("carry", unit.carrying),
    )
    return [name for name, shown in worn if shown]


def _gauge(assets: Assets, colours: Palette, team: str, tenths: int, badge: str) -> Image.Image:
    """What lies over a unit's tile: its team's shape, its health and one badge."""
    canvas = Canvas(Image.new("RGBA", (TILE + 2, TILE + 1)))
    tones = colours.team(team) if tenths > 5 else health_tones(tenths / 10)
    canvas.well(Rect(4, 13, 12, 4), palette.DARK[2])
    canvas.fill(Rect(5, 14, tenths, 2), tones[2])
    canvas.fill(Rect(5, 14, tenths, 1), tones[3])
    canvas.blit(assets.badge(f"team_{team}", team), 0, 9)
    if badge:
        canvas.blit(assets.badge(badge), 10, 5)
    return canvas.image


@lru_cache(maxsize=2)
def _weave(width: int, height: int) -> Image.Image:
    y, x = np.indices((height, width)) % TILE
    lattice = abs(x - 8) + abs(y - 8)
    tones = np.array([(*palette.DARK[0], 255), (29, 26, 42, 255), (*palette.DARK[1], 255)], np.uint8)
    return Image.fromarray(tones[(lattice == 8) + 2 * (lattice <= 1)])
