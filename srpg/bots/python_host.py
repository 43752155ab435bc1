"""The program in a Python bot's process: it loads the file, and passes it each view."""

import faulthandler
import io
import os
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import msgspec
from msgspec.structs import replace

from srpg.bots.messages import LONGEST_TEXT, MARK, PRINTS_A_MOVE, Briefing, Limits, Message
from srpg.bots.wire import unpacker

_ANSWERS = str, msgspec.Struct
_LARGEST_FILE = 16 * 2**20


def main() -> None:
    # The views come by a copy of standard input, so that a bot that calls `input` cannot swallow one.
    views = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    briefing = msgspec.json.decode(views.readline(), type=Briefing)
    unpack, host = unpacker(briefing.view_type), _Host(briefing)
    _impose(briefing.limits)
    if choose := host.load():
        for line in views:
            host.ask(choose, unpack(line))
    os._exit(0)  # without waiting for the bot's threads


class _Host:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._message_at = lru_cache(maxsize=256)(self._message)
        self._prefix = briefing.folder + os.sep
        self._out = os.dup(1)
        self._encode = msgspec.json.Encoder().encode
        self._frame: FrameType | None = None
        self._printer = sys.stdout = sys.stderr = _Printer(self._here, self._send)

    def load(self) -> Callable[[object], object] | None:
        briefing, module = self._briefing, ModuleType("bot")
        path = Path(briefing.folder, briefing.main)
        module.__file__, sys.modules["bot"] = str(path), module
        sys.path.insert(0, str(path.parent))
        sys.meta_path.insert(0, _NumpySeeder(briefing.seed))
        random.seed(briefing.seed)
        _set_deadline(briefing.limits.start_seconds, briefing.limits.patience)
        try:
            SourceFileLoader("bot", str(path)).exec_module(module)
        except BaseException as error:
            self._finish(self._blame(error))
            return None
        choose = getattr(module, "choose", None)
        self._finish(Message("ready") if callable(choose) else Message("error", "it has no `def choose(view):`"))
        return choose if callable(choose) else None

    def ask(self, choose: Callable[[object], object], view: object) -> None:
        limits = self._briefing.limits
        _set_deadline(limits.move_seconds, limits.patience)
        try:
            self._frame = None
            sys.setprofile(self._catch_frame)
            answer = choose(view)
            sys.setprofile(None)
            if isinstance(answer, _ANSWERS):
                message = self._returned("answer", str(answer))
            else:
                message = self._returned("nonsense", "" if answer is None else reprlib.repr(answer))
        except BaseException as error:
            sys.setprofile(None)
            message = self._blame(error)
        self._finish(message)

    def _catch_frame(self, frame: FrameType, event: str, _argument: object) -> None:
        """A frame that is kept remembers the line at which it returned. Profiling stops at once."""
        if event == "call":
            self._frame = frame
            sys.setprofile(None)

    def _returned(self, kind: str, text: str) -> Message:
        frame = self._frame
        return self._message_at(
            kind, text[:LONGEST_TEXT], *((frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0))
        )

    def _blame(self, error: BaseException) -> Message:
        if isinstance(error, SyntaxError) and (error.filename or "").startswith(self._prefix):
            file = str(error.filename).removeprefix(self._prefix)
            return Message("error", f"{type(error).__name__}: {error.msg}", file, error.lineno or 0)
        stack = reversed(list(traceback.walk_tb(error.__traceback__)))
        if isinstance(error, SystemExit):
            return self._placed("exit", "it exited", stack)
        if isinstance(error, MemoryError):
            return self._placed("exit", "it ran out of memory", stack)
        text = traceback.format_exception_only(error)[-1].strip()
        return self._placed("error", text.replace(self._prefix, ""), stack)

    def _placed(self, kind: str, text: str, stack: Iterable[tuple[FrameType, int]]) -> Message:
        """At the innermost line that is the bot's own."""
        places = ((frame.f_code.co_filename, line) for frame, line in stack)
        return self._message(kind, text, *next((at for at in places if at[0].startswith(self._prefix)), ("", 0)))

    def _message(self, kind: Any, text: str, file: str, line: int | None) -> Message:
        text = text[:LONGEST_TEXT].encode(errors="replace").decode()
        if not file.startswith(self._prefix):
            return Message(kind, text)
        return Message(kind, text, file.removeprefix(self._prefix), line or 0)

    def _here(self, text: str) -> Message:
        return self._placed("print", text, traceback.walk_stack(sys._getframe()))

    def _finish(self, message: Message) -> None:
        self._printer.end_move()
        _lift_deadline()
        self._send(message)

    def _send(self, message: Message) -> None:
        os.write(self._out, MARK + self._encode(message) + b"\n")


class _Printer(io.TextIOBase):
    """Stands in for standard output, and sends each line with the place where it was begun."""

    encoding = "utf-8"
    buffer = sys.stdout.buffer

    def __init__(self, locate: Callable[[str], Message], send: Callable[[Message], None]) -> None:
        self._locate, self._send = locate, send
        self._line: Message | None = None
        self._sent = 0

    def write(self, text: str) -> int:
        for piece in text.splitlines(keepends=True):
            if self._sent < PRINTS_A_MOVE:
                here = self._locate(piece.rstrip("\r\n"))
                self._line = (
                    replace(self._line, text=(self._line.text + here.text)[:LONGEST_TEXT]) if self._line else here
                )
                if piece.endswith("\n"):
                    self._end_line()
        return len(text)

    def end_move(self) -> None:
        self._end_line()
        self._sent = 0

    def _end_line(self) -> None:
        if self._line:
            self._send(self._line)
            self._line, self._sent = None, self._sent + 1

    def fileno(self) -> int:
        return 1


class _NumpySeeder:
    """An import hook, so that only a bot that uses numpy's dice waits for them to load."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        if loaded := sys.modules.get("numpy.random"):
            self.seed(loaded)

    def find_spec(self, name: str, path: Any, target: object = None) -> Any:
        if name != "numpy.random":
            return None
        spec: Any = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_seed(module: Any) -> None:
            execute(module)
            self.seed(module)

        spec.loader.exec_module = execute_and_seed
        return spec

    def seed(self, module: Any) -> None:
        module.seed(self._seed % 2**32)
        fresh = module.default_rng
        module.default_rng = lambda seed=None: fresh(module.randint(2**31) if seed is None else seed)


if sys.platform == "win32":

    def _impose(limits: Limits) -> None:
        faulthandler.enable(2)

    def _set_deadline(seconds: float, patience: float) -> None:
        faulthandler.dump_traceback_later(seconds * patience, exit=True, file=2)

    def _lift_deadline() -> None:
        faulthandler.cancel_dump_traceback_later()

else:
    import resource

    def _impose(limits: Limits) -> None:
        """The timers' signals write out the stack and end the process, even in the middle of a call into C."""
        faulthandler.enable(2)
        for alarm in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(alarm, signal.SIG_DFL)
            faulthandler.register(alarm, 2, all_threads=False, chain=True)
        caps = {resource.RLIMIT_AS: limits.memory, resource.RLIMIT_FSIZE: _LARGEST_FILE, resource.RLIMIT_CORE: 0}
        for kind, most in caps.items():
            with suppress(ValueError, OSError):  # macOS has no cap on memory
                resource.setrlimit(kind, (most, most))

    def _set_deadline(seconds: float, patience: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, seconds * patience)

    def _lift_deadline() -> None:
        """The CPU timer runs on, so that a bot gains nothing by thinking in a thread between its moves."""
        signal.setitimer(signal.ITIMER_REAL, 0)
