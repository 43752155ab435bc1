from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from srpg.arena import events as ev
from srpg.arena import soundness
from srpg.arena.game import ARENA
from srpg.arena.state import Order, Settings, set_up
from srpg.core.errors import SrpgError
from tests.arena.floors import floor


def turn(state, orders):
    """The state as the turn leaves it, before any new round, and the events that follow."""
    for seat, order in zip(ARENA.to_act(state), orders.split(), strict=True):
        steps = ARENA.apply(state, seat, Order(order))
        state = steps[0][1]
    return steps[1][1], [event for event, _ in steps[2:]]


def alive(state):
    return [fighter.seat for fighter in state.fighters if fighter.alive]


def test_a_shot_kills_everyone_ahead_before_they_can_step_away():
    after, _ = turn(floor("v > v . v\n. ^"), "wait shoot move move wait")
    assert alive(after) == ["blue", "red", "violet"]
    assert [fighter.pos for fighter in after.fighters[2:4]] == [(2, 0), (4, 0)]
    assert (after.fighters[1].ammo, after.scores[1].points, after.scores[1].streak) == (0, 2, 2)


def test_a_shot_spares_whoever_shares_the_shooters_tile():
    together, _ = turn(floor("> . <"), "move move")
    assert alive(turn(together, "shoot shoot")[0]) == ["blue", "red"]


def test_two_may_kill_each_other_and_the_round_is_a_draw():
    after, (ended, began) = turn(floor("> . <"), "shoot shoot")
    assert [(score.kills, score.streak, score.best_streak) for score in after.scores] == [(1, 0, 1)] * 2
    assert (ended.winner, began.round) == ("nobody", 2)


def test_the_last_one_standing_scores_five_and_the_last_round_ends_the_match():
    _, (ended, over) = turn(floor("> . ^", rounds=1), "shoot wait")
    assert ([score.points for score in ended.scores], over.outcome.winner) == ([6, 0], "blue")


def test_an_empty_crossbow_and_a_step_off_the_floor_do_nothing():
    before = floor("> . ^", ammo=0, recoil=2)
    assert turn(before, "shoot move")[0].fighters == before.fighters


def test_all_who_reach_a_pickup_at_once_get_a_bolt():
    after, _ = turn(floor("> * <", ammo=0), "move move")
    assert ([fighter.ammo for fighter in after.fighters], after.pickups) == ([1, 1], ())


def test_recoil_costs_the_shooter_that_many_turns():
    state, asked = turn(floor("^ . ^", recoil=2), "shoot wait")[0], []
    for _ in range(3):
        asked.append(ARENA.to_act(state))
        state = turn(state, "wait " * len(asked[-1]))[0]
    assert asked == [("red",), ("red",), ("blue", "red")]


def test_turns_pass_by_themselves_while_everyone_recoils():
    assert [type(event) for event in turn(floor("^ . ^", recoil=2), "shoot shoot")[1]] == [ev.Clashed] * 2


def test_a_forfeit_is_nobodys_kill():
    after, (ended, _) = turn(floor("> . ^"), "shoot forfeit")
    assert (after.scores[0].kills, ended.winner) == (0, "blue")


def test_the_twenty_sixth_turn_without_a_kill_is_a_draw():
    state = floor("^ ^")
    for _ in range(25):
        state, later = turn(state, "wait wait")
        assert not later
    assert turn(state, "wait wait")[1][0].winner == "nobody"


def test_the_order_in_which_orders_come_does_not_matter():
    results = set()
    for orders in permutations([("blue", "shoot"), ("red", "move"), ("green", "shoot"), ("gold", "move")]):
        state = floor("> v <\n> * .")
        for seat, order in orders:
            state = ARENA.apply(state, seat, Order(order))[-1][1]
        results.add(repr(state))
    assert len(results) == 1


def test_starts_favour_no_seat_and_no_side_of_the_floor():
    starts = [ARENA.start(set_up(seed, "abcd"))[0][1] for seed in range(600)]
    assert all(len({*start.pickups, *(each.pos for each in start.fighters)}) == 5 for start in starts)
    assert min(Counter(start.fighters[0].seat for start in starts).values()) > 120
    for axis in (0, 1):
        assert sum(start.pickups[0][axis] for start in starts) / 600 == pytest.approx(6, abs=0.4)


@pytest.mark.parametrize(("picture", "chance"), [("^ ^ *", 0.5), ("^ ^ * *", 0.15)])
def test_pickups_appear_more_often_while_they_are_scarce(picture, chance):
    state = replace(floor(picture), settings=Settings())
    counts = [len(turn(replace(state, seed=seed), "wait wait")[0].pickups) - len(state.pickups) for seed in range(600)]
    assert sum(counts) / 600 == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize("count", [1, 9])
def test_it_takes_two_to_eight(count):
    with pytest.raises(SrpgError, match="2 to 8"):
        set_up(1, "a" * count)


@pytest.mark.parametrize(
    "event",
    [
        ev.Ordered("nobody", Order.WAIT),
        ev.RoundEnded("green", floor("^ ^").scores),
        ev.RoundEnded("blue", ()),
        ev.RoundBegan(2, (), ()),
        ev.Clashed(floor("^ ^").fighters, ((13, 0),), 0),
    ],
)
def test_a_recorded_event_that_could_not_be_shown_is_refused(event):
    with pytest.raises(ValueError, match=r"\w"):
        soundness.check_action(floor("^ ^"), [event])
