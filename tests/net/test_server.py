"""Real sockets, on loopback."""

import socket
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from srpg.core.errors import SrpgError
from srpg.net import link
from srpg.net import protocol as wire
from srpg.net.guest import Application, Guest
from srpg.net.hosting import Hosting, HostTerms
from srpg.net.tickets import Ticket
from tests.network import DUEL, PATIENCE, Proxy, until
from tests.recordings import history_of, recording_of


def host(port=0):
    return Hosting(recording_of(history_of(DUEL)), "player", ["enemy"], {}, HostTerms(port=port))


@pytest.fixture
def hosting():
    with closing(host()) as hosting:
        yield hosting


def polled(condition, *guests):
    return until(condition, lambda: [guest.poll(0.005) for guest in guests])


def visit(hosting, **details):
    return connect(f"ws://{hosting.address}", sock=socket.create_connection(hosting.address), **details)


def test_it_listens_on_loopback_and_says_when_the_port_is_taken(hosting):
    assert (hosting.address.host, hosting.code) == ("127.0.0.1", "")
    with pytest.raises(SrpgError, match=r"Cannot listen on 127\.0\.0\.1:\d+: .*Choose another port"):
        host(hosting.address.port)


def test_strangers_are_turned_away_and_the_match_goes_on(hosting):
    with pytest.raises(InvalidStatus, match="403"):
        visit(hosting, origin="http://page.invalid")
    with socket.create_connection(hosting.address) as line:
        line.sendall(b"\x16\x03 not a handshake\r\n\r\n")
    for text, code in ((b"{}", wire.EXPELLED), (b" " * (wire.LONGEST_GUEST_FRAME + 1), 1009)):
        with visit(hosting) as stranger, pytest.raises(ConnectionClosed) as closed:
            stranger.send(text)
            while True:
                assert wire.FROM_HOST.decode(stranger.recv(PATIENCE)).cause == "malformed"
        assert closed.value.rcvd.code == code
    with closing(Guest(Application(hosting.address), Ticket())) as guest:
        assert polled(lambda: hosting.guest.may_act, hosting.guest, guest)


def test_a_guest_that_is_cut_off_even_inside_its_welcome_finds_its_seat_again(hosting):
    proxy = Proxy(hosting.address.port, delay=0.005, cuts=[20, 2_000])
    guest = Guest(Application(hosting.address._replace(port=proxy.port)), Ticket())
    with closing(proxy), closing(guest):
        polled(lambda: hosting.guest.may_act and guest.is_connected, hosting.guest, guest)
        proxy.cut()
        hosting.guest.play("end")
        polled(lambda: guest.may_act and proxy.connections == 4, hosting.guest, guest)
        assert guest.mirror.view.phase == "enemy"


def test_when_the_host_leaves_both_have_the_replay(hosting, tmp_path):
    with closing(Guest(Application(hosting.address), Ticket())) as guest:
        polled(lambda: guest.status.started and hosting.guest.may_act, hosting.guest, guest)
        hosting.close()
        assert polled(lambda: guest.outcome, guest).reason == "the host has left"
        assert guest.keep_replay(tmp_path) == hosting.guest.keep_replay(tmp_path) is not None


def test_a_host_that_is_not_there_is_named(hosting, monkeypatch):
    monkeypatch.setattr(link, "FIRST_PATIENCE", 0)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        guest = Guest(Application(hosting.address._replace(port=unused.getsockname()[1])), Ticket())
        assert polled(lambda: guest.failure, guest).startswith(f"Cannot reach {guest.application.address}")
