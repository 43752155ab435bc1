"""How `veteran` plays."""

import pytest

from srpg.playtest.game import play_game
from srpg.tactics.battle import Battle, state_of
from srpg.tactics.board import Place
from srpg.tactics.evolve import with_unit
from srpg.tactics.level import Setup, set_up
from tests.ai.chapters import CHAPTERS
from tests.ai.phases import Phase, play_turns, veteran_phase
from tests.scenario import play, scenario, unit

DEADLY = {"power": 40, "skill": 40, "hp": 60, "defence": 20}


def hurt(battle, unit_id, hp):
    return Battle(with_unit(state_of(battle), unit_id, hp=hp))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_it_wins_every_kind_of_objective_and_doing_nothing_does_not(chapter):
    def winners(player, strength):
        records = [play_game(set_up(chapter(strength), Setup(seed)), player, "enemy")[0] for seed in range(3)]
        assert not any(record.refusals for record in records)
        return [record.outcome and record.outcome.winner for record in records]

    assert winners("veteran", 2).count("player") >= 2
    assert "player" not in winners("idle", 9)


def test_the_lord_stops_short_of_a_deadly_foes_reach():
    battle = scenario("L . . . . . . . . . s", s={"ai": "guard", **DEADLY})
    assert veteran_phase(battle).tile_of("lord 1") == (3, 0)


def test_the_sturdiest_is_the_bait_and_the_frail_stay_out_of_reach():
    battle = scenario(
        """
        . K . . . . . . . .
        . M . . . . . . . y
        . H . . . . . . . .
        """,
        y={"ai": "guard", "power": 9, "speed": 14},
    )
    phase = veteran_phase(battle)
    exposed = [
        other.job for other in phase.after.units if other.team == "player" and other.pos in battle.danger("enemy")
    ]
    assert exposed == ["knight"]


def test_it_holds_a_bridge_against_numbers():
    battle = scenario(
        """
        . . . ~ . . . . . y y
        L K . = . . . . . y f
        . . . ~ . . . . . y y
        """,
        objective="survive",
        turns=5,
        K={"level": 8},
    )
    assert veteran_phase(battle).tile_of("knight 1") in ((2, 1), (3, 1))


def test_a_stand_off_is_broken_even_at_a_risk():
    battle = scenario("L . . . . . . . . . s", s={"ai": "guard", "power": 9, "level": 6})
    assert play_turns(battle, 25, "veteran").outcome


def test_it_heals_and_uses_boosters_and_seals():
    assert "staff" in veteran_phase(hurt(scenario("H . L # s"), "lord 1", 5)).verbs
    after = play_turns(scenario("Y # s", Y={"level": 10, "items": ["iron sword", "seal", "boots"]}), 2, "veteran")
    assert (unit(after, "mercenary 1").job, len(unit(after, "mercenary 1").items)) == ("champion", 1)


def test_a_rider_carries_off_a_doomed_friend_and_sets_it_down_later():
    battle = scenario(
        """
        . . . . . . . . . . . .
        . . . . . C . M . . . k
        . . . . . . . . . . . .
        """,
        k={"ai": "guard", **DEADLY},
        objective="survive",
        turns=9,
    )
    phase = Phase(play(battle, "wait 7,1"), "veteran")
    assert phase.tile_of("mage 1") is None
    assert unit(play_turns(phase.after, 2, "veteran"), "mage 1").pos


def test_it_recruits_instead_of_killing():
    battle = scenario("F L . . . . . . . y # s", y={"talk": ["lord 1"], "ai": "guard"}, L={"level": 5})
    assert unit(play_turns(battle, 5, "veteran"), "mercenary 1").team == "player"


def test_it_sees_to_villages_and_chests_before_it_seizes():
    places = [
        Place("seize", ((8, 0),)),
        Place("village", ((14, 0),)),
        Place("door", ((3, 0),)),
        Place("chest", ((0, 0),)),
    ]
    battle = scenario(". . . # . . T L . C . . . . .", objective="seize", places=places)
    state = state_of(play_turns(battle, 8, "veteran"))
    assert [place.state for place in state.places] == ["used"] * 4


def test_it_drops_its_errands_when_time_is_short():
    places = [Place("seize", ((9, 0),)), Place("village", ((0, 0),))]
    battle = scenario(". . . L . . . . . .", objective="seize", turns=2, places=places)
    assert play_turns(battle, 2, "veteran").outcome.winner == "player"


def test_it_kills_the_foe_who_threatens_a_fleeing_ally():
    battle = scenario(
        "V . s . . Y . . s",
        V={"team": "ally", "ai": "flee", "hp": 5},
        Y={"power": 30, "skill": 30},
        s={"move": 2},
    )
    assert veteran_phase(battle).struck == [("mercenary 1", "soldier 1")]


def test_in_a_skirmish_it_knows_that_the_fall_of_the_other_lord_wins():
    battle = scenario("b . F . l\n. . L . .", skirmish=True, b={"hp": 1}, l={"hp": 1})
    assert veteran_phase(battle).struck[0][1] == "lord 1"
