import pytest
from msgspec.structs import replace

from srpg.tactics.level import Army, Setup, set_up
from srpg.tactics.stats import Stats
from srpg.tactics.unit import Item
from tests.scenario import level, place, reserve, scenario, unit


def veteran(name, pos=None):
    return replace(scenario("Y b").units[0], id=name, name=name, pos=pos, level=7, hero=True)


def test_a_unit_has_its_jobs_average_figures_unless_told_otherwise():
    brigand = scenario("L b", b={"level": 11, "luck": 9}).units[1]
    assert (brigand.hp, brigand.stats) == (28, Stats(20 + 8, 5 + 5, 4 + 5, 1 + 3, 5 + 2, 9, 3 + 1, 0 + 1, 12, 5))
    assert (brigand.items, brigand.skills) == ((Item("iron axe", 45),), ("woodcraft",))


@pytest.mark.parametrize(("difficulty", "hp"), [("easy", 20 + 85 // 100), ("normal", 20 + 3), ("hard", 20 + 5)])
def test_difficulty_shifts_only_the_figures_that_foes_take_from_their_job(difficulty, hp):
    battle = scenario("B b b", difficulty=difficulty, B={"level": 5}, b={"level": 5}, b2={"hp": 9})
    assert [(brigand.level, brigand.hp) for brigand in battle.units] == [(5, 23), (5, hp), (5, 9)]


def test_a_unit_may_be_present_at_some_difficulties_only():
    counts = [len(scenario("L b k", difficulty=name, k={"difficulty": ["hard"]}).units) for name in ("normal", "hard")]
    assert counts == [2, 3]


def test_a_unit_can_use_the_arms_that_it_is_given():
    battle = scenario("L b", L={"items": ["silver sword"]})
    assert unit(battle, "lord 1").rank_points("sword") == 120


def test_an_army_fills_the_free_deploy_tiles_and_keeps_chosen_ones():
    field = level(". . K . b", places=[place("deploy", *((x, 0) for x in range(4)))], gold=5)
    army = Army((veteran("a"), veteran("b", (0, 0)), veteran("c"), veteran("d")), gold=10)
    state = set_up(field, Setup(), army)
    assert {hero.id: hero.pos for hero in state.units if hero.hero} == {"b": (0, 0), "a": (1, 0), "c": (3, 0)}
    assert state.gold == 15


def test_a_hero_on_the_map_keeps_its_growth_and_takes_the_part_that_the_map_gives_it():
    field = level("L .", extra=[reserve("a", (1, 0), hero=True, talk=("lord 1",), boss=True)])
    hero = set_up(field, Setup(), Army((veteran("a"),))).by_id["a"]
    assert (hero.level, hero.pos, hero.team, hero.talk, hero.boss) == (7, (1, 0), "enemy", ("lord 1",), True)
    assert "a" not in set_up(field, Setup(), Army(absent=("a",))).by_id
