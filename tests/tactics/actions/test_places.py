import pytest

from srpg.tactics import events as ev
from srpg.tactics.battle import state_of
from srpg.tactics.unit import Item
from tests.scenario import altered, bag, events, place, play, refused, scenario, unit

VILLAGE = place("village", (1, 0), items=("boots",), gold=100, text="Take these.")
CHEST = place("chest", (1, 0), items=("gem",), gold=50)
SHOP = place("shop", (0, 0), items=("salve", "elixir"))


def test_a_village_gives_once():
    battle = scenario(". L b", places=[VILLAGE])
    assert [e.lines[0].text for e in events(battle, "visit 1,0") if isinstance(e, ev.Spoke)] == ["Take these."]
    battle = play(battle, "visit 1,0", "end", "end")
    assert (bag(battle, "lord 1"), state_of(battle).gold) == (["iron sword", "boots"], 100)
    assert refused(battle, "visit 1,0") == "no village awaits at 1,0"


@pytest.mark.parametrize("raider", [{}, {"job": "soldier", "ai": "loot"}])
def test_a_burnt_village_gives_nothing(raider):
    battle = scenario("L b .", places=[VILLAGE], b=raider).play("end")
    assert refused(battle, "visit 1,0") == "villagers open their doors only to the player"
    battle = play(battle, "burn 1,0", "end", "end", "move 1,0 2,0", "end", "move 0,0 1,0")
    assert state_of(battle).places[0].state == "ruined"
    assert refused(battle, "visit 1,0") == "no village awaits at 1,0"


def test_nobody_else_burns_villages():
    assert "only the enemy's brigands" in refused(scenario("L B b", places=[VILLAGE]), "burn 1,0")
    assert "only the enemy's brigands" in refused(scenario("L s", places=[VILLAGE]).play("end"), "burn 1,0")


@pytest.mark.parametrize(
    ("picture", "at", "kept"), [("L . b", "0,0", []), (". L b", "1,0", []), ("T . b", "0,0", ["chest key"])]
)
def test_a_chest_takes_a_key_unless_the_lock_is_picked(picture, at, kept):
    keyed = {"items": ["chest key"]}
    battle = scenario(picture, places=[CHEST], L=keyed, T=keyed).play(f"open {at} 1,0")
    assert (bag(battle, battle.units[0].id), state_of(battle).gold) == ([*kept, "gem"], 50)


def test_a_wide_door_opens_as_one():
    battle = scenario("L # b\nK # .", places=[place("door", (1, 0), (1, 1))], L={"items": ["door key"]})
    knight = unit(battle, "knight 1")
    assert battle.path(knight, (2, 1)) is None
    battle = battle.play("open 0,0 1,0")
    assert (battle.path(knight, (2, 1)), bag(battle, "lord 1")) == ([(0, 1), (1, 1), (2, 1)], [])


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("open 0,0 1,0", "lord 1 has no chest key, and cannot pick locks"),
        ("open 3,0 1,0", "thief 1 is not at the chest"),
        ("open 3,0 2,0", "no chest awaits at 2,0"),
    ],
)
def test_opening_is_refused(command, why):
    assert refused(scenario("L . . T b", places=[CHEST], L={"items": ["door key"]}), command) == why


def test_a_looter_keeps_the_treasure_until_it_falls():
    battle = play(scenario("L t b", places=[CHEST], L={"power": 99, "skill": 99}), "end", "open 1,0 1,0", "end")
    assert state_of(battle).gold == 0
    battle = battle.play("attack 0,0 1,0")
    assert (bag(battle, "lord 1"), state_of(battle).gold) == (["iron sword", "gem"], 50)


def test_a_looter_needs_room():
    battle = scenario("L t", places=[CHEST], t={"items": ["salve"] * 5}).play("end")
    assert refused(battle, "open 1,0 1,0") == "thief 1 has no room for what is inside"


def test_a_shop_sells_at_full_price_and_buys_at_half_less_wear():
    battle = play(scenario("L . b", places=[SHOP], gold=600), "buy 0,0 salve", "buy 0,0 Salve")
    assert (bag(battle, "lord 1"), state_of(battle).gold) == (["iron sword", "salve", "salve"], 0)
    battle = altered(battle, "lord 1", items=(Item("iron sword", 23),)).play("sell 0,0 iron sword")
    assert (state_of(battle).gold, unit(battle, "lord 1").stage) == (460 // 2 // 2, "moved")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("buy 0,0 gem", "this shop sells only: salve, elixir"),
        ("buy 0,0 elixir", "the elixir costs 2400 gold, and you have 300"),
        ("buy 0,0 salve", "lord 1 already carries 5 items"),
        ("buy 1,0 salve", "no shop awaits at 1,0"),
        ("sell 1,0 iron lance", "no shop awaits at 1,0"),
    ],
)
def test_shopping_is_refused(command, why):
    assert refused(scenario("L K b", places=[SHOP], gold=300, L={"items": ["gem"] * 5}), command) == why


def test_shops_serve_only_the_player():
    assert refused(scenario("b L", places=[SHOP]).play("end"), "sell 0,0 iron axe") == "shops serve only the player"


def test_a_fleeing_foe_leaves_by_the_edge():
    battle = scenario("L . .\nb t k\n. . .", b={"ai": "flee"}, t={"ai": "loot"}).play("end")
    assert refused(battle, "escape 1,1") == "thief 1 cannot leave by 1,1"
    assert refused(battle, "escape 2,1") == "knight 1 cannot leave by 2,1"
    assert [gone.id for gone in state_of(battle.play("escape 0,1")).departed] == ["brigand 1"]


def test_a_fleeing_ally_needs_the_exit_if_there_is_one():
    battle = play(scenario("L V . b", places=[place("escape", (2, 0))], V={"team": "ally", "ai": "flee"}), "end", "end")
    assert "cannot leave" in refused(battle, "escape 1,0")
    assert unit(play(battle, "move 1,0 2,0", "escape 2,0"), "villager 1") is None
