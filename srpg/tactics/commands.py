"""Everything that a side can order. `str(command)` is its text, and `parse` reads it back.

Units go by their tile. An item goes by its name, or as `iron sword #2` for the second of that name.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import FieldInfo, astuple, fields

from srpg.core.errors import MalformedCommand, printable
from srpg.core.names import canonical, nearest
from srpg.grid.shape import Pos
from srpg.tactics.unit import Item

_TILE = re.compile(r"\(?\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*\)?")
_TRADE_SIDE = re.compile(r"(?:^| )(give|take) ")


def spell(pos: Pos) -> str:
    return f"{pos[0]},{pos[1]}"


class _Command(Struct, frozen=True):
    def __str__(self) -> str:
        parts = (spell(part) if isinstance(part, tuple) else part for part in astuple(self) if part)
        return " ".join((verb(type(self)), *parts))


class Move(_Command, frozen=True):
    at: Pos
    to: Pos
    via: tuple[Pos, ...] = ()  # every tile in between; the cheapest way if empty

    def __str__(self) -> str:
        way = ["via", *map(spell, self.via)] if self.via else []
        return " ".join(("move", spell(self.at), spell(self.to), *way))


class Attack(_Command, frozen=True):
    at: Pos
    target: Pos
    weapon: str = ""


class Staff(_Command, frozen=True):
    at: Pos
    target: Pos
    staff: str = ""
    to: Pos | None = None


class Trade(_Command, frozen=True):
    at: Pos
    target: Pos
    give: str = ""
    take: str = ""

    def __str__(self) -> str:
        sides = [f"{word} {item}" for word, item in (("give", self.give), ("take", self.take)) if item]
        return " ".join(("trade", spell(self.at), spell(self.target), *sides))


class Steal(_Command, frozen=True):
    at: Pos
    target: Pos
    item: str


class _Here(_Command, frozen=True):
    at: Pos


class _AtTarget(_Here, frozen=True):
    target: Pos


class _WithItem(_Here, frozen=True):
    item: str


# fmt: off
class Rescue(_AtTarget, frozen=True): ...
class Drop(_AtTarget, frozen=True): ...
class Refresh(_AtTarget, frozen=True): ...
class Talk(_AtTarget, frozen=True): ...
class Open(_AtTarget, frozen=True): ...
class Use(_WithItem, frozen=True): ...
class Equip(_WithItem, frozen=True): ...
class Discard(_WithItem, frozen=True): ...
class Store(_WithItem, frozen=True): ...
class Fetch(_WithItem, frozen=True): ...
class Buy(_WithItem, frozen=True): ...
class Sell(_WithItem, frozen=True): ...
class Visit(_Here, frozen=True): ...
class Burn(_Here, frozen=True): ...
class Seize(_Here, frozen=True): ...
class Escape(_Here, frozen=True): ...
class Wait(_Here, frozen=True): ...
class End(_Command, frozen=True): ...
# fmt: on


class Send(_Command, frozen=True):
    """Answers a full bag: this item, or the new one, goes to the convoy."""

    item: str


Command = (
    Move | Attack | Staff | Trade | Steal | Rescue | Drop | Refresh | Talk | Open | Use | Equip | Discard
    | Store | Fetch | Buy | Sell | Visit | Burn | Seize | Escape | Wait | Send | End
)  # fmt: skip


def verb(kind: type) -> str:
    return kind.__name__.lower()


_BY_VERB: dict[str, type[Command]] = {verb(kind): kind for kind in get_args(Command)}
_fields_of: Callable[[type], tuple[FieldInfo, ...]] = cache(fields)  # reading the annotations is slow
_SPECIAL_USAGE = {Move: "move X,Y X,Y [via X,Y ...]", Trade: "trade X,Y X,Y [give ITEM] [take ITEM]"}


def usage(kind: type[Command]) -> str:
    parts = [(field.name.upper() if field.type is str else "X,Y", field.required) for field in fields(kind)]
    general = " ".join((verb(kind), *(part if required else f"[{part}]" for part, required in parts)))
    return next((text for special, text in _SPECIAL_USAGE.items() if special is kind), general)


def tiles_and_words(text: str) -> tuple[list[Pos], str]:
    text = " ".join(text.split())  # a long run of spaces would take `_TILE` quadratic time
    return [(int(x), int(y)) for x, y in _TILE.findall(text)], canonical(_TILE.sub(" ", text))


def parse(text: str) -> Command:
    text = " ".join(text.split())
    tiles, words = tiles_and_words(text)
    word, _, words = words.partition(" ")
    if word not in _BY_VERB:
        raise MalformedCommand(f"'{printable(text[:80])}' is not a command. Did you mean '{nearest(word, _BY_VERB)}'?")
    command = _assemble(_BY_VERB[word], tiles, words)
    if command is None:
        raise MalformedCommand(f"'{printable(text[:80])}' is not a command. Write: {usage(_BY_VERB[word])}")
    return command


def _assemble(kind: type[Command], tiles: list[Pos], words: str) -> Command | None:
    if kind is Move:
        fits = len(tiles) >= 2 and words == ("via" if tiles[2:] else "")
        return Move(tiles[0], tiles[1], tuple(tiles[2:])) if fits else None
    if kind is Trade:
        stray, *parts = _TRADE_SIDE.split(words)
        sides = dict(zip(parts[::2], parts[1::2], strict=True))
        fits = len(tiles) == 2 and not stray and 0 < 2 * len(sides) == len(parts)
        return Trade(tiles[0], tiles[1], **sides) if fits else None
    values: dict[str, Pos | str] = {}
    for field in _fields_of(kind):
        if field.type is str and words:
            values[field.name], words = words, ""
        elif field.type is not str and tiles:
            values[field.name] = tiles.pop(0)
        elif field.required:
            return None
    return None if tiles or words else kind(**values)  # type: ignore[arg-type]


def references(items: Sequence[Item]) -> list[str]:
    """What a command calls each of these items."""
    seen: dict[str, int] = {}
    names = []
    for item in items:
        count = seen[item.name] = seen.get(item.name, 0) + 1
        names.append(item.name if count == 1 else f"{item.name} #{count}")
    return names
