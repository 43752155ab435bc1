import pytest

from srpg.core.game import Outcome
from srpg.tactics import events as ev
from srpg.tactics import script as sc
from srpg.tactics.battle import state_of
from srpg.tactics.unit import Item
from tests.scenario import altered, bag, events, place, play, reserve, scenario, trigger, unit

DEADLY = {"power": 99, "counter": 99, "skill": 99}
FULL = {"items": ["iron sword", *["salve"] * 4]}


def at_start(picture, *effects, **details):
    return scenario(picture, triggers=[trigger("start", *effects)], **details)


def convoy(battle):
    return [item.name for item in state_of(battle).convoy]


def test_the_dying_have_last_words_and_then_no_more():
    say = sc.Say((sc.Line("Argh.", unit="brigand 1"), sc.Line("Silence falls.")))
    battle = scenario("L b b", L=DEADLY, triggers=[trigger("death", say), trigger("turn", say, team="enemy")])

    def heard(battle, command):
        return [line.text for event in events(battle, command) if isinstance(event, ev.Spoke) for line in event.lines]

    assert heard(battle, "attack 0,0 1,0") == ["Argh.", "Silence falls."]
    assert heard(battle.play("attack 0,0 1,0"), "end") == ["Silence falls."]


def test_a_called_group_waits_off_the_map():
    band = [reserve("one", (1, 0), group="band"), reserve("two", (1, 0), group="band")]
    battle = scenario("L . . b", extra=band, triggers=[trigger("turn", sc.Reinforce("band"), turn=2)])
    assert len(battle.units) == 2
    assert [arrival.pos for arrival in play(battle, "end", "end").units[2:]] == [(1, 0), (2, 0)]


def test_teams_orders_and_removal_apply_to_a_whole_group():
    def band(effect):
        return at_start("L k b b", effect, b={"group": "band"}).units[2:]

    assert [member.team for member in band(sc.SetTeam("band", "ally"))] == ["ally", "ally"]
    assert [member.ai for member in band(sc.SetOrders("band", "flee"))] == ["flee", "flee"]
    assert band(sc.Remove("band")) == ()


def test_a_flood_washes_ashore_those_who_cannot_stand_in_it():
    battle = at_start(". L P b", sc.SetTiles(((1, 0), (2, 0)), "river"))
    assert (battle.terrain_at((1, 0)).name, [swimmer.pos for swimmer in battle.units[:2]]) == (
        "river",
        [(0, 0), (2, 0)],
    )


def test_a_door_that_the_script_opens_needs_no_key():
    battle = at_start("T # b", sc.SetTiles(((1, 0),), "floor"), places=[place("door", (1, 0))])
    assert "open 0,0 1,0" not in map(str, battle.legal_commands())


@pytest.mark.parametrize(
    ("on", "who", "owner"), [("enter", "thief 1", "thief 1"), ("enter", "", "knight 1"), ("turn", "", "lord 1")]
)
def test_a_gift_goes_to_the_one_named_or_the_one_involved_or_the_lord(on, who, owner):
    gift = trigger(on, sc.Give(("gem",), 40, who))
    battle = scenario("L T K . b", places=[place("region", (3, 0), name="gap")], triggers=[gift]).play("move 2,0 3,0")
    assert (bag(battle, owner)[-1], state_of(battle).gold) == ("gem", 40)


def test_a_gift_for_victory_goes_to_the_convoy():
    battle = scenario("L b", L=DEADLY, triggers=[trigger("victory", sc.Give(("gem",)))]).play("attack 0,0 1,0")
    assert convoy(battle) == ["gem"]


def test_the_script_decides_before_the_objective_and_its_first_word_stands():
    script = [trigger("death", sc.Finish(False, "he was wanted alive"), sc.Finish(True, "no"))]
    battle = scenario("L b", L=DEADLY, triggers=[*script, trigger("victory", sc.Give(gold=1))]).play("attack 0,0 1,0")
    assert (battle.outcome, state_of(battle).gold) == (Outcome("enemy", "he was wanted alive"), 0)


@pytest.mark.parametrize(
    "effect",
    [
        sc.Remove("brigand 1"),
        sc.Remove("soldier 1"),
        sc.SetTeam("brigand 1", "player"),
        sc.SetTeam("soldier 1", "enemy"),
        sc.SetTiles(((2, 0),), "wall"),
        sc.Finish(True, "they yield"),
    ],
    ids=repr,
)
def test_words_before_a_fight_can_call_it_off(effect):
    battle = scenario("L S b . k", S={"items": ["iron lance", "javelin"]}, triggers=[trigger("fight", effect)])
    assert not any(isinstance(event, ev.FightBegan) for event in events(battle, "attack 1,0 2,0"))


def test_a_gift_that_did_not_fit_goes_to_the_convoy_if_its_owner_falls():
    battle = scenario("L Y b", Y=FULL, b=DEADLY | {"hp": 99}, triggers=[trigger("fight", sc.Give(("gem",)))])
    battle = battle.play("attack 1,0 2,0")
    assert (convoy(battle), battle.play("end").phase) == (["gem"], "enemy")


def test_a_gift_that_did_not_fit_takes_the_place_of_a_weapon_that_breaks():
    battle = scenario("L h", L={"skill": 99}, h={"hp": 99}, triggers=[trigger("fight", sc.Give(("gem",)))])
    battle = altered(battle, "lord 1", items=(Item("iron sword", 1), *[Item("salve", 3)] * 4)).play("attack 0,0 1,0")
    assert (bag(battle, "lord 1")[-1], state_of(battle).pending) == ("gem", ())


@pytest.mark.parametrize(
    ("effects", "standing"),
    [
        ([sc.Remove("knight 1")], ["lord 1", "mercenary 1", "brigand 1"]),
        ([sc.Remove("mercenary 1")], ["lord 1", "knight 1", "brigand 1"]),
        ([sc.SetTeam("knight 1", "enemy")], ["lord 1", "knight 1", "mercenary 1", "brigand 1"]),
        ([sc.SetTeam("mercenary 1", "enemy")], ["lord 1", "knight 1", "mercenary 1", "brigand 1"]),
        ([sc.SetTiles(((2, 0),), "wall"), sc.SetTeam("knight 1", "enemy")], ["lord 1", "knight 1", "brigand 1"]),
    ],
)
def test_the_script_parts_carrier_and_passenger(effects, standing):
    battle = play(scenario("L K Y b", triggers=[trigger("turn", *effects, team="enemy")]), "rescue 1,0 2,0", "end")
    assert [name for name in standing if unit(battle, name).pos] == [left.id for left in battle.units]
    assert not any(left.carrying for left in battle.units)
