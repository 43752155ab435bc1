"""What can be bought for a skirmish, and what it costs."""

from collections.abc import Sequence

from msgspec import Struct

from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.tables import ItemKind, Job, Tables
from srpg.tactics.unit import Team, Unit

BUDGETS = (8_000, 16_000, 24_000, 40_000)
USUAL_BUDGET = 16_000
LARGEST_ARMY = 12
_USEFUL = ("heal", "restore", "light")


class Purse(Struct, frozen=True):
    """What a buyer has to work with: the gold, and room on the map for so many."""

    tables: Tables
    budget: int
    room: int = LARGEST_ARMY
    fog: bool = False


class Recruit(Struct, frozen=True):
    job: str
    level: int = 1
    items: tuple[str, ...] = ()

    @classmethod
    def plain(cls, job: Job, level: int = 1) -> "Recruit":
        return cls(job.name, level, (job.weapon,) if job.weapon else ())

    def spec(self, name: str, team: Team) -> UnitSpec:
        return UnitSpec(id=name.lower(), name=name, job=self.job, team=team, level=self.level, items=self.items)

    def unit(self, tables: Tables, team: Team = "player") -> Unit:
        return muster(tables, self.spec(self.job, team), None)


def jobs_for_hire(tables: Tables, *, lords: bool) -> list[Job]:
    """Those with arms or a knack, the promoted last. An army has one lord, at its head."""
    jobs = (job for job in tables.jobs.values() if job.lord == lords and (job.arms or job.skills))
    return sorted(jobs, key=lambda job: job.promoted)


def wares_for(tables: Tables, job: Job) -> list[ItemKind]:
    """A recruit comes with the rank for whatever it is given."""
    kinds = (kind for kind in tables.items.values() if (kind.arm in job.arms if kind.arm else kind.does in _USEFUL))
    return sorted(kinds, key=lambda kind: (job.arms.index(kind.arm) if kind.arm else len(job.arms), kind.price))


def wage(tables: Tables, recruit: Recruit) -> int:
    """The square of its figures' worth, since one strong unit beats two that are half as strong."""
    stats = recruit.unit(tables).stats
    whole = stats.power + stats.speed + stats.defence + 2 * (stats.move - 5)
    worth = whole + (stats.hp + stats.skill + stats.resistance) / 2 + stats.luck / 4
    return max(100, round(worth * worth / 10) * 10)


def price(tables: Tables, recruit: Recruit) -> int:
    return wage(tables, recruit) + sum(tables.items[name].price for name in recruit.items)


def total(tables: Tables, army: Sequence[Recruit]) -> int:
    return sum(price(tables, recruit) for recruit in army)
