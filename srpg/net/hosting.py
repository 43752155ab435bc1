"""Opening a match: a server, with the host's own player as its first guest."""

import socket
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from srpg.core.game import Agent
from srpg.files.recording import Recording
from srpg.net.addresses import LOOPBACK, Address, join_code, listening_host, reached_at
from srpg.net.door import Door
from srpg.net.guest import Application, Guest
from srpg.net.match import Match
from srpg.net.protocol import USUAL_PORT
from srpg.net.referee import Referee
from srpg.net.server import Server
from srpg.net.tickets import Ticket

_FAREWELL_SECONDS = 5


class HostTerms(NamedTuple):
    listen: str = LOOPBACK
    port: int = USUAL_PORT
    code: str = ""  # beyond loopback, one is made up if none is given
    clock: int = 0  # seconds for each turn; 0 for no clock
    name: str = ""


class Hosting:
    """With no `seat` of its own, the host watches. Raises SrpgError if it cannot listen."""

    def __init__(
        self,
        recording: Recording,
        seat: str,
        remote_seats: Sequence[str],
        agents: Mapping[str, Agent[Any, Any]],
        terms: HostTerms,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        listen, ticket = listening_host(terms.listen), Ticket()
        self.code = join_code(listen, terms.code)
        reserved = {seat: ticket.key} if seat else {}
        door = Door([*reserved, *remote_seats], reserved, self.code)
        self._server = Server(Match(Referee(recording, agents), door, terms.clock, now), Address(listen, terms.port))
        self.address = self._server.address
        self.guest = Guest(Application(reached_at(self.address), terms.name or "Host", self.code, not seat), ticket)

    @property
    def public_address(self) -> Address:
        """For the invitation. A server that listens on every address goes by its machine's name."""
        is_everywhere = reached_at(self.address) != self.address
        return self.address._replace(host=socket.gethostname()) if is_everywhere else self.address

    def linger(self, seconds: float) -> None:
        """Give a player who was cut off at the very end the time to come back for the replay."""
        self._server.settled.wait(seconds)

    def close(self) -> None:
        """Ends the match if it is under way. `guest` then has the replay."""
        self._server.stop()
        deadline = time.monotonic() + _FAREWELL_SECONDS
        while self.guest.is_connected and time.monotonic() < deadline:
            self.guest.poll(0.05)
        self.guest.close()
        self._server.join()
