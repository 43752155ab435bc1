import pytest

from tests.scenario import altered, play, refused, scenario, unit

STAVES = ["warp", "heal", "far heal", "restore", "sleep"]


def ward(**cleric):
    """The lord beside the cleric and the knight beyond are both down to 1 health."""
    picture = "H L K b k . . . . .\nY # . . . . . . . ."
    battle = scenario(picture, H={"items": STAVES} | cleric, L={"hp": 40}, k={"boss": True})
    return altered(altered(battle, "lord 1", hp=1), "knight 1", hp=1)


def test_healing_gives_ten_plus_power_and_teaches():
    before = unit(ward(), "cleric 1")
    battle = ward().play("staff 0,0 1,0 heal")
    cleric = unit(battle, "cleric 1")
    assert unit(battle, "lord 1").hp == 1 + 10 + 2
    assert (cleric.exp, cleric.items[1].uses, cleric.stage) == (11, 29, "done")
    assert cleric.rank_points("staff") == before.rank_points("staff") + 2


@pytest.mark.parametrize(("cleric", "hp"), [({"skills": ["healing hands"]}, 1 + 10 + 2 + 5), ({"power": 50}, 40)])
def test_stronger_healing_stops_at_full_health(cleric, hp):
    assert unit(ward(**cleric).play("staff 0,0 1,0 heal"), "lord 1").hp == hp


@pytest.mark.parametrize(("command", "slot"), [("staff 0,0 1,0", 1), ("staff 0,0 2,0", 2), ("staff 0,0 3,0", 4)])
def test_with_no_staff_named_the_first_that_serves_is_used(command, slot):
    assert ward().play(command) == ward().play(f"{command} {STAVES[slot]}")


def test_a_destination_means_warp():
    battle = ward(items=["heal", "warp"]).play("staff 0,0 1,0 8,0")
    assert (unit(battle, "lord 1").pos, unit(battle, "lord 1").stage) == ((8, 0), "ready")


def test_restore_cures_and_wakes():
    battle = altered(ward(), "knight 1", poison=2, sleep=2).play("staff 0,0 2,0 restore")
    assert (unit(battle, "knight 1").poison, unit(battle, "knight 1").can_act) == (0, True)


def test_sleep_costs_a_foe_three_phases():
    battle = play(ward(), "staff 0,0 3,0 sleep", "end")
    assert "already asleep" in refused(battle.play("end"), "staff 0,0 3,0 sleep")
    awake = []
    for _ in range(4):
        awake.append(unit(battle, "brigand 1").can_act)
        battle = play(battle, "end", "end")
    assert awake == [False, False, False, True]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("staff 1,0 2,0", "lord 1 has no usable staff"),
        ("staff 1,0 2,0 iron sword", "that is not a staff"),
        ("staff 0,0 0,0 heal", "the heal staff does not work at range 0"),
        ("staff 0,0 2,0 heal", "the heal staff does not work at range 2"),
        ("staff 0,0 0,1 heal", "mercenary 1 is not hurt"),
        ("staff 0,0 3,0 far heal", "the far heal staff is for friends"),
        ("staff 0,0 1,0 sleep", "the sleep staff is for foes"),
        ("staff 0,0 4,0 sleep", "knight 2 is a boss, and will not sleep"),
        ("staff 0,0 1,0 restore", "lord 1 is neither poisoned nor asleep"),
        ("staff 0,0 1,0 heal 5,0", "the heal staff takes no destination"),
        ("staff 0,0 1,0 warp", "name the tile to warp to"),
        ("staff 0,0 1,0 warp 9,0", "the warp staff sends a friend at most 7 tiles"),
        ("staff 0,0 1,0 warp 2,0", "2,0 is taken"),
        ("staff 0,0 1,0 warp 1,1", "lord 1 cannot stand on the wall at 1,1"),
        ("staff 0,0 1,0 warp 1,2", "1,2 is off the map"),
    ],
)
def test_refusals(command, why):
    assert refused(ward(), command) == why
