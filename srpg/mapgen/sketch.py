"""A level as it is first written down: rows of the legend's characters, properties and objects."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from srpg.grid.shape import Pos

Length = Annotated[int, Meta(ge=1)]
Properties = dict[str, str | bool | int | float]
Stagger = Literal["", "odd rows", "even rows", "odd columns", "even columns"]
Tileset = Literal["countryside", "castle", "highlands"]
Climate = Literal["desert", "snow"]


class Thing(Struct, frozen=True, forbid_unknown_fields=True):
    """A unit or a place."""

    kind: str = field(name="class")
    cell: Pos
    name: str = ""
    size: tuple[Length, Length] = (1, 1)
    polyline: tuple[Pos, ...] = ()
    properties: Properties = field(default_factory=dict)


class Sketch(Struct, frozen=True, forbid_unknown_fields=True):
    tileset: Tileset
    drawing: str = field(name="rows")
    climate: Climate | None = None
    stagger: Stagger = ""
    seed: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    properties: Properties = field(default_factory=dict)
    objects: tuple[Thing, ...] = ()

    @property
    def rows(self) -> list[str]:
        return self.drawing.split()

    @property
    def kit(self) -> str:
        return hex_kit(self.stagger) if self.stagger else self.climate or self.tileset


def sketch_in(kit: str, stagger: str, rows: Sequence[str]) -> Sketch:
    """A bare sketch that is drawn with this kit."""
    climate = next((each for each in get_args(Climate) if each == kit), None)
    tileset: Tileset = "highlands" if climate else "castle" if kit == "castle" else "countryside"
    return Sketch(tileset, " ".join(rows), climate, next(each for each in get_args(Stagger) if each == stagger))


def hex_kit(stagger: str) -> str:
    return "pointy" if stagger.endswith("rows") else "flat"
