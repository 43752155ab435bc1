"""The board at one moment. It is made only of immutable values, so an agent that is shown it cannot change it."""

from typing import Literal

from msgspec import Struct

from srpg.conquest.geometry import Geometry, geometry_of
from srpg.conquest.settings import SEATS, Settings
from srpg.core.game import Outcome
from srpg.grid.shape import Pos

NOBODY = "nobody"
MARKS = {NOBODY: "."} | {seat: str(number) for number, seat in enumerate(SEATS, 1)}
OWNERS = {mark: seat for seat, mark in MARKS.items()}
TURNS_TO_GROW_RICHER = 20

Kind = Literal["city", "unit"]


class Piece(Struct, frozen=True, array_like=True):
    """`since` is the turn in which a city was founded, or in which a unit was bought or last acted."""

    seat: str
    kind: Kind
    since: int


class Player(Struct, frozen=True, array_like=True):
    seat: str
    money: int = 0
    is_out: bool = False


class Board(Struct, frozen=True, kw_only=True):
    """`pieces` and `land` have one entry for each tile, row by row. `land` holds the owners' `MARKS`."""

    settings: Settings
    players: tuple[Player, ...]
    pieces: tuple[Piece | None, ...]
    land: str
    turn: int = 1
    mover: str = SEATS[0]
    outcome: Outcome | None = None

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.settings.size, self.settings.torus)

    def at(self, pos: Pos) -> Piece | None:
        return self.pieces[pos[1] * self.settings.size + pos[0]]

    def owner(self, pos: Pos) -> str:
        return OWNERS[self.land[pos[1] * self.settings.size + pos[0]]]

    def placed(self) -> dict[Pos, Piece]:
        return {pos: piece for pos, piece in zip(self.geometry.tiles, self.pieces, strict=True) if piece}

    def cities(self, seat: str) -> list[Pos]:
        return [pos for pos, piece in self.placed().items() if piece.seat == seat and piece.kind == "city"]

    def units(self, seat: str) -> list[Pos]:
        return [pos for pos, piece in self.placed().items() if piece.seat == seat and piece.kind == "unit"]

    def ready_units(self) -> list[Pos]:
        """The mover's units that have yet to act."""
        return [pos for pos in self.units(self.mover) if self.is_ready(pos)]

    def is_ready(self, pos: Pos) -> bool:
        piece = self.at(pos)
        return piece is not None and piece.kind == "unit" and piece.seat == self.mover and piece.since < self.turn

    def player(self, seat: str) -> Player:
        return self.players[SEATS.index(seat)]

    def tile_count(self, seat: str) -> int:
        return self.land.count(MARKS[seat])

    def riches(self, city: Piece) -> int:
        """What a city pays beyond its tiles."""
        return (self.turn - city.since) // TURNS_TO_GROW_RICHER if self.settings.richer else 0

    def income(self, seat: str) -> int:
        pieces = self.pieces if self.settings.richer else ()
        riches = sum(self.riches(piece) for piece in pieces if piece and piece.seat == seat and piece.kind == "city")
        return self.tile_count(seat) + riches


class State(Board, frozen=True, kw_only=True):
    seed: int  # of the board; nothing after that is left to chance
