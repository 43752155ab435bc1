"""A child process and its two pipes, neither of which can make us wait longer than we choose to."""

import os
import select
import signal
import subprocess
import sys
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_CHUNK = 2**16


class Process:
    """It is ended, with all that it started, by `end`, by being forgotten, or when we exit."""

    def __init__(self, command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> None:
        self._child = child = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        assert child.stdin and child.stdout
        self._input, self._output = child.stdin.fileno(), child.stdout.fileno()
        self._unsent = b""
        self.end = weakref.finalize(self, _end, child)
        if sys.platform != "win32":
            os.set_blocking(self._input, False)
            self._poller = select.poll()
            self._poller.register(self._output, select.POLLIN)

    def send(self, data: bytes) -> None:
        """What does not fit in the pipe goes while we wait to `receive`."""
        self._unsent += data
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent = b""  # It has gone, as `receive` will find.

    def receive(self, seconds: float) -> bytes | None:
        """Some output, which is empty if there will be no more; or None if there is none yet."""
        if self._unsent:
            self.send(b"")
            seconds = min(seconds, 0.001)
        return os.read(self._output, _CHUNK) if self._has_output(seconds) else None

    def ending_signal(self) -> int:
        """Which signal, if any, ended a process that has closed its output. Bubblewrap reports one as 128 more."""
        with suppress(subprocess.TimeoutExpired):
            status = self._child.wait(1)
            return -status if status < 0 else max(0, status - 128)
        return 0

    if sys.platform == "win32":

        def _has_output(self, seconds: float) -> bool:
            import _winapi
            import msvcrt

            try:
                if _winapi.PeekNamedPipe(msvcrt.get_osfhandle(self._output))[0]:
                    return True
            except OSError:
                return True
            time.sleep(min(seconds, 0.001))
            return False

    else:

        def _has_output(self, seconds: float) -> bool:
            return bool(self._poller.poll(seconds * 1000))


def _end(child: "subprocess.Popen[bytes]") -> None:
    with child, suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
