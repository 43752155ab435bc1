"""Both sides start from FIGURES, so each expected number is a short sum, written out."""

import pytest
from msgspec.structs import astuple

from srpg.tactics import combat
from srpg.tactics import events as ev
from srpg.tactics.battle import state_of
from srpg.tactics.unit import Item
from tests.scenario import altered, bag, events, play, scenario, unit

FIGURES = {"hp": 30, "power": 6, "counter": 4, "skill": 4, "speed": 5, "luck": 2, "defence": 3, "resistance": 1}
AIM, DODGE = 2 * 4 + 2 // 2, 2 * 5 + 2
SURE, HOPELESS = {"skill": 60}, {"luck": 200}  # always hits; is never hit, nor struck critically
NO_CRITICALS = {"luck": 30}


def duel(picture, ours=None, theirs=None, **details):
    """The first unit in the picture is ours and the last is theirs."""
    letters = [cell[0] for cell in picture.split() if cell[0].isalpha()]
    sides = {letters[0]: ours, letters[-1]: theirs}
    return scenario(picture, **{key: FIGURES | {"build": 20} | (own or {}) for key, own in sides.items()}, **details)


def odds(battle):
    """Damage, hit, critical and strikes, for the attacker and then the defender."""
    return tuple(astuple(side)[:4] for side in astuple(forecast(battle)))


def forecast(battle):
    return battle.forecast(battle.units[0], battle.units[-1])


def attack(battle):
    return "attack {},{} {},{}".format(*battle.units[0].pos, *battle.units[-1].pos)


def strikes(battle):
    return [event for event in events(battle, attack(battle)) if isinstance(event, ev.Struck)]


def order(battle):
    return "".join("a" if blow.unit == battle.units[0].id else "d" for blow in strikes(battle))


def armed(name, **figures):
    return {"items": [name], **figures}


def test_the_attacker_uses_power_and_the_attacked_uses_counter():
    assert odds(duel("Y y")) == ((6 + 5 - 3, 90 + AIM - DODGE, 0, 1), (4 + 5 - 3, 90 + AIM - DODGE, 0, 1))


def test_a_first_fight_with_the_jobs_own_figures():
    assert odds(scenario("L b")) == ((5 + 6 - 3, 100, 6 // 2, 1), (4 + 7 - 5, 75 + 2 - 15 - (14 + 5), 0, 1))


@pytest.mark.parametrize(
    ("picture", "winner", "loser"), [("Y f", (5, 90), (8, 75)), ("F s", (8, 75), (7, 80)), ("S y", (7, 80), (5, 90))]
)
def test_the_triangle(picture, winner, loser):
    assert odds(duel(picture)) == (
        (6 + winner[0] + 1 - 3, min(100, winner[1] + 15 + AIM - DODGE), 0, 1),
        (4 + loser[0] - 1 - 3, loser[1] - 15 + AIM - DODGE, 0, 1),
    )


def test_the_triangle_applies_when_the_defender_cannot_counter():
    ours, theirs = odds(duel("S . y", armed("javelin")))
    assert (ours, theirs[3]) == ((6 + 6 + 1 - 3, 65 + 15 + AIM - DODGE, 0, 1), 0)


def test_a_reversing_weapon_turns_the_triangle_and_two_turn_it_back():
    hook = armed("hook sword")
    assert [side[:2] for side in odds(duel("Y s", hook))] == [(6 + 10 - 3, 75 + 15 - 3), (4 + 6 - 3, 80 - 15 - 3)]
    assert odds(duel("Y f", hook))[0][:2] == (6 + 8 - 3, 75 - 15 - 3)
    assert odds(duel("Y s", hook, armed("fork lance")))[0][:2] == (6 + 8 - 3, 75 - 15 - 3)


@pytest.mark.parametrize(
    ("picture", "weapon", "attack_figure"),
    [
        ("A . p", "iron bow", 6 + 6 * 3),
        ("A . c", "iron bow", 6 + 6),
        ("F k", "maul", 6 + (10 + 1) * 3),
        ("Y k", "mail cutter", 6 + (8 - 1) * 3),
        ("S c", "horse pike", 6 + (7 + 1) * 3),
    ],
)
def test_an_effective_weapon_triples_might_and_triangle(picture, weapon, attack_figure):
    assert odds(duel(picture, armed(weapon)))[0][0] == attack_figure - 3


@pytest.mark.parametrize(
    ("picture", "damage", "hit"),
    [
        ("Y y*", 6 + 5 - 3 - 1, 87 - 20),
        ("Y y+", 6 + 5 - 3 - 2, 87 - 20),
        ("Y* y", 6 + 5 - 3, 87),
        ("S p+", 6 + 7 - 3, 77),  # fliers take no cover
        ("M y+", 6 + 5 - 1, 87 - 20),  # magic meets resistance alone
    ],
)
def test_terrain(picture, damage, hit):
    assert odds(duel(picture))[0][:2] == (damage, hit)


def test_figures_are_held_to_their_bounds():
    assert odds(duel("Y y", {"skill": 300}, {"defence": 50, "speed": 2}))[0] == (0, 100, 100, 1)
    assert odds(duel("Y y", theirs=HOPELESS))[0] == (8, 0, 0, 1)


def test_weight_beyond_build_costs_speed_and_avoid():
    assert odds(duel("F f", theirs={"build": 7}))[0][1:] == (75 + AIM - (2 * (5 - 3) + 2), 0, 1)
    assert odds(duel("F f", theirs={"build": 1}))[0][1:] == (75 + AIM - 2, 0, 2)


@pytest.mark.parametrize(
    ("picture", "ours", "theirs", "expected"),
    [
        ("Y y", {"speed": 8}, {}, "ad"),
        ("Y y", {"speed": 9}, {}, "ada"),
        ("Y y", {}, {"speed": 9}, "add"),
        ("Y y", armed("brave sword"), {}, "aad"),
        ("Y y", armed("brave sword", speed=9), {}, "aadaa"),
        ("Y y", {}, armed("brave sword", speed=9), "adddd"),
        ("Y a", {"speed": 9}, {}, "aa"),
        ("Y h", {}, {"speed": 9}, "a"),
        ("A . f", {}, {"items": ["iron axe", "hand axe"]}, "a"),
        ("A . f", {}, {"items": ["salve", "fire", "hand axe", "iron axe"]}, "ad"),
        ("A . . a", armed("arbalest", speed=20), armed("arbalest"), "a"),
        ("A . . a", armed("arbalest"), armed("longbow"), "ad"),
    ],
)
def test_the_order_of_strikes(picture, ours, theirs, expected):
    battle = duel(picture, ours | {"hp": 200}, theirs | {"hp": 200})
    assert order(battle) == expected
    assert [side[3] for side in odds(battle)] == [expected.count("a"), expected.count("d")]


def test_a_death_ends_the_exchange():
    battle = duel("Y y", SURE | {"speed": 9}, {"hp": 8})
    assert order(battle) == "a"
    assert astuple(forecast(battle).attacker)[3:] == (2, 1, 0)


def test_a_critical_triples_damage_after_defence():
    assert odds(duel("Y y", armed("killer sword", skill=9)))[0][2] == 30 + 9 // 2 - 2
    (blow, _) = strikes(duel("Y y", {"skill": 300}))
    assert (blow.result, blow.damage, blow.target_hp) == ("critical", 3 * 8, 30 - 24)


def test_true_hit():
    assert [round(combat.TRUE_HIT[shown] / 100, 1) for shown in (0, 30, 50, 70, 90, 100)] == [
        0, 18.3, 50.5, 82.3, 98.1, 100,
    ]  # fmt: skip
    assert forecast(duel("Y y", theirs={"luck": 19})).attacker.true_hit == pytest.approx(0.823)


def test_a_miss_takes_two_draws_and_a_hit_three():
    battle = duel("Y y", SURE | HOPELESS)
    assert [(blow.result == "miss", blow.draws) for blow in strikes(battle)] == [(False, 3), (True, 5)]


def test_death_chances_sum_over_every_branch():
    # One hit kills either side, and the attacker has two tries.
    frail = {"hp": 1, "luck": 0, "skill": 0}
    battle = duel("Y y", frail | {"speed": 20}, frail | {"speed": 10, "luck": 20})
    assert [side[1] for side in odds(battle)] == [90 - 40, 90 + 10 - 40]
    ours, theirs = 0.505, 0.684
    assert forecast(battle).attacker.death_chance == pytest.approx((1 - ours) * theirs)
    assert forecast(battle).defender.death_chance == pytest.approx(ours + (1 - ours) * (1 - theirs) * ours)


@pytest.mark.parametrize(("picture", "target", "uses"), [("Y h", {}, 45), ("Y h", HOPELESS, 46), ("M h", HOPELESS, 39)])
def test_a_hit_wears_a_weapon_and_a_miss_wears_only_a_tome(picture, target, uses):
    battle = duel(picture, SURE if not target else {}, target)
    assert battle.play(attack(battle)).units[0].items[0].uses == uses


def test_a_broken_weapon_strikes_no_more_and_the_next_waits_for_another_fight():
    battle = duel("Y y", SURE | {"speed": 9}, NO_CRITICALS | {"hp": 16})
    assert forecast(battle).defender.death_chance == 1
    battle = altered(battle, "mercenary 1", items=(Item("iron sword", 1), Item("slim sword", 30)))
    assert (order(battle), odds(battle)[0][3], forecast(battle).defender.death_chance) == ("ad", 1, 0)
    assert battle.play(attack(battle)).units[0].items == (Item("slim sword", 30),)


def test_the_defenders_weapon_can_break_too():
    battle = duel("Y y", NO_CRITICALS, SURE | {"speed": 9})
    battle = altered(battle, "mercenary 2", items=(Item("salve", 3), Item("iron sword", 1)))
    assert (order(battle), bag(battle.play(attack(battle)), "mercenary 2")) == ("ad", ["salve"])


@pytest.mark.parametrize(("hp", "target_hp", "after"), [(5, 30, 5 + 12), (25, 30, 30), (5, 4, 5 + 4)])
def test_draining_heals_by_the_health_taken(hp, target_hp, after):
    battle = altered(duel("M h", armed("leech", skill=60), NO_CRITICALS | {"hp": target_hp}), "mage 1", hp=hp)
    assert battle.play(attack(battle)).units[0].hp == after


@pytest.mark.parametrize(("target", "turns"), [({}, 3), ({"defence": 50}, 0), (HOPELESS, 0)])
def test_venom_poisons_only_if_it_wounds(target, turns):
    battle = duel("Y h", armed("venom sword", skill=60), target)
    assert battle.play(attack(battle)).units[1].poison == turns


def test_a_sleeper_neither_dodges_nor_counters():
    ours, theirs = odds(altered(duel("Y y*"), "mercenary 2", sleep=1))
    assert (ours[1], theirs[3]) == (90 + AIM, 0)


def test_carrying_halves_skill_and_speed():
    battle = duel("Y .\nV y").play("rescue 0,0 0,1")
    forecasted = battle.forecast(unit(battle, "mercenary 1"), unit(battle, "mercenary 2"))
    assert (forecasted.attacker.hit, forecasted.defender.hit) == (90 + 4 + 1 - DODGE, 90 + AIM - (4 + 2))


def changes(plain, other):
    """By how much each side's damage, hit and critical differ."""
    return tuple(
        tuple(new - old for old, new in zip(before[:3], after[:3], strict=True))
        for before, after in zip(odds(plain), odds(other), strict=True)
    )


NONE = (0, 0, 0)


@pytest.mark.parametrize(
    ("skill", "picture", "when_attacking", "when_attacked"),
    [
        ("keen edge", "F f", ((0, 0, 15), NONE), (NONE, (0, 0, 15))),
        ("steady aim", "F f", ((0, 15, 0), NONE), (NONE, NONE)),
        ("riposte", "F f", (NONE, NONE), (NONE, (2, 10, 0))),
        ("onset", "F f", ((2, 0, 0), NONE), (NONE, NONE)),
        ("bulwark", "F f", (NONE, NONE), ((-2, 0, 0), NONE)),
        ("bulwark", "M m", (NONE, NONE), (NONE, NONE)),
        ("woodcraft", "F* f*", ((0, 10, 0), (0, -10, 0)), ((0, -10, 0), (0, 10, 0))),
        ("woodcraft", "F f", (NONE, NONE), (NONE, NONE)),
        ("pierce", "F f", ((3, 0, 0), NONE), (NONE, (3, 0, 0))),
        ("pierce", "M m", ((1, 0, 0), NONE), (NONE, (1, 0, 0))),
        ("spell ward", "M m", (NONE, (-3, 0, 0)), ((-3, 0, 0), NONE)),
        ("spell ward", "F f", (NONE, NONE), (NONE, NONE)),
        ("wary", "A . p", (NONE, NONE), ((-12, 0, 0), NONE)),
        ("inspire", "F f", (NONE, NONE), (NONE, NONE)),
    ],
)
def test_skills(skill, picture, when_attacking, when_attacked):
    assert changes(duel(picture), duel(picture, ours={"skills": [skill]})) == when_attacking
    assert changes(duel(picture), duel(picture, theirs={"skills": [skill]})) == when_attacked


@pytest.mark.parametrize(("hp", "crit", "first"), [(16, 0, "a"), (15, 30, "d")])
def test_last_stand_and_forestall_start_at_half_health(hp, crit, first):
    battle = altered(duel("Y y", theirs={"skills": ["last stand", "forestall"]}), "mercenary 2", hp=hp)
    assert (odds(battle)[1][2], order(battle)[0]) == (crit, first)


def test_far_shot_lengthens_bows():
    assert [odds(duel("A . . y", {"skills": skills}))[0][3] for skills in ([], ["far shot"])] == [0, 1]


def test_inspiration_reaches_neighbours_and_does_not_stack():
    inspiring = {"skills": ["inspire"]}
    battle = duel("F .\nV f", V=inspiring)
    assert changes(duel("F .\nV f"), battle) == ((0, 10, 0), (0, -10, 0))
    assert odds(duel("F V\nV f", V=inspiring)) == odds(battle)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        (7, (NONE, NONE)),
        (8, ((0, 5, 0), (0, -5, 0))),
        (20, ((0, 10, 0), (0, -10, 0))),
        (36, ((1, 10, 0), (-1, -10, 0))),
    ],
)
def test_a_bond_helps_neighbours(points, expected):
    bonds = (("villager 1", points),)
    near, apart = duel("F .\nV f"), duel("F . .\n. V f")
    assert changes(near, altered(near, "fighter 1", bonds=bonds)) == expected
    assert changes(apart, altered(apart, "fighter 1", bonds=bonds)) == (NONE, NONE)


def test_without_luck_the_forecast_is_the_result():
    battle = duel("Y y", armed("killer sword", speed=9), luck=False)
    assert odds(battle) == ((12 * 72 // 100, 72, 0, 2), (6 * 79 // 100, 79, 0, 1))
    after = play(battle, attack(battle))
    assert [fighter.hp for fighter in after.units] == [30 - 4, 30 - 2 * 8]
    assert state_of(after).draws == 0
