"""A battle with all that is needed to show it anywhere: what both a save and a replay hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct, field

from srpg.core.errors import Fault
from srpg.core.map_art import MapArt, check_art
from srpg.files.carried_assets import check_assets
from srpg.files.envelope import LONGEST_NAME, LaterRelease, Name, Unsound, check_date, encode, encode_lines, now
from srpg.files.stored_games import GAMES, StoredGame
from srpg.match.history import Action, History
from srpg.match.verification import name_of_action, rerun, rules_notice

MOST_ACTIONS = 200_000
MOST_STEPS_IN_AN_ACTION = 20_000
MOST_EFFORT = 200_000_000
MOST_EFFORT_IN_AN_ACTION = 30_000_000
_LONGEST_COMMAND = 10_000


class Recording(Struct, frozen=True):
    """`assets` are modded sprites, by their path in the campaign's folder. The history may go on growing."""

    history: History[Any, Any, Any]
    art: MapArt
    assets: dict[str, bytes] = {}
    title: str = ""
    date: datetime = field(default_factory=now)

    @property
    def notice(self) -> str:
        """What to tell the viewer if any of it was played under other rules; else empty."""
        return rules_notice(self.history)


class RecordingEncoder:
    """Remembers its work, so that encoding a battle again costs only the present state and the new actions."""

    def __init__(self) -> None:
        self._unchanging: dict[str, tuple[object, Raw]] = {}
        self._actions: list[Action[Any]] = []
        self._lines: list[bytes] = []

    def encode(self, recording: Recording) -> Raw:
        history = recording.history
        return encode_lines(
            {
                "game": history.game.name,
                "title": recording.title[:LONGEST_NAME],
                "date": recording.date,
                "present": history.state,
                "first": self._once("first", history.first),
                "start": self._once("start", history.start),
                "actions": self._encode_actions(history.actions),
                "art": self._once("art", recording.art),
                "assets": self._once("assets", recording.assets),
            }
        )

    def _once(self, key: str, value: object) -> Raw:
        if key not in self._unchanging or self._unchanging[key][0] is not value:
            self._unchanging[key] = value, Raw(encode(value))
        return self._unchanging[key][1]

    def _encode_actions(self, actions: list[Action[Any]]) -> Raw:
        kept = 0
        for known, action in zip(self._actions, actions, strict=False):
            if known is not action:
                break
            kept += 1
        self._lines[kept:] = map(encode, actions[kept:])
        self._actions = actions.copy()
        return Raw(b"[\n  %b\n]" % b",\n  ".join(self._lines))


class StoredRecording(Struct):
    """A recording as read from a file and not yet trusted. The methods raise ValueError at what is unsound."""

    game: Name
    title: Name
    date: datetime
    present: Raw
    first: Raw
    start: Raw
    actions: Annotated[list[Raw], Meta(max_length=MOST_ACTIONS)]
    art: MapArt
    assets: dict[str, bytes]

    def check_setting(self, path: Path) -> None:
        """Everything but the states and the events. Call this first."""
        if self.game not in GAMES:
            cause = f"it holds a game of '{self.game}', which this release does not have"
            raise LaterRelease(Fault(str(path), "", cause, "Update srpg to open it."))
        check_date(self.date)
        with _at("art"):
            check_art(self.art)
        with _at("assets"):
            check_assets(self.assets)

    def snapshot(self) -> History[Any, Any, Any]:
        """The present state, with no past."""
        return History.restore(self._stored.game, self._state("present", self.present))

    def history(self, *, verified: bool) -> History[Any, Any, Any]:
        """Each action is checked before the next is read, so the fault that is named is the first."""
        first, reader = self._state("first", self.first), _ActionReader(self._stored, verified)
        start = None if bytes(self.start) == b"null" else reader.read(0, self.start, first)
        history = History.restore(self._stored.game, first, start)
        for number, text in enumerate(self.actions, 1):
            history.append(reader.read(number, text, history.state))
        return history

    def with_history(self, history: History[Any, Any, Any]) -> Recording:
        return Recording(history, self.art, self.assets, self.title, self.date)

    @property
    def _stored(self) -> StoredGame[Any, Any, Any]:
        return GAMES[self.game]

    def _state(self, which: str, text: Raw) -> object:
        with _at(f"the {which} state"):
            state = msgspec.json.decode(text, type=self._stored.state_type)
            self._stored.check_state(state, self.art.layout)
        return state


class _ActionReader:
    def __init__(self, stored: StoredGame[Any, Any, Any], verified: bool) -> None:
        self._stored, self._verified = stored, verified
        self._decoder = msgspec.json.Decoder(Action[stored.event_type])  # type: ignore[name-defined]
        self._effort = 0

    def read(self, number: int, text: Raw, before: object) -> Action[Any]:
        """Action 0 is the opening."""
        stored = self._stored
        with _at(name_of_action(number)):
            action = self._decoder.decode(text)
            if number and not action.events:
                raise ValueError("nothing comes of it")
            if len(action.command) > _LONGEST_COMMAND:
                raise ValueError("its command is too long")
            effort = stored.effort_of(before, action.events)
            self._effort += effort
            if len(action.events) > MOST_STEPS_IN_AN_ACTION or effort > MOST_EFFORT_IN_AN_ACTION:
                raise ValueError("too much happens in it")
            if self._effort > MOST_EFFORT:
                raise ValueError("the battle is too long for its size")
        if self._verified and action.rules == stored.game.rules_version:
            # What the rules themselves give needs no other check.
            if difference := rerun(stored.game, before, action, number):
                raise Unsound(difference.place, difference.cause)
            return action
        with _at(name_of_action(number, action.command)):
            if number and action.seat not in stored.game.to_act(before):
                raise ValueError("it is not that side's turn")
            stored.check_action(before, action.events)
        return action


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.DecodeError) as error:
        raise Unsound(place, str(error)) from None
