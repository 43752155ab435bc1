import pytest
from msgspec.structs import replace

from srpg.arena.game import ARENA
from srpg.arena.searching_bots import Dodger, Hunter, first_order_towards
from srpg.catalog import entrant
from srpg.tournament.fixture import play_fixture
from tests.arena.floors import floor


@pytest.mark.parametrize("name", ["pursuer", "swarmer", "hunter", "dodger"])
def test_a_bot_with_a_purpose_beats_random(name):
    assert [play_fixture([entrant("arena", name), entrant("arena", "random")], seed).winner for seed in (1, 2)] == [
        0,
        0,
    ]


@pytest.mark.parametrize("name", ["curvy", "bouncer"])
def test_a_driver_gets_about_and_never_pushes_at_a_wall(name):
    agent, state, visited = entrant("arena", name).agent(1), floor("^ ^", ammo=0, patience=999), set()
    for _ in range(200):
        order, before = agent.choose(ARENA.view(state, "blue")), state.fighters[0]
        state = ARENA.apply(ARENA.apply(state, "red", ARENA.parse("wait"))[-1][1], "blue", order)[-1][1]
        assert state.fighters[0] != before
        visited.add(state.fighters[0].pos)
    assert len(visited) > 30


def test_the_search_counts_turning_as_a_turn():
    ahead, behind = (9, 6), (3, 6)
    assert first_order_towards(((6, 6), "east"), 13, lambda stance: stance[0] in (behind, ahead)) == "move"


def test_the_dodger_stays_out_of_a_line_of_fire_that_the_hunter_walks_into():
    state = floor(". v\n. .\n. .\n> . *")
    view = ARENA.view(replace(state, fighters=(state.fighters[0], replace(state.fighters[1], ammo=0))), "red")
    assert Hunter(1).choose(view) == "move" != Dodger(1).choose(view)
