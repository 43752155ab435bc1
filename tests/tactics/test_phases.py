import pytest

from srpg.tactics import events as ev
from srpg.tactics.battle import state_of
from srpg.tactics.script import Reinforce
from tests.scenario import altered, events, place, play, refused, reserve, scenario, trigger, unit

TURN = ("end", "end")


@pytest.mark.parametrize(("team", "third"), [("ally", (1, "ally")), ("player", (2, "player"))])
def test_allies_have_a_phase_if_there_are_any(team, third):
    battle = scenario("L V b", V={"team": team})
    phases = [(later.turn, later.phase) for later in (battle, battle.play("end"), play(battle, *TURN))]
    assert phases == [(1, "player"), (1, "enemy"), third]


def test_a_phase_ends_only_on_end():
    battle = scenario("L . b").play("wait 0,0")
    assert (battle.phase, list(map(str, battle.legal_commands()))) == ("player", ["end"])
    assert unit(play(battle, *TURN), "lord 1").can_move


def test_allies_fight_the_enemy_and_not_the_player():
    battle = play(scenario("L Y b", Y={"team": "ally"}), *TURN)
    assert refused(battle, "attack 1,0 0,0") == "lord 1 is not a foe"
    assert "attack 1,0 2,0" in map(str, battle.legal_commands())


@pytest.mark.parametrize(
    ("cell", "skills", "hp", "healed"),
    [
        ("Y+", [], 1, 1 + 20 * 29 // 100),
        ("P+", [], 1, 1 + 5),
        ("Y+", [], 28, 29),
        ("Y", [], 1, 1),
        ("Y", ["second wind"], 1, 1 + 2),
        ("Y+", ["second wind"], 1, 1 + 30 * 29 // 100),
    ],
)
def test_healing_comes_as_the_units_own_phase_opens(cell, skills, hp, healed):
    battle = scenario(f"{cell} . b", **{cell[0]: {"hp": 29, "skills": skills}})
    battle = altered(battle, battle.units[0].id, hp=hp).play("end")
    assert (battle.units[0].hp, battle.play("end").units[0].hp) == (hp, healed)


@pytest.mark.parametrize(("hp", "left"), [(18, 18 - 3 * 3), (5, 1)])
def test_poison_bites_three_times_and_never_kills(hp, left):
    lord = play(altered(scenario("L . b"), "lord 1", hp=hp, poison=3), *TURN * 4).units[0]
    assert (lord.hp, lord.poison) == (left, 0)


def test_bonds_grow_between_the_players_neighbours():
    battle = play(scenario("L K . Y b b"), *TURN * 8)
    assert [fighter.bonds for fighter in battle.units] == [(("knight 1", 8),), (("lord 1", 8),), (), (), ()]


@pytest.mark.parametrize(("picture", "orders"), [("L . . b . . b", "guard"), ("L . b . . . b", "charge")])
def test_a_group_wakes_when_one_of_it_can_strike(picture, orders):
    battle = scenario(picture, b={"ai": "guard", "group": "camp", "move": 1}).play("end")
    assert [guard.ai for guard in battle.units[1:]] == [orders] * 2


def test_reinforcements_are_announced_and_arrive_as_the_players_phase_opens():
    battle = scenario("L . . b", extra=[reserve("late", (2, 0), turn=3)]).play("end")
    assert ev.Announced(((2, 0),)) in events(battle, "end")
    battle = play(battle, *TURN)
    assert (state_of(battle).expected, unit(battle, "late")) == (((2, 0),), None)
    battle = battle.play("end")
    assert (battle.phase, unit(battle, "late").pos, state_of(battle).expected) == ("player", (2, 0), ())
    assert unit(battle.play("end"), "late").can_act


def test_reinforcements_take_the_nearest_free_tiles_that_they_can_stand_on():
    late = [reserve(name, (2, 0), "knight", turn=2) for name in ("first", "second", "third")]
    battle = play(scenario(". ~ L . b", extra=late), *TURN)
    assert {arrival.id: arrival.pos for arrival in battle.units[2:]} == {"first": (3, 0), "second": (0, 0)}


@pytest.mark.parametrize(("hero", "ids"), [(False, ["late", "late #2", "late #3"]), (True, ["late"])])
def test_reinforcements_repeat_but_a_hero_comes_once(hero, ids):
    battle = play(scenario("L . . . b", extra=[reserve("late", (2, 0), turn=2, repeat=2, hero=hero)]), *TURN * 6)
    assert [arrival.id for arrival in battle.units[2:]] == ids


@pytest.mark.parametrize(
    ("on", "details", "commands"),
    [
        ("enter", {"place": "gap"}, ["move 0,0 1,0", "end"]),
        ("turn", {"team": "enemy"}, ["end"]),
        ("enter", {"place": "gap", "team": "enemy"}, ["end", "move 4,0 1,0"]),
        ("fight", {}, ["end", "move 4,0 1,0", "attack 1,0 0,0"]),
    ],
)
def test_scripted_foes_never_act_before_the_player_has_had_a_phase(on, details, commands):
    battle = scenario(
        "L . . . b n", L={"hp": 99}, places=[place("region", (1, 0), name="gap")],
        extra=[reserve("late", (3, 0))], triggers=[trigger(on, Reinforce("late"), **details)],
    )  # fmt: skip
    battle = play(battle, *commands)
    assert refused(battle, "move 3,0 2,0") == "late has finished for this phase"
    assert refused(battle.play("move 5,0 2,0"), "refresh 2,0 3,0") == "late has only just arrived"
    assert unit(play(battle, *TURN), "late").can_act


@pytest.mark.parametrize("on", ["start", "turn"])
def test_foes_called_before_the_players_phase_act_in_that_turn(on):
    battle = scenario("L . b", extra=[reserve("late", (1, 0))], triggers=[trigger(on, Reinforce("late"))])
    assert unit(battle.play("end"), "late").can_act
