import pytest

from srpg.tactics.battle import state_of
from srpg.tactics.stats import Stats
from srpg.tactics.unit import Item
from tests.scenario import altered, bag, play, refused, scenario, unit

LORD = ["iron sword", "slim sword", "salve", "iron axe", "antidote"]


def camp(**changes):
    return scenario("Y L K T\n. b V .", **{"L": {"items": LORD}, "V": {"team": "ally"}} | changes)


@pytest.mark.parametrize(("hp", "healed"), [(3, 13), (15, 18)])
def test_a_salve_heals_ten_and_takes_the_action(hp, healed):
    lord = unit(altered(camp(), "lord 1", hp=hp).play("use 1,0 salve"), "lord 1")
    assert (lord.hp, lord.items[2], lord.stage) == (healed, Item("salve", 2), "done")


def test_an_antidote_cures_poison():
    assert unit(altered(camp(), "lord 1", poison=2).play("use 1,0 antidote"), "lord 1").poison == 0


@pytest.mark.parametrize(
    ("item", "gain"), [("life charm", Stats(hp=7)), ("counter charm", Stats(counter=3)), ("boots", Stats(move=1))]
)
def test_a_booster_is_used_up(item, gain):
    battle = camp(L={"items": [item]})
    before, after = unit(battle, "lord 1"), unit(battle.play(f"use 1,0 {item}"), "lord 1")
    assert (after.stats - before.stats, after.hp - before.hp, after.items) == (gain, gain.hp, ())


def test_a_booster_stops_at_the_cap():
    battle = camp(L={"items": ["power charm"] * 2, "power": 19}).play("use 1,0 power charm")
    assert unit(battle, "lord 1").stats.power == 20
    assert refused(play(battle, "end", "end", "end"), "use 1,0 power charm") == "lord 1 is already at the cap"


def test_equipping_and_discarding_are_free():
    battle = play(camp(), "equip 1,0 slim sword", "discard 1,0 salve")
    assert bag(battle, "lord 1") == ["slim sword", "iron sword", "iron axe", "antidote"]
    assert unit(battle, "lord 1").stage == "ready"


@pytest.mark.parametrize(
    ("sides", "ours", "theirs"),
    [
        ("give iron sword", [], ["iron lance", "iron sword"]),
        ("take iron lance", ["iron sword", "iron lance"], []),
        ("give iron sword take iron lance", ["iron lance"], ["iron sword"]),
    ],
)
def test_a_trade_costs_the_move_but_not_the_action(sides, ours, theirs):
    battle = camp().play(f"trade 3,0 2,0 {sides}")
    assert (bag(battle, "thief 1"), bag(battle, "knight 1")) == (ours, theirs)
    assert (unit(battle, "thief 1").stage, unit(battle, "knight 1").stage) == ("moved", "ready")


def test_a_full_bag_can_still_swap():
    assert bag(camp().play("trade 1,0 2,0 give salve take iron lance"), "lord 1")[-1] == "iron lance"


def test_the_convoy_is_at_the_lords_side_and_keeps_wear():
    battle = altered(camp(), "knight 1", items=(Item("javelin", 20), Item("javelin", 3))).play("store 2,0 javelin #2")
    assert refused(battle, "fetch 1,0 javelin") == "lord 1 already carries 5 items"
    battle = battle.play("fetch 0,0 javelin")
    assert (unit(battle, "mercenary 1").items[-1], state_of(battle).convoy) == (Item("javelin", 3), ())


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("use 1,0 salve", "lord 1 is not hurt"),
        ("use 1,0 antidote", "lord 1 is not poisoned"),
        ("use 1,0 iron sword", "that item cannot be used by itself"),
        ("use 2,0 salve", "knight 1 has no salve, only: iron lance"),
        ("equip 1,0 salve", "the salve is not a weapon"),
        ("equip 1,0 iron axe", "a lord cannot use the iron axe"),
        ("discard 2,0 iron lance #2", "knight 1 has no iron lance #2, only: iron lance"),
        ("trade 1,0 3,0 give salve", "thief 1 is not next to lord 1"),
        ("trade 1,0 1,0 give salve", "lord 1 is not next to lord 1"),
        ("trade 1,0 1,1 give salve", "brigand 1 is not on lord 1's team"),
        ("trade 2,0 2,1 give iron lance", "villager 1 is not on knight 1's team"),
        ("trade 1,0 2,0 take iron lance", "lord 1 already carries 5 items"),
        ("trade 2,0 1,0 give iron lance", "lord 1 already carries 5 items"),
        ("store 3,0 iron sword", "the convoy travels with the lord, and thief 1 is not beside it"),
        ("fetch 2,0 gem", "the convoy has no gem, only: nothing"),
    ],
)
def test_refusals(command, why):
    assert refused(camp(), command) == why


def test_the_enemy_cannot_reach_the_convoy():
    assert "the convoy travels with the lord" in refused(camp().play("end"), "store 1,1 iron axe")
