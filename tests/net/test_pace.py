import pytest

from srpg.net import ballot
from srpg.net import protocol as wire
from srpg.net.pace import LONGEST_PAUSE
from tests.network import Table
from tests.recordings import history_of


def vote(visitor, motion, *, agree=True):
    return visitor.do(wire.Vote(motion, agree))


@pytest.fixture
def table():
    return Table(clock=60)


def test_the_clock_waits_for_the_players_and_ends_a_turn_that_runs_over(table):
    ada = table.join("Ada")
    table.wait(500)
    bo = table.join("Bo")
    table.wait(30)
    ada.do("move 0,0 1,0")
    table.wait(29)
    assert (ada.seconds, bo.seconds) == (1, None)
    table.wait(1)
    assert (table.history.state.phase, bo.seconds, bo.said[-1]) == ("enemy", 60, "Ada is out of time.")


def test_running_out_of_time_also_settles_a_full_bag():
    bag = {"items": ["iron sword"] + ["salve"] * 4, "skill": 99}
    table = Table(history_of("L b . b", L=bag, b1={"hp": 1, "drops": ["gem"]}), clock=60)
    ada, bo = table.fill()
    ada.do("attack 0,0 1,0")
    assert table.history.state.pending
    table.wait(60)
    assert bo.guest.may_act


def test_typing_slows_the_clock_for_a_moment(table):
    ada, bo = table.fill()
    ada.guest.note_typing()
    bo.do(wire.Typing())
    table.wait(2)
    assert ada.seconds == 59.5
    table.wait(2)
    assert ada.seconds == 57.5


def test_endless_typing_gains_only_half_a_turn(table):
    ada, _ = table.fill()
    while ada.guest.may_act:
        ada.guest.note_typing()
        table.wait(1)
    assert table.now == 90


def test_a_pause_takes_both_votes_and_so_does_resuming(table):
    ada, bo = table.fill()
    vote(ada, "pause")
    table.wait(10)
    assert (ada.guest.open_motion, bo.guest.open_motion) == (None, "pause")
    vote(bo, "pause")
    table.wait(100)
    assert (ada.seconds, ada.do("end").text) == (50, "The match is paused.")
    vote(bo, "resume")
    assert ada.guest.status.paused
    vote(ada, "resume")
    assert ada.do("end") is None


def test_nobody_can_hold_a_pause_for_ever(table):
    ada, bo = table.fill()
    vote(ada, "pause")
    vote(bo, "pause")
    table.wait(LONGEST_PAUSE)
    assert (ada.guest.may_act, ada.seconds) == (True, 60)


def test_the_speed_changes_by_vote(table):
    ada, bo = table.fill()
    vote(bo, "fast")
    assert vote(ada, "slow").text == "The vote on 'fast' comes first."
    vote(ada, "fast")
    table.wait(10)
    assert ada.seconds == 40


def test_a_motion_that_is_refused_or_ignored_cannot_be_made_again_at_once(table):
    ada, bo = table.fill()
    vote(ada, "slow")
    vote(bo, "slow", agree=False)
    assert "only just failed" in vote(ada, "slow").text
    table.wait(ballot.REST_SECONDS)
    assert vote(ada, "slow") is None
    table.wait(ballot.OPEN_SECONDS)
    assert (ada.guest.status.motion, ada.guest.status.speed, ada.said[-1]) == (None, "normal", "The vote lapses.")


def test_one_may_wait_for_a_dropped_player_but_not_hurry_their_clock(table):
    ada, bo = table.fill()
    bo.cut()
    vote(ada, "fast")
    table.wait(ballot.OPEN_SECONDS)
    table.wait(ballot.REST_SECONDS)
    vote(ada, "pause")
    assert (ada.guest.status.speed, ada.guest.status.paused) == ("normal", True)


def test_pointless_motions_are_refused():
    ada, _ = Table().fill()
    assert vote(ada, "fast").text == "This match has no clock."
    assert vote(ada, "resume").text == "That would change nothing."
    assert vote(ada, "pause", agree=False).text == "No such vote is open."
