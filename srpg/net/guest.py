"""One person's or agent's place at a match, the host's own included. It holds no state of the game, and no dice."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from srpg.core.errors import FileError, SrpgError, printable
from srpg.core.game import Outcome
from srpg.files.atomic import explained, write_atomically
from srpg.files.envelope import MOST_VALUES, encode
from srpg.files.replays import ReplayFolder
from srpg.net import protocol as wire
from srpg.net.addresses import Address
from srpg.net.link import Cut, Link
from srpg.net.mirror import Mirror, Sighting
from srpg.net.tickets import Ticket
from srpg.net.turn_clock import TYPING_SECONDS
from srpg.net.wire_games import WIRE_GAMES

_RETRY_SECONDS = 0.5
_MOST_AT_ONCE = 64


class Arrival(NamedTuple):
    """The view is new, and does not follow from the last: the guest has joined, or has joined again."""


News = Arrival | Sighting | Cut | Outcome | wire.Said | wire.Refused


class Line(Protocol):
    """What a guest needs of a `Link`."""

    def take(self, seconds: float) -> bytes | Cut | None: ...

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Application(NamedTuple):
    address: Address
    name: str = ""
    code: str = ""
    spectate: bool = False


class Guest:
    """Begins to connect at once. Nothing here changes except during `poll`. Texts from the host are printable."""

    def __init__(
        self,
        application: Application,
        ticket: Ticket | Path,
        connect: Callable[[Address, Callable[[], bytes]], Line] = Link,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """Given the home folder in place of a ticket, a player finds or makes one there."""
        self.application, self._now = application, now
        if isinstance(ticket, Path):
            ticket = Ticket() if application.spectate else Ticket(ticket, application.address)
        self._ticket = ticket
        self.mirror: Mirror | None = None
        self.status = wire.Status()
        self.turn = 0
        self.to_act: tuple[str, ...] = ()
        self.outcome: Outcome | None = None
        self.failure = ""
        """Why it has given up for good."""
        self.is_connected = False
        self.unanswered: wire.Play | None = None
        self.awaits_echo = False
        self._replay = b""
        self._status_at = now()
        self._typed_at = now() - TYPING_SECONDS
        self._retry_at: float | None = None
        self._last_refusal = ""
        self._line = connect(application.address, self._hello)

    @property
    def seat(self) -> str:
        return self.mirror.welcome.seat if self.mirror else ""

    @property
    def may_act(self) -> bool:
        is_live = self.is_connected and not (self.status.paused or self.unanswered or self.outcome)
        return is_live and self.seat in self.to_act

    @property
    def is_finished(self) -> bool:
        return bool(self.outcome or self.failure)

    @property
    def open_motion(self) -> wire.Motion | None:
        """What this seat has yet to vote on."""
        is_asked = any(player.seat == self.seat and not player.agrees for player in self.status.players)
        return self.status.motion if is_asked and not self.is_finished else None

    def seconds_left(self, player: wire.Player) -> float | None:
        if player.seconds is None or self.is_finished:
            return None
        return max(0, player.seconds - player.rate * (self._now() - self._status_at))

    def play(self, command: object) -> None:
        self.send(play := wire.Play(str(command), self.turn))
        self.unanswered = play

    def send(self, message: wire.FromGuest) -> None:
        if not self.is_connected:
            raise SrpgError(self.failure or "There is no connection to the host.")
        self._line.send(encode(message))
        self.awaits_echo |= isinstance(message, wire.Echo)

    def note_typing(self) -> None:
        """Call this at each keystroke of a command."""
        if self.may_act and self.status.clock and self._now() - self._typed_at >= TYPING_SECONDS / 2:
            self._typed_at = self._now()
            self.send(wire.Typing())

    def wait(self, seconds: float) -> bytes | Cut | None:
        """For a caller that must not hold a lock while waiting: give the result to `hear`."""
        return self._line.take(seconds)

    def poll(self, seconds: float = 0) -> list[News]:
        """All that has arrived, waiting so long if nothing has."""
        news = self.hear(item := self.wait(seconds))
        for _ in range(_MOST_AT_ONCE):
            if item is None or (item := self.wait(0)) is None:
                break
            news += self.hear(item)
        return news

    def hear(self, item: bytes | Cut | None) -> list[News]:
        if self._retry_at is not None and self._now() >= self._retry_at and self.unanswered:
            self._retry_at = None
            self._line.send(encode(self.unanswered))
        if item is None or self.failure:
            return []
        if isinstance(item, Cut):
            return self._lose(item.verdict and (self._last_refusal or item.verdict))
        try:
            if len(item) > MOST_VALUES and sum(map(item.count, (b",", b"[", b"{"))) > MOST_VALUES:
                raise ValueError("it is too large")
            return self._take(wire.FROM_HOST.decode(item))
        except wire.UNREADABLE as error:
            return self._lose(f"The host sent something that makes no sense: {printable(str(error)[:300])}.")

    def keep_replay(self, home: Path, record: Path | None = None) -> Path | None:
        """Check the host's replay and store it, and also in `record`. None if there is none. Raises SrpgError."""
        if not self._replay:
            return None
        with explained(home, "written"), tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "host.replay")
            source.write_bytes(self._replay)
            try:
                path = ReplayFolder(home).import_file(source)
            except FileError as error:
                if error.faults[0].file != str(source):
                    raise
                raise SrpgError(f"The host's replay is not kept: {printable(error.faults[0].cause)}.") from None
        if record:
            write_atomically(record, self._replay)
        return path

    def close(self) -> None:
        self.is_connected = False
        self._line.close()
        self._ticket.close()

    def _hello(self) -> bytes:
        rules = {name: game.stored.game.rules_version for name, game in WIRE_GAMES.items()}
        _, name, code, spectate = self.application
        match = self.mirror.welcome.match if self.mirror else ""
        name = name[: wire.LONGEST_NICKNAME]
        return encode(wire.Hello(wire.VERSION, rules, self._ticket.key, name, code[:64], spectate, match))

    def _lose(self, verdict: str) -> list[News]:
        self.is_connected, self.unanswered, self._retry_at = False, None, None
        self.awaits_echo = False
        if verdict or self.outcome:
            self.close()
        if self.outcome:
            return []
        self.failure = verdict
        return [Cut(verdict)]

    def _take(self, message: wire.FromHost) -> list[News]:
        self._last_refusal = ""
        match message:
            case wire.Refused():
                return self._take_refusal(message)
            case wire.Echo():
                self.awaits_echo = False
                return []
            case wire.Welcome():
                if self.mirror:
                    self.mirror.reset(message)
                self.mirror = self.mirror or Mirror(message)
                self.is_connected, self.turn, self.to_act = True, message.turn, message.to_act
                if message.seat:
                    self._ticket.keep()
                return [Arrival()]
            case wire.Steps() if self.mirror:
                sightings = self.mirror.follow(message.steps)
                self.turn, self.to_act = message.turn, message.to_act
                self.unanswered = None if message.yours else self.unanswered
                return [*sightings]
            case wire.Status() if self.mirror:
                self.status, self._status_at = message, self._now()
                return []
            case wire.Said() if self.mirror:
                return [wire.Said(printable(message.text), printable(message.name), printable(message.seat))]
            case wire.Over() if self.mirror and not self.outcome:
                self.outcome = Outcome(printable(message.winner), printable(message.reason))
                self._replay, self.unanswered = message.replay, None
                self._ticket.discard()
                self._line.send(encode(wire.Thanks()))
                return [self.outcome]
        raise ValueError("a message comes out of order")

    def _take_refusal(self, refusal: wire.Refused) -> list[News]:
        self._last_refusal = f"The host refuses: {printable(refusal.text)}"
        if refusal.yours and refusal.cause == "flood":
            self._retry_at = self._now() + _RETRY_SECONDS
            return []
        self.unanswered = None if refusal.yours else self.unanswered
        return [wire.Refused(refusal.cause, printable(refusal.text), refusal.yours)] if self.is_connected else []
