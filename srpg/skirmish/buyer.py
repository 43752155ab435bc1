"""How an agent spends its budget. It is also the army that a person is first offered."""

from itertools import cycle, islice

from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.skirmish.market import Purse, Recruit, jobs_for_hire, price, total, wares_for
from srpg.tactics.growth import TOP_LEVEL
from srpg.tactics.tables import Tables

# One job from each line, in this order for as long as the money lasts.
_ROLES = (
    ("knight", "soldier"),
    ("cavalier",),
    ("mage",),
    ("mercenary", "fighter"),
    ("cleric",),
    ("archer",),
    ("pegasus rider", "cavalier"),
    ("fighter", "brigand"),
)
_GOLD_A_HEAD = 1_900
_KEPT_FOR_ARMS = 12  # percent of the budget


def buy_army(purse: Purse, seed: int) -> list[Recruit]:
    """A lord and a balanced company, with levels raised evenly, and better arms from what is left."""
    tables, budget = purse.tables, purse.budget
    lords, troops = jobs_for_hire(tables, lords=True), jobs_for_hire(tables, lords=False)
    roles = (*_ROLES[:3], ("thief",), *_ROLES[3:]) if purse.fog else _ROLES
    army = [Recruit.plain(job) for job in lords[:1]]
    for index, role in enumerate(islice(cycle(roles), max(1, min(purse.room, budget // _GOLD_A_HEAD)) - len(army))):
        jobs = [job for job in troops if job.name in role] or troops
        recruit = Recruit.plain(jobs[roll(seed, "job", index) % len(jobs)])
        if total(tables, [*army, recruit]) <= budget:
            army.append(recruit)
    _train(tables, army, budget * (100 - _KEPT_FOR_ARMS) // 100)
    _arm(tables, army, budget, seed)
    _train(tables, army, budget)
    return army


def _train(tables: Tables, army: list[Recruit], budget: int) -> None:
    left = budget - total(tables, army)
    for level in range(2, TOP_LEVEL + 1):
        for index, recruit in enumerate(army):
            if recruit.level == level - 1:
                trained = replace(recruit, level=level)
                if (cost := price(tables, trained) - price(tables, recruit)) <= left:
                    army[index], left = trained, left - cost


def _arm(tables: Tables, army: list[Recruit], budget: int, seed: int) -> None:
    """A second weapon for each, within its share of the money."""
    for index, recruit in enumerate(army):
        share = (budget - total(tables, army)) * 2 // (len(army) - index + 1)
        wares = wares_for(tables, tables.jobs[recruit.job])
        arms = [kind for kind in wares if kind.is_weapon and kind.price <= share and kind.name not in recruit.items]
        if dearest := arms and sorted(arms, key=lambda kind: -kind.price)[:3]:
            army[index] = replace(
                recruit, items=(*recruit.items, dearest[roll(seed, "arm", index) % len(dearest)].name)
            )
