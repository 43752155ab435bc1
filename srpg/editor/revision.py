"""A map as it stands after some change: what it holds, the level that it makes, and what is wrong with that."""

import re
from functools import cached_property
from pathlib import Path

from srpg.check.survey import faults_in
from srpg.core.errors import Fault, errors_among
from srpg.core.names import canonical
from srpg.editor.document import Document
from srpg.files.fields import Report
from srpg.files.levels.loader import read_level
from srpg.files.tiled import MapObject, read_map
from srpg.grid.shape import Pos
from srpg.tactics.board import PLACE_KINDS

_TILE = re.compile(r"\btile (-?[0-9]+),(-?[0-9]+)")


class Revision:
    def __init__(self, path: Path, data: bytes) -> None:
        """Raises LevelError if the map is too faulty to be shown."""
        self.path, self.data = path, data
        self._report = Report()
        self.loaded = read_level(path, self._report, data=data)
        self.tiled = read_map(path, data=data)
        self.board = self.loaded.level.board
        self.art = self.loaded.art

    @property
    def loading_errors(self) -> list[Fault]:
        """With any of these, the level cannot be played at all."""
        return self._report.errors

    @cached_property
    def findings(self) -> list[Fault]:
        """What `srpg check` would say of it, errors first."""
        found = dict.fromkeys([*self._report.errors, *self._report.warnings, *faults_in(self.loaded)])
        return sorted(found, key=lambda fault: not errors_among([fault]))

    @cached_property
    def things(self) -> list[MapObject]:
        """Units, then places from the smallest up: the order in which a click picks them."""
        known = [each for each in self.tiled.objects if canonical(each.kind) in ("unit", *PLACE_KINDS)]
        return sorted(known, key=lambda each: (not is_unit(each), len(each.cells)))

    def thing_at(self, pos: Pos, *, unit: bool | None = None) -> MapObject | None:
        return next((each for each in self.things if pos in each.cells and unit in (None, is_unit(each))), None)

    def tile_of(self, fault: Fault) -> Pos | None:
        match, (left, top) = _TILE.search(fault.place), self.tiled.origin
        pos = (int(match[1]) - left, int(match[2]) - top) if match else None
        return pos if pos and pos in self.board.grid else None

    def document(self) -> Document:
        """A fresh copy, to make the next revision of."""
        return Document(self.data, self.path, self.tiled.layout, self.tiled.origin)


def is_unit(thing: MapObject) -> bool:
    return canonical(thing.kind) == "unit"
