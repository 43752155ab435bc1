import pytest
from scipy import stats

from srpg.tactics.events import Struck
from srpg.tactics.summary import summarise
from tests.recordings import history_of, played

SURE = {"skill": 99, "speed": 0}


def summary_of(history):
    return summarise(history.state_after(0), map(history.steps_of, range(len(history.actions))))


def test_a_kill_counts_only_the_health_that_was_there():
    summary = summary_of(history_of("L b . b", "attack 0,0 1,0", L={**SURE, "power": 50}, b={"hp": 7}))
    deeds = {each.unit.id: each for each in summary.deeds}
    assert summary.best() == deeds["lord 1"]
    assert (deeds["lord 1"].dealt, deeds["lord 1"].kills, deeds["brigand 1"].taken) == (7, 1, 7)
    assert summary.best("enemy") is None


def test_a_healer_can_be_the_best_unit():
    gentle = {**SURE, "power": 0, "counter": 0, "luck": 999, "defence": 0, "hp": 60}
    commands = "end", "attack 2,0 1,0", "end", "staff 0,0 1,0"
    summary = summary_of(history_of("H L b", *commands, L=gentle, b={"skill": 999, "luck": 999, "defence": 99}))
    lord = next(each for each in summary.deeds if each.unit.id == "lord 1")
    assert summary.best().unit.id == "cleric 1"
    assert 0 < summary.best().healed <= lord.taken
    assert summary.best().exp > 0


def test_deaths_level_ups_and_turns_are_placed_by_action():
    commands = "end", "end", "attack 0,0 1,0", "end", "end"
    summary = summary_of(history_of("L b . b", *commands, L={**SURE, "power": 99}, b={"level": 20, "boss": True}))
    assert [(m.action, m.kind, m.unit.id) for m in summary.moments] == [
        (2, "death", "brigand 1"),
        (2, "level", "lord 1"),
    ]
    assert summary.turn_starts == {1: 0, 2: 2, 3: 5}


def test_sure_hits_are_no_luck():
    luck = summary_of(history_of("L b", "attack 0,0 1,0", L={**SURE, "power": 50})).luck["player"]
    assert (luck.strikes, luck.hits, luck.expected, luck.percentile) == (1, 1, 1, 50)


def test_the_percentile_of_luck_agrees_with_the_binomial_distribution():
    harmless = {"power": 0, "counter": 0, "defence": 99, "speed": 9, "luck": 40}
    history = history_of("L b", *["attack 0,0 1,0", "end", "end"] * 20, L=harmless, b=harmless)
    luck = summary_of(history).luck["player"]
    chance = next(event for event in history.actions[0].events if isinstance(event, Struck)).chance / 10_000
    odds = stats.binom(20, chance)
    assert 0 < luck.hits < luck.strikes == 20
    assert luck.expected == pytest.approx(20 * chance)
    assert luck.percentile == pytest.approx(100 * (odds.cdf(luck.hits) - odds.pmf(luck.hits) / 2))


def test_all_damage_dealt_is_taken():
    deeds = summary_of(played()).deeds
    assert sum(each.dealt for each in deeds) == sum(each.taken for each in deeds) > 0
