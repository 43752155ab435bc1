"""The army between battles."""

from msgspec.structs import replace

from srpg.tactics.level import Army
from srpg.tactics.state import State
from srpg.tactics.tables import Tables
from srpg.tactics.unit import Unit


def rested(unit: Unit) -> Unit:
    """Healed, and with nothing left of its last battle's orders."""
    lasting = (
        "id",
        "name",
        "team",
        "job",
        "level",
        "exp",
        "stats",
        "growths",
        "skills",
        "ranks",
        "bonds",
        "hero",
        "portrait",
    )
    items = tuple(replace(item, drops=False) for item in unit.items)
    return Unit(**{name: getattr(unit, name) for name in lasting}, hp=unit.stats.hp, pos=None, items=items)


def army_after(state: State) -> Army:
    """The player's survivors, the lord first. In casual play, the fallen survive too."""
    survivors = (*state.units, *state.departed, *(state.fallen if state.terms.casual else ()))
    units = sorted(
        (rested(unit) for unit in survivors if unit.team == "player"), key=lambda unit: not state.is_lord(unit)
    )
    return Army(tuple(units), state.convoy, state.gold, state.flags, state.absent)


def names_lacking(tables: Tables, army: Army) -> list[str]:
    """The army's jobs, skills and items that are not in these tables, each as a phrase."""
    items = (*army.convoy, *(item for unit in army.units for item in unit.items))
    missing = {
        "job": {unit.job for unit in army.units} - tables.jobs.keys(),
        "skill": {skill for unit in army.units for skill in unit.skills} - tables.skills.keys(),
        "item": {item.name for item in items} - tables.items.keys(),
    }
    return [f"the {what} '{name}'" for what, names in missing.items() for name in sorted(names)]
