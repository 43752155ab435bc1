import pytest

from srpg.ai.planner import Planner
from srpg.ai.temper import Temper, Tempered
from srpg.catalog import agent
from tests.scenario import scenario


def orders(planner):
    battle, given = scenario("L . F . . b . .\n. . Y . . y . l\nH . A . . a . .", skirmish=True), []
    while battle.phase == "player":
        given.append(planner.choose(battle.view("player")))
        battle = battle.play(given[-1])
    return given


def test_with_every_factor_at_one_it_is_the_veteran():
    assert orders(Planner(Tempered(Temper()))) == orders(agent("veteran"))


@pytest.mark.parametrize("factor", [0, 1000])
def test_the_most_extreme_factors_that_a_file_may_hold_still_give_legal_orders(factor):
    names = Temper.__struct_fields__
    tempers = [Temper(**{name: factor}) for name in names] + [Temper(*[factor] * len(names))]
    assert {str(orders(Planner(Tempered(temper)))[-1]) for temper in tempers} == {"end"}
