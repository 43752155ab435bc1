"""Units joining and leaving the field: arrivals, departures, deaths and changes of side or orders."""

from collections.abc import Iterable

from msgspec.structs import replace

from srpg.core import limits
from srpg.tactics import belongings
from srpg.tactics import events as ev
from srpg.tactics.ledger import Ledger
from srpg.tactics.movement import nearest_free
from srpg.tactics.unit import Team, Unit


def arrive(ledger: Ledger, units: Iterable[Unit], *, winded: bool) -> None:
    """Bring units on, each at the nearest free tile and under an id of its own."""
    state = ledger.state
    used_ids = {unit.id for unit in (*state.units, *state.fallen, *state.departed)}
    arrivals: list[Unit] = []
    for unit in units:
        # There is only one of a hero, however often it is called.
        if unit.hero and unit.id in used_ids:
            continue
        pos = nearest_free(state, unit.tile, state.tables.jobs[unit.job].movement, (other.tile for other in arrivals))
        if pos is None or len(state.units) + len(arrivals) >= limits.UNITS:
            continue
        unit_id, copies = unit.id, 1
        while unit_id in used_ids:
            copies += 1
            unit_id = f"{unit.id} #{copies}"
        used_ids.add(unit_id)
        sits_out = winded and unit.team == "enemy"
        stage = "done" if sits_out and state.phase == "enemy" else "ready"
        arrivals.append(replace(unit, id=unit_id, pos=pos, winded=sits_out, stage=stage))
    if arrivals:
        ledger.emit(ev.Arrived(tuple(arrivals)))


def fall(ledger: Ledger, unit_id: str, killer_id: str) -> None:
    unit = ledger[unit_id]
    _clear_overflow(ledger, unit_id)
    ledger.emit(ev.Fell(unit_id, killer_id))
    if unit.carrying:
        _set_down(ledger, unit)


def _set_down(ledger: Ledger, carrier: Unit) -> None:
    """Put a passenger on the nearest tile where it can stand."""
    state, passenger = ledger.state, ledger[carrier.carrying]
    pos = nearest_free(state, carrier.tile, state.tables.jobs[passenger.job].movement)
    if pos is None:
        leave(ledger, passenger.id)
    elif ledger.find(carrier.id):
        ledger.emit(ev.Dropped(carrier.id, passenger.id, pos))
    else:
        ledger.emit(ev.Warped(passenger.id, pos))


def _disentangle(ledger: Ledger, unit_id: str) -> None:
    """End any carrying in which the unit has a part."""
    for unit in ledger.state.units:
        if unit.carrying and unit_id in (unit.id, unit.carrying):
            _set_down(ledger, unit)


def _clear_overflow(ledger: Ledger, unit_id: str) -> None:
    pending = ledger.state.pending
    if own := [overflow for overflow in pending if overflow.unit == unit_id]:
        ledger.emit(ev.PendingChanged(tuple(overflow for overflow in pending if overflow.unit != unit_id)))
        for overflow in own:
            belongings.send_to_convoy(ledger, overflow.item)


def leave(ledger: Ledger, unit_id: str) -> None:
    """Walk off the map, with any passenger."""
    for leaver in filter(None, (unit_id, ledger[unit_id].carrying)):
        _clear_overflow(ledger, leaver)
        ledger.emit(ev.Left(leaver))


def remove(ledger: Ledger, unit_id: str) -> None:
    """Take one unit off the map. Its passenger stays."""
    if (unit := ledger[unit_id]).carrying:
        _set_down(ledger, unit)
    leave(ledger, unit_id)


def change_team(ledger: Ledger, unit_id: str, team: Team) -> None:
    if ledger[unit_id].team == team:
        return
    _clear_overflow(ledger, unit_id)
    _disentangle(ledger, unit_id)
    if unit := ledger.find(unit_id):
        ledger.emit(ev.TeamChanged(unit_id, team, tuple(replace(item, drops=False) for item in unit.items)))
        if team == "player":
            ledger.emit(ev.OrdersChanged(unit_id, "charge", 0))
            if unit.gold:
                ledger.emit(ev.PurseChanged(unit_id, 0))
                belongings.receive(ledger, unit_id, (), unit.gold)


def wake_group(ledger: Ledger, member: Unit) -> None:
    """The guards and patrols of a group all charge once one of its members is disturbed."""
    if member.group:
        for unit in ledger.state.units:
            if (unit.group, unit.team) == (member.group, member.team) and unit.ai in ("guard", "patrol"):
                ledger.emit(ev.OrdersChanged(unit.id, "charge", unit.waypoint))
