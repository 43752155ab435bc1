"""What a unit can do, worked out once from its job, items, skills, ranks and move."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.core.wording import one
from srpg.grid.search import IMPASSABLE
from srpg.tactics.tables import RANK_POINTS, Ability, Bonus, Circumstance, ItemKind, Job, Skill, Tables
from srpg.tactics.unit import Unit

_KITS_REMEMBERED = 20_000


class Kit(Struct, frozen=True, eq=False):
    """Units that are equipped alike share one, which makes it a cheap key."""

    job: Job
    weapons: dict[int, ItemKind]  # the usable ones, by their place in the bag; the first is equipped
    staves: dict[int, ItemKind]
    ranges: tuple[tuple[int, int], ...]
    skills: tuple[Skill, ...]
    abilities: frozenset[Ability]
    bonuses: tuple[tuple[Circumstance, Bonus], ...]
    move: int
    equipped: int | None

    @property
    def is_unarmed(self) -> bool:
        """Its job bears arms, and it has none that it can use."""
        return bool(self.job.arms) and not self.weapons and not self.staves

    def slot_reaching(self, distance: int) -> int | None:
        return next((slot for slot, kind in self.weapons.items() if kind.range[0] <= distance <= kind.range[1]), None)


def kit_of(tables: Tables, unit: Unit) -> Kit:
    """A unit never changes, so it keeps the answer, which spares hashing its bag again."""
    kept = unit.__dict__
    if kept.get("tables") is not tables:
        kept["kit"], kept["tables"] = _shared_kit(tables, unit), tables
    kit: Kit = kept["kit"]
    return kit


def _shared_kit(tables: Tables, unit: Unit) -> Kit:
    key = unit.job, unit.items, unit.skills, unit.ranks, unit.stats.move
    kit: Kit | None = tables.kits.get(key)
    if kit is None:
        if len(tables.kits) > _KITS_REMEMBERED:
            tables.kits.clear()
        kit = tables.kits[key] = _assemble(tables, unit)
    return kit


def why_not_wield(tables: Tables, unit: Unit, kind: ItemKind) -> str:
    """Empty if the unit can fight or cast with this item."""
    if kind.arm is None:
        return f"the {kind.name} is not a weapon or a staff"
    if kind.arm not in tables.jobs[unit.job].arms:
        return f"{one(unit.job)} cannot use the {kind.name}"
    if unit.rank_points(kind.arm) < RANK_POINTS[kind.rank]:
        return f"the {kind.name} needs {kind.arm} rank {kind.rank.upper()}"
    return ""


def _assemble(tables: Tables, unit: Unit) -> Kit:
    skills = tuple(tables.skills[name] for name in unit.skills)
    bow_range = sum(skill.bow_range for skill in skills)
    weapons, staves = {}, {}
    for slot, item in enumerate(unit.items):
        kind = tables.items[item.name]
        if why_not_wield(tables, unit, kind):
            continue
        if kind.arm == "staff":
            staves[slot] = kind
        elif kind.arm == "bow" and bow_range:
            weapons[slot] = replace(kind, range=(kind.range[0], kind.range[1] + bow_range))
        else:
            weapons[slot] = kind
    return Kit(
        job=tables.jobs[unit.job],
        weapons=weapons,
        staves=staves,
        ranges=tuple(sorted({kind.range for kind in weapons.values()})),
        skills=skills,
        abilities=frozenset(skill.ability for skill in skills if skill.ability),
        bonuses=tuple((skill.when, skill.bonus) for skill in skills if skill.bonus),
        move=min(IMPASSABLE - 1, unit.stats.move + sum(skill.move for skill in skills)),
        equipped=next(iter(weapons), None),
    )
