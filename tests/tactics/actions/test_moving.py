import pytest

from srpg.tactics import events as ev
from tests.scenario import altered, events, play, refused, scenario, unit

FIELD = """
    L . . . . . . .
    K * ~ # # # # #
    b . . # . . . .
"""


def test_a_move_takes_the_cheapest_way_and_leaves_the_action():
    assert events(scenario(FIELD), "move 0,0 5,0") == [ev.Moved("lord 1", tuple((x, 0) for x in range(6)), 5, "moved")]


def test_a_move_can_name_its_way():
    (moved,) = events(scenario(FIELD), "move 0,0 1,0 via 0,1 1,1")
    assert (moved.path, moved.walked) == (((0, 0), (0, 1), (1, 1), (1, 0)), 1 + 2 + 1)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("move 0,0 6,0", "the way to 6,0 costs 6, and lord 1 can move 5"),
        ("move 0,0 0,1", "0,1 is taken"),
        ("move 0,0 2,1", "lord 1 cannot stand on the river at 2,1"),
        ("move 0,0 4,2", "there is no way to 4,2"),
        ("move 0,0 8,0", "8,0 is off the map"),
        ("move 0,0 -1,1", "-1,1 is off the map"),
        ("move 9,9 0,0", "9,9 is off the map"),
        ("move 1,0 2,0", "nobody stands at 1,0"),
        ("move 0,2 1,2", "it is the player phase, and brigand 1 is not on that team"),
        ("move 0,0 3,0 via 1,0", "there is no such way to 3,0"),
        ("move 0,0 1,2 via 0,1 0,2", "there is no such way to 1,2"),
        ("move 0,0 2,2 via 1,0 2,0 2,1", "there is no such way to 2,2"),
        ("move 0,0 1,0 via 0,-1 1,-1", "there is no such way to 1,0"),
    ],
)
def test_refusals(command, why):
    assert refused(scenario(FIELD), command) == why


def test_a_unit_moves_once_and_finishes_once():
    battle = scenario(FIELD).play("move 0,0 1,0")
    assert refused(battle, "move 1,0 2,0") == "lord 1 has already moved"
    assert refused(battle.play("wait 1,0"), "wait 1,0") == "lord 1 has finished for this phase"


def test_a_sleeper_takes_no_orders():
    assert refused(altered(scenario(FIELD), "lord 1", sleep=1), "wait 0,0") == "lord 1 is asleep"


def test_a_rider_uses_the_rest_of_its_move_after_acting():
    battle = play(scenario("C . . . . . . . . b\n. . V . . . . . . ."), "move 0,0 2,0", "rescue 2,0 2,1")
    assert max(battle.reachable(unit(battle, "cavalier 1"))) == (7, 0)
    assert refused(battle, "drop 2,0 3,0") == "cavalier 1 has already acted"
    assert unit(battle.play("move 2,0 7,0"), "cavalier 1").stage == "done"


def test_a_rider_stays_put_after_a_fight():
    assert "has finished" in refused(scenario(". C h", h={"hp": 99}).play("attack 1,0 2,0"), "move 1,0 0,0")


@pytest.mark.parametrize(("picture", "goal"), [("L # b . . .", 4), ("L # b . k .", 3)])
def test_a_patrol_turns_at_its_waypoint_or_beside_it_if_it_is_taken(picture, goal):
    battle = scenario(picture, b={"ai": "patrol", "route": [(4, 0), (2, 0)]})
    assert unit(play(battle, "end", f"move 2,0 {goal},0"), "brigand 1").waypoint == 1
