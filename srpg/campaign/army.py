"""The army between battles."""

from msgspec.structs import replace

from srpg.tactics.level import Army
from srpg.tactics.state import State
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
