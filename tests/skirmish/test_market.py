import pytest

from srpg.files.tables import shipped_tables
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.market import BUDGETS, Purse, Recruit, jobs_for_hire, price, total, wares_for
from srpg.tactics.kit import why_not_wield

TABLES = shipped_tables()


def test_a_recruit_costs_more_for_its_levels_and_its_arms():
    prices = [price(TABLES, Recruit("soldier", level)) for level in range(1, 21)]
    assert prices == sorted(prices) and prices[-1] > 3 * prices[0]
    assert price(TABLES, Recruit("soldier", 1, ("javelin",))) == prices[0] + TABLES.items["javelin"].price


def test_a_recruit_can_wield_whatever_it_is_offered():
    for job in (*jobs_for_hire(TABLES, lords=True), *jobs_for_hire(TABLES, lords=False)):
        for kind in wares_for(TABLES, job):
            assert not why_not_wield(TABLES, Recruit(job.name, 1, (kind.name,)).unit(TABLES), kind) or not kind.arm


@pytest.mark.parametrize("budget", BUDGETS)
@pytest.mark.parametrize("room", [3, 12])
def test_an_agent_buys_one_lord_and_stays_within_its_means(budget, room):
    for seed in range(3):
        army = buy_army(Purse(TABLES, budget, room, fog=bool(seed)), seed)
        assert [TABLES.jobs[recruit.job].lord for recruit in army] == [True] + [False] * (len(army) - 1)
        assert 3 <= len(army) <= room
        assert budget * (0.95 if room == 12 else 0.3) < total(TABLES, army) <= budget
