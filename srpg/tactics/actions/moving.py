"""Moving and waiting."""

from srpg.core.errors import IllegalCommand
from srpg.grid.shape import Pos
from srpg.tactics import movement
from srpg.tactics.actions.checks import own_unit, require, require_footing
from srpg.tactics.commands import Move, Wait, spell
from srpg.tactics.events import Ambushed, Moved, OrdersChanged, StageReached
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


def move(position: Position, command: Move) -> Deed:
    unit, goal = own_unit(position, command.at), command.to
    require(unit.can_move, f"{unit.name} has already moved")
    if goal != command.at:
        require_footing(position, unit, goal)
    tiles = [command.at, *command.via, goal] if command.via else movement.path(position, unit, goal)
    cost = None if tiles is None else movement.walk_cost(position, unit, tiles)
    if tiles is None or cost is None:
        raise IllegalCommand(f"there is no {'such ' if command.via else ''}way to {spell(goal)}")
    left = movement.move_left(position, unit)
    require(cost <= left, f"the way to {spell(goal)} costs {cost}, and {unit.name} can move {left}")

    def deed(ledger: Ledger) -> None:
        if position.terms.fog and _is_ambushed(ledger, unit, tiles):
            return
        ledger.emit(Moved(unit.id, tuple(tiles), unit.walked + cost, "moved" if unit.stage == "ready" else "done"))
        if unit.route:
            waypoint = unit.route[unit.waypoint % len(unit.route)]
            is_free = waypoint not in position.by_pos and position.board.passable(
                waypoint, position.kit(unit).job.movement
            )
            if position.board.grid.distance(goal, waypoint) <= (0 if is_free else 1):
                ledger.emit(OrdersChanged(unit.id, unit.ai, unit.waypoint + 1))

    return deed


def _is_ambushed(ledger: Ledger, unit: Unit, tiles: list[Pos]) -> bool:
    """A hidden foe on the way stops the unit and ends its phase. The tile before is free: a friend there would see."""
    state = ledger.state
    for steps, pos in enumerate(tiles):
        if (foe := state.by_pos.get(pos)) and foe.is_foe_of(unit):
            walked = tiles[:steps]
            cost = movement.walk_cost(state, unit, walked) or 0
            ledger.emit(Moved(unit.id, tuple(walked), unit.walked + cost, "done"))
            ledger.emit(Ambushed(unit.id, foe.id))
            return True
    return False


def wait(position: Position, command: Wait) -> Deed:
    unit = own_unit(position, command.at)
    return lambda ledger: ledger.emit(StageReached(unit.id, "done"))
