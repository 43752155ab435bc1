"""A guest's connection. Whenever it is down, a thread makes it again."""

import queue
import socket
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from srpg.net import protocol as wire
from srpg.net.addresses import Address
from srpg.net.server import QUIET

FIRST_PATIENCE, PATIENCE = 8, 60
"""For how many seconds a host is tried: at first, and after a cut."""
_ATTEMPT_SECONDS = 10
_FIRST_REST, _LONGEST_REST = 0.1, 2.0
_TOO_BIG = 1009


class Cut(NamedTuple):
    """The connection is down. With a `verdict`, it will not be tried again."""

    verdict: str = ""


class Link:
    """`hello` gives the first message of each connection."""

    def __init__(self, address: Address, hello: Callable[[], bytes]) -> None:
        self._address, self._hello = address, hello
        self._socket: ClientConnection | None = None
        self._dialled: queue.SimpleQueue[tuple[ClientConnection | None, bytes | Cut]] = queue.SimpleQueue()
        self._held = ExitStack()
        self._closed = threading.Event()
        self._start_dialling(FIRST_PATIENCE)

    def take(self, seconds: float) -> bytes | Cut | None:
        try:
            if connection := self._socket:
                return connection.recv(seconds, decode=False)
            self._socket, first = self._dialled.get(timeout=seconds)
        except (TimeoutError, queue.Empty):
            return None
        except ConnectionClosed as closed:
            self._socket = None
            if not (verdict := _verdict_on(closed)):
                self._start_dialling(PATIENCE)
            return Cut(verdict)
        return first

    def send(self, text: bytes) -> None:
        """It is lost if the connection is down, and then a `Cut` follows."""
        with suppress(ConnectionClosed):
            if connection := self._socket:
                connection.send(text, text=True)

    def close(self) -> None:
        self._closed.set()
        self._socket = None
        self._held.close()

    def _start_dialling(self, patience: float) -> None:
        threading.Thread(target=self._dial, args=(time.monotonic() + patience,), name="srpg guest", daemon=True).start()

    def _dial(self, deadline: float) -> None:
        rest, verdict = _FIRST_REST, ""
        while not (verdict or self._closed.is_set()):
            try:
                self._greet()
                return
            except ConnectionClosed as closed:
                why, verdict = "the connection was cut", _verdict_on(closed)
            except (WebSocketException, ValueError):
                why = "what answers there is not an srpg host"
            except OSError as error:
                why = (error.strerror or "there is no answer").lower()
            if not verdict and time.monotonic() > deadline:
                verdict = f"Cannot reach {self._address}: {why}. Check the address, and that the match is still hosted."
            self._closed.wait(0 if verdict else rest)
            rest = min(_LONGEST_REST, 2 * rest)
        self._dialled.put((None, Cut(verdict)))

    def _greet(self) -> None:
        self._held.close()
        with ExitStack() as held:
            # With a socket of our own, websockets follows no redirect and asks no proxy: only this host is reached.
            line = held.enter_context(socket.create_connection(self._address, _ATTEMPT_SECONDS))
            line.settimeout(None)
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            opening = connect(
                f"ws://{self._address}",
                sock=line,
                compression=None,
                max_size=wire.LONGEST_HOST_MESSAGE,
                open_timeout=_ATTEMPT_SECONDS,
                close_timeout=1,
                ping_interval=10,
                user_agent_header=None,
                logger=QUIET,
            )
            connection = held.enter_context(opening)
            connection.send(self._hello(), text=True)
            first = connection.recv(PATIENCE, decode=False)
            self._held = held.pop_all()
        self._dialled.put((connection, first))
        if self._closed.is_set():
            self._held.close()


def _verdict_on(closed: ConnectionClosed) -> str:
    if closed.rcvd and closed.rcvd.code == wire.EXPELLED:
        return "The host has closed the connection."
    if closed.sent and closed.sent.code == _TOO_BIG and not closed.rcvd_then_sent:
        return "The host sent a message that is past the limits."
    return ""
