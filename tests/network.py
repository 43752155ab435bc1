"""Matches with no sockets and a clock that only the test moves; and a proxy for those with sockets."""

import json
import socket
import threading
import time
from collections import deque
from contextlib import suppress

import pytest

from srpg.console.answer import Span
from srpg.console.dialect import Dialect, Verb
from srpg.console.dialects import DIALECTS
from srpg.files.stored_games import GAMES
from srpg.net import protocol as wire
from srpg.net.addresses import LOOPBACK, Address
from srpg.net.door import Door
from srpg.net.guest import Application, Guest
from srpg.net.link import Cut
from srpg.net.match import Match
from srpg.net.referee import Referee
from srpg.net.tickets import Ticket
from srpg.net.wire_games import WIRE_GAMES, WireGame
from tests.odds_and_evens import ODDS_AND_EVENS, RoundBegan, Show
from tests.recordings import history_of, recording_of

DUEL = "L . . . b\n. . . . ."
PATIENCE = 60  # seconds, for a machine that is very busy


class AlwaysOne:
    def choose(self, view):
        return Show(1)

    def think(self, view):
        yield Show(1)


@pytest.fixture
def odds_and_evens(monkeypatch):
    """All that a new game adds, to be saved, typed and played over a network."""
    game = ODDS_AND_EVENS.game
    on_the_wire = WireGame(
        ODDS_AND_EVENS,
        tuple[int, int, int | None],
        pack=lambda view: view,
        unpack=lambda view, seat: view,
        check_view=lambda view, layout: None,
        check_steps=lambda view, steps: None,
        idle_command=lambda state, seat: Show(1),
        public_seat=lambda state: "",
    )
    dialect = Dialect(
        game,
        draw=lambda view, marks: [[Span(f"Round {view[0]}, lead {view[1]}")]],
        narrate=lambda event, view: [[Span("A new round")]] if isinstance(event, RoundBegan) else [],
        legal_commands=lambda view: [] if view[2] else [Show(1), Show(2)],
        verbs=[Verb("show 1|2", "Hold up fingers.")],
        agents=["one"],
        agent=lambda name, seed: AlwaysOne(),
    )
    for table, row in ((GAMES, ODDS_AND_EVENS), (WIRE_GAMES, on_the_wire), (DIALECTS, dialect)):
        monkeypatch.setitem(table, game.name, row)
    return game


class HostsEnd:
    def __init__(self, address):
        self.address, self.inbox, self.sent, self.is_expelled = address, deque(), [], False

    def send(self, text):
        self.inbox.append(text)
        self.sent.append(text)

    def expel(self):
        self.is_expelled = True
        self.inbox.append(Cut("The host has closed the connection."))


class GuestsEnd:
    def __init__(self, match, address, hello):
        self._match, self._address, self._hello = match, address, hello

    def connect(self):
        self.peer = HostsEnd(self._address)
        self.send(self._hello())

    def take(self, seconds):
        return self.peer.inbox.popleft() if self.peer.inbox else None

    def send(self, text):
        self._match.receive(self.peer, text)

    def close(self):
        self._match.drop(self.peer)


class Visitor:
    """A guest, with all that it has been told."""

    def __init__(self, table, application, ticket, address):
        def connect(_address, hello):
            self.line = GuestsEnd(table.match, address, hello)
            return self.line

        self._table, self.news = table, []
        self.guest = Guest(application, ticket, connect, lambda: table.now)

    def do(self, message):
        """A command's text, a message or raw bytes. Returns the refusal, if there is one."""
        before = len(self.news)
        if isinstance(message, str):
            self.guest.play(message)
        else:
            self.line.send(message) if isinstance(message, bytes) else self.guest.send(message)
        self._table.deliver()
        return next((each for each in self.news[before:] if isinstance(each, wire.Refused)), None)

    def cut(self):
        self.line.close()
        self.line.peer.inbox.append(Cut())
        self._table.deliver()

    def come_back(self):
        self.line.connect()
        self._table.deliver()

    @property
    def view(self):
        return self.guest.mirror.view

    @property
    def said(self):
        return [each.text for each in self.news if isinstance(each, wire.Said)]

    @property
    def messages(self):
        return [json.loads(text) for text in self.line.peer.sent]

    @property
    def seconds(self):
        return next(self.guest.seconds_left(each) for each in self.guest.status.players if each.seat == self.guest.seat)


class Table:
    def __init__(self, history=None, *, seats=("player", "enemy"), agents=None, clock=0, code=""):
        self.history, self.now, self.visitors = history or history_of(DUEL), 0.0, []
        referee = Referee(recording_of(self.history), agents or {})
        self.match = Match(referee, Door(seats, {}, code), clock, lambda: self.now)

    def join(self, name="", *, code="", spectate=False, ticket=None, address=LOOPBACK):
        visitor = Visitor(self, Application(Address(LOOPBACK, 1), name, code, spectate), ticket or Ticket(), address)
        self.visitors.append(visitor)
        visitor.come_back()
        return visitor

    def fill(self):
        return self.join("Ada"), self.join("Bo")

    def wait(self, seconds):
        self.now += seconds
        self.match.tick()
        self.deliver()

    def deliver(self):
        while any(visitor.line.peer.inbox for visitor in self.visitors):
            for visitor in self.visitors:
                visitor.news += visitor.guest.poll()


def until(condition, step=lambda: time.sleep(0.01)):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        step()
    return result


class Proxy:
    """Passes loopback connections on to a port, late and in pieces. Each is cut after its share of the host's bytes."""

    def __init__(self, port, *, delay=0.0, cuts=()):
        self._target, self._delay, self._cuts = port, delay, list(cuts)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port, self.connections, self._sockets = self._listener.getsockname()[1], 0, []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        for each in self._sockets.copy():
            _hang_up(each)

    def close(self):
        _hang_up(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                guest = self._listener.accept()[0]
                host = socket.create_connection((LOOPBACK, self._target))
                self._sockets += guest, host
                self.connections += 1
                share = self._cuts.pop(0) if self._cuts else 2**40
                for ends in ((guest, host, 2**40), (host, guest, share)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink, share):
        with suppress(OSError):
            while share and (data := source.recv(min(share, 2**15))):
                time.sleep(self._delay)
                sink.sendall(data)
                share -= len(data)
        _hang_up(source)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
