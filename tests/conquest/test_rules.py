from itertools import combinations, product

import pytest

from srpg.conquest.agents import Aimless
from srpg.conquest.commands import parse
from srpg.conquest.forecast import forecast
from srpg.conquest.game import CONQUEST
from srpg.conquest.opening import set_up
from srpg.conquest.routes import Routes
from srpg.conquest.settings import Settings
from srpg.conquest.state import NOBODY
from srpg.core.errors import IllegalCommand, SrpgError
from srpg.core.game import Outcome
from tests.realms import after, realm, turn_of


def test_a_tile_goes_to_whoever_has_strictly_the_most_cities_beside_it():
    assert realm("B . R").owner((1, 0)) == NOBODY
    assert realm("B . R \n . B").owner((1, 0)) == "blue"


def test_income_is_paid_as_the_turn_ends():
    state = after(realm(". . . . R \n . B"), "end")
    assert [player.money for player in state.players] == [5, 0]


def test_a_bought_unit_costs_24_and_acts_from_the_next_turn():
    state = after(realm("B . . . R", money=30), "buy 1,0")
    assert (state.player("blue").money, state.ready_units()) == (6, [])
    assert after(state, "end", "end").ready_units() == [(1, 0)]


def test_founding_spends_the_unit():
    state = after(realm("B . . b . . R"), "found 3,0")
    assert (state.units("blue"), state.cities("blue"), state.income("blue")) == ([], [(0, 0), (3, 0)], 7)


def test_units_that_meet_both_fall():
    assert len(after(realm("B . b r . R"), "move 2,0 east").placed()) == 2


def test_a_captor_stays_where_it_was_and_has_acted():
    state = after(realm("B . b R . R"), "move 2,0 east")
    assert (state.units("blue"), state.cities("blue"), state.ready_units()) == ([(2, 0)], [(0, 0), (3, 0)], [])


def test_two_cities_carry_a_unit_three_tiles_and_it_may_attack_there():
    assert after(realm("b B B . . . R"), "move 0,0 east").units("blue") == [(3, 0)]
    state = after(realm("b B B R . . R"), "move 0,0 east")
    assert (state.units("blue"), state.at((3, 0)).seat) == ([(0, 0)], "blue")


def test_razing_pays_12():
    state = after(realm("B . . B . . R"), "raze 3,0")
    assert (state.player("blue").money, state.owner((3, 0))) == (12, NOBODY)


@pytest.mark.parametrize(
    ("picture", "command", "reason"),
    [
        ("B . . R", "buy 2,0", "tile of your own"),
        ("B . . R", "buy 0,0", "a city stands there"),
        ("B . . R", "buy 1,0", "costs 24, and you have 0"),
        ("B . . R", "buy 8,0", "off the board"),
        ("B . . R", "raze 3,0", "no city there"),
        ("B b . R", "found 1,0", "nobody owns"),
        ("B b . R", "move 1,0 west", "off the board"),
        ("b B b R", "move 0,0 east", "your own unit"),
    ],
)
def test_a_refusal_says_why(picture, command, reason):
    with pytest.raises(IllegalCommand, match=reason):
        after(realm(picture), command)


def test_a_player_with_nothing_left_is_out_and_is_passed_over():
    state = after(realm("B . b R . . G"), "move 2,0 east", "end")
    assert (state.player("red").is_out, state.mover) == (True, "green")
    assert after(realm("B . R . G"), "raze 0,0").mover == "red"
    assert after(realm("b R"), "move 0,0 east").outcome == Outcome("blue", "every rival is out")
    assert after(realm("b r"), "move 0,0 east").outcome.winner == NOBODY


def test_the_most_tiles_wins_once_everybody_has_played_the_last_turn():
    state = after(realm("B . . . R", turn=200), "end")
    assert (state.outcome, after(state, "end").outcome.winner) == (None, "red")
    assert after(realm(". B . . R", turn=200), "end", "end").outcome.winner == NOBODY


def test_a_torus_joins_the_edges_for_land_and_for_chains():
    state = realm("B b . . R", torus=True)
    assert (state.income("blue"), after(state, "move 1,0 west").units("blue")) == (5, [(7, 0)])
    with pytest.raises(IllegalCommand, match="your own unit"):
        after(realm("b B B B B B B B \n R", torus=True), "move 0,0 east")


def test_richer_cities_pay_one_more_for_every_20_turns():
    assert [realm("B . . R", turn=turn, richer=True).income("blue") for turn in (20, 21, 41)] == [3, 4, 5]


def test_growing_cities_reach_further_pay_the_nearest_and_block():
    state = realm("B . . . R", turn=17, growing=True)
    assert [state.owner((1, 1)), after(state, "end", "end").owner((1, 1))] == [NOBODY, "blue"]
    old = realm("B . . . R", turn=90, growing=True)
    assert [old.owner((x, 0)) for x in (1, 2, 3)] == ["blue", NOBODY, "red"]
    with pytest.raises(IllegalCommand, match="your own city"):
        after(realm("b B . . R", growing=True), "move 0,0 east")


def owner_by_the_book(state, tile):
    size, covers = state.settings.size, []
    for pos, city in state.placed().items():
        gaps = [abs(a - b) for a, b in zip(pos, tile, strict=True)]
        squared = sum((min(gap, size - gap) if state.settings.torus else gap) ** 2 for gap in gaps)
        age = (state.turn - city.since) * state.settings.growing
        if city.kind == "city" and 1600 * squared <= (40 + age) ** 2:
            covers.append((squared, city.seat))
    if state.settings.growing:
        leaders = {seat for squared, seat in covers if squared == min(covers)[0]}
    else:
        seats = [seat for _, seat in covers]
        leaders = {seat for seat in seats if seats.count(seat) == max(map(seats.count, seats))}
    return leaders.pop() if len(leaders) == 1 else NOBODY


@pytest.mark.parametrize(("torus", "growing"), list(product((False, True), repeat=2)))
def test_borders_stay_true_to_the_rules_through_random_play(torus, growing):
    state, agent = set_up(3, Settings(7, 3, 45, torus, growing=growing)), Aimless(1)
    while not state.outcome:
        _, state = turn_of(agent, state)
        if state.mover == "blue":
            assert all(state.owner(tile) == owner_by_the_book(state, tile) for tile in state.geometry.tiles)


@pytest.mark.parametrize(("size", "players", "torus"), list(product((6, 7, 10, 40), (2, 3, 4), (False, True))))
def test_cities_start_at_least_four_steps_apart(size, players, torus):
    for seed in range(3):
        state = set_up(seed, Settings(size, players, torus=torus))
        assert sorted(piece.seat for piece in state.placed().values()) == sorted(state.settings.seats)
        assert min(state.geometry.steps_between(*pair) for pair in combinations(state.placed(), 2)) >= 4


@pytest.mark.parametrize("players", [2, 4])
def test_the_start_is_the_same_turned_half_round(players):
    cities = set_up(5, Settings(players=players)).placed().keys()
    assert cities == {(9 - x, 9 - y) for x, y in cities}


def test_a_handicap_adds_cities():
    state = set_up(1, Settings(handicap=(0, 2)))
    assert (state.income("blue"), state.income("red")) == (5, 15)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings(size=-1), "size must be from 6 to 40, not -1"),
        (Settings(players=5), "players must be from 2 to 4"),
        (Settings(handicap=(9,)), "handicap must be from 0 to 3"),
        (Settings(handicap=(1, 1, 1)), "one figure for each player"),
    ],
)
def test_an_impossible_setting_is_named_with_its_range(settings, message):
    with pytest.raises(SrpgError, match=message):
        set_up(1, settings)


def test_a_forecast_tells_the_way_the_tiles_and_the_income():
    told = forecast(realm("b B . . . . R \n . . . . . . . . \n b B R"), parse("move 0,2 east"))
    assert told.path == ((0, 2), (1, 2), (2, 2))
    assert [(each.seat, each.won, each.lost, each.income) for each in told.shifts] == [
        ("blue", 5, 0, (6, 11)),
        ("red", 0, 3, (7, 4)),
    ]


def test_a_walk_takes_chains_and_goes_round_pieces():
    state = realm("b B B . r . \n . . . . . . \n . . . . . R")
    assert [move.direction for move in Routes(state, "blue").walk((0, 0), (5, 0))] == [
        "east", "south", "east", "east", "north",
    ]  # fmt: skip


def test_a_view_holds_nothing_that_an_agent_could_change():
    view = CONQUEST.view(set_up(1), "blue")
    assert hash(view) == hash(CONQUEST.view(set_up(1), "blue"))
    with pytest.raises(AttributeError):
        view.turn = 9
