"""How the enemy plans a phase. The first six tests are faults that other games have shipped."""

from tests.ai.phases import Phase, enemy_phase
from tests.scenario import play, scenario, unit

TOUGH = {"hp": 60, "counter": 0}


def test_an_enemy_walks_away_from_a_foe_across_the_river_to_reach_the_bridge():
    battle = scenario("""
        . s ~ L
        . . ~ .
        . . ~ .
        . . ~ .
        . . ~ .
        . . ~ .
        . . = .
    """)
    assert enemy_phase(battle).tile_of("soldier 1") == (1, 5)


def test_an_enemy_moves_and_attacks_in_one_phase():
    assert enemy_phase(scenario("s . . L", L=TOUGH)).verbs == ["move", "attack", "end"]


def test_an_enemy_uses_the_last_step_of_its_move_and_pays_nothing_for_its_own_tile():
    assert enemy_phase(scenario("s* . . . . . L", L=TOUGH)).commands[:2] == [
        "move 0,0 5,0",
        "attack 5,0 6,0 iron lance",
    ]


def test_a_second_enemy_takes_another_side_or_else_closes_up():
    battle = scenario(
        """
        . . . .
        b b L .
        """,
        L=TOUGH,
    )
    assert enemy_phase(battle).attackers == {"brigand 1", "brigand 2"}
    corridor = enemy_phase(scenario("b . . b . L", L=TOUGH))
    assert len(corridor.struck) == 1
    assert {corridor.tile_of("brigand 1"), corridor.tile_of("brigand 2")} == {(3, 0), (4, 0)}


def test_an_enemy_with_a_choice_leaves_the_best_tile_to_one_with_none():
    for near in ("b* L", "*  L"):
        battle = scenario(
            f"""
            # # # {"." if "b" in near else "b"} .
            k . . {near}
            """,
            L=TOUGH,
        )
        assert enemy_phase(battle).attackers == {"brigand 1", "knight 1"}


def test_an_enemy_with_no_way_and_one_with_no_weapon_stay_put():
    assert enemy_phase(scenario("s . # . L")).commands == ["end"]
    assert enemy_phase(scenario("s . . . L", s={"items": []})).commands == ["end"]


def test_an_archer_walks_to_where_it_can_shoot_over_a_wall():
    assert enemy_phase(scenario("a . . . . . . . # L")).tile_of("archer 1") == (5, 0)


def test_a_kill_is_preferred_to_the_lord():
    assert enemy_phase(scenario("L . s . M", M={"hp": 3})).struck == [("soldier 1", "mage 1")]


def test_a_blow_that_draws_no_counter_and_a_tile_with_cover_are_preferred():
    assert enemy_phase(scenario("m . . . F", F={"hp": 40})).tile_of("mage 1") == (2, 0)
    battle = scenario(
        """
        s . F
        . . *
        """,
        F=TOUGH,
    )
    assert enemy_phase(battle).tile_of("soldier 1") == (2, 1)


def test_the_archer_softens_the_target_so_that_the_fighter_takes_no_counter():
    sure = {"skill": 30, "power": 6, "speed": 5}
    battle = scenario("f . Y . . a # L", luck=False, f=sure, a=sure, Y={"hp": 16, "defence": 2, "speed": 3, "luck": 0})
    phase = enemy_phase(battle)
    assert [attacker for attacker, _ in phase.struck] == ["archer 1", "fighter 1"]
    assert unit(phase.after, "mercenary 1") is None
    assert unit(phase.after, "fighter 1").hp == unit(battle, "fighter 1").hp


def test_two_gang_up_for_a_kill_that_neither_could_make():
    sure = {"skill": 30, "power": 5, "speed": 0}
    battle = scenario(
        """
        . s . . .
        H . . . Y
        . s . . .
        """,
        luck=False,
        s=sure,
        H={"hp": 40, "defence": 0},
        Y={"hp": 20, "defence": 2, "speed": 0, "counter": 0},
    )
    assert unit(enemy_phase(battle).after, "mercenary 1") is None


def test_a_unit_that_has_moved_still_strikes_for_an_agent_that_did_not_move_it():
    battle = play(scenario("s . . L", L=TOUGH), "end", "move 0,0 2,0")
    assert Phase(battle, "enemy").verbs == ["attack", "end"]
