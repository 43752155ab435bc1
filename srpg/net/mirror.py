"""A guest's copy of its view, kept up from what the host sends. Nothing is taken in until it has been checked."""

from typing import Any, NamedTuple

from msgspec import Raw

from srpg.core.map_art import check_art
from srpg.files.carried_assets import check_assets
from srpg.net import protocol as wire
from srpg.net.changes import changed, decoder_of
from srpg.net.wire_games import WIRE_GAMES

MOST_CHANGES = 50_000


class Sighting(NamedTuple):
    """An event, between the views before and after."""

    event: Any
    before: Any
    after: Any


class Mirror:
    """Every method raises one of `protocol.UNREADABLE` at what is unsound. `view` is None if none is sent."""

    def __init__(self, welcome: wire.Welcome) -> None:
        if welcome.game not in WIRE_GAMES or welcome.setting is None:
            raise ValueError("it names no game that this release has")
        check_art(welcome.setting.art)
        check_assets(welcome.setting.assets)
        self.setting, self.welcome = welcome.setting, welcome
        self._game = WIRE_GAMES[welcome.game]
        self._packed: Any = None
        self.view: Any = None
        self._take_view(self.setting.first_view)
        self.first_view: Any = self.view
        self.reset(welcome)

    def reset(self, welcome: wire.Welcome) -> None:
        if _place_in(welcome) != _place_in(self.welcome) or welcome.seat not in ("", welcome.viewpoint):
            raise ValueError("it names another match or seat")
        self._take_view(welcome.view)

    def follow(self, steps: tuple[wire.Step, ...]) -> list[Sighting]:
        if not steps:
            return []
        if self.view is None or sum(len(step.changes) for step in steps) > MOST_CHANGES:
            raise ValueError("too much happens in it")
        game, packed, told = self._game, self._packed, []
        events = decoder_of(game.stored.event_type)
        for step in steps:
            packed = changed(packed, game.wire_type, step.changes)
            told.append((events.decode(step.event), packed))
        game.check_steps(self._packed, told)
        sightings = []
        for event, self._packed in told:
            before, self.view = self.view, game.unpack(self._packed, self.welcome.viewpoint)
            sightings.append(Sighting(event, before, self.view))
        return sightings

    def _take_view(self, text: Raw) -> None:
        if viewpoint := self.welcome.viewpoint:
            packed = decoder_of(self._game.wire_type).decode(text)
            self._game.check_view(packed, self.setting.art.layout)
            self._packed, self.view = packed, self._game.unpack(packed, viewpoint)


def _place_in(welcome: wire.Welcome) -> tuple[str, ...]:
    return welcome.match, welcome.game, welcome.seat, welcome.viewpoint
