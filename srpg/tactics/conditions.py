"""The questions that a script can ask about a battle."""

from msgspec import Struct

from srpg.tactics import script as sc
from srpg.tactics.state import State
from srpg.tactics.unit import Team, Unit


class Cue(Struct, frozen=True):
    """Something that happened, in the terms that a trigger can ask about."""

    on: sc.Occasion
    unit: Unit | None = None
    other: Unit | None = None
    team: Team | None = None
    place: str = ""
    flag: str = ""


def is_called(unit: Unit | None, name: str) -> bool:
    return not name or (unit is not None and name in (unit.id, unit.group))


def is_dead(state: State, name: str) -> bool:
    if name in state.absent:
        return True
    fell = any(is_called(unit, name) for unit in state.fallen if not (state.terms.casual and unit.team == "player"))
    return fell and not any(is_called(unit, name) for unit in state.units)


def holds(state: State, conditions: sc.Conditions) -> bool:
    return (
        all(flag in state.flags for flag in conditions.flags)
        and not any(flag in state.flags for flag in conditions.not_flags)
        and not any(is_dead(state, name) for name in conditions.alive)
        and all(is_dead(state, name) for name in conditions.dead)
        and all(any(is_called(unit, name) for unit in state.units) for name in conditions.present)
        and (not conditions.difficulty or state.terms.difficulty in conditions.difficulty)
        and conditions.from_turn <= state.turn <= (conditions.until_turn or state.turn)
    )
