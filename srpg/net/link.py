"""A guest's connection, on a thread of its own, which makes it again whenever it is cut."""

import queue
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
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
        self._inbox: queue.Queue[bytes | Cut] = queue.Queue(16)  # When it is full, the host has to wait.
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        self._heard_at: float | None = None
        threading.Thread(target=self._run, name="srpg guest", daemon=True).start()

    def take(self, seconds: float) -> bytes | Cut | None:
        try:
            return self._inbox.get(timeout=seconds)
        except queue.Empty:
            return None

    def send(self, text: bytes) -> None:
        """It is lost if the connection is down, and then a `Cut` follows."""
        with suppress(ConnectionClosed):
            if connection := self._socket:
                connection.send(text, text=True)

    def close(self) -> None:
        self._closed.set()
        if connection := self._socket:
            connection.close()

    def _run(self) -> None:
        deadline, rest = time.monotonic() + FIRST_PATIENCE, _FIRST_REST
        while not self._closed.is_set():
            heard_before, why = self._heard_at, "the connection was cut"
            try:
                self._listen()
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == wire.EXPELLED:
                    return self._post(Cut("The host has closed the connection."))
                if closed.sent and closed.sent.code == _TOO_BIG and not closed.rcvd_then_sent:
                    return self._post(Cut("The host sent a message that is past the limits."))
            except (WebSocketException, ValueError):
                why = "what answers there is not an srpg host"
            except OSError as error:
                why = (error.strerror or "there is no answer").lower()
            if self._heard_at != heard_before:
                self._post(Cut())
                deadline, rest = time.monotonic() + PATIENCE, _FIRST_REST
            elif time.monotonic() > deadline:
                remedy = "Check the address, and that the match is still being hosted."
                return self._post(Cut(f"Cannot reach {self._address}: {why}. {remedy}"))
            self._closed.wait(rest)
            rest = min(_LONGEST_REST, 2 * rest)
        return None

    def _listen(self) -> None:
        # With a socket of our own, websockets follows no redirect and asks no proxy: only the named host is reached.
        with socket.create_connection(self._address, _ATTEMPT_SECONDS) as line:
            line.settimeout(None)
            with connect(
                f"ws://{self._address}",
                sock=line,
                compression=None,
                max_size=wire.LONGEST_HOST_MESSAGE,
                max_queue=4,
                open_timeout=_ATTEMPT_SECONDS,
                close_timeout=1,
                ping_interval=10,
                user_agent_header=None,
                logger=QUIET,
            ) as connection:
                connection.send(self._hello(), text=True)
                self._socket = connection
                text = connection.recv(PATIENCE, decode=False)
                while not self._closed.is_set():
                    self._heard_at = time.monotonic()
                    self._post(text)
                    text = connection.recv(decode=False)

    def _post(self, item: bytes | Cut) -> None:
        while not self._closed.is_set():
            with suppress(queue.Full):
                return self._inbox.put(item, timeout=0.2)
        return None
