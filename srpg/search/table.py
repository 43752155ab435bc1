"""What earlier searching found out about positions."""

from collections.abc import Hashable
from typing import Generic

from msgspec import Struct

from srpg.search.tree import M


class Finding(Struct, Generic[M], frozen=True):
    """Searched to `depth`, the value lies from `least` to `most`. If `final`, no deeper search would change that."""

    depth: int
    least: float
    most: float
    move: M | None
    final: bool


class Table(Generic[M]):
    """Holds the findings that this search or the one before it touched, so those that a move cuts off fade away."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._fresh: dict[Hashable, Finding[M]] = {}
        self._older: dict[Hashable, Finding[M]] = {}

    def __len__(self) -> int:
        return len(self._fresh) + len(self._older)

    def get(self, key: Hashable) -> Finding[M] | None:
        if (finding := self._older.pop(key, None)) is not None:
            self.put(key, finding)
            return finding
        return self._fresh.get(key)

    def put(self, key: Hashable, finding: Finding[M]) -> None:
        if 2 * len(self._fresh) >= self._capacity:
            self.age()
        self._fresh[key] = finding

    def age(self) -> None:
        self._older, self._fresh = self._fresh, {}
