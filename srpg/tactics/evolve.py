"""The only place where a state changes. It knows no rules, so recorded events play back under any later ones."""

from typing import TypeVar, assert_never

from msgspec.structs import replace

from srpg.tactics import events as ev
from srpg.tactics.state import Position, State
from srpg.tactics.unit import Unit

P = TypeVar("P", bound=Position)


def evolve(state: State, event: ev.Event) -> State:
    match event:
        case ev.StageReached():
            return with_unit(state, event.unit, stage=event.stage)
        case ev.Moved():
            return with_unit(state, event.unit, pos=event.path[-1], walked=event.walked, stage=event.stage)
        case ev.Struck():
            state = with_unit(with_unit(state, event.unit, hp=event.hp), event.target, hp=event.target_hp)
            return replace(state, draws=event.draws)
        case ev.BagChanged():
            return with_unit(state, event.unit, items=event.items)
        case ev.FightBegan() | ev.SceneEnded() | ev.StaffRaised() | ev.Talked() | ev.Spoke():
            return state
        case ev.Practised():
            return with_unit(state, event.unit, ranks=event.ranks)
        case ev.ExpGained():
            return with_unit(state, event.unit, exp=event.exp)
        case ev.Bonded():
            return _bond(_bond(state, event.unit, event.other, event.points), event.other, event.unit, event.points)
        case ev.Fell():
            return replace(state, units=_without(state, event.unit), fallen=(*state.fallen, state.by_id[event.unit]))
        case ev.Left():
            departed = (*state.departed, state.by_id[event.unit])
            return replace(state, units=_without(state, event.unit), departed=departed)
        case ev.PhaseBegan():
            return _begin_phase(state, event)
        case ev.HealthChanged():
            return with_unit(state, event.unit, hp=event.hp)
        case ev.StatusChanged():
            return with_unit(state, event.unit, poison=event.poison, sleep=event.sleep)
        case ev.Grew():
            grown = ("job", "level", "exp", "hp", "stats", "skills", "ranks")
            return with_unit(state, event.unit, **{name: getattr(event, name) for name in grown})
        case ev.Warped():
            return with_unit(state, event.unit, pos=event.pos)
        case ev.PurseChanged():
            return with_unit(state, event.unit, gold=event.gold)
        case ev.Refreshed():
            return with_unit(state, event.target, stage="ready", walked=0)
        case ev.Rescued():
            return with_unit(with_unit(state, event.unit, carrying=event.target), event.target, pos=None)
        case ev.Dropped():
            return with_unit(with_unit(state, event.unit, carrying=""), event.target, pos=event.pos, stage="done")
        case ev.TeamChanged():
            state = replace(state, foes_appeared=state.foes_appeared or event.team == "enemy")
            return with_unit(state, event.unit, team=event.team, items=event.items, talk=(), boss=False, winded=False)
        case ev.OrdersChanged():
            return with_unit(state, event.unit, ai=event.ai, waypoint=event.waypoint)
        case ev.PlaceChanged():
            places = list(state.places)
            places[event.place] = replace(places[event.place], state=event.state)
            return replace(state, places=tuple(places))
        case ev.TilesChanged():
            return replace(state, board=state.board.with_terrain(event.cells, event.terrain))
        case ev.Arrived():
            foes_appeared = state.foes_appeared or any(unit.team == "enemy" for unit in event.units)
            return replace(state, units=state.units + event.units, foes_appeared=foes_appeared)
        case ev.Announced():
            return replace(state, expected=event.expected)
        case ev.ReservesChanged():
            return replace(state, reserves=event.reserves)
        case ev.GoldChanged():
            return replace(state, gold=event.gold)
        case ev.ConvoyChanged():
            return replace(state, convoy=event.convoy)
        case ev.PendingChanged():
            return replace(state, pending=event.pending)
        case ev.TalksChanged():
            return replace(state, talks=event.talks)
        case ev.TriggerFired():
            return replace(state, fired=(*state.fired, event.trigger))
        case ev.FlagsChanged():
            return replace(state, flags=event.flags)
        case ev.Ended():
            return replace(state, outcome=event.outcome)
        case ev.WaveCalled():
            return replace(state, wave=event.wave, wave_called=state.turn)
        case ev.Revealed():
            return replace(state, revealed=event.revealed)
        case ev.TorchChanged():
            return with_unit(state, event.unit, torch=event.torch)
        case ev.Ambushed() | ev.Glimpsed() | ev.FogShifted():
            return state
        case _:
            assert_never(event)


def with_unit(position: P, unit_id: str, **changes: object) -> P:
    """A copy in which one unit differs. Agents and previews use it to suppose a move."""
    units = list(position.units)
    for index, unit in enumerate(units):
        if unit.id == unit_id:
            units[index] = replace(unit, **changes)
            return replace(position, units=tuple(units))
    raise KeyError(unit_id)


def _without(state: State, unit_id: str) -> tuple[Unit, ...]:
    others = (unit for unit in state.units if unit.id != unit_id)
    return tuple(replace(unit, carrying="") if unit.carrying == unit_id else unit for unit in others)


def _bond(state: State, unit_id: str, other_id: str, points: int) -> State:
    bonds = dict(next(unit.bonds for unit in state.units if unit.id == unit_id)) | {other_id: points}
    return with_unit(state, unit_id, bonds=tuple(sorted(bonds.items())))


def _begin_phase(state: State, event: ev.PhaseBegan) -> State:
    new_turn = event.turn != state.turn
    units = tuple(
        replace(unit, stage="ready", walked=0, winded=unit.winded and not new_turn)
        if unit.stage != "ready" or unit.winded
        else unit
        for unit in state.units
    )
    return replace(state, units=units, turn=event.turn, phase=event.phase, expected=() if new_turn else state.expected)
