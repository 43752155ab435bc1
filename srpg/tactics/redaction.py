"""Each event as one side may know it."""

from itertools import groupby
from typing import assert_never

from msgspec.structs import replace

from srpg.tactics import events as ev
from srpg.tactics.state import Position, State, as_stranger
from srpg.tactics.unit import Team, side_of


def redact(before: State, event: ev.Event, after: State, team: Team) -> ev.Event | None:
    """None if the side learns nothing, and then its view has not changed either."""
    if isinstance(event, ev.ReservesChanged | ev.TriggerFired | ev.FlagsChanged):
        return None
    if isinstance(event, ev.Struck):
        event = replace(event, draws=0)
    if not before.is_foggy:
        return event
    old, new = before.public(team), after.public(team)
    return _through_fog(event, old, new, after, team) or (None if old == new else ev.FogShifted())


def _through_fog(event: ev.Event, old: Position, new: Position, after: State, team: Team) -> ev.Event | None:
    # Every event is named, so that a new one cannot become public by default.
    match event:
        case ev.Moved():
            return _walk(event, old, after, team)
        case ev.Warped():
            return event if event.unit in old.by_id and event.unit in new.by_id else None
        case ev.Dropped():
            return event if event.unit in old.by_id and event.target in new.by_id else None
        case ev.OrdersChanged():
            unit = new.by_id.get(event.unit)
            return replace(event, waypoint=unit.waypoint) if unit and old != new else None
        case ev.TeamChanged():
            return event if event.unit in old.by_id else None
        case ev.Arrived():
            arrivals = tuple(new.by_id[unit.id] for unit in event.units if unit.id in new.by_id)
            return ev.Arrived(arrivals) if arrivals else None
        case ev.Announced():
            return ev.Announced(new.expected) if new.expected else None
        case ev.Revealed():
            return ev.Revealed(new.revealed) if old != new else None
        case ev.TalksChanged():
            return ev.TalksChanged(new.talks) if old != new else None
        case ev.GoldChanged() | ev.ConvoyChanged() | ev.PendingChanged() | ev.Spoke():
            return None if team == "enemy" else event
        case (
            ev.StageReached() | ev.FightBegan() | ev.Struck() | ev.StaffRaised() | ev.Fell() | ev.HealthChanged()
            | ev.StatusChanged() | ev.BagChanged() | ev.PurseChanged() | ev.ExpGained() | ev.Grew() | ev.Practised()
            | ev.Bonded() | ev.Refreshed() | ev.Rescued() | ev.Talked() | ev.Left() | ev.Ambushed() | ev.TorchChanged()
        ):  # fmt: skip
            named = (getattr(event, part, event.unit) for part in ("unit", "target", "other"))
            return event if all(unit_id in old.by_id for unit_id in named) else None
        case ev.SceneEnded() | ev.PlaceChanged() | ev.TilesChanged() | ev.PhaseBegan() | ev.WaveCalled() | ev.Ended():
            return event  # Whoever fights, casts or changes a place has been revealed.
        case ev.ReservesChanged() | ev.TriggerFired() | ev.FlagsChanged() | ev.Glimpsed() | ev.FogShifted():
            return None
        case _:
            assert_never(event)


def _walk(event: ev.Moved, old: Position, after: State, team: Team) -> ev.Event | None:
    walker = after.by_id[event.unit]
    if side_of(walker.team) == side_of(team):
        return event
    runs = groupby(event.path, lambda pos: old.sees(team, pos))
    stretches = tuple(tuple(tiles) for is_seen, tiles in runs if is_seen)
    if stretches == (event.path,):
        return replace(event, walked=0)
    if not stretches:
        return None
    return ev.Glimpsed(replace(as_stranger(walker, old.by_id), pos=stretches[-1][-1]), stretches)
