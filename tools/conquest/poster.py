"""A corner of a game in progress, for the War Room."""

from msgspec.structs import replace
from PIL import Image

from srpg.conquest.events import with_claims, with_pieces
from srpg.conquest.opening import set_up
from srpg.conquest.state import Piece
from srpg.conquest.territory import claims_among
from srpg.files.conquests import conquest_art
from srpg.grid.shape import Pos
from srpg.gui.conquest.realm import Realm, Scene
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect

_PIECES: dict[Pos, Piece | None] = {
    (1, 4): Piece("blue", "city", 1),
    (3, 5): Piece("blue", "city", 60),
    (4, 4): Piece("blue", "unit", 60),
    (5, 5): Piece("red", "unit", 60),
    (6, 4): Piece("red", "city", 30),
    (8, 5): Piece("red", "city", 60),
}


def poster() -> Image.Image:
    first = set_up(1)
    board = with_pieces(replace(first, turn=70), dict.fromkeys(first.placed()) | _PIECES)
    board = with_claims(board, claims_among(board, board.geometry.tiles))
    return Realm(conquest_art(first), Assets()).paint(Rect(14, 50, 132, 56), Scene(board))
