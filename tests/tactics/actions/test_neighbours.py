import pytest

from srpg.tactics.battle import state_of
from tests.scenario import altered, bag, play, refused, scenario, unit


def test_a_friend_is_carried_and_set_down_spent():
    battle = play(scenario("L C . . . b"), "rescue 1,0 0,0", "move 1,0 2,0")
    assert (unit(battle, "lord 1").pos, battle.unit_at((0, 0))) == (None, None)
    battle = play(battle, "end", "end", "drop 2,0 3,0")
    assert (battle.unit_at((3, 0)).id, unit(battle, "lord 1").stage) == ("lord 1", "done")
    assert unit(battle, "cavalier 1").carrying == ""


@pytest.mark.parametrize(("carrier", "limit"), [("K", 13 - 1), ("C", 9 + 7), ("P", 6 + 7)])
def test_build_limits_who_can_be_carried(carrier, limit):
    assert unit(scenario(f"{carrier} L b", L={"build": limit}).play("rescue 0,0 1,0"), "lord 1").pos is None
    assert "too heavy" in refused(scenario(f"{carrier} L b", L={"build": limit + 1}), "rescue 0,0 1,0")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("rescue 2,0 1,0", "one of the two is already carrying someone"),
        ("rescue 1,0 2,0", "one of the two is already carrying someone"),
        ("rescue 2,0 3,0", "pegasus rider 1 is mounted, and cannot be carried"),
        ("rescue 3,0 4,0", "brigand 1 is a foe"),
        ("drop 2,0 2,1", "fighter 1 is carrying nobody"),
        ("drop 1,0 0,1", "0,1 is not next to knight 1"),
        ("drop 1,0 2,0", "2,0 is taken"),
        ("drop 1,0 1,1", "lord 1 cannot stand on the river at 1,1"),
        ("drop 1,0 1,-1", "1,-1 is off the map"),
    ],
)
def test_carrying_is_refused(command, why):
    assert refused(play(scenario("L K F P b\n. ~ . . ."), "rescue 1,0 0,0", "end", "end"), command) == why


def test_a_fallen_carriers_passenger_takes_the_nearest_ground():
    battle = scenario("L P~ b", P={"hp": 1}, b={"skill": 99})
    battle = play(battle, "rescue 1,0 0,0", "end", "attack 2,0 1,0")
    assert (unit(battle, "lord 1").pos, battle.outcome) == ((0, 0), None)


def test_a_thief_steals_and_learns():
    battle = scenario("T b", b={"items": ["iron axe", "gem"], "speed": 9}).play("steal 0,0 1,0 gem")
    assert (bag(battle, "thief 1"), bag(battle, "brigand 1")) == (["iron sword", "gem"], ["iron axe"])
    assert unit(battle, "thief 1").exp == 10


def test_what_a_foe_steals_can_be_won_back():
    battle = scenario("L t", L={"items": ["iron sword", "gem"], "power": 99, "skill": 99})
    assert bag(play(battle, "end", "steal 1,0 0,0 gem", "end", "attack 0,0 1,0"), "lord 1") == ["iron sword", "gem"]


@pytest.mark.parametrize(
    ("command", "changes", "why"),
    [
        ("steal 1,0 2,0 gem", {"T": {"job": "mercenary"}}, "mercenary 1 cannot steal"),
        ("steal 1,0 0,0 iron sword", {}, "lord 1 is not a foe"),
        ("steal 1,0 2,0 gem", {"T": {"speed": 4}}, "brigand 1 is too quick for thief 1"),
        ("steal 1,0 2,0 heal", {}, "weapons and staves cannot be stolen"),
        ("steal 1,0 2,0 gem", {"T": {"items": ["salve"] * 5}}, "thief 1 already carries 5 items"),
    ],
)
def test_stealing_is_refused(command, changes, why):
    assert refused(scenario("L T b", b={"items": ["heal", "gem"]}, **changes), command) == why


def test_a_refreshed_friend_has_its_whole_move_again():
    battle = play(scenario("L . . . . . . . . b\n. . . N . . . . . ."), "move 0,0 3,0", "wait 3,0", "refresh 3,1 3,0")
    assert battle.reachable(unit(battle, "lord 1"))[8, 0] == 5
    assert (unit(battle, "minstrel 1").stage, unit(battle, "minstrel 1").exp) == ("done", 10)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("refresh 0,1 1,1", "lord 1 cannot refresh a friend"),
        ("refresh 1,1 0,1", "lord 1 has not acted yet"),
        ("refresh 1,1 2,1", "brigand 1 is not on minstrel 2's team"),
        ("refresh 1,1 1,0", "one refresher cannot refresh another"),
        ("refresh 1,1 1,2", "knight 1 is asleep"),
    ],
)
def test_refreshing_is_refused(command, why):
    battle = altered(scenario(". N .\nL N b\n. K .").play("wait 1,0"), "knight 1", sleep=1)
    assert refused(battle, command) == why


def test_the_right_talker_recruits_and_the_recruit_brings_its_purse():
    battle = scenario("L y K b", y={"talk": ["lord 1"], "boss": True, "drops": ["gem"], "gold": 70, "ai": "hold"})
    assert refused(battle, "talk 2,0 1,0") == "knight 1 has nothing to say to mercenary 1"
    battle = battle.play("talk 0,0 1,0")
    recruit = unit(battle, "mercenary 1")
    assert (recruit.team, recruit.can_move, recruit.boss, recruit.ai) == ("player", True, False, "charge")
    assert not any(item.drops for item in recruit.items)
    assert (recruit.gold, state_of(battle).gold) == (0, 70)
    assert "nothing to say" in refused(play(battle, "end", "end"), "talk 0,0 1,0")
