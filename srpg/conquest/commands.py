"""What a player can order, and its text."""

import re

from msgspec import Struct

from srpg.conquest.geometry import STEPS
from srpg.core.errors import MalformedCommand, printable
from srpg.grid.shape import Pos


def spell(pos: Pos) -> str:
    return f"{pos[0]},{pos[1]}"


class _OnTile(Struct, frozen=True):
    tile: Pos

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()} {spell(self.tile)}"


class Buy(_OnTile, frozen=True):
    pass


class Found(_OnTile, frozen=True):
    pass


class Raze(_OnTile, frozen=True):
    pass


class Move(Struct, frozen=True):
    tile: Pos
    direction: str

    def __str__(self) -> str:
        return f"move {spell(self.tile)} {self.direction}"


class End(Struct, frozen=True):
    def __str__(self) -> str:
        return "end"


Command = Buy | Move | Found | Raze | End

_ON_TILE: dict[str, type[Buy | Found | Raze]] = {"buy": Buy, "found": Found, "raze": Raze}
_FORMS = f"buy X,Y; move X,Y {'|'.join(STEPS)}; found X,Y; raze X,Y; end"


def parse(text: str) -> Command:
    match text.lower().split():
        case ["end"]:
            return End()
        case ["move", tile, direction] if direction in STEPS:
            return Move(parse_tile(tile), direction)
        case [verb, tile] if verb in _ON_TILE:
            return _ON_TILE[verb](parse_tile(tile))
    raise MalformedCommand(f"'{printable(text[:80])}' is not a command. The commands are: {_FORMS}")


def parse_tile(text: str) -> Pos:
    if found := re.fullmatch(r"([0-9]{1,3}),([0-9]{1,3})", text):
        return int(found[1]), int(found[2])
    raise MalformedCommand(f"'{printable(text[:80])}' is not a tile. Give its column and row, such as 3,4")
