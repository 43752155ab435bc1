"""What a script's effects do."""

from typing import assert_never

from srpg.core.game import Outcome
from srpg.tactics import belongings, roster
from srpg.tactics import events as ev
from srpg.tactics import script as sc
from srpg.tactics.conditions import Cue, is_called, is_dead
from srpg.tactics.ledger import Ledger
from srpg.tactics.movement import nearest_free
from srpg.tactics.state import State
from srpg.tactics.unit import Unit


def apply_effect(ledger: Ledger, effect: sc.Effect, cue: Cue) -> None:
    state = ledger.state
    match effect:
        case sc.Say():
            dying = cue.unit.id if cue.on == "death" and cue.unit else None
            if lines := tuple(line for line in effect.lines if line.unit == dying or not _is_silent(state, line)):
                ledger.emit(ev.Spoke(lines, effect.scene, effect.hint))
        case sc.Reinforce():
            called = [reserve.unit for reserve in state.reserves if is_called(reserve.unit, effect.who)]
            player_has_a_phase = cue.on == "start" or (cue.on, cue.team) == ("turn", "player")
            roster.arrive(ledger, called, winded=not player_has_a_phase)
        case sc.SetTeam() | sc.SetOrders() | sc.Remove():
            for unit in state.units:
                if is_called(unit, effect.who) and ledger.find(unit.id):
                    _command_unit(ledger, effect, unit)
        case sc.SetTiles():
            _change_tiles(ledger, effect)
        case sc.Give():
            _give(ledger, effect, cue)
        case sc.SetFlag():
            if (effect.flag in state.flags) != effect.on:
                flags = tuple(sorted({*state.flags} ^ {effect.flag}))
                ledger.emit(ev.FlagsChanged(flags, effect.flag if effect.on else ""))
        case sc.Finish():
            if state.outcome is None:
                ledger.emit(ev.Ended(Outcome("player" if effect.won else "enemy", effect.reason)))
        case _:
            assert_never(effect)


def _is_silent(state: State, line: sc.Line) -> bool:
    return bool(line.unit) and is_dead(state, line.unit)


def _command_unit(ledger: Ledger, effect: sc.SetTeam | sc.SetOrders | sc.Remove, unit: Unit) -> None:
    match effect:
        case sc.SetTeam():
            roster.change_team(ledger, unit.id, effect.team)
        case sc.SetOrders():
            ledger.emit(ev.OrdersChanged(unit.id, effect.ai, unit.waypoint))
        case sc.Remove():
            roster.remove(ledger, unit.id)


def _change_tiles(ledger: Ledger, effect: sc.SetTiles) -> None:
    ledger.emit(ev.TilesChanged(effect.cells, ledger.state.tables.terrain[effect.terrain]))
    for pos in effect.cells:
        state = ledger.state
        if (door := state.place_at(pos, "door")) is not None and effect.terrain != "door":
            ledger.emit(ev.PlaceChanged("", door, "used"))
        if unit := state.by_pos.get(pos):
            movement = state.kit(unit).job.movement
            if not state.board.passable(pos, movement) and (shore := nearest_free(state, pos, movement)):
                ledger.emit(ev.Warped(unit.id, shore))


def _give(ledger: Ledger, effect: sc.Give, cue: Cue) -> None:
    """To the one named, else the one who set off the trigger, else the lord, else the convoy."""
    state = ledger.state
    named = [unit for unit in state.units if effect.who and is_called(unit, effect.who)]
    involved = [state.by_id.get(unit.id) for unit in (cue.unit, cue.other) if unit and unit.team == "player"]
    lords = (unit for unit in state.units if unit.team == "player" and state.is_lord(unit))
    owner = next(filter(None, (*named, *involved, *lords)), None)
    items = [belongings.new_item(state.tables, name) for name in effect.items]
    if owner and cue.on != "victory":
        belongings.receive(ledger, owner.id, items, effect.gold)
        return
    for item in items:
        belongings.send_to_convoy(ledger, item)
    if effect.gold:
        ledger.emit(ev.GoldChanged(state.gold + effect.gold))
