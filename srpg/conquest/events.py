"""What can happen in Conquest. Events carry their results, so `evolve` knows no rule."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from srpg.conquest.state import MARKS, Board, Piece, Player
from srpg.conquest.territory import Claims
from srpg.core.game import Outcome
from srpg.grid.shape import Pos

B = TypeVar("B", bound=Board)


class _Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Bought(_Event, frozen=True):
    tile: Pos
    money: int


class Moved(_Event, frozen=True):
    """A `path` runs from the unit's tile, through any cities that carry it, to the tile that it steps into."""

    path: tuple[Pos, ...]


class Clashed(_Event, frozen=True):
    path: tuple[Pos, ...]


class Captured(_Event, frozen=True):
    path: tuple[Pos, ...]
    claims: Claims = ()


class Founded(_Event, frozen=True):
    tile: Pos
    claims: Claims = ()


class Razed(_Event, frozen=True):
    tile: Pos
    money: int
    claims: Claims = ()


class Paid(_Event, frozen=True):
    money: int


class Ousted(_Event, frozen=True):
    seat: str


class TurnBegan(_Event, frozen=True):
    turn: int
    seat: str
    claims: Claims = ()


class Ended(_Event, frozen=True):
    outcome: Outcome


Event = Bought | Moved | Clashed | Captured | Founded | Razed | Paid | Ousted | TurnBegan | Ended
Walk = Moved | Clashed | Captured
Claiming = Captured | Founded | Razed | TurnBegan


def evolve(board: B, event: Event) -> B:
    spent = Piece(board.mover, "unit", board.turn)
    match event:
        case Moved():
            return with_pieces(board, {event.path[0]: None, event.path[-1]: spent})
        case Bought():
            return with_pieces(_with_player(board, Player(board.mover, event.money)), {event.tile: spent})
        case Clashed():
            return with_pieces(board, {event.path[0]: None, event.path[-1]: None})
        case Captured():
            city = replace(board.at(event.path[-1]) or spent, seat=board.mover)
            return with_claims(with_pieces(board, {event.path[0]: spent, event.path[-1]: city}), event.claims)
        case Founded():
            return with_claims(with_pieces(board, {event.tile: replace(spent, kind="city")}), event.claims)
        case Razed():
            paid = _with_player(board, Player(board.mover, event.money))
            return with_claims(with_pieces(paid, {event.tile: None}), event.claims)
        case Paid():
            return _with_player(board, Player(board.mover, event.money))
        case Ousted():
            return _with_player(board, Player(event.seat, is_out=True))
        case TurnBegan():
            return with_claims(replace(board, turn=event.turn, mover=event.seat), event.claims)
        case Ended():
            return replace(board, outcome=event.outcome)


def with_pieces(board: B, changes: dict[Pos, Piece | None]) -> B:
    pieces = list(board.pieces)
    for (x, y), piece in changes.items():
        pieces[y * board.settings.size + x] = piece
    return replace(board, pieces=tuple(pieces))


def with_claims(board: B, claims: Claims) -> B:
    land = board.land
    for (x, y), seat in claims:
        index = y * board.settings.size + x
        land = land[:index] + MARKS[seat] + land[index + 1 :]
    return replace(board, land=land)


def _with_player(board: B, player: Player) -> B:
    return replace(board, players=tuple(player if old.seat == player.seat else old for old in board.players))
