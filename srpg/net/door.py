"""Who is let in, and to which seat."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hmac import compare_digest
from typing import Protocol

from srpg.core.errors import printable
from srpg.net.addresses import is_loopback, plain_code
from srpg.net.allowance import Allowance
from srpg.net.protocol import LONGEST_NICKNAME, Hello, Refusal

MOST_SPECTATORS = 16
_ADDRESSES_REMEMBERED = 10_000


class Peer(Protocol):
    """One connection. Neither method waits, fails or calls back."""

    @property
    def address(self) -> str: ...

    def send(self, text: bytes) -> None: ...

    def expel(self) -> None: ...


@dataclass(eq=False)
class Member:
    """A player, whose place outlasts any connection, or a spectator, whose seat is empty."""

    seat: str
    key: str = ""
    name: str = ""
    peer: Peer | None = None
    seconds_away: float = 0
    has_replay: bool = False
    messages: Allowance = field(default_factory=lambda: Allowance(100, 20))
    floods: Allowance = field(default_factory=lambda: Allowance(200, 5))
    returns: Allowance = field(default_factory=lambda: Allowance(20, 1))


class Door:
    """`reserved` gives the keys of the seats that the host's own players take."""

    def __init__(self, seats: Iterable[str], reserved: Mapping[str, str], code: str) -> None:
        self.players = {seat: Member(seat, reserved.get(seat, "")) for seat in seats}
        self.spectators: list[Member] = []
        self._reserved, self._code = reserved, plain_code(code)
        self._knocks: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(30, 1))
        self._guesses: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(5, 0.1))

    @property
    def present(self) -> list[Member]:
        return [member for member in (*self.players.values(), *self.spectators) if member.peer]

    def admit(self, address: str, hello: Hello, now: float) -> Member:
        """Raises Refusal. A key is enough to return, so that strangers at a player's address cannot lock them out."""
        for member in (*self.players.values(), *self.spectators):
            if compare_digest(member.key.encode(), hello.key.encode()):
                if not member.returns.spend(now):
                    raise Refusal("flood", "You are reconnecting too often. Wait a few seconds.")
                member.name = member.name or self._name_for(hello)
                return member
        self._check_stranger(address, hello.code, now)
        member = self._stand() if hello.spectate else self._sit()
        member.key, member.name = hello.key, self._name_for(hello)
        return member

    def leave(self, member: Member, *, keeps_seat: bool) -> None:
        member.peer = None
        if not member.seat:
            self.spectators.remove(member)
        elif not keeps_seat:
            self.players[member.seat] = Member(member.seat, self._reserved.get(member.seat, ""))

    def _check_stranger(self, address: str, code: str, now: float) -> None:
        if len(self._knocks) > _ADDRESSES_REMEMBERED:
            self._knocks.clear()
            self._guesses.clear()
        if not self._knocks[address].spend(now) or self._guesses[address].left(now) < 1:
            raise Refusal("flood", "There have been too many attempts from your address. Wait a minute.")
        if not self._code and not is_loopback(address):
            raise Refusal("code", "This match has no join code, so it is only for the host's own machine.")
        if self._code and not compare_digest(self._code, plain_code(code)):
            self._guesses[address].spend(now)
            raise Refusal(
                "code", f"{'The join code is wrong' if code else 'A join code is needed'}. Ask the host for it."
            )

    def _sit(self) -> Member:
        for member in self.players.values():
            if not member.key:
                return member
        raise Refusal("full", "Every seat is taken, or kept for a player who has dropped. You can join as a spectator.")

    def _stand(self) -> Member:
        if len(self.spectators) >= MOST_SPECTATORS:
            raise Refusal("full", f"There are {MOST_SPECTATORS} spectators already.")
        self.spectators.append(Member(""))
        return self.spectators[-1]

    def _name_for(self, hello: Hello) -> str:
        wanted = " ".join(printable(hello.name).split())[:LONGEST_NICKNAME] or "Guest"
        taken = {member.name for member in (*self.players.values(), *self.spectators)}
        names = (wanted, *(f"{wanted} {number}" for number in range(2, len(taken) + 2)))
        return next(name for name in names if name not in taken)
