import json
import random

import pytest
from msgspec.structs import replace

from srpg.ai.orders import Seat
from srpg.catalog import agent
from srpg.files.replays import read_replay
from srpg.match.history import History
from srpg.net import protocol as wire
from srpg.net.match import LONGEST_ABSENCE
from srpg.net.mirror import Sighting
from srpg.tactics.game import TACTICS
from tests.network import DUEL, Table
from tests.odds_and_evens import State
from tests.recordings import crowded_field, first_state, history_of


def foggy(state):
    return History(TACTICS, replace(state, terms=replace(state.terms, fog=True)))


@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("fog", [False, True])
def test_each_guest_always_holds_exactly_its_view(seed, fog):
    table, dice = (
        Table(foggy(crowded_field(seed)) if fog else History(TACTICS, crowded_field(seed))),
        random.Random(seed),
    )
    visitors = {visitor.guest.seat: visitor for visitor in table.fill()}
    for _ in range(120):
        if seat := next(iter(TACTICS.to_act(table.history.state)), None):
            by_kind = {}
            for command in visitors[seat].view.legal_commands():
                by_kind.setdefault(type(command), []).append(command)
            assert visitors[seat].do(str(dice.choice(dice.choice(list(by_kind.values()))))) is None
            table.wait(0.1)
        for seat, visitor in visitors.items():
            assert not visitor.guest.failure
            assert visitor.view == TACTICS.view(table.history.state, seat)


def test_play_begins_when_the_seats_are_full():
    table = Table()
    ada = table.join("Ada")
    assert ada.do("end").text == "The match has not begun."
    bo = table.join("Bo")
    assert (ada.guest.may_act, bo.guest.may_act, ada.view.turn) == (True, False, 1)


def test_a_move_is_a_short_message_and_no_message_holds_the_dice():
    table = Table(history_of(DUEL, seed=987654321))
    ada, bo = table.fill()
    ada.do("move 0,0 3,0")
    assert len(bo.line.peer.sent[-1]) < 300
    ada.do("attack 3,0 4,0")
    assert not any(b"987654321" in text or b'"seed"' in text for text in bo.line.peer.sent)
    assert {step[0]["draws"] for step in bo.messages[-1]["steps"] if "draws" in step[0]} == {0}


def test_what_happens_in_the_fog_changes_no_byte_for_the_other_side_or_a_spectator():
    def transcripts(picture, *commands):
        table = Table(foggy(first_state(picture)), clock=60)
        (ada, bo), watcher = table.fill(), table.join(spectate=True)
        for visitor, command in (
            (ada, "wait 15,0"),
            (ada, "attack 0,0 14,0"),
            (ada, "end"),
            *((bo, c) for c in commands),
        ):
            visitor.do(command)
        assert ada.guest.turn == 2
        assert watcher.view is None
        return [[message | {"match": ""} for message in visitor.messages] for visitor in (ada, watcher)]

    dark = "L . . . . . . . . . . . . . "
    assert transcripts(dark + "b .", "end") == transcripts(dark + ". a", "move 15,0 13,0", "wait 13,0", "end")


def test_a_spectator_follows_a_match_with_no_secrets_but_cannot_act():
    table = Table()
    (ada, _), watcher = table.fill(), table.join(spectate=True)
    ada.do("move 0,0 1,1")
    assert watcher.view.unit_at((1, 1))
    for message in ("end", wire.Resign(), wire.Vote("pause", agree=True)):
        assert watcher.do(message).text == "Spectators only watch and chat."


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("move 4,0 3,0", "turn"),
        (b"{", "malformed"),
        (b"\xff\xfe", "malformed"),
        (b"[" * 10_000, "malformed"),
        (b'{"type": "play", "command": 7, "turn": 1}', "malformed"),
        (b'{"type": "vote", "motion": "win", "agree": true}', "malformed"),
        (b'{"type": "say", "text": "%s"}' % (b"a" * 301), "malformed"),
        (b" " * 20_000, "oversized"),
    ],
    ids=range(8),
)
def test_a_bad_message_is_refused_and_the_match_goes_on(message, cause):
    table = Table()
    ada, bo = table.fill()
    assert bo.do(message).cause == cause
    assert ada.do("end") is None
    assert bo.do("move 4,0 3,0") is None


def test_an_illegal_command_gets_the_rules_reason():
    ada, _ = Table().fill()
    assert ada.do("wait 1,1") == wire.Refused("illegal", "nobody stands at 1,1", yours=True)
    assert ada.guest.may_act


def test_a_command_from_an_earlier_turn_is_not_played_in_this_one():
    ada, bo = Table().fill()
    ada.do("end")
    bo.do("end")
    assert ada.do(wire.Play("end", turn=1)).cause == "turn"


def test_a_flood_is_refused_then_cut_off_and_the_seat_is_kept():
    table = Table()
    ada, bo = table.fill()
    causes = []
    while not bo.line.peer.is_expelled:
        causes.append((refusal := bo.do(wire.Say("hello"))) and refusal.cause)
    assert causes[:11] == [None] * 10 + ["flood"]
    assert ada.said.count("hello") == 10
    assert "too much" in bo.guest.failure
    assert ada.do("end") is None
    assert "Every seat is taken" in table.join().guest.failure


def test_a_command_that_was_too_quick_is_sent_again():
    table = Table()
    ada, _ = table.fill()
    for _ in range(100):
        ada.do(wire.Typing())
    assert ada.do("end") is None
    table.wait(1)
    ada.guest.poll()
    assert table.history.state.phase == "enemy"


def test_chat_stays_text():
    ada, bo = Table().fill()
    bo.do(wire.Say("\x1b[2J<b>[red]hi\n* Ada resigns"))
    assert ada.news[-1] == wire.Said("\\x1b[2J<b>[red]hi\\n* Ada resigns", "Bo", "enemy")


def test_a_dropped_player_comes_back_to_the_present_and_is_not_sent_the_art_again():
    table = Table()
    ada, bo = table.fill()
    bo.cut()
    ada.do("move 0,0 2,1")
    ada.do("end")
    bo.come_back()
    assert "setting" not in bo.messages[0]
    assert bo.view.unit_at((2, 1))
    assert bo.guest.may_act
    assert ada.said[-2:] == ["Bo has dropped, and can rejoin.", "Bo is back."]


def test_a_player_who_never_comes_back_forfeits():
    table = Table()
    ada, bo = table.fill()
    bo.cut()
    table.wait(LONGEST_ABSENCE - 1)
    assert ada.guest.outcome is None
    table.wait(1)
    assert (ada.guest.outcome.winner, ada.guest.outcome.reason) == ("player", "Bo has not come back")


def test_everybody_gets_the_replay_at_the_end_and_not_before(tmp_path):
    table = Table(history_of("L b", b={"hp": 1}, L={"skill": 99}))
    (ada, bo), watcher = table.fill(), table.join(spectate=True)
    assert bo.guest.keep_replay(tmp_path) is None
    bo.cut()
    ada.do("attack 0,0 1,0")
    assert not table.match.is_settled
    bo.come_back()
    assert table.match.is_settled
    for visitor in (ada, bo, watcher):
        assert read_replay(visitor.guest.keep_replay(tmp_path)).history.state == table.history.state


def test_the_hosts_agent_plays_the_seats_that_nobody_has():
    table = Table(seats=["enemy"], agents={"player": Seat(agent("chaser"))})
    bo = table.join()
    while table.match.is_thinking:
        table.wait(0)
    assert bo.guest.may_act
    assert any(isinstance(each, Sighting) and each.after.unit_at((3, 0)) for each in bo.news)


def test_a_game_of_secret_simultaneous_choices_needs_only_its_rows(odds_and_evens, tmp_path):
    table = Table(History(odds_and_evens, State(5)), seats=("odds", "evens"), clock=10)
    odds, evens = table.fill()
    odds.do("show 2")
    assert (odds.view, evens.view) == ((1, 0, 2), (1, 0, None))
    assert "Chose" not in json.dumps(evens.messages)
    assert (odds.guest.may_act, evens.guest.may_act) == (False, True)
    evens.do("show 1")
    while not odds.guest.outcome:
        table.wait(10)
    assert odds.guest.outcome == evens.guest.outcome == odds_and_evens.outcome(table.history.state)
    assert len(read_replay(evens.guest.keep_replay(tmp_path)).history.actions) == 42
