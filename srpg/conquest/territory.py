"""Who owns each tile."""

from collections.abc import Iterable

from srpg.conquest.state import NOBODY, Board, Piece
from srpg.grid.shape import Pos

Claims = tuple[tuple[Pos, str], ...]
"""Tiles that change hands, each with its new owner."""

_TURNS_TO_GROW_A_TILE = 40


def reach_at(board: Board, age: int) -> int:
    """The greatest squared distance that a city of this age covers."""
    return (_TURNS_TO_GROW_A_TILE + age) ** 2 // _TURNS_TO_GROW_A_TILE**2 if board.settings.growing else 1


def covered_by(board: Board, pos: Pos, city: Piece) -> list[Pos]:
    return [tile for tile, _ in board.geometry.within(pos, reach_at(board, board.turn - city.since))]


def claims_among(board: Board, tiles: Iterable[Pos]) -> Claims:
    """Where the cities that now stand disagree with `board.land`."""
    rightful = _nearest if board.settings.growing else _most
    return tuple((tile, owner) for tile in tiles if (owner := rightful(board, tile)) != board.owner(tile))


def claims_of_growth(board: Board) -> Claims:
    """What the cities gain by being one turn older than they were."""
    tiles: dict[Pos, None] = {}
    for pos, piece in board.placed().items() if board.settings.growing else ():
        age = board.turn - piece.since
        if piece.kind == "city" and (before := reach_at(board, age - 1)) < (reach := reach_at(board, age)):
            tiles |= {tile: None for tile, squared in board.geometry.within(pos, reach) if squared > before}
    return claims_among(board, tiles)


def _most(board: Board, tile: Pos) -> str:
    pieces = [board.at(pos) for pos, _ in board.geometry.within(tile, 1)]
    seats = [piece.seat for piece in pieces if piece and piece.kind == "city"]
    most = max(map(seats.count, seats), default=0)
    return _sole({seat for seat in seats if seats.count(seat) == most})


def _nearest(board: Board, tile: Pos) -> str:
    seats, nearest = set[str](), 0
    for pos, squared in board.geometry.within(tile, reach_at(board, board.turn)):
        if seats and squared > nearest:
            break
        piece = board.at(pos)
        if piece and piece.kind == "city" and squared <= reach_at(board, board.turn - piece.since):
            seats.add(piece.seat)
            nearest = squared
    return _sole(seats)


def _sole(seats: set[str]) -> str:
    return seats.pop() if len(seats) == 1 else NOBODY
