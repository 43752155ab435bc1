"""The picture of the board: ground, borders, cities, units and marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageOps

from srpg.conquest.geometry import STEPS
from srpg.conquest.state import MARKS, NOBODY, Board, Piece
from srpg.core import palette
from srpg.core.map_art import MapArt
from srpg.core.palette import Colour, Ramp
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout
from srpg.gui.conquest import looks
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect, mix
from srpg.paint.colours import BAD, GOOD, INK, WHITE
from srpg.paint.field import IDLE, SELECTED, TILE, Pose, surround
from srpg.paint.ground import Ground
from srpg.paint.overlays import Overlay, Point
from srpg.paint.recolour import enlarged, faded, washed

_LAST, _FRAME = TILE - 1, 4
_SIDES = {"north": (0, 0, _LAST, 0), "east": (_LAST, 0, _LAST, _LAST), "south": (0, _LAST, _LAST, _LAST),
          "west": (0, 0, 0, _LAST)}  # fmt: skip


@dataclass
class Scene:
    """Everything on the board at one moment."""

    board: Board
    ms: int = 0
    cells: Mapping[Pos, Colour] = field(default_factory=dict)  # where the chosen unit can step
    offers: Sequence[Pos] = ()  # where a unit can be bought
    paths: Sequence[Sequence[Pos]] = ()
    goals: Sequence[Pos] = ()  # of standing orders
    claims: Sequence[tuple[Pos, str]] = ()  # what would change hands
    ghosts: Mapping[Pos, Piece] = field(default_factory=dict)  # what would stand there
    cursor: Pos | None = None
    selected: Pos | None = None
    poses: Mapping[Pos, Pose] = field(default_factory=dict)
    sparks: Sequence[tuple[Image.Image, Point]] = ()  # each with its top left corner


class Realm:
    """It offers what a `Camera` asks of a field, but is never turned."""

    tile = TILE

    def __init__(self, art: MapArt, assets: Assets) -> None:
        self.layout, self._assets, self._ground = art.layout, assets, Ground(art)
        self.size = art.layout.pixel_size
        self.turn_to(0)
        self._land: tuple[object, Image.Image] | None = None

    def turn_to(self, turns: int) -> None:
        self.turned = TurnedLayout.of(self.layout, 0)

    def paint(self, box: Rect, scene: Scene) -> Image.Image:
        canvas = Canvas(surround(box, self.size))
        canvas.blit(self._painted_land(scene.board), -box.x, -box.y)
        if scene.board.settings.torus:
            self._paint_wrap(canvas, box, scene.board)
        overlay = Overlay(self.layout, canvas.image, (box.x, box.y), 1)
        for tile, colour in scene.cells.items():
            overlay.cells([tile], colour)
        for tile, seat in scene.claims:
            tones = palette.DARK if seat == NOBODY else looks.tones_of(self._assets, seat)
            canvas.blend(_claim(tones, scene.ms // 160 % 4), tile[0] * TILE - box.x, tile[1] * TILE - box.y)
        coin = self._assets.image("conquest/coin")
        for x, y in scene.offers:
            canvas.blit(coin, x * TILE + 4 - box.x, y * TILE + 4 - box.y - scene.ms // 480 % 2)
        overlay.cells(scene.goals, WHITE, hollow=True)
        for path in scene.paths:
            for stretch in _stretches(path):
                overlay.arrow(stretch)
        self._paint_pieces(canvas, box, scene)
        for (x, y), seat in scene.claims:
            mover, was = scene.board.mover, scene.board.owner((x, y))
            sign = "+" if seat == mover else "−"
            canvas.blit(
                _sign(sign, BAD if was == mover else GOOD if seat == mover else WHITE),
                x * TILE + 9 - box.x,
                y * TILE - box.y,
            )
        for picture, (left, top) in scene.sparks:
            canvas.blit(picture, left - box.x, top - box.y)
        if scene.cursor:
            overlay.cursor(scene.cursor, WHITE, scene.ms // 400 % 2)
        return canvas.image

    def _painted_land(self, board: Board) -> Image.Image:
        key = board.land, self._assets.colours
        if self._land is None or self._land[0] != key:
            canvas = Canvas(self._ground.region((0, 0, *self.size)))
            for seat in board.settings.seats:
                canvas.image.paste(_dyed(canvas.image, looks.tones_of(self._assets, seat)), mask=_mask(board, seat))
            for x, y in board.geometry.tiles:
                owner, beside = board.owner((x, y)), board.geometry.beside[x, y]
                borders = tuple(way for way in STEPS if way not in beside or board.owner(beside[way]) != owner)
                tones = None if owner == NOBODY else looks.tones_of(self._assets, owner)
                canvas.blend(_plot(tones, borders if tones else ()), x * TILE, y * TILE)
            self._land = key, canvas.image
        return self._land[1]

    def _paint_wrap(self, canvas: Canvas, box: Rect, board: Board) -> None:
        """Beyond each edge of a torus lies a dim copy of the far side."""
        land, (width, height) = washed(self._painted_land(board), INK, 0.55), self.size
        strips = (
            ((0, height - TILE, width, height), (0, -TILE - _FRAME)),
            ((0, 0, width, TILE), (0, height + _FRAME)),
            ((width - TILE, 0, width, height), (-TILE - _FRAME, 0)),
            ((0, 0, TILE, height), (width + _FRAME, 0)),
        )
        for edges, (x, y) in strips:
            canvas.blit(land.crop(edges), x - box.x, y - box.y)

    def _paint_pieces(self, canvas: Canvas, box: Rect, scene: Scene) -> None:
        board, near = scene.board, box.inset(-2 * TILE)
        pieces = {**board.placed(), **scene.ghosts}
        for pos in sorted(pieces, key=lambda pos: (pos in scene.poses, pos[1])):
            piece, pose = pieces[pos], scene.poses.get(pos) or Pose(self.layout.centre(pos))
            if not near.holds(pose.at):
                continue
            sprite = self._sprite(scene, pos, piece, pose)
            sprite = washed(sprite, WHITE, pose.flash) if pose.flash else sprite
            opacity = 0.7 if pos in scene.ghosts else pose.opacity
            x, y = round(pose.at[0]) - box.x, round(pose.at[1]) - box.y
            canvas.blit(
                sprite if opacity == 1 else faded(sprite, opacity), x - sprite.width // 2, y + 8 - sprite.height
            )
            if opacity == 1 and pos not in scene.poses:
                # A city flies its badge as a flag.
                corner = (x - 1, y - 14) if piece.kind == "city" else (x - 10, y + 1)
                canvas.blit(looks.badge(self._assets, piece.seat, small=True), *corner)

    def _sprite(self, scene: Scene, pos: Pos, piece: Piece, pose: Pose) -> Image.Image:
        board = scene.board
        if piece.kind == "city":
            return looks.city(self._assets, piece.seat, board.turn - piece.since)
        is_still = pos not in scene.poses and pos not in scene.ghosts
        is_spent = is_still and piece.seat == board.mover and not board.is_ready(pos) and not board.outcome
        row = SELECTED if pos == scene.selected else pose.row
        frame = 0 if is_spent else scene.ms // (240 if row == IDLE else 120) % 4
        return looks.unit(self._assets, piece.seat, row, frame, spent=is_spent)


def _stretches(path: Sequence[Pos]) -> list[list[Pos]]:
    """Where a path crosses the edge of a torus, it runs off one side and comes in at the other."""
    stretches = [list(path[:1])]
    for (x, y), (to_x, to_y) in pairwise(path):
        if abs(to_x - x) + abs(to_y - y) > 1:
            across, down = (x > to_x) - (x < to_x), (y > to_y) - (y < to_y)
            stretches[-1].append((x + across, y + down))
            stretches.append([(to_x - across, to_y - down)])
        stretches[-1].append((to_x, to_y))
    return stretches


def _dyed(ground: Image.Image, tones: Ramp) -> Image.Image:
    """The meadow in a seat's colour, with its tufts and flowers kept. A wash would turn red to mud."""
    dark, middle = mix(tones[1], palette.CLOTH[0], 0.3), mix(tones[2], palette.CLOTH[2], 0.4)
    dyed = ImageOps.colorize(ground.convert("L"), dark, WHITE, middle, 85, 215, 152)
    return Image.blend(dyed.convert("RGBA"), ground, 0.16)


def _mask(board: Board, seat: str) -> Image.Image:
    size = board.settings.size
    tiles = Image.frombytes("L", (size, size), bytes(255 * (mark == MARKS[seat]) for mark in board.land))
    return enlarged(tiles, TILE)


@lru_cache(maxsize=256)
def _plot(tones: Ramp | None, borders: tuple[str, ...]) -> Image.Image:
    """A faint grid, and on owned ground its borders."""
    plot = Image.new("RGBA", (TILE, TILE))
    pen = ImageDraw.Draw(plot)
    for way in ("east", "south"):
        pen.line(_SIDES[way], (*INK, 34))
    for depth, colour in ((2, (*tones[3], 200)), (1, (*tones[2], 255)), (0, (*tones[0], 255))) if tones else ():
        for way in borders:
            (left, top, right, bottom), (across, down) = _SIDES[way], STEPS[way]
            pen.line((left - across * depth, top - down * depth, right - across * depth, bottom - down * depth), colour)
    return plot


@lru_cache(maxsize=64)
def _claim(tones: Ramp, phase: int) -> Image.Image:
    """Marching stripes in the colour of the owner to be."""
    stripes = Image.new("RGBA", (TILE, TILE), (*tones[2], 120))
    pen = ImageDraw.Draw(stripes)
    for x in range(phase - TILE, TILE, 4):
        pen.line((x, _LAST, x + _LAST, 0), (*mix(tones[3], tones[2], 0.2), 200))
    pen.rectangle((0, 0, _LAST, _LAST), outline=(*tones[3], 255))
    return stripes


@lru_cache(maxsize=4)
def _sign(sign: str, colour: Colour) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (7, 7)))
    bars = [Rect(1, 3, 5, 1), *[Rect(3, 1, 1, 5)] * (sign == "+")]
    for margin, tone in ((-1, INK), (0, colour)):
        for bar in bars:
            canvas.fill(bar.inset(margin), tone)
    return canvas.image
