import pytest

from srpg.bouts import LAST_TURN
from srpg.playtest.game import play_game
from srpg.playtest.series import Trial
from srpg.playtest.summary import Totals, wilson_interval
from srpg.tactics.level import Setup, set_up
from tests.scenario import level


def summary_of(picture, games=2, **details):
    field = level(picture, **details)
    totals = Totals(play_game(set_up(field, Setup(seed, luck=False)), "chaser", "enemy")[0] for seed in range(games))
    return totals.summary("level", "Level", Trial()), totals


def test_the_interval_agrees_with_scipy():
    from scipy.stats import binomtest

    for wins, games in ((0, 10), (1, 1), (37, 100), (100, 100)):
        assert wilson_interval(wins, games) == pytest.approx(
            tuple(binomtest(wins, games).proportion_ci(method="wilson"))
        )


def test_a_game_that_never_ends_is_cut_off():
    summary, _ = summary_of("L # s")
    assert (summary.wins, summary.losses, summary.unfinished, summary.mean_turns) == (0, 0, 2, LAST_TURN)


def test_damage_kills_experience_and_tiles_are_counted():
    summary, totals = summary_of("L . . s", L={"power": 30, "skill": 30}, s={"hp": 7})
    lord, soldier = summary.units
    assert (lord.mean_kills, lord.mean_damage, lord.mean_exp, lord.deaths, soldier.deaths) == (1, 7, 30, 0, 2)
    assert totals.deaths == {("enemy", (3, 0)): 2}
    assert totals.traffic == {("player", (1, 0)): 2, ("player", (2, 0)): 2}
