"""Faults in a script that loads, but waits for what never comes."""

from collections.abc import Callable, Iterator

from srpg.core.errors import Fault, LevelError
from srpg.core.names import suggestion
from srpg.files.levels import LoadedLevel
from srpg.tactics import rules
from srpg.tactics import script as sc
from srpg.tactics.level import Setup, set_up


def flags_raised(script: sc.Script) -> set[str]:
    effects = (effect for trigger in script.triggers for effect in trigger.effects)
    return {effect.flag for effect in effects if isinstance(effect, sc.SetFlag) and effect.on}


def flags_asked(conditions: sc.Conditions) -> set[str]:
    return {*conditions.flags, *conditions.not_flags}


def unset_flags(asked: set[str], raised: set[str], file: str, place: str) -> Iterator[Fault]:
    for flag in sorted(asked - raised):
        yield Fault(file, place, f"no script sets the flag '{flag}'", suggestion(flag, raised))


def script_faults(loaded: LoadedLevel, flags_elsewhere: Callable[[], set[str]]) -> Iterator[Fault]:
    """`flags_elsewhere` gives those that the campaign's other chapters set."""
    level, file = loaded.level, loaded.level.script.file
    raised = flags_raised(level.script)
    on_map = {name for spec in level.units for name in (spec.id, spec.group)}
    for number, trigger in enumerate(level.script.triggers, 1):
        place = f"trigger {number}"
        if awaited := {trigger.flag, *flags_asked(trigger.conditions)} - {"", *raised}:
            yield from unset_flags(awaited, raised | flags_elsewhere(), file, place)
        for effect in trigger.effects:
            if isinstance(effect, sc.Reinforce) and effect.who not in on_map:
                remedy = "Put a unit with that `hero` on the tile where it is to arrive."
                yield Fault(file, place, f"'{effect.who}' is called in, but is not on the map", remedy)
        if 0 < level.terms.turns < (turn := max(trigger.turn, trigger.conditions.from_turn)):
            cause = f"it waits for turn {turn}, and the battle ends after {level.terms.turns}"
            yield Fault(file, place, cause, "Make it earlier, or raise `turns`.", "warning")
    try:
        rules.start(set_up(level, Setup()))
    except LevelError as error:
        yield from error.faults
