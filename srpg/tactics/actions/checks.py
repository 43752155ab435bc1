"""The checks that many commands share. Each returns what it found, or says why not."""

from collections.abc import Sequence

from srpg.core.errors import IllegalCommand, printable
from srpg.core.names import canonical
from srpg.grid.shape import Pos
from srpg.tactics.commands import references, spell
from srpg.tactics.events import StageReached
from srpg.tactics.ledger import Ledger
from srpg.tactics.movement import full_move
from srpg.tactics.state import Position
from srpg.tactics.unit import BAG_SIZE, Item, Unit


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalCommand(printable(otherwise))


def forbid(reason: str) -> None:
    require(not reason, reason)


def unit_at(position: Position, pos: Pos) -> Unit:
    unit = position.by_pos.get(pos)
    if unit is None:
        off_map = pos not in position.board.grid
        raise IllegalCommand(f"{spell(pos)} is off the map" if off_map else f"nobody stands at {spell(pos)}")
    return unit


def own_unit(position: Position, pos: Pos) -> Unit:
    """A unit of the side whose phase it is, which has not finished."""
    unit = unit_at(position, pos)
    require(unit.team == position.phase, f"it is the {position.phase} phase, and {unit.name} is not on that team")
    require(not unit.sleep, f"{unit.name} is asleep")
    require(unit.stage != "done", f"{unit.name} has finished for this phase")
    return unit


def actor(position: Position, pos: Pos) -> Unit:
    unit = own_unit(position, pos)
    require(unit.can_act, f"{unit.name} has already acted")
    return unit


def neighbour(position: Position, unit: Unit, pos: Pos) -> Unit:
    other = unit_at(position, pos)
    require(position.board.grid.distance(unit.tile, pos) == 1, f"{other.name} is not next to {unit.name}")
    return other


def slot_of(items: Sequence[Item], reference: str, owner: str) -> int:
    names = references(items)
    if reference not in names:
        reference = canonical(reference)
        require(reference in names, f"{owner} has no {reference}, only: {', '.join(names) or 'nothing'}")
    return names.index(reference)


def require_room(unit: Unit) -> None:
    require(len(unit.items) < BAG_SIZE, f"{unit.name} already carries {BAG_SIZE} items")


def require_footing(position: Position, unit: Unit, pos: Pos) -> None:
    require(pos in position.board.grid, f"{spell(pos)} is off the map")
    require(pos not in position.by_pos, f"{spell(pos)} is taken")
    passable = position.board.passable(pos, position.kit(unit).job.movement)
    require(passable, f"{unit.name} cannot stand on the {position.board.terrain_at(pos).name} at {spell(pos)}")


def finish(ledger: Ledger, unit_id: str, *, may_canter: bool = True) -> None:
    """End a unit's action. After anything but a fight or a staff, a rider may use the rest of its move."""
    if unit := ledger.find(unit_id):
        state = ledger.state
        canters = may_canter and "canter" in state.kit(unit).abilities and unit.walked < full_move(state, unit)
        ledger.emit(StageReached(unit_id, "cantering" if canters else "done"))


def settle(ledger: Ledger, unit_id: str) -> None:
    """Trading and shopping leave a unit its action, but not its move."""
    if ledger[unit_id].stage == "ready":
        ledger.emit(StageReached(unit_id, "moved"))
