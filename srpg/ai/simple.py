"""The agents against which levels are measured: one does nothing, one anything, and one walks straight in."""

import random

from srpg.ai.orders import Sliced, Thinker, unfinished
from srpg.ai.routes import route_to
from srpg.ai.scouting import Scout
from srpg.grid.shape import Pos
from srpg.tactics.commands import Attack, Command, End, Escape, Move, Seize, Wait
from srpg.tactics.legal import actions_of
from srpg.tactics.movement import costs_for, reachable
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


class Idle(Thinker):
    def _decide(self, position: Position) -> Sliced[Command]:
        yield
        return End()


class Random(Thinker):
    """Moves each unit to any tile, then picks any kind of action, and any action of that kind."""

    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    def _decide(self, position: Position) -> Sliced[Command]:
        units = unfinished(position)
        if not units:
            return End()
        yield
        unit = next((unit for unit in units if unit.stage != "ready"), None) or self._dice.choice(units)
        if unit.can_move and (goal := self._dice.choice(list(reachable(position, unit)))) != unit.pos:
            return Move(unit.tile, goal)
        by_kind: dict[type, list[Command]] = {}
        for action in actions_of(position, unit):
            by_kind.setdefault(type(action), []).append(action)
        return self._dice.choice(self._dice.choice(list(by_kind.values())))


class Chaser(Thinker):
    """Walks at the nearest foe and strikes it, whatever the odds. It sees to the objective when no foe is left."""

    def __init__(self) -> None:
        self._scout = Scout()

    def _decide(self, position: Position) -> Sliced[Command]:
        units = unfinished(position)
        if not units:
            return End()
        unit = units[0]
        at, grid = unit.tile, position.board.grid
        if unit.can_act:
            for command in (Seize(at), Escape(at)) if position.places and unit.team == "player" else ():
                if not refusal(position, command):
                    return command
            if target := _target_from(position, unit, at):
                return Attack(at, target)
        if unit.stage != "ready":
            return Wait(at)
        tiles = reachable(position, unit)
        goal = next((tile for tile in tiles if _target_from(position, unit, tile)), None)
        if goal is None:
            unexplored = self._scout.unexplored(position)
            route = route_to(grid, costs_for(position, unit), _goals(position, unit) or unexplored)
            yield from route.reaches(grid.index(at))
            goal = min(tiles, key=lambda tile: route.left[grid.index(tile)])
        return Wait(at) if goal == at else Move(at, goal)


def _target_from(position: Position, unit: Unit, tile: Pos) -> Pos | None:
    for span in position.kit(unit).ranges:
        for pos in position.board.grid.ring(tile, *span):
            if (other := position.by_pos.get(pos)) and other.is_foe_of(unit):
                return pos
    return None


def _goals(position: Position, unit: Unit) -> tuple[int, ...]:
    if foes := position.held[unit.team != "enemy"]:
        return tuple(sorted(foes))
    marked = position.cells_of("seize") + position.cells_of("escape") if position.is_lord(unit) else []
    return tuple(map(position.board.grid.index, marked))
