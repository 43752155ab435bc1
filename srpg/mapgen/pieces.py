"""What a tileset says of its tiles: patches, which flow from cell to cell, and props, which stand on cells."""

from typing import Literal

from msgspec import Struct

Tile = tuple[str, int]
"""A tileset's name, and an id within it."""
Block = tuple[tuple[int, int, int], ...]
"""Steps across and down, each with a tile's id."""

TILESETS = {
    "countryside": ("countryside",),
    "castle": ("castle",),
    "highlands": ("desert", "snow"),
    "hex_pointy": ("pointy",),
    "hex_flat": ("flat",),
}
"""The kits that each of our tilesets holds."""
SQUARE_KITS = ("countryside", "castle", "desert", "snow")


class Patch(Struct, frozen=True, array_like=True):
    tiles: dict[int, tuple[int, ...]]
    """The variants for every set of linked neighbours, by its `link_bits`."""
    bends: tuple[Block, ...]
    """What rounds off each inner corner, clockwise from the top right."""
    square: bool


class Prop(Struct, frozen=True, array_like=True):
    """It takes the cells of `footprint` where a sketch has those characters and the condition `when` holds."""

    footprint: tuple[tuple[int, int, str], ...]
    tiles: Block
    when: str


class Kit(Struct, frozen=True):
    """The pieces drawn for one climate. Props are grouped by their use."""

    version: Literal[1]
    tileset: str
    patches: dict[str, Patch]
    props: dict[str, tuple[Prop, ...]]


def with_lenders(kit: str) -> list[str]:
    """A square kit borrows what it lacks from the first of the others that has it. A hex kit does without."""
    return list(dict.fromkeys((kit, *SQUARE_KITS))) if kit in SQUARE_KITS else [kit]
