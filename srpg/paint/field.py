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
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import INK, WHITE
from srpg.paint.gauges import badges_of, gauge
from srpg.paint.landscape import Landscape
from srpg.paint.mist import Mist
from srpg.paint.overlays import Drawing, Overlay, Point, Stain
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
        """`painted` is the board that the art shows."""
        self.assets = assets
        self._gauge = lru_cache(maxsize=256)(partial(gauge, assets))  # A shared cache would keep old assets alive.
        self._landscape = Landscape(art, painted, assets)
        self._painted = self._board = painted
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
        self.turn_to(0)

    def turn_to(self, turns: int) -> None:
        """Lay the ground so many quarter turns clockwise. Units, places and marks stay upright on it."""
        self.turned = TurnedLayout.of(self._upright, turns)
        self.layout = self.turned if self.turned.turns else self._upright
        self.size = self.layout.pixel_size
        self._mist = Mist(self.layout)
        self._overlay: tuple[object, list[Stain | Drawing]] = (), []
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
        self._board = tableau.position.board
        canvas = Canvas(surround(box, self.size))
        self._paint_ground(canvas, box, tableau.ms)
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

    def _paint_ground(self, canvas: Canvas, box: Rect, ms: int) -> None:
        """Most ground is opaque, and copying it is far quicker than blending it."""
        x, y = max(0, box.x), max(0, box.y)
        seen = Rect(x, y, min(box.right, self.size[0]) - x, min(box.bottom, self.size[1]) - y)
        if seen.width > 0 and seen.height > 0:
            ground = self.ground(seen, ms)
            is_opaque = ground.tobytes("raw", "A") == b"\xff" * (ground.width * ground.height)
            canvas.image.paste(ground, (x - box.x, y - box.y), None if is_opaque else ground)

    def ground(self, box: Rect, ms: int = 0) -> Image.Image:
        if not self.turned.turns:
            return self._upright_ground(box, ms)
        left, top, right, bottom = map(int, self.turned.upright_edges(box.edges))
        picture = self._upright_ground(Rect(left, top, right - left, bottom - top), ms)
        return picture.rotate(-90 * self.turned.turns, expand=True)

    def _upright_ground(self, box: Rect, ms: int) -> Image.Image:
        ground, factor = self._landscape.ground(self._board, self.turned.turns), self._stretch
        if factor == 1:
            return ground.region(box.edges, ms)
        left, top = box.x // factor, box.y // factor
        small = ground.region((left, top, box.right // factor + 1, box.bottom // factor + 1), ms)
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
        for place in position.places:
            for pos in place.cells if (sprite := place_sprite(place, self._painted)) else ():
                self._stamp(canvas, box, pos, sprite)

    def _stamp(self, canvas: Canvas, box: Rect, pos: Pos, sprite: str) -> None:
        x, y = self.layout.centre(pos)
        if box.inset(-self.tile).holds((x, y)):
            picture = enlarged(self.assets.image(sprite), self.weight)
            canvas.blit(picture, int(x) - picture.width // 2 - box.x, int(y) - picture.height // 2 - box.y)

    def _paint_marks(self, canvas: Canvas, box: Rect, tableau: Tableau) -> None:
        """Marks change far less often than frames, so they are kept for an area a little larger than the view."""
        left, top = box.x - box.x % _OVERLAY_STEP, box.y - box.y % _OVERLAY_STEP
        area = Rect(left, top, box.width + _OVERLAY_STEP, box.height + _OVERLAY_STEP)
        looks = tableau.faint_marks, tableau.grid, tableau.position.expected, self.assets.colours
        key = area, looks, tableau.marks, tableau.danger, tableau.marked_danger
        if key != self._overlay[0]:
            self._overlay = key, self._draw_marks(area, tableau)
        for layer in self._overlay[1]:
            layer.paint(canvas.image, left - box.x, top - box.y)

    def _draw_marks(self, area: Rect, tableau: Tableau) -> list[Stain | Drawing]:
        image, marks, colours = Image.new("RGBA", area[2:]), tableau.marks, self.assets.colours
        overlay = Overlay(self.layout, image, (area.x, area.y), self.weight)
        columns, rows = self.layout.cells_near(*area.edges)
        grid = tableau.position.board.grid
        visible = [(x, y) for y in rows for x in columns if (x, y) in grid]
        if tableau.grid:
            overlay.grid(visible)
        kinds = (marks.move, colours.move), (marks.strike, colours.strike), (marks.aid, colours.aid)
        ranges = [([pos for pos in visible if pos in cells], colour) for cells, colour in kinds]
        for cells, colour in ranges if tableau.faint_marks else ():
            overlay.cells(cells, colour, hollow=True)
        stain = None if tableau.faint_marks else overlay.stain(ranges)
        for zone, colour in ((tableau.danger, colours.danger), (tableau.marked_danger, colours.marked)):
            if zone:
                overlay.zone(visible, zone, colour)
        overlay.cells(tableau.position.expected, palette.GOLD[2])
        for x, y in map(self.layout.centre, tableau.position.expected):
            warning = enlarged(self.assets.badge("effective"), self.weight)
            Canvas(image).blit(warning, x - area.x - warning.width // 2, y - area.y - warning.height // 2)
        return [layer for layer in (stain, overlay.drawing()) if layer]

    def _paint_units(self, canvas: Canvas, box: Rect, tableau: Tableau) -> None:
        position = tableau.position
        columns, rows = self.layout.cells_near(*box.inset(-2 * self.tile).edges)
        shown = [
            (tableau.poses.get(unit.id) or Pose(self.layout.centre(unit.pos)), unit)
            for unit in position.units
            if unit.pos and (unit.id in tableau.poses or (unit.pos[0] in columns and unit.pos[1] in rows))
        ]
        # In a crowd, whoever is pointed at or chosen stands in front.
        shown.sort(key=lambda entry: (_stands_out(entry[1], tableau), entry[0].at[1], entry[1].id in tableau.poses))
        weight, gauges = self.weight, []
        for pose, unit in shown:
            x, y = round(pose.at[0]) - box.x, round(pose.at[1]) - box.y
            canvas.blit(enlarged(self._sprite(unit, pose, tableau), weight), x - 16 * weight, y - 24 * weight)
            if pose.opacity == 1 and pose.row <= SELECTED:
                names = (*badges_of(position, unit), *tableau.badges.get(unit.id, ()))
                badge = names[tableau.ms // 900 % len(names)] if names else ""
                worn = self._gauge(self.assets.colours, unit.team, max(1, 10 * unit.hp // unit.stats.hp), badge)
                gauges.append((enlarged(worn, weight), x - 9 * weight, y))
        for placed in gauges:  # last, so that no neighbour hides one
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


@lru_cache(maxsize=2)
def _weave(width: int, height: int) -> Image.Image:
    y, x = np.indices((height, width)) % TILE
    lattice = abs(x - 8) + abs(y - 8)
    tones = np.array([(*palette.DARK[0], 255), (29, 26, 42, 255), (*palette.DARK[1], 255)], np.uint8)
    return Image.fromarray(tones[(lattice == 8) + 2 * (lattice <= 1)])
