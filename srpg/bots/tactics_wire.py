"""Tactics views as lines of JSON, each holding only what has changed since the last."""

from typing import Any

import msgspec

from srpg.net.changes import Change, changed, changes_between, decoder_of
from srpg.tactics.battle import View, position_of
from srpg.tactics.state import Position
from srpg.tactics.unit import Team


class Packer:
    _last: Position | None = None

    def __call__(self, view: View) -> bytes:
        last, self._last = self._last, position_of(view)
        return msgspec.json.encode((view.team, changes_between(last, self._last)))


class Unpacker:
    """The board and the tables stay the same objects, and so keep what has been worked out about them."""

    _last: Any = None

    def __call__(self, line: bytes) -> View:
        team, changes = decoder_of(tuple[Team, list[Change]]).decode(line)
        self._last = changed(self._last, Position, changes)
        return View(self._last, team)
