"""The websocket server of one match, on a thread of its own. Only that thread touches the match."""

import asyncio
import logging
import socket
import threading
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from srpg.core.errors import SrpgError
from srpg.core.game import Outcome
from srpg.net import protocol as wire
from srpg.net.addresses import Address
from srpg.net.match import Match

MOST_STRANGERS = 32
HELLO_SECONDS = 10
_TICK_SECONDS = 0.1
_MOST_UNSENT = 2 * wire.LONGEST_HOST_MESSAGE

# websockets logs a traceback for every visitor that does not speak its protocol.
QUIET = logging.Logger("srpg.net", logging.CRITICAL)


class _Connection:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self.address = str((socket.remote_address or ("",))[0])
        self.closing: asyncio.Task[None] | None = None

    def send(self, text: bytes) -> None:
        if self._socket.transport.get_write_buffer_size() > _MOST_UNSENT:
            self._socket.transport.abort()  # It has stopped reading, and must not hold up the others or fill memory.
        else:
            broadcast([self._socket], text.decode())

    def expel(self, code: int = wire.EXPELLED) -> None:
        self.closing = self.closing or asyncio.create_task(self._socket.close(code))


class Server:
    """Listens from the moment that it is made. Raises SrpgError if it cannot. Port 0 is any free one."""

    def __init__(self, match: Match, address: Address) -> None:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            self._listener = socket.create_server(address, family=family)
        except OSError as error:
            cause = (error.strerror or "the system refuses").partition(" (")[0].lower()
            raise SrpgError(f"Cannot listen on {address}: {cause}. Choose another port or address.") from None
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # Connections inherit it.
        self.address = address._replace(port=self._listener.getsockname()[1])
        self.settled = threading.Event()
        """Set once the match is over and every player has its replay."""
        self._match = match
        self._strangers: list[_Connection] = []
        self._wake = asyncio.Event()
        self._is_stopping = False
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), name="srpg host", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Returns at once. A match that is still under way ends with no winner."""
        self._is_stopping = True

    def join(self) -> None:
        self._thread.join(HELLO_SECONDS)

    async def _run(self) -> None:
        async with serve(
            self._attend,
            sock=self._listener,
            origins=[None],  # A web page always names its origin, and could otherwise reach even a loopback port.
            compression=None,
            max_size=wire.LONGEST_GUEST_FRAME,
            open_timeout=HELLO_SECONDS,
            close_timeout=3,
            server_header=None,
            logger=QUIET,
        ):
            while not self._is_stopping:
                self._match.tick()
                if self._match.is_settled:
                    self.settled.set()
                await self._rest()
            self._match.end(Outcome("", "the host has left"))

    async def _rest(self) -> None:
        self._wake.clear()
        if self._match.is_thinking:
            await asyncio.sleep(0)
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _TICK_SECONDS)

    async def _attend(self, socket: ServerConnection) -> None:
        peer = _Connection(socket)
        try:
            text = await self._first_message(peer, socket)
            while not peer.closing:
                self._match.receive(peer, text)
                if self._match.is_thinking:
                    self._wake.set()
                text = await socket.recv(decode=False)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._match.drop(peer)
        with suppress(ConnectionClosed):
            while peer.closing:  # The end of the closing handshake is behind whatever else it has sent.
                await socket.recv(decode=False)

    async def _first_message(self, peer: _Connection, socket: ServerConnection) -> bytes:
        """The oldest silent connection makes way, so that a heap of them cannot keep a player out."""
        self._strangers.append(peer)
        if len(self._strangers) > MOST_STRANGERS:
            self._strangers[-MOST_STRANGERS - 1].expel()
        try:
            return await asyncio.wait_for(socket.recv(decode=False), HELLO_SECONDS)
        finally:
            self._strangers.remove(peer)
