"""A battle that is kept by a host, behind the interface that the battle screen knows."""

from collections import deque

from srpg.catalog import agent
from srpg.controls.director import Beat, Direction
from srpg.controls.phase import Orders
from srpg.net.guest import Guest
from srpg.net.mirror import Sighting
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Command
from srpg.tactics.rules import refusal

_BEATS_LOGGED = 3_000


class RemoteDirection(Direction):
    """Commands go one at a time, since an ambush may make the next one pointless."""

    def __init__(self, guest: Guest) -> None:
        super().__init__(agent)
        self._guest = guest
        self._unsent: deque[tuple[Command, Orders | None]] = deque()
        self._past: deque[Beat] = deque(maxlen=_BEATS_LOGGED)
        self.awaited: Orders | None = None
        """The player's orders that the host has yet to answer."""
        self.start_afresh()

    @property
    def is_persons_turn(self) -> bool:
        return self._guest.seat in self._guest.to_act and super().is_persons_turn

    @property
    def may_send(self) -> bool:
        return self._guest.may_act and not self._unsent

    def past(self) -> list[Beat]:
        return list(self._past)

    def start_afresh(self) -> None:
        view = self._view_to_act()
        self.viewer, self.position = view.team, position_of(view)
        self.drop_orders()

    def drop_orders(self) -> None:
        self._unsent.clear()
        self.awaited = self._thought = None

    def witness(self, sighting: Sighting) -> Beat:
        beat = Beat(sighting.event, position_of(sighting.before), position_of(sighting.after))
        self.position, self._thought = beat.after, None
        self._past.append(beat)
        return beat

    def send(self, command: Command, orders: Orders | None) -> None:
        self._unsent.append((command, orders))
        self._thought = None
        self.go_on()

    def go_on(self) -> None:
        """Call this after each poll."""
        if self._guest.unanswered:
            return
        self.awaited = None
        while self._unsent and self._guest.may_act:
            command, orders = self._unsent.popleft()
            if not refusal(self.position, command):
                self.awaited = orders
                self._guest.play(command)
        if self._guest.seat not in self._guest.to_act:
            self._unsent.clear()

    def _view_to_act(self) -> View:
        assert self._guest.mirror is not None
        view: View = self._guest.mirror.view
        return view
