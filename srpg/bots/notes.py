"""What a bot prints and what it does wrong."""

import sys
from collections import Counter
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from srpg.core.errors import printable

Kind = Literal["print", "remark", "fault"]


class Note(Struct, frozen=True):
    """Only a fault counts against a bot. `line` is 0 where it cannot be known."""

    kind: Kind
    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.text}" if self.line else f"{self.file}: {self.text}")


Listener = Callable[[Note], None]


def to_standard_error(note: Note) -> None:
    print(note, file=sys.stderr)


class Digest:
    """Counts notes, and keeps the first few different ones, so that any number of games take the same room."""

    _MOST_KEPT = 12

    def __init__(self) -> None:
        self.faults = 0
        self._kept: dict[bool, Counter[Note]] = {True: Counter(), False: Counter()}  # prints never crowd out faults

    def add(self, note: Note) -> None:
        self.faults += note.kind == "fault"
        self._keep(note, 1)

    def merge(self, other: "Digest") -> None:
        self.faults += other.faults
        for kept in other._kept.values():
            for note, count in kept.items():
                self._keep(note, count)

    def lines(self) -> list[str]:
        counted = (each for kept in self._kept.values() for each in kept.items())
        return [f"{note} ({count} times)" if count > 1 else str(note) for note, count in counted]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Digest) and (self.faults, self._kept) == (other.faults, other._kept)

    def _keep(self, note: Note, count: int) -> None:
        kept = self._kept[note.kind == "fault"]
        if note in kept or len(kept) < self._MOST_KEPT:
            kept[note] += count
