import pytest
from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.tactics import growth
from srpg.tactics.battle import state_of
from srpg.tactics.stats import STAT_NAMES, Stats
from tests.scenario import altered, bag, play, refused, scenario, unit

STUNTED = dict.fromkeys(STAT_NAMES, 0)
PROMOTIONS = {
    "lord": "commander", "mercenary": "champion", "soldier": "halberdier", "fighter": "warrior", "knight": "general",
    "cavalier": "paladin", "archer": "marksman", "mage": "sage", "cleric": "bishop", "thief": "rogue",
    "brigand": "berserker", "pegasus rider": "sky captain",
}  # fmt: skip


def after_a_fight(ours=None, theirs=None, *, exp=0, **details):
    """A lord who cannot miss, after attacking a brigand who cannot fight back."""
    target = {"hp": 200, "luck": 99, "speed": 30, "defence": 0, "items": []} | (theirs or {})
    battle = scenario("L b . b", L={"skill": 150} | (ours or {}), b1=target, **details)
    return unit(altered(battle, "lord 1", exp=exp).play("attack 0,0 1,0"), "lord 1")


@pytest.mark.parametrize(
    ("ours", "theirs", "exp"),
    [
        ({}, {}, 31 // 3),
        ({}, {"level": 6}, (31 + 5) // 3),
        ({}, {"hp": 1}, 10 + 20),
        ({}, {"hp": 1, "level": 4}, 34 // 3 + 20 + 3 * 3),
        ({}, {"hp": 1, "boss": True}, 10 + 20 + 40),
        ({}, {"boss": True}, 10),
        ({}, {"job": "berserker"}, (31 + 20) // 3),
        ({"level": 10}, {"hp": 1}, 22 // 3 + 0),
        ({}, {"defence": 99}, 1),
        ({"speed": 40}, {}, 10),  # once, however many strikes
        ({"skills": ["quick study"]}, {}, 15),
        ({"level": 20}, {"hp": 1}, 0),
    ],
)
def test_experience(ours, theirs, exp):
    assert after_a_fight(ours, theirs).exp == exp


def test_a_promoted_unit_counts_twenty_levels_more_but_always_learns_something():
    battle = scenario("L b", L={"job": "commander", "level": 15, "skill": 99}, b={"hp": 200, "items": []})
    assert battle.play("attack 0,0 1,0").units[0].exp == 1


def test_one_fight_gives_at_most_a_level():
    lord = after_a_fight({}, {"hp": 1, "level": 20, "boss": True}, exp=7)
    assert (lord.level, lord.exp) == (2, 7)


def test_easy_teaches_faster():
    assert after_a_fight(difficulty="easy").exp == 10 * 125 // 100


def test_countering_teaches_the_player_and_nothing_teaches_the_enemy():
    battle = play(scenario("L b", L={"luck": 99}, b={"hp": 99}), "end", "attack 1,0 0,0")
    assert [fighter.exp for fighter in battle.units] == [10, 0]


def test_the_top_level_keeps_no_experience():
    lord = after_a_fight({"level": 19}, {"level": 19}, exp=99)
    assert (lord.level, lord.exp) == (20, 0)


def test_a_level_rolls_growths_and_counter_follows_power():
    before = after_a_fight()
    lord = after_a_fight({"growths": STUNTED | {"hp": 200, "power": 100}}, exp=95)
    assert (lord.level, lord.exp, lord.stats - before.stats) == (2, 5, Stats(hp=2, power=1, counter=1))


def test_caps_apply_last_and_take_nothing_away():
    lord = after_a_fight({"power": 20, "growths": STUNTED | {"power": 100, "skill": 100, "luck": 99}}, exp=95)
    assert (lord.stats.power, lord.stats.counter, lord.stats.skill) == (20, 6, 150)


def test_a_job_teaches_its_skill_at_its_level():
    assert [after_a_fight({"level": level}, exp=99).skills for level in (6, 7)] == [(), ("inspire",)]


def test_an_empty_level_is_rolled_twice_more_and_stops_at_the_first_gain():
    state = state_of(scenario("L b", L={"growths": STUNTED | {"skill": 20, "speed": 20}}))
    passes_needed = set()
    for seed in range(150):
        passes = [[name for name in ("skill", "speed") if roll(seed, "lord 1", 1, name, n) < 20] for n in range(3)]
        expected = passes[0] or passes[1][:1] or passes[2][:1]
        assert growth.level_gains(replace(state, growth_seed=seed), state.units[0]) == Stats(
            **dict.fromkeys(expected, 1)
        )
        passes_needed.add(next((n for n in range(3) if passes[n]), None))
    assert passes_needed == {0, 1, 2, None}


def test_a_level_does_not_depend_on_the_fights_before_it():
    state = state_of(scenario("L b"))
    assert growth.level_gains(replace(state, seed=9, draws=50), state.units[0]) == growth.level_gains(
        state, state.units[0]
    )


def test_without_luck_growths_add_up_as_fractions():
    state = state_of(scenario("L b", luck=False, L={"growths": STUNTED | {"hp": 130, "speed": 50, "luck": 20}}))
    gains = [growth.level_gains(state, replace(state.units[0], level=level)) for level in range(1, 11)]
    assert sum(gains, Stats()) == Stats(hp=13, speed=5, luck=2)
    assert [gain.speed for gain in gains] == [1, 0] * 5


@pytest.mark.parametrize(("job", "next_job"), PROMOTIONS.items())
def test_a_seal_promotes_every_job(job, next_job):
    battle = scenario("Y . b", Y={"job": job, "level": 10, "items": ["seal"]})
    before, after = battle.units[0], altered(battle, f"{job} 1", exp=40).play("use 0,0 seal").units[0]
    assert (after.id, after.job, after.level, after.exp, after.items) == (before.id, next_job, 1, 0, ())
    assert before.hp < after.hp == after.stats.hp
    assert after.stats.move == before.stats.move + 1
    assert all(getattr(after.stats, name) >= getattr(before.stats, name) for name in STAT_NAMES)
    assert set(before.skills) <= set(after.skills)
    assert all(after.rank_points(arm) >= 15 for arm in state_of(battle).tables.jobs[next_job].arms)


def test_promotion_gives_half_the_gap_between_the_jobs_rounded_up():
    battle = scenario("L . b", L={"level": 10, "items": ["seal"]})
    assert battle.play("use 0,0 seal").units[0].stats - battle.units[0].stats == Stats(3, 2, 3, 2, 2, 0, 2, 3, 2, 1)


@pytest.mark.parametrize(
    ("who", "why"), [({"level": 9}, "must reach level 10"), ({"job": "commander", "level": 10}, "has no promotion")]
)
def test_a_seal_is_refused(who, why):
    assert why in refused(scenario("L . b", L=who | {"items": ["seal"]}), "use 0,0 seal")


def test_each_strike_is_practice_and_a_rank_unlocks_better_arms():
    battle = scenario(
        "L h", L={"items": ["iron sword", "steel sword"], "ranks": {"sword": "e"}, "speed": 20}, h={"hp": 99}
    )
    assert refused(battle, "equip 0,0 steel sword") == "the steel sword needs sword rank D"
    battle = play(altered(battle, "lord 1", ranks=(("sword", 13),)), "attack 0,0 1,0", "end", "end")
    assert unit(battle, "lord 1").rank_points("sword") == 15
    assert bag(battle.play("equip 0,0 steel sword"), "lord 1")[0] == "steel sword"
