import pytest
from msgspec.structs import replace

import srpg
from srpg.controls.words import time_warning
from srpg.core.game import Outcome
from srpg.tactics import objectives
from srpg.tactics.battle import state_of
from srpg.tactics.objectives import AIMS, Aim
from srpg.tactics.script import Reinforce, Remove, SetTeam
from srpg.tactics.state import OBJECTIVES
from tests.scenario import place, play, refused, reserve, scenario, trigger

DEADLY = {"power": 99, "skill": 99}


def winner(battle):
    return battle.outcome and battle.outcome.winner


def test_rout():
    battle = scenario("b L b", L=DEADLY).play("attack 1,0 0,0")
    assert battle.outcome is None
    battle = play(battle, "end", "end", "attack 1,0 2,0")
    assert (battle.outcome, battle.legal_commands()) == (Outcome("player", "every foe is gone"), [])
    assert refused(battle, "end") == "the battle is over"


def test_a_rout_waits_for_the_first_foe_but_not_for_later_ones():
    battle = scenario("L .", L=DEADLY, extra=[reserve("early", (1, 0), turn=2), reserve("late", (1, 0), turn=5)])
    assert play(battle, "end", "end").outcome is None
    assert winner(play(battle, "end", "end", "attack 0,0 1,0")) == "player"


def test_recruiting_the_last_foe_is_a_rout():
    assert winner(scenario("L b", b={"talk": ["lord 1"]}).play("talk 0,0 1,0")) == "player"


def test_every_boss_must_fall():
    battle = scenario("b L b k", objective="boss", L=DEADLY, b={"boss": True}).play("attack 1,0 0,0")
    assert battle.outcome is None
    assert winner(play(battle, "end", "end", "attack 1,0 2,0")) == "player"


def test_winning_over_the_last_boss_wins_but_letting_it_go_does_not():
    battle = scenario("L b k", objective="boss", b={"boss": True, "talk": ["lord 1"], "ai": "flee"})
    assert battle.play("talk 0,0 1,0").outcome == Outcome("player", "brigand 1 has changed sides")
    assert play(battle, "end", "escape 1,0").outcome is None


def test_a_boss_that_is_due_later_is_waited_for():
    late = reserve("late", (2, 0), turn=3, boss=True)
    assert (
        scenario("L b .", objective="boss", L=DEADLY, b={"boss": True}, extra=[late]).play("attack 0,0 1,0").outcome
        is None
    )


def test_only_the_lord_seizes():
    goal = [place("seize", (0, 0), (1, 0))]
    battle = scenario("K L . b", objective="seize", places=goal)
    assert refused(battle, "seize 0,0") == "only the lord can seize"
    assert refused(battle.play("move 1,0 2,0"), "seize 2,0") == "no seize awaits at 2,0"
    assert winner(battle.play("seize 1,0")) == "player"
    assert winner(scenario("K . b", objective="seize", places=goal).play("seize 0,0")) == "player"
    assert refused(scenario("L . b", places=goal), "seize 0,0") == "this battle is not won by seizing"


@pytest.mark.parametrize("objective", ["boss", "seize", "survive", "defend", "escape"])
def test_clearing_the_field_wins_only_a_rout(objective):
    assert scenario("L b", objective=objective, turns=5, L=DEADLY).play("attack 0,0 1,0").outcome is None


@pytest.mark.parametrize(
    ("objective", "side"),
    [("survive", "player"), ("defend", "player"), *((name, "enemy") for name in ("rout", "boss", "seize", "escape"))],
)
def test_time_runs_out_after_the_last_phase_of_the_last_turn(objective, side):
    battle = play(scenario("L V b", objective=objective, turns=2, V={"team": "ally"}), *["end"] * 5)
    assert (battle.turn, battle.phase, battle.outcome) == (2, "ally", None)
    assert winner(battle.play("end")) == side


def test_a_defence_fails_when_a_foe_stops_on_the_tile_but_not_when_it_passes():
    battle = scenario("L . . b", objective="defend", turns=3, places=[place("defend", (2, 0))]).play("end")
    assert battle.play("move 3,0 1,0").outcome is None
    assert battle.play("move 3,0 2,0").outcome == Outcome("enemy", "brigand 1 has broken through")


def test_a_foe_that_arrives_on_the_defended_tile_can_be_answered():
    battle = scenario(
        "L . . b", objective="defend", turns=3, places=[place("defend", (2, 0))],
        extra=[reserve("late", (2, 0))], triggers=[trigger("turn", Reinforce("late"), team="enemy")],
    )  # fmt: skip
    battle = play(battle, "end", "move 3,0 1,0", "end", "end")
    assert battle.outcome is None
    assert winner(battle.play("wait 2,0")) == "enemy"


def test_the_lord_escapes_on_foot_or_carried():
    exits = [place("escape", (0, 0), (1, 0))]
    battle = scenario("K L . b", objective="escape", places=exits)
    assert battle.play("escape 0,0").outcome is None
    assert battle.play("escape 1,0").outcome == Outcome("player", "lord 1 has escaped")
    assert winner(play(battle, "rescue 0,0 1,0", "end", "end", "escape 0,0")) == "player"
    assert "cannot leave" in refused(scenario("K L . b", places=exits), "escape 1,0")


def test_an_army_with_no_lord_must_all_escape():
    battle = scenario("K Y . b", objective="escape", places=[place("escape", (0, 0), (1, 0))]).play("escape 0,0")
    assert (battle.outcome, winner(battle.play("escape 1,0"))) == (None, "player")


@pytest.mark.parametrize(
    ("picture", "details", "outcome"),
    [
        ("b L K", {}, Outcome("enemy", "lord 1 has fallen")),
        ("b L K", {"casual": True}, Outcome("enemy", "lord 1 has fallen")),
        ("b K", {}, Outcome("enemy", "nobody is left of the army")),
        ("b K V", {"V": {"team": "ally"}}, Outcome("enemy", "nobody is left of the army")),
        ("b K L", {}, None),
        ("b L K", {"L": {"team": "ally"}}, None),
    ],
)
def test_whose_fall_loses(picture, details, outcome):
    assert play(scenario(picture, b=DEADLY, **details), "end", "attack 0,0 1,0").outcome == outcome


@pytest.mark.parametrize("effect", [SetTeam("knight 1", "enemy"), SetTeam("knight 1", "ally"), Remove("knight 1")])
def test_losing_the_last_unit_to_the_script_loses(effect):
    assert winner(scenario("K . b", triggers=[trigger("turn", effect, team="enemy")]).play("end")) == "enemy"


def test_a_map_may_word_its_own_goal():
    state = state_of(scenario("L b"))
    assert objectives.describe(replace(state, terms=replace(state.terms, goal="Save the mill"))) == "Save the mill"


def test_the_objective_in_words():
    def words(objective):
        return objectives.describe(state_of(scenario("L b", objective=objective, turns=8, b={"boss": True})))

    assert [words("rout"), words("boss"), words("survive")] == [
        "Defeat every foe",
        "Defeat brigand 1",
        "Survive 8 turns",
    ]


def test_every_objective_has_its_row():
    assert tuple(AIMS) == OBJECTIVES


@pytest.mark.parametrize(
    ("objective", "turns", "on_easy"), [("rout", 8, 18), ("boss", 8, 18), ("survive", 8, 8), ("rout", 0, 0)]
)
def test_easy_puts_off_a_deadline_but_never_a_victory(objective, turns, on_easy):
    def limit(difficulty):
        battle = scenario("L . b", objective=objective, turns=turns, difficulty=difficulty, b={"boss": True})
        return state_of(battle).terms.turns

    assert (limit("easy"), limit("normal")) == (on_easy, turns)


def test_a_deadline_is_announced_for_its_last_three_turns():
    def warnings(objective):
        state = state_of(scenario("L . b", objective=objective, turns=4))
        return [time_warning(replace(state, turn=turn)) for turn in range(1, 5)]

    assert warnings("rout") == ["", "3 turns left", "2 turns left", "Last turn"]
    assert warnings("survive") == [""] * 4


def test_the_veteran_pursues_an_objective_from_its_row_alone(monkeypatch):
    """It marches on the place that the row names, away from the only foe."""
    monkeypatch.setitem(AIMS, "pilgrimage", Aim("Reach the shrine", lambda _state: "", "region"))
    battle = scenario("b . . . . . . L . . . . . . .", objective="pilgrimage", places=[place("region", (14, 0))])
    agent = srpg.agent("veteran")
    while battle.phase == "player":
        battle = battle.play(agent.choose(battle.view("player")))
    assert state_of(battle).by_id["lord 1"].pos[0] > 7
