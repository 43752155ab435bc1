"""The game itself, on the host: it carries out commands, and works out what each seat may be told."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Raw

from srpg.core.errors import FileError, IllegalCommand
from srpg.core.game import Agent, Outcome
from srpg.files.envelope import encode
from srpg.files.recording import MOST_ACTIONS, Recording
from srpg.files.replays import encode_replay
from srpg.match.witness import witnessed
from srpg.net.changes import changes_between
from srpg.net.protocol import Setting, Step
from srpg.net.wire_games import WIRE_GAMES


class Referee:
    """`agents` play the seats that no person has. Whatever they answer must be legal."""

    def __init__(self, recording: Recording, agents: Mapping[str, Agent[Any, Any]]) -> None:
        self.recording, self._agents = recording, agents
        self._history, self.game = recording.history, recording.history.game
        self._wire = WIRE_GAMES[self.game.name]
        self._thoughts: dict[str, Iterator[object]] = {}
        # Until play begins, a new game is shown as it was set up, so that everybody watches its opening.
        self._opening = [] if self._history.actions else self._history.opening
        self.state = self._history.first if self._opening else self._history.state
        self._before = self.state
        self._steps: Sequence[tuple[Any, Any]] = ()
        self._told: dict[str, tuple[Step, ...]] = {}
        self.public_seat = self._wire.public_seat(self.state)
        self._has_secrets = self._wire.has_secrets(self.state)

    @property
    def turn(self) -> int:
        return self._wire.stored.turn(self.state)

    @property
    def to_act(self) -> tuple[str, ...]:
        return self.game.to_act(self.state)

    @property
    def outcome(self) -> Outcome | None:
        if len(self._history.actions) >= MOST_ACTIONS:
            return Outcome("", "the match is too long to record")
        return self.game.outcome(self.state)

    @property
    def agent_to_act(self) -> str:
        return next((seat for seat in self.to_act if seat in self._agents), "")

    def open(self) -> None:
        self._take(self._opening)

    def play(self, seat: str, command: object) -> None:
        """A command or its text. Raises IllegalCommand."""
        if seat not in self.to_act:
            raise IllegalCommand("it is not your turn")
        self._take(self._history.play(seat, command))
        self._thoughts.clear()

    def idle_command(self, seat: str) -> object:
        return self._wire.idle_command(self.state, seat)

    def think(self, seat: str) -> object | None:
        """One slice of an agent's thinking. Returns its command once it has one."""
        if seat not in self._thoughts:
            self._thoughts[seat] = self._agents[seat].think(self.game.view(self.state, seat))
        return next(self._thoughts[seat])

    def setting_for(self, seat: str) -> Setting:
        return Setting(self.recording.art, self.recording.assets, self._encoded_view(self._history.first, seat))

    def view_for(self, seat: str) -> Raw:
        return self._encoded_view(self.state, seat)

    def steps_for(self, seat: str) -> tuple[Step, ...]:
        """The last action as this seat may know it."""
        if not seat:
            return ()
        seat = seat if self._has_secrets else self.public_seat
        if seat not in self._told:
            self._told[seat] = tuple(self._tell(seat))
        return self._told[seat]

    def replay(self) -> bytes:
        """It holds the dice and all that was hidden, so nobody gets it until the match is over."""
        with suppress(FileError):
            return encode_replay(Path("the replay"), self.recording)
        return b""

    def _tell(self, seat: str) -> Iterator[Step]:
        pack = self._wire.pack
        packed = pack(self.game.view(self._before, seat))
        for event, view in witnessed(self.game, self._before, self._steps, seat):
            before, packed = packed, pack(view)
            yield Step(Raw(encode(event)), tuple(changes_between(before, packed)))

    def _encoded_view(self, state: object, seat: str) -> Raw:
        return Raw(encode(self._wire.pack(self.game.view(state, seat)) if seat else None))

    def _take(self, steps: Sequence[tuple[Any, Any]]) -> None:
        self._before, self._steps, self.state = self.state, steps, self._history.state
        self._told.clear()
