"""Each `ai` that a designer can give a unit."""

from srpg.tactics.battle import Battle, state_of
from srpg.tactics.board import Place
from srpg.tactics.evolve import with_unit
from tests.ai.phases import enemy_phase, play_turns
from tests.scenario import scenario, unit

TOUGH = {"hp": 60, "counter": 0}


def changed(battle, unit_id, **changes):
    return Battle(with_unit(state_of(battle), unit_id, **changes))


def test_a_guard_stirs_only_to_strike():
    assert enemy_phase(scenario("s . . . . . . L", s={"ai": "guard"})).commands == ["end"]
    assert enemy_phase(scenario("s . . . . . L", s={"ai": "guard"})).attackers == {"soldier 1"}


def test_one_who_holds_strikes_but_never_moves():
    assert enemy_phase(scenario("s . L", s={"ai": "hold"})).commands == ["end"]
    assert enemy_phase(scenario("* s L", s={"ai": "hold"}, L=TOUGH)).verbs == ["attack", "end"]


def test_a_group_that_is_woken_comes_on_together():
    battle = scenario("s . . . . . . s . L", s={"ai": "guard", "group": "gate"}, L=TOUGH)
    assert enemy_phase(battle).tile_of("soldier 1") == (5, 0)


def test_a_patrol_walks_its_route_round_and_round():
    battle, tiles = scenario(". s . . . # . L", s={"ai": "patrol", "route": [(4, 0), (0, 0)]}), []
    for _ in range(3):
        battle = play_turns(battle, 1)
        tiles.append(unit(battle, "soldier 1").pos)
    assert tiles == [(4, 0), (0, 0), (4, 0)]


def test_a_healer_tends_the_worst_hurt():
    battle = scenario("s . h . s # L", h={"ai": "heal"}, s={"ai": "hold", "hp": 20})
    battle = changed(changed(battle, "soldier 1", hp=17), "soldier 2", hp=4)
    assert unit(enemy_phase(battle).after, "soldier 2").hp > 4


def test_the_badly_hurt_retreat_to_a_fort_or_drink_a_salve_and_otherwise_fight():
    def hurt(picture, **soldier):
        return enemy_phase(changed(scenario(picture, s={"ai": "retreat", **soldier}, L=TOUGH), "soldier 1", hp=5))

    assert hurt("+ . . . s L").tile_of("soldier 1") == (0, 0)
    assert "use" in hurt(". . . . . s L", items=["iron lance", "salve"]).verbs
    assert hurt(". . . . . s L").attackers == {"soldier 1"}


def test_a_looter_burns_a_village_opens_a_door_robs_a_chest_and_leaves():
    places = [Place("village", ((3, 1),)), Place("door", ((5, 1),)), Place("chest", ((7, 1),), items=("gem",))]
    battle = scenario(
        """
        # # # # # # # # # L
        . t . . . # . . # #
        # # # # # # # # # #
        """,
        t={"ai": "loot"},
        places=places,
    )
    state = state_of(play_turns(battle, 6))
    assert [place.state for place in state.places] == ["ruined", "used", "used"]
    assert [item.name for item in state.departed[0].items] == ["iron sword", "gem"]


def test_a_looter_steals_before_it_leaves():
    assert "steal" in enemy_phase(scenario("t . K", t={"ai": "loot"}, K={"items": ["iron lance", "gem"]})).verbs


def test_a_villager_follows_its_route_before_it_leaves():
    battle = scenario(
        ". . . V . . . L # s", V={"team": "ally", "ai": "flee", "route": [(6, 0)]}, places=[Place("escape", ((0, 0),))]
    )
    assert unit(play_turns(battle, 1), "villager 1").pos == (6, 0)
    assert [gone.id for gone in state_of(play_turns(battle, 4)).departed] == ["villager 1"]


def test_an_escort_stays_by_its_leader():
    def escort_tile(leader):
        battle = scenario("k . . s . . . . L", k={"ai": leader, "group": "g"}, s={"ai": "escort", "group": "g"})
        return enemy_phase(battle).tile_of("soldier 1")

    assert escort_tile("hold") == (1, 0)
    assert escort_tile("charge") == (3, 0)


def test_chargers_go_for_the_tile_to_be_defended():
    def attacked(picture):
        return enemy_phase(scenario(picture, objective="defend", turns=5, places=[Place("defend", ((0, 0),))]))

    assert attacked(". . . s L").after.outcome.winner == "enemy"
    assert attacked(". . . . . . . s . . . . . . L").tile_of("soldier 1") == (2, 0)


def test_sleep_restore_and_warp_staves_are_used():
    asleep = enemy_phase(scenario("h . . . . L", h={"items": ["sleep"]})).after
    assert unit(asleep, "lord 1").sleep
    sleeper = changed(scenario("h . s # L", h={"items": ["restore"]}), "soldier 1", sleep=3)
    assert not unit(enemy_phase(sleeper).after, "soldier 1").sleep
    assert enemy_phase(scenario("h s . . . . . . . . . . L", h={"items": ["warp"]})).attackers == {"soldier 1"}


def test_a_minstrel_lets_a_friend_strike_twice():
    assert len(enemy_phase(scenario("n . s L", L=TOUGH)).struck) == 2


def test_a_charger_with_a_key_opens_the_door_in_its_way():
    battle = scenario("s . # . L", s={"items": ["iron lance", "door key"]}, places=[Place("door", ((2, 0),))])
    assert enemy_phase(battle).verbs == ["move", "open", "end"]
