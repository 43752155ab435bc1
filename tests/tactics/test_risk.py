import pytest

from srpg.tactics.battle import state_of
from srpg.tactics.risk import risk_at
from tests.scenario import scenario

# Each of these brigands deals 5 + 8 - 3 = 10 to the archer, with a shown hit of 75 + 2 - 27 = 50: truly 50.5 %.
ARCHER = {"hp": 20, "defence": 3, "speed": 10, "luck": 7}
BRIGAND = {"power": 5, "skill": 1, "luck": 0, "speed": 10}


def risk(picture, pos, **details):
    state = state_of(scenario(picture, **{"A": ARCHER, "b": BRIGAND} | details))
    return risk_at(state, state.by_id["archer 1"], pos)


def test_a_tile_out_of_reach_is_safe():
    assert risk("A . . . . . . . b", (1, 0)).threats == ()
    assert risk("A . . . . . . . b", (2, 0)).damage == 10


def test_two_foes_must_both_hit():
    found = risk("b . A . b", (2, 0))
    assert (len(found.threats), found.damage) == (2, 20)
    assert found.death_chance == pytest.approx(0.505**2)


def test_only_as_many_strike_as_there_are_tiles_to_strike_from():
    found = risk("A . b b b", (0, 0))
    assert (len(found.threats), found.damage, found.death_chance) == (3, 10, 0)


def test_a_foe_with_a_choice_of_tiles_makes_room_for_one_without():
    found = risk("A . b b", (0, 0), b1=BRIGAND | {"items": ["hand axe"], "power": 9})
    assert found.damage == 13 + 10


def test_a_foe_that_holds_threatens_only_what_it_can_reach_standing():
    holding = {"b": BRIGAND | {"ai": "hold"}}
    assert not risk("A . b", (0, 0), **holding).threats
    assert risk("A . b", (1, 0), **holding).threats


def test_criticals_count_in_the_chance_of_dying():
    found = risk("A . b", (0, 0), b=BRIGAND | {"items": ["killer axe"], "skill": 20})
    # Hit 65 + 40 - 27 = 78, truly 90.54 %; critical 30 + 10 - 7 = 33.
    assert (found.damage, found.damage_with_criticals) == (13, 39)
    assert found.death_chance == pytest.approx(0.9054 * 0.33)
