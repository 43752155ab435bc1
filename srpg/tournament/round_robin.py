"""Every entrant meets every other, the same number of times."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from pathlib import Path

from srpg.catalog import Entrant
from srpg.files.replays import write_replay
from srpg.spread import Workers
from srpg.tournament.fixture import Result, play_fixture

Pair = tuple[int, int]


@dataclass(frozen=True)
class RoundRobin:
    """A game's number says all about it, so that only numbers are handed out and no list of games is kept.

    All pairs play on the same seeds, each seed twice with the seats swapped. They take turns, so that the ratings do
    not depend on who was named first.
    """

    entrants: Sequence[Entrant]
    games_a_pair: int
    seed: int
    record: Path | None = None  # the folder for replays

    def __len__(self) -> int:
        return self.games_a_pair * len(self._pairs)

    @cached_property
    def names(self) -> list[str]:
        """All different: a second `hunter` is `hunter 2`."""
        names: list[str] = []
        for entrant in self.entrants:
            choices = (f"{entrant.name} {n}" if n > 1 else entrant.name for n in range(1, len(self.entrants) + 1))
            names.append(next(name for name in choices if name not in names))
        return names

    def play(self, workers: Workers) -> Iterator[tuple[Pair, Result]]:
        """Each result in order, with who sat in which seat."""
        for number, result in enumerate(workers.spread(self._play_one, range(len(self)))):
            pair = self._fixture(number)[0]
            if self.record and result.recording:
                stem = "-v-".join(re.sub(r"\W", "_", self.names[index]) for index in pair)
                write_replay(self.record / f"{number + 1:0{len(str(len(self)))}}-{stem}.replay", result.recording)
            yield pair, result

    @cached_property
    def _pairs(self) -> list[Pair]:
        return list(combinations(range(len(self.entrants)), 2))

    def _fixture(self, number: int) -> tuple[Pair, int]:
        leg, index = divmod(number, len(self._pairs))
        one, other = self._pairs[index]
        return (other, one) if leg % 2 else (one, other), self.seed + leg // 2

    def _play_one(self, number: int) -> Result:
        pair, seed = self._fixture(number)
        return play_fixture([self.entrants[index] for index in pair], seed, record=self.record is not None)
