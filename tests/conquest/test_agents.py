from srpg.conquest.agents import Aimless, Searcher, Veteran
from srpg.conquest.game import CONQUEST
from srpg.conquest.opening import set_up
from srpg.conquest.settings import Settings
from srpg.conquest.survey import capture_gain
from tests.realms import after, realm, turn_of


def orders(picture, **details):
    return turn_of(Veteran(1), realm(picture, **details))[0]


def test_it_picks_a_target_and_then_buys_on_the_tile_nearest_to_it():
    assert "buy 2,1" in orders(". . . . . . . R \n . B . r", money=24)
    assert "buy 1,2" in orders(". . . . . . . R \n . B \n . . \n . r", money=24)


def test_it_founds_where_a_city_brings_five_tiles():
    state, agent = realm("B b . . . . . R"), Veteran(1)
    for _ in range(4):
        state = after(turn_of(agent, state)[1], "end")
    assert state.income("blue") == 3 + 5


def test_it_drops_a_site_when_an_intruder_comes():
    agent, calm = Veteran(1), ". . . . . . . R \n . B . . . \n . . . b"
    assert turn_of(agent, realm(calm))[0] == ["found 3,2", "end"]
    assert turn_of(agent, realm(". . . . . . . R \n . B . . . \n . . r b"))[0] == ["move 3,2 west", "end"]


def test_it_plans_again_if_the_board_is_not_what_it_expected():
    agent = Veteran(1)
    agent.choose(CONQUEST.view(realm("B . . b . b . R"), "blue"))
    assert turn_of(agent, realm("B . . . . . . R"))[0] == ["end"]


def test_its_units_go_round_each_other():
    state = after(realm("b . r \n . B . . . . . R \n", money=24), "buy 1,0")
    assert turn_of(Veteran(1), state)[0][0] == "move 0,0 south"


def test_it_never_goes_back_and_forth_through_a_city():
    chained = 0
    for seed in range(3):
        state, came_by = set_up(seed, Settings(turns=50, handicap=(2, 2))), {}
        agents = {"blue": Veteran(seed), "red": Veteran(seed + 9)}
        while not state.outcome:
            seat = state.mover
            (event, _), *_ = steps = CONQUEST.apply(state, seat, agents[seat].choose(CONQUEST.view(state, seat)))
            if type(event).__name__ == "Moved" and len(event.path) > 2:
                chained += 1
                assert came_by.get((seat, state.turn - 1, event.path[0])) != event.path[-1]
                came_by[seat, state.turn, event.path[-1]] = event.path[0]
            state = steps[-1][1]
    assert chained > 10


def test_a_capture_is_worth_both_what_it_wins_and_what_the_foe_loses():
    state = realm(". . . . . . . B \n . . . \n . . R")
    assert capture_gain(state, "blue", (2, 2)) == 10


def test_it_takes_the_city_that_is_worth_more():
    assert orders("R b . . . . . B \n . R . \n . . . \n . . . . . R")[0] == "move 1,0 south"


def test_it_razes_a_city_that_it_cannot_hold_but_never_its_last():
    assert orders("B r . . . R \n . \n . \n . \n B") == ["raze 0,0", "end"]
    assert orders("B r . . . R") == ["end"]


def play(state, agents):
    while not state.outcome:
        _, state = turn_of(agents[state.mover], state)
    return state


def test_the_veteran_routs_random_from_either_seat():
    for seed, (seat, other) in enumerate([("blue", "red"), ("red", "blue")] * 2):
        assert play(set_up(seed), {seat: Veteran(seed), other: Aimless(seed)}).outcome.winner == seat


def test_search_plays_legally_and_repeatably_with_every_option():
    first = set_up(2, Settings(8, 3, 14, torus=True, richer=True, growing=True))
    ends = [play(first, {"blue": Veteran(1), "red": Searcher(2), "green": Aimless(3)}) for _ in range(2)]
    assert ends[0] == ends[1]


def test_search_thinks_in_slices():
    *pauses, command = Searcher(1).think(CONQUEST.view(realm("B b . . . . . R"), "blue"))
    assert (set(pauses), str(command).split()[0]) == ({None}, "move")
