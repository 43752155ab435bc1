"""Addresses here are only labels on connections in memory: nothing is sent to them."""

import json

import pytest

from srpg.core.errors import SrpgError
from srpg.net import protocol as wire
from srpg.net.addresses import Address, join_code, listening_host, parse_address
from srpg.net.door import MOST_SPECTATORS
from srpg.net.tickets import Ticket
from tests.network import HostsEnd, Table

ELSEWHERE = "192.0.2.7"


@pytest.mark.parametrize("host", ["0.0.0.0", "::", ELSEWHERE, "2001:db8::1"])
def test_beyond_loopback_there_is_always_a_code(host):
    assert len(join_code(listening_host(host))) == 9
    assert join_code(host) != join_code(host)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1", "[::1]"])
def test_on_loopback_there_is_none_unless_one_is_chosen(host):
    assert (join_code(listening_host(host)), join_code(host, "heron-77")) == ("", "heron-77")


def test_a_short_code_and_a_name_to_listen_on_are_refused():
    with pytest.raises(SrpgError, match="from 6 to 64"):
        join_code("0.0.0.0", "------")
    with pytest.raises(SrpgError, match="not an address to listen on"):
        listening_host("")


def test_addresses_as_people_type_them():
    assert parse_address(" Desk.local:80 ") == Address("desk.local", 80)
    assert str(parse_address("[::1]")) == f"[::1]:{wire.USUAL_PORT}"
    for text in ("", "a:0", "a:99999", "ws://a:1", "a:1/path", "me@a:1"):
        with pytest.raises(SrpgError, match="Write HOST:PORT"):
            parse_address(text)


def test_with_no_code_only_this_machine_is_let_in():
    assert "only for the host's own machine" in Table().join(address=ELSEWHERE).guest.failure


def test_the_code_binds_players_and_spectators_but_not_its_spelling():
    table = Table(code="ACDE-FGHJ")
    assert "A join code is needed" in table.join(address=ELSEWHERE).guest.failure
    wrong = table.join(code="ACDE-FGHK", spectate=True)
    assert "The join code is wrong" in wrong.guest.failure
    assert [message["type"] for message in wrong.messages] == ["refused"]
    assert table.join(code="acde fghj", address=ELSEWHERE).guest.seat == "player"


def test_guessing_is_slowed_and_locks_no_player_out():
    table = Table(code="ACDE-FGHJ")
    ada, _ = table.join(code="ACDEFGHJ"), table.join(code="ACDEFGHJ")
    failures = [table.join(code="guess!").guest.failure for _ in range(6)]
    assert "too many attempts" in failures[-1]
    ada.cut()
    ada.come_back()
    assert ada.guest.may_act
    table.wait(60)
    assert not table.join(code="ACDEFGHJ", spectate=True).guest.failure


@pytest.mark.parametrize(
    ("first", "cause", "words"),
    [
        ({"version": 99, "shape": "unknown"}, "version", "protocol version 1, not 99"),
        ({"type": "hello", "version": 1, "rules": {"tactics": 0}, "key": "k" * 16}, "version", "of its rules"),
        ({"type": "hello", "version": 1, "rules": {}, "key": ""}, "malformed", "key"),
        ({"type": "resign"}, "malformed", "must be `hello`"),
    ],
)
def test_a_wrong_greeting_is_refused_and_takes_no_seat(first, cause, words):
    table, peer = Table(), HostsEnd("127.0.0.1")
    table.match.receive(peer, json.dumps(first).encode())
    (refusal,) = map(wire.FROM_HOST.decode, peer.sent)
    assert (refusal.cause, words in refusal.text, peer.is_expelled) == (cause, True, True)
    assert table.join().guest.seat == "player"


def test_a_dropped_players_seat_goes_to_their_key_and_not_their_name():
    table, ticket = Table(), Ticket()
    table.join("Ada")
    table.join("Bo", ticket=ticket).cut()
    assert "Every seat is taken" in table.join("Bo").guest.failure
    assert table.join("Other", ticket=ticket).guest.seat == "enemy"


def test_joining_again_replaces_a_connection_that_seemed_alive():
    table, ticket = Table(), Ticket()
    stale, _ = table.join(ticket=ticket), table.join()
    assert table.join(ticket=ticket).guest.may_act
    assert "joined again" in stale.guest.failure


def test_leaving_the_lobby_frees_the_seat():
    table = Table()
    table.join("Ada").cut()
    assert table.join("Bo").guest.seat == "player"


def test_names_differ_and_spectators_are_few():
    table = Table()
    _, second = table.join("Ada"), table.join(" Ada ")
    assert [player.name for player in second.guest.status.players] == ["Ada", "Ada 2"]
    failures = [table.join(spectate=True).guest.failure for _ in range(MOST_SPECTATORS + 1)]
    assert not any(failures[:-1])
    assert "spectators already" in failures[-1]


def test_a_ticket_outlasts_its_program_but_is_not_taken_from_a_running_one(tmp_path):
    address = Address("127.0.0.1", 1)
    first = Ticket(tmp_path, address)
    first.keep()
    other = Ticket(tmp_path, address)
    first.close()
    again = Ticket(tmp_path, address)
    assert other.key != first.key == again.key
    other.close()
    again.close()
