"""Selecting a unit and choosing its move, where every turn of the phase machine starts."""

from dataclasses import dataclass, replace
from functools import cached_property

from srpg.controls.actions import action_menu
from srpg.controls.item_menus import full_bag_menu
from srpg.controls.phase import Marks, Orders, Phase, Refusal, Reply, Stance
from srpg.controls.targeting import Aim
from srpg.grid.shape import Pos
from srpg.tactics import combat, movement
from srpg.tactics import commands as cmd
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


def range_marks(position: Position, unit: Unit, stops: dict[Pos, int], *, acts: bool = True) -> Marks:
    """Where the unit can stand, and beyond that what it can strike or aid."""
    grid, kit = position.board.grid, position.kit(unit)
    standing = grid.bits(map(grid.index, stops))
    strike = aid = 0
    for weapon in kit.weapons.values() if acts else ():
        strike |= grid.spread(standing, *weapon.range)
    for staff in kit.staves.values() if acts else ():
        aid |= grid.spread(standing, *staff.range)
    friends = grid.bits(position.held[unit.team == "enemy"])
    passed = friends & grid.spread(standing) if len(stops) > 1 else 0
    return Marks(stops, grid.positions(strike & ~standing & ~passed), grid.positions(aid & ~standing & ~strike))


def next_phase_marks(position: Position, unit: Unit) -> Marks:
    """The range of a unit that is only being looked at."""
    stays = (unit.ai == "hold" and unit.team != "player") or movement.sleeps_through(position, unit)
    return range_marks(
        position, unit, movement.reachable(position, unit, 0 if stays else movement.full_move(position, unit))
    )


def waiting_units(position: Position) -> list[Unit]:
    return [unit for unit in position.team(position.phase) if unit.can_act or unit.can_move]


@dataclass(frozen=True)
class SelectUnit(Phase):
    position: Position

    def confirm(self, pos: Pos) -> Reply:
        unit = self.position.by_pos.get(pos)
        return _take_up(self.position, unit) if unit in waiting_units(self.position) and unit else self


@dataclass(frozen=True)
class ChooseMove(Phase):
    """The path follows the cursor. Pointing at a foe in reach leads it to a tile from which to strike."""

    plan: Stance
    stops: dict[Pos, int]
    foe: Pos | None = None
    weapon: int = 0

    @classmethod
    def of(cls, stance: Stance) -> "ChooseMove":
        return cls(stance, movement.reachable(stance.position, stance.position.by_id[stance.unit_id]))

    @property
    def stance(self) -> Stance:
        return self.plan

    @property
    def mover(self) -> Unit:
        return self.plan.position.by_id[self.plan.unit_id]

    @cached_property
    def marks(self) -> Marks:
        return range_marks(self.plan.position, self.mover, self.stops, acts=self.mover.can_act)

    @property
    def aim(self) -> Aim | None:
        if self.foe is None:
            return None
        slots = self._slots_against(self.foe)
        name = cmd.references(self.mover.items)[slots[self.weapon % len(slots)]]
        return Aim(self.plan, cmd.Attack(self.plan.at, self.foe, name), len(slots))

    def point(self, pos: Pos) -> "ChooseMove":
        if pos == self.foe:
            return self
        if slots := self._slots_against(pos):
            # Keep the tile that the player has drawn the arrow to, if any weapon reaches from it.
            fitting = (index for index, slot in enumerate(slots) if self.plan.at in self._tiles_for(slot, pos))
            return replace(self, foe=pos, weapon=next(fitting, 0))._facing_foe()
        plan = replace(self.plan, path=self._path_to(pos))
        return self if self.foe is None and plan.path == self.plan.path else replace(self, plan=plan, foe=None)

    def cycle(self, step: int) -> Phase:
        return replace(self, weapon=self.weapon + step)._facing_foe() if self.foe else self

    def confirm(self, pos: Pos) -> Reply:
        here, position = self.point(pos), self.plan.position
        if aim := here.aim:
            return Orders((*here.plan.walk, aim.command), self.mover.id)
        # Under fog a move cannot be tried and taken back, since it shows new ground.
        if pos in self.stops and self.mover.can_act and not (position.is_foggy and here.plan.walk):
            return action_menu(here.plan, _step_back)
        if pos in self.stops:
            return Orders(here.plan.walk or (cmd.Wait(pos),), self.mover.id)
        other = position.by_pos.get(pos)
        if other and other in waiting_units(position):
            return _take_up(position, other)
        return Refusal(f"{self.mover.name} cannot {'reach ' + other.name if other else 'go there'}")

    def cancel(self) -> Phase:
        return SelectUnit(self.plan.position)

    def _slots_against(self, pos: Pos) -> list[int]:
        position, unit = self.plan.position, self.mover
        target = position.by_pos.get(pos)
        if target is None or not target.is_foe_of(unit) or not unit.can_act:
            return []
        return [slot for slot in position.kit(unit).weapons if self._tiles_for(slot, pos)]

    def _tiles_for(self, slot: int, target: Pos) -> list[Pos]:
        position = self.plan.position
        ring = position.board.grid.ring(target, *position.kit(self.mover).weapons[slot].range)
        return [pos for pos in ring if pos in self.stops]

    def _facing_foe(self) -> "ChooseMove":
        """Lead the path to a tile from which the chosen weapon reaches: out of the counter's range, then in cover."""
        position, aim = self.plan.position, self.aim
        assert self.foe is not None and aim is not None
        slots = self._slots_against(self.foe)
        tiles = self._tiles_for(slots[self.weapon % len(slots)], self.foe)
        if self.plan.at in tiles:
            return self
        answer = combat.defender(position, position.by_pos[self.foe]).weapon

        def exposure(pos: Pos) -> tuple[bool, int, int]:
            distance = position.board.grid.distance(pos, aim.command.target)
            countered = answer is not None and answer.range[0] <= distance <= answer.range[1]
            return countered, -position.board.terrain_at(pos).avoid, self.stops[pos]

        return replace(self, plan=replace(self.plan, path=self._cheapest(min(tiles, key=exposure))))

    def _path_to(self, pos: Pos) -> tuple[Pos, ...]:
        position, path = self.plan.position, self.plan.path
        if pos in path:
            return path[: path.index(pos) + 1]
        cost = movement.walk_cost(position, self.mover, (*path, pos))
        if cost is not None and cost <= movement.move_left(position, self.mover):
            return (*path, pos)
        return self._cheapest(pos) if pos in self.stops else path

    def _cheapest(self, pos: Pos) -> tuple[Pos, ...]:
        return tuple(movement.path(self.plan.position, self.mover, pos) or (self.mover.tile,))


def _take_up(position: Position, unit: Unit) -> Phase:
    stance = Stance.in_place(position, unit.id)
    return ChooseMove.of(stance) if unit.can_move else action_menu(stance, _step_back)


def _step_back(stance: Stance) -> Phase:
    return ChooseMove.of(stance) if stance.position.by_id[stance.unit_id].can_move else SelectUnit(stance.position)


def phase_after(position: Position, orders: Orders | None = None) -> Phase:
    """Where the player picks up once the orders have been carried out."""
    unit = position.by_id.get(orders.unit_id) if orders else None
    if position.pending:
        return full_bag_menu(position, unit.id if unit else "")
    if orders and unit and unit in waiting_units(position):
        return orders.resume(position) if orders.resume and unit.can_act else _take_up(position, unit)
    return SelectUnit(position)
