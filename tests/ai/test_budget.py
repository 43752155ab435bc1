import pytest

from srpg.ai.budget import FULL, LEAN, MEAGRE, budget_for
from srpg.ai.judge import Judge, Order
from srpg.ai.sieve import Sieve
from srpg.ai.strategy import Strategy, Veteran
from srpg.ai.survey import Survey
from srpg.tactics.battle import position_of
from tests.ai.phases import veteran_phase
from tests.scenario import altered, play, scenario


def surveyed(battle, budget=FULL):
    survey = Survey(position_of(battle), ())
    list(survey.muster())
    survey.budget = budget
    return survey


def with_reserves(front, count):
    """The picture, above so many soldiers who are walled off from it."""
    width = len(front.splitlines()[0].split())
    cells = ["#"] * width + ["S"] * count + ["."] * (-count % width)
    return "\n".join([front, *(" ".join(cells[first : first + width]) for first in range(0, len(cells), width))])


@pytest.mark.parametrize(("units", "budget"), [(1, FULL), (15, FULL), (16, LEAN), (60, LEAN), (61, MEAGRE)])
def test_the_budget_falls_as_the_army_grows(units, budget):
    survey = surveyed(scenario(with_reserves("L . . . b", units - 1)))
    list(Veteran()(survey))
    assert survey.budget is budget_for(units) is budget


@pytest.mark.parametrize("reserves", [0, 20, 70])
def test_on_any_budget_a_kill_is_taken_and_a_healer_keeps_out_of_reach(reserves):
    battle = scenario(with_reserves(". . . . . . H . Y b . . . b", reserves), luck=False)
    phase = veteran_phase(altered(battle, "brigand 1", hp=1))
    assert phase.struck == [("mercenary 1", "brigand 1")]
    assert phase.tile_of("cleric 1")[0] < phase.tile_of("mercenary 1")[0]


def test_the_sieve_passes_only_tiles_with_fewer_foes_in_reach_or_better_cover():
    survey = surveyed(scenario("Y . * . k", k={"move": 3}))
    sieve = Sieve(Judge(survey, Strategy(survey)), survey.own[0])
    assert [cell for cell in (3, 1, 2) if sieve.passes(Order(0, cell))] == [3, 2]
    survey = surveyed(scenario("Y . . . k", k={"move": 1}))
    sieve = Sieve(Judge(survey, Strategy(survey)), survey.own[0])
    assert [cell for cell in (3, 2, 1, 0) if sieve.passes(Order(0, cell))] == [3, 1]


@pytest.mark.parametrize(("budget", "reserves", "follows"), [(FULL, 0, False), (LEAN, 20, True), (LEAN, 14, False)])
def test_a_plan_outlives_a_rescue_while_the_army_is_large(budget, reserves, follows):
    battle = scenario(with_reserves("C H . . b", reserves))
    survey = surveyed(battle, budget)
    assert survey.follow(position_of(play(battle, "rescue 0,0 1,0"))) == follows


def test_a_rescued_friend_bars_the_way_no_more():
    battle = play(scenario(with_reserves("C H . . b", 20)), "wait 1,0")
    survey = surveyed(battle, LEAN)
    threats, cleric, (foe,) = Judge(survey, Strategy(survey)).threats, survey.at[1], survey.foes
    assert 1 not in threats.reach(foe)
    survey.follow(position_of(play(battle, "rescue 0,0 1,0")))
    threats.lift(cleric)
    assert 1 in threats.reach(foe)
    assert cleric not in survey.own
