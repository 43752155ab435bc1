"""One life of a bot's process: questions go in, and exactly one verdict on each comes out, whatever the bot does."""

import re
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import msgspec

from srpg.bots import sandbox, wire
from srpg.bots.messages import LONGEST_TEXT, MARK, PRINTS_A_MOVE, Briefing, Limits, Message
from srpg.bots.process import Process
from srpg.bots.source import BotSource

_GRACE_SECONDS = 3.0  # for the process to notice for itself that it is late, which gives the line
_RUNTIME_START_SECONDS = 30.0
_LONGEST_LINE = 2**13
_LAST_WORDS = 2**14
_ALARMS = [getattr(signal, name) for name in ("SIGPROF", "SIGALRM") if hasattr(signal, name)]
_decode = msgspec.json.Decoder(Message).decode


@lru_cache(maxsize=64)
def _plain_answer(data: bytes) -> Message | None:
    """If that is all that the output holds, as it nearly always is. The same few recur, so they are remembered."""
    with suppress(ValueError):
        if data.startswith(MARK) and data.endswith(b"\n") and (message := _decode(data[1:])).kind == "answer":
            return message
    return None


class Session:
    """The first verdict is on its start: `ready`, unless the file cannot be loaded."""

    def __init__(self, source: BotSource, seed: int, limits: Limits, view: object, on_print: Callable[[Message], None]):
        """`view` is only an example of what the bot will be asked about."""
        self._folder, self._limits, self._on_print = source.copy.folder, limits, on_print
        self._pack = wire.packer(view)
        self._process = Process(sandbox.command_for(source, limits.memory), self._folder, sandbox.environment())
        self._unread = self._stray = b""
        briefing = Briefing(str(self._folder), source.main, seed, limits, wire.type_name(view))
        self._send(msgspec.json.encode(briefing), limits.start_seconds)
        self._deadline += _RUNTIME_START_SECONDS

    def ask(self, view: object) -> None:
        self._send(self._pack(view), self._limits.move_seconds)

    def verdict(self, wait: float) -> Message | None:
        """None if there is none within about so many seconds."""
        data = self._process.receive(wait)
        if data == b"":
            return self._post_mortem()
        if data and (answer := _plain_answer(data)) and not (self._unread or self._stray):
            return answer
        if data:
            *lines, rest = (self._unread + data).split(b"\n")
            self._unread = rest[-_LONGEST_LINE:]
            verdicts = [message for line in lines if (message := self._read(line))]
            if verdicts:
                if self._stray:
                    self._print_stray()
                return verdicts[0]
        return Message("late", self._lateness) if time.monotonic() > self._deadline else None

    def end(self) -> None:
        self._process.end()

    @property
    def _lateness(self) -> str:
        return f"it missed its deadline of {self._seconds:g} s"

    def _send(self, line: bytes, seconds: float) -> None:
        self._seconds, self._prints = seconds, 0
        self._deadline = time.monotonic() + seconds * self._limits.patience + _GRACE_SECONDS
        self._process.send(line + b"\n")

    def _read(self, line: bytes) -> Message | None:
        stray, mark, text = line.rpartition(MARK)
        try:
            message = _decode(text) if mark else None
        except ValueError:
            message = None
        if stray or not message:
            self._stray = (self._stray + (stray if message else line) + b"\n")[-_LAST_WORDS:]
        if message and message.kind == "print":
            self._print(message)
            return None
        return message

    def _print(self, message: Message) -> None:
        self._prints += 1
        if self._prints <= PRINTS_A_MOVE:
            self._on_print(message)

    def _print_stray(self) -> None:
        """What was written past `print`, straight to the pipe."""
        for line in self._stray.decode(errors="replace").splitlines()[:PRINTS_A_MOVE]:
            self._print(Message("print", line[:LONGEST_TEXT]))
        self._stray = b""

    def _post_mortem(self) -> Message:
        """Both runtimes write out the stack as they die, innermost call first."""
        words = (self._stray + self._unread).decode(errors="replace")
        place = re.search(re.escape(str(self._folder)) + r'[/\\]([^\n":]+)(?:", line |:)(\d{1,9})', words)
        file, line = (place[1], int(place[2])) if place else ("", 0)
        if "out of memory" in words:
            return Message("exit", "it ran out of memory", file, line)
        if "Timeout (" in words or self._process.ending_signal() in _ALARMS:
            return Message("late", self._lateness, file, line)
        last = "" if place else "".join(words.strip().splitlines()[-1:])[:LONGEST_TEXT]
        return Message("exit", f"its process ended{': ' if last else ''}{last}", file, line)
