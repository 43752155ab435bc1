"""The picture of the board: land, cities, units and marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from srpg.conquest.state import NOBODY, Board, Piece
from srpg.core import palette
from srpg.core.map_art import MapArt
from srpg.core.palette import Colour, Ramp
from srpg.grid.shape import Pos
from srpg.grid.turned import TurnedLayout
from srpg.gui.conquest import looks
from srpg.gui.conquest.land import Land
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect, mix
from srpg.paint.colours import BAD, GOOD, INK, WHITE
from srpg.paint.field import IDLE, SELECTED, TILE, Pose, surround
from srpg.paint.overlays import Overlay, Point
from srpg.paint.recolour import faded, washed

_LAST = TILE - 1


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
        self.layout, self._assets, self._land = art.layout, assets, Land(art, assets)
        self.size = art.layout.pixel_size
        self.turn_to(0)

    def turn_to(self, turns: int) -> None:
        self.turned = TurnedLayout.of(self.layout, 0)

    def paint(self, box: Rect, scene: Scene) -> Image.Image:
        canvas = Canvas(surround(box, self.size))
        self._land.paint(canvas, box, scene.board)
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
                corner = (x - 5, y - 12) if piece.kind == "city" else (x - 10, y + 1)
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
