"""Experience, levels, promotion and weapon ranks."""

from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.core.wording import one
from srpg.tactics.events import ExpGained, Grew, GrowthCause, Practised
from srpg.tactics.ledger import Ledger
from srpg.tactics.state import State
from srpg.tactics.stats import STAT_NAMES, Stats
from srpg.tactics.tables import RANK_POINTS, Arm, Job, Tables
from srpg.tactics.unit import Ranks, Unit

TOP_LEVEL = 20
PROMOTION_LEVEL = 10
LEVEL_EXP = 100
_PASSES = 3
_ROLLED = tuple(name for name in STAT_NAMES if name != "counter")


def standing_level(tables: Tables, unit: Unit) -> int:
    return unit.level + (TOP_LEVEL if tables.jobs[unit.job].promoted else 0)


def fight_exp(tables: Tables, unit: Unit, foe: Unit, *, damaged: bool, killed: bool) -> int:
    if not damaged:
        return 1
    gap = standing_level(tables, foe) - standing_level(tables, unit)
    exp = max(1, (31 + gap) // 3)
    if killed:
        exp += max(0, 20 + 3 * gap) + (40 if foe.boss else 0)
    return exp


def gain_exp(ledger: Ledger, unit_id: str, amount: int) -> None:
    state, unit = ledger.state, ledger[unit_id]
    if not state.terms.is_army(unit.team) or unit.level >= TOP_LEVEL or not amount:
        return
    learning = 0 if state.terms.skirmish else state.tables.difficulty[state.terms.difficulty].learning
    learning += sum(state.tables.skills[name].learning for name in unit.skills)
    amount = min(LEVEL_EXP, amount * (100 + learning) // 100)
    total = unit.exp + amount
    ledger.emit(ExpGained(unit_id, amount, total % LEVEL_EXP))
    if total >= LEVEL_EXP:
        job, level = state.tables.jobs[unit.job], unit.level + 1
        exp = 0 if level == TOP_LEVEL else total - LEVEL_EXP
        stats = capped(unit.stats, level_gains(state, unit), job)
        grown = replace(unit, level=level, exp=exp, stats=stats, skills=with_job_skills(unit.skills, job, level))
        ledger.emit(growth_into(grown, "level"))


def level_gains(state: State, unit: Unit) -> Stats:
    """The rolls depend on who and which level, never on when, so rewinding cannot change them."""
    level = standing_level(state.tables, unit)
    rates = {name: getattr(unit.growths, name) for name in _ROLLED}

    def lucky(name: str, attempt: int) -> bool:
        return bool(roll(state.growth_seed, unit.id, level, name, attempt) < rates[name] % 100)

    if not state.terms.luck:
        gains = {name: (rate * level + 50) // 100 - (rate * (level - 1) + 50) // 100 for name, rate in rates.items()}
    else:
        gains = {name: rate // 100 + lucky(name, 0) for name, rate in rates.items()}
        if not any(gains.values()):
            retries = (name for attempt in range(1, _PASSES) for name in _ROLLED if lucky(name, attempt))
            gains = {name: 1} if (name := next(retries, None)) else {}
    return Stats(**gains, counter=gains.get("power", 0))


def capped(stats: Stats, gains: Stats, job: Job) -> Stats:
    """A cap stops growth, but takes nothing from a unit that was made stronger than it."""
    return (stats + gains).combine(stats.combine(job.caps, max), min)


def with_job_skills(skills: tuple[str, ...], job: Job, level: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*skills, *(name for name, learned in job.skills.items() if level >= learned))))


def why_not_promote(tables: Tables, unit: Unit) -> str:
    if not tables.jobs[unit.job].promotion:
        return f"{one(unit.job)} has no promotion"
    return f"{unit.name} must reach level {PROMOTION_LEVEL} first" if unit.level < PROMOTION_LEVEL else ""


def promoted(tables: Tables, unit: Unit) -> Unit:
    """The unit in its next job. It gains half of the gap between the two jobs' bases, and all of it in move."""
    old = tables.jobs[unit.job]
    new = tables.jobs[old.promotion]
    gap = new.bases - old.bases
    gains = replace(gap.combine(gap, lambda more, _: max(0, (more + 1) // 2)), move=gap.move)
    stats = capped(unit.stats, gains, new)
    ranks = tuple((arm, max(unit.rank_points(arm), RANK_POINTS["d"])) for arm in new.arms)
    skills = with_job_skills(unit.skills, new, 1)
    hp = unit.hp + stats.hp - unit.stats.hp
    return replace(unit, job=new.name, level=1, exp=0, hp=hp, stats=stats, ranks=ranks, skills=skills)


def boosted(tables: Tables, unit: Unit, boost: Stats) -> Unit:
    stats = capped(unit.stats, boost, tables.jobs[unit.job])
    return replace(unit, stats=stats, hp=unit.hp + stats.hp - unit.stats.hp)


def growth_into(unit: Unit, cause: GrowthCause) -> Grew:
    return Grew(unit.id, cause, unit.job, unit.level, unit.exp, unit.hp, unit.stats, unit.skills, unit.ranks)


def practise(ledger: Ledger, unit_id: str, arm: Arm, points: int) -> None:
    unit = ledger[unit_id]
    before = unit.rank_points(arm)
    if ledger.state.terms.is_army(unit.team) and points and before < RANK_POINTS["a"]:
        ranks: Ranks = tuple((dict(unit.ranks) | {arm: min(RANK_POINTS["a"], before + points)}).items())
        ledger.emit(Practised(unit_id, arm, ranks))
