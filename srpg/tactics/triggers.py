"""Running a chapter's script: which triggers an event sets off."""

from collections.abc import Iterator

from srpg.core.errors import Fault, LevelError
from srpg.grid.shape import Pos
from srpg.tactics import events as ev
from srpg.tactics import script as sc
from srpg.tactics.conditions import Cue, holds, is_called
from srpg.tactics.effects import apply_effect
from srpg.tactics.ledger import Ledger
from srpg.tactics.state import State
from srpg.tactics.unit import Unit

_MOST_FIRINGS = 500


def run(ledger: Ledger) -> None:
    """Tell the script of every step that it has not heard, its own effects included."""
    if not ledger.state.script.triggers:
        return
    firings = 0
    while ledger.heard < len(ledger.steps):
        event, after = ledger.steps[ledger.heard]
        ledger.heard += 1
        for cue in _cues(event, after):
            fired = _fire(ledger, cue)
            firings += len(fired)
            if fired and firings > _MOST_FIRINGS + len(after.units) * len(after.script.triggers):
                cause = "it sets itself off for ever, so the script was stopped"
                remedy = "Remove its `repeat`, or give it a condition that becomes false."
                raise LevelError(Fault(after.script.file, f"trigger {fired[-1] + 1}", cause, remedy))
    if (talks := _talks(ledger.state)) != ledger.state.talks:
        ledger.emit(ev.TalksChanged(talks))


def announce(ledger: Ledger, occasion: sc.Occasion) -> None:
    """Run the `start` or `victory` triggers."""
    _fire(ledger, Cue(occasion))
    run(ledger)


def before_fight(ledger: Ledger, attacker: Unit, target: Unit) -> None:
    if ledger.state.script.triggers:
        _fire(ledger, Cue("fight", attacker, target))
        run(ledger)


def _cues(event: ev.Event, state: State) -> Iterator[Cue]:
    match event:
        case ev.PhaseBegan():
            yield Cue("turn", team=event.phase)
        case ev.Moved():
            yield from _entries(state, event.unit, event.path[-1])
        case ev.Warped():
            yield from _entries(state, event.unit, event.pos)
        case ev.Dropped():
            yield from _entries(state, event.target, event.pos)
        case ev.Talked():
            yield Cue("talk", state.by_id[event.unit], state.by_id[event.target])
        case ev.Fell():
            yield Cue("death", state.fallen[-1], state.by_id.get(event.killer), state.fallen[-1].team)
        case ev.Left():
            yield Cue("leave", state.departed[-1], team=state.departed[-1].team)
        case ev.PlaceChanged() if event.unit:
            unit = state.by_id[event.unit]
            yield Cue("visit", unit, team=unit.team, place=state.places[event.place].name)
        case ev.FlagsChanged() if event.raised:
            yield Cue("flag", flag=event.raised)


def _entries(state: State, unit_id: str, pos: Pos) -> Iterator[Cue]:
    unit = state.by_id[unit_id]
    for place in state.places:
        if place.name and pos in place.cells:
            yield Cue("enter", unit, team=unit.team, place=place.name)


def _matches(trigger: sc.Trigger, cue: Cue, state: State) -> bool:
    named = is_called(cue.unit, trigger.unit) and is_called(cue.other, trigger.other)
    if cue.on == "fight":
        named = named or (is_called(cue.other, trigger.unit) and is_called(cue.unit, trigger.other))
    by_default = "player" if cue.on in ("turn", "enter", "visit") and not trigger.unit else cue.team
    return (
        named
        and cue.team in (None, trigger.team or by_default)
        and trigger.turn in (0, state.turn)
        and trigger.place in ("", cue.place)
        and trigger.flag in ("", cue.flag)
    )


def _is_armed(state: State, index: int) -> bool:
    trigger = state.script.triggers[index]
    return (trigger.repeat or index not in state.fired) and holds(state, trigger.conditions)


def _talks(state: State) -> tuple[tuple[str, str], ...]:
    return tuple(
        (unit.id, other.id)
        for index, trigger in enumerate(state.script.triggers)
        if trigger.on == "talk" and _is_armed(state, index)
        for other in state.units
        if is_called(other, trigger.other)
        for unit in state.units
        if unit.team == "player" and unit is not other and is_called(unit, trigger.unit)
    )


def _fire(ledger: Ledger, cue: Cue) -> list[int]:
    fired = []
    for index, trigger in enumerate(ledger.state.script.triggers):
        if trigger.on == cue.on and _matches(trigger, cue, ledger.state) and _is_armed(ledger.state, index):
            fired.append(index)
            if not trigger.repeat:
                ledger.emit(ev.TriggerFired(index))
            for effect in trigger.effects:
                apply_effect(ledger, effect, cue)
    return fired
