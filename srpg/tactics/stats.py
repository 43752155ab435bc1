"""A unit's figures, also used for growth rates, caps and gains."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import astuple


class Stats(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hp: int = 0
    power: int = 0
    counter: int = 0
    skill: int = 0
    speed: int = 0
    luck: int = 0
    defence: int = 0
    resistance: int = 0
    build: int = 0
    move: int = 0

    def __add__(self, other: "Stats") -> "Stats":
        return self.combine(other, int.__add__)

    def __sub__(self, other: "Stats") -> "Stats":
        return self.combine(other, int.__sub__)

    def __bool__(self) -> bool:
        return any(astuple(self))

    def combine(self, other: "Stats", operation: Callable[[int, int], int]) -> "Stats":
        return Stats(*map(operation, astuple(self), astuple(other)))


STAT_NAMES = Stats.__struct_fields__
