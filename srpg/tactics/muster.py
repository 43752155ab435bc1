"""Making a unit from what a designer wrote about it."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.shape import Pos
from srpg.tactics.growth import capped, with_job_skills
from srpg.tactics.stats import Stats
from srpg.tactics.tables import RANK_POINTS, Arm, Job, Rank, Tables
from srpg.tactics.unit import Item, Orders, Ranks, Team, Unit

_RANK_POINTS_A_LEVEL = 3


class UnitSpec(Struct, frozen=True, kw_only=True):
    """Every name in it is known to the tables. What is left out comes from the job."""

    id: str
    name: str
    job: str
    pos: Pos | None = None
    team: Team = "enemy"
    level: int = 1
    figures: dict[str, int] = {}
    growths: dict[str, int] = {}
    items: tuple[str, ...] | None = None
    drops: tuple[str, ...] = ()
    gold: int = 0
    skills: tuple[str, ...] = ()
    ranks: dict[Arm, Rank] = {}
    hero: bool = False
    portrait: str = ""
    boss: bool = False
    talk: tuple[str, ...] = ()
    ai: Orders = "charge"
    group: str = ""
    route: tuple[Pos, ...] = ()
    turn: int = 0
    repeat: int = 0
    difficulty: tuple[str, ...] = ()
    label: str = ""  # where it was written, for messages


def muster(tables: Tables, spec: UnitSpec, difficulty: str | None = "normal") -> Unit:
    """With no difficulty, an enemy is made just as the player's unit would be."""
    job = tables.jobs[spec.job]
    is_troop = spec.team == "enemy" and not spec.hero
    handicap = tables.difficulty[difficulty].enemy_levels if difficulty and is_troop else 0
    stats = replace(_average_stats(job, spec.level + handicap), **spec.figures)
    items = bag_of(tables, spec)
    return Unit(
        id=spec.id,
        name=spec.name,
        team=spec.team,
        job=spec.job,
        level=spec.level,
        hp=stats.hp,
        pos=spec.pos,
        stats=stats,
        growths=replace(job.growths, **spec.growths),
        items=items,
        skills=with_job_skills(spec.skills, job, spec.level),
        ranks=_ranks(tables, spec, items),
        gold=spec.gold,
        hero=spec.hero,
        portrait=spec.portrait,
        boss=spec.boss,
        talk=spec.talk,
        ai=spec.ai,
        group=spec.group,
        route=spec.route,
    )


def _average_stats(job: Job, level: int) -> Stats:
    rates = replace(job.growths, counter=job.growths.power)
    gains = rates.combine(rates, lambda rate, _: int(rate * (level - 1) / 100))
    return capped(job.bases, gains, job).combine(Stats(hp=1), max)


def bag_of(tables: Tables, spec: UnitSpec) -> tuple[Item, ...]:
    """The unit's items, then whatever else it is to drop."""
    usual = tables.jobs[spec.job].weapon
    names = ([usual] if usual else []) if spec.items is None else list(spec.items)
    to_drop = list(spec.drops)
    items = []
    for name in names:
        items.append(Item(name, tables.items[name].uses, drops=name in to_drop))
        if name in to_drop:
            to_drop.remove(name)
    return (*items, *(Item(name, tables.items[name].uses, drops=True) for name in to_drop))


def _ranks(tables: Tables, spec: UnitSpec, items: tuple[Item, ...]) -> Ranks:
    """Unless told otherwise, a unit has practised enough for its level, and for the arms that it was given."""
    job = tables.jobs[spec.job]
    by_level = _RANK_POINTS_A_LEVEL * (spec.level - 1) + (RANK_POINTS["c"] if job.promoted else 0)
    kinds = [tables.items[item.name] for item in items]

    def points(arm: Arm) -> int:
        if arm in spec.ranks:
            return RANK_POINTS[spec.ranks[arm]]
        return max([min(by_level, RANK_POINTS["a"]), *(RANK_POINTS[kind.rank] for kind in kinds if kind.arm == arm)])

    return tuple((arm, points(arm)) for arm in job.arms)
