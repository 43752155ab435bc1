"""The built-in bots that look ahead: one breadth first, and one depth first."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from srpg.arena.simple_bots import Gladiator
from srpg.arena.state import DIRECTIONS, Direction, Fighter, Order, View, is_ahead, step_from
from srpg.grid.shape import Pos

Stance = tuple[Pos, Direction]


@cache
def _next_stances(stance: Stance, size: int) -> list[tuple[Order, Stance]]:
    pos, facing = stance
    turns = [(Order(way), (pos, way)) for way in DIRECTIONS if way != facing]
    return [(Order.MOVE, (step_from(pos, facing, size), facing)), *turns]


def first_order_towards(start: Stance, size: int, is_goal: Callable[[Stance], bool]) -> Order:
    """How the quickest way to a goal begins. Turning takes a turn, so the search is over stances, not tiles."""
    queue, seen = deque(_next_stances(start, size)), {start}
    while queue:
        first, stance = queue.popleft()
        if stance not in seen:
            if is_goal(stance):
                return first
            seen.add(stance)
            queue.extend((first, following) for _, following in _next_stances(stance, size))
    return Order.WAIT


class Hunter(Gladiator):
    """Takes the quickest way to ammunition, and with enough of it to a tile from which it can shoot."""

    _ENOUGH = 2

    def choose(self, view: View) -> Order:
        me, foes = view.me, [enemy.pos for enemy in view.enemies]
        if me.ammo and any(map(me.aims_at, foes)):
            return Order.SHOOT

        def is_goal(stance: Stance) -> bool:
            if me.ammo < self._ENOUGH and stance[0] in view.pickups:
                return True
            return me.ammo > 0 and any(is_ahead(*stance, foe) for foe in foes)

        return first_order_towards((me.pos, me.direction), view.size, is_goal)


class Dodger(Hunter):
    """Hunts, but tries each order a few turns deep first, and takes the one that armed foes could punish least."""

    _DEPTH = 3
    # By turns from now. A foe may well not do its worst, and a distant threat can still be answered.
    _DREAD = 100.0, 100.0, 12.0, 2.0
    _PLAN_BONUS = 5.0

    def choose(self, view: View) -> Order:
        me, plan = view.me, super().choose(view)
        armed = [enemy for enemy in view.enemies if enemy.ammo]
        if plan is Order.SHOOT or not armed:
            return plan
        fire = [set[Pos]() for _ in self._DREAD]
        for enemy in armed:
            for tiles, covered in zip(fire, _lines_of_fire(enemy, view.size), strict=False):
                tiles |= covered

        @cache
        def risk(stance: Stance, turn: int) -> float:
            here = self._DREAD[turn] * (stance[0] in fire[turn])
            if turn == self._DEPTH:
                return here
            return here + min(risk(following, turn + 1) for _, following in _next_stances(stance, view.size))

        def cost(option: tuple[Order, Stance]) -> float:
            order, stance = option
            draws_first = me.ammo and any(is_ahead(*stance, enemy.pos) for enemy in armed)
            return (
                risk(stance, 1) * (0.3 if draws_first else 1) - self._PLAN_BONUS * (order is plan) + self._dice.random()
            )

        now = me.pos, me.direction
        return min([*_next_stances(now, view.size), (Order.WAIT, now)], key=cost)[0]


def _lines_of_fire(enemy: Fighter, size: int) -> Iterator[set[Pos]]:
    """The tiles that it could shoot now, after one more order, after two, and so on."""
    stances = {(enemy.pos, enemy.direction)}
    while True:
        yield {pos for stance in stances for pos in _ray(stance, size)}
        stances |= {following for stance in stances for _, following in _next_stances(stance, size)}


@cache
def _ray(stance: Stance, size: int) -> list[Pos]:
    pos, facing = stance
    ahead = step_from(pos, facing, size)
    return [] if ahead == pos else [ahead, *_ray((ahead, facing), size)]
