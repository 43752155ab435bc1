import pytest

from srpg.core.errors import LevelError
from srpg.tactics import script as sc
from srpg.tactics.battle import state_of
from tests.scenario import place, play, refused, scenario, trigger

COUNT = sc.Give(gold=1, who="lord 1")
TURN = ["end", "end"]


def firings(triggers, commands=(), **details):
    """Each trigger that fires gives one gold."""
    places = [
        place("region", (0, 1), (1, 1), name="gap"),
        place("village", (0, 0), name="mill"),
        place("escape", (2, 0)),
    ]
    battle = scenario(
        "L Y K b b\n. . . . .", objective="escape", places=places, triggers=triggers, **details,
        K={"power": 99, "skill": 99, "counter": 0, "hp": 1}, b={"group": "band", "skill": 99},
    )  # fmt: skip
    return state_of(play(battle, *commands)).gold


@pytest.mark.parametrize(
    ("on", "details", "commands", "count"),
    [
        ("start", {}, TURN, 1),
        ("turn", {}, TURN * 2, 3),
        ("turn", {"turn": 2}, ["end"], 0),
        ("turn", {"turn": 2}, TURN * 2, 1),
        ("turn", {"team": "enemy"}, TURN * 2, 2),
        ("enter", {"place": "gap"}, ["move 0,0 0,1", "move 1,0 1,1"], 2),
        ("enter", {"place": "gap", "unit": "lord 1"}, ["move 0,0 0,1", "move 1,0 1,1"], 1),
        ("enter", {"place": "gap"}, ["move 0,0 2,1"], 0),
        ("enter", {"place": "gap"}, ["end", "move 3,0 1,1"], 0),
        ("enter", {"place": "gap", "unit": "band"}, ["end", "move 3,0 1,1"], 1),
        ("enter", {"place": "gap"}, ["rescue 1,0 0,0", *TURN, "drop 1,0 1,1"], 1),
        ("talk", {"unit": "lord 1", "other": "mercenary 1"}, ["talk 0,0 1,0"], 1),
        ("fight", {"unit": "band"}, ["attack 2,0 3,0"], 1),
        ("fight", {"unit": "knight 1", "other": "brigand 1"}, ["end", "attack 3,0 2,0"], 1),
        ("fight", {"unit": "lord 1"}, ["attack 2,0 3,0"], 0),
        ("death", {"unit": "band", "other": "knight 1"}, ["attack 2,0 3,0"], 1),
        ("death", {"unit": "knight 1"}, ["attack 2,0 3,0"], 0),
        ("death", {"team": "player"}, ["attack 2,0 3,0"], 0),
        ("death", {"team": "player"}, ["end", "attack 3,0 2,0"], 1),
        ("leave", {"unit": "knight 1"}, ["escape 2,0"], 1),
        ("visit", {"place": "mill"}, ["visit 0,0"], 1),
        ("visit", {"place": "mill"}, ["move 0,0 2,1", "end", "move 3,0 4,1"], 0),
        ("victory", {}, ["escape 2,0"], 0),
        ("victory", {}, ["escape 2,0", "move 0,0 2,0", "escape 2,0"], 1),
    ],
)
def test_occasions(on, details, commands, count):
    assert firings([trigger(on, COUNT, repeat=True, **details)], commands) == count


def test_a_trigger_fires_once_unless_it_repeats():
    assert firings([trigger("turn", COUNT)], TURN * 2) == 1


def test_raising_a_flag_sets_off_its_triggers_only_if_it_was_down():
    script = [
        trigger("flag", COUNT, flag="a", repeat=True),
        trigger("turn", sc.SetFlag("a"), sc.SetFlag("b"), repeat=True),
    ]
    assert firings(script, TURN * 2) == 1


@pytest.mark.parametrize(
    ("only_if", "count"),
    [
        ({"flags": ("up",)}, 3),
        ({"flags": ("up", "down")}, 0),
        ({"not_flags": ("up",)}, 0),
        ({"not_flags": ("down",)}, 3),
        ({"alive": ("brigand 1",)}, 1),
        ({"dead": ("brigand 1",)}, 2),
        ({"dead": ("band",)}, 0),
        ({"present": ("brigand 1",)}, 1),
        ({"present": ("band",)}, 3),
        ({"difficulty": ("hard",)}, 0),
        ({"difficulty": ("easy", "normal")}, 3),
        ({"from_turn": 2}, 2),
        ({"until_turn": 2}, 2),
    ],
)
def test_conditions(only_if, count):
    script = [trigger("start", sc.SetFlag("up")), trigger("turn", COUNT, only_if=only_if, repeat=True)]
    assert firings(script, ["attack 2,0 3,0", *TURN * 2]) == count


@pytest.mark.parametrize(("casual", "count"), [(False, 1), (True, 0)])
def test_in_casual_play_the_players_fallen_are_not_dead(casual, count):
    script = [trigger("turn", COUNT, only_if={"dead": ("knight 1",)})]
    assert firings(script, ["end", "attack 3,0 2,0", "end"], casual=casual) == count


def test_a_talk_is_offered_only_while_its_trigger_can_fire():
    talk = trigger("talk", COUNT, unit="lord 1", other="knight 1", only_if={"from_turn": 2})
    battle = scenario("L K b", triggers=[talk])
    assert "nothing to say" in refused(battle, "talk 0,0 1,0")
    assert "nothing to say" in refused(play(battle, *TURN, "talk 0,0 1,0", *TURN), "talk 0,0 1,0")


def test_a_script_that_sets_itself_off_for_ever_is_stopped():
    loop = trigger("flag", sc.SetFlag("a", on=False), sc.SetFlag("a"), flag="a", repeat=True)
    battle = scenario("L b", triggers=[trigger("turn", sc.SetFlag("a"), team="enemy"), loop])
    with pytest.raises(LevelError, match=r"scenario\.toml: trigger 2: it sets itself off for ever.*`repeat`"):
        battle.play("end")
