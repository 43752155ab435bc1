"""A menu as a phase."""

from collections.abc import Callable
from dataclasses import dataclass

from srpg.controls.phase import Phase, Refusal, Reply, Stance
from srpg.controls.words import about_item, sentence, title, uses_left
from srpg.tactics.tables import ItemKind, Tables
from srpg.tactics.unit import Item


@dataclass(frozen=True)
class Entry:
    label: str
    then: "Callable[[Menu], Reply]"
    detail: str = ""
    item: ItemKind | None = None
    about: str = ""
    refusal: str = ""  # why it cannot be chosen now


@dataclass(frozen=True)
class Column:
    heading: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Menu(Phase):
    actor: Stance
    name: str
    columns: tuple[Column, ...]
    back: Phase | None = None  # None if the player must answer

    @property
    def stance(self) -> Stance:
        return self.actor

    def choose(self, entry: Entry) -> Reply:
        return Refusal(sentence(entry.refusal)) if entry.refusal else entry.then(self)

    def entry(self, label: str, column: int = 0) -> Entry:
        return next(entry for entry in self.columns[column].entries if entry.label == label)

    def cancel(self) -> Phase:
        return self.back or self


def item_entry(tables: Tables, item: Item, then: Callable[[Menu], Reply], refusal: str = "", detail: str = "") -> Entry:
    kind = tables.items[item.name]
    return Entry(title(item.name), then, detail or uses_left(item, kind), kind, about_item(kind), refusal)
