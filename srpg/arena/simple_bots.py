"""The built-in bots that steer by a rule of thumb."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator

from srpg.arena.state import CHOICES, DIRECTIONS, STEPS, Direction, Fighter, Order, View, step_from
from srpg.grid.shape import Pos

Vector = tuple[float, float]


class Gladiator(ABC):
    """An agent that is quick enough to answer in one slice."""

    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    @abstractmethod
    def choose(self, view: View) -> Order: ...

    def think(self, view: View) -> Iterator[Order]:
        yield self.choose(view)


class Random(Gladiator):
    def choose(self, view: View) -> Order:
        return self._dice.choice((Order.MOVE,) * 5 + CHOICES)


class Driver(Gladiator):
    """Shoots whoever is in its line, and otherwise only steers."""

    def choose(self, view: View) -> Order:
        me = view.me
        if me.ammo and any(me.aims_at(enemy.pos) for enemy in view.enemies):
            return Order.SHOOT
        direction = self._steer(view, me)
        return Order.MOVE if direction == me.direction else Order(direction)

    @abstractmethod
    def _steer(self, view: View, me: Fighter) -> Direction: ...


class Curvy(Driver):
    """Holds a wheel that drifts, and so drives in loops and curves."""

    _heading = _wheel = 0.0

    def _steer(self, view: View, me: Fighter) -> Direction:
        self._wheel = max(-0.5, min(0.5, self._wheel + self._dice.uniform(-0.15, 0.15)))
        self._heading += self._wheel
        while _is_walled(view, me, direction := _nearest((math.cos(self._heading), math.sin(self._heading)))):
            self._heading += math.copysign(math.pi / 4, self._wheel)
        return direction


class Bouncer(Driver):
    """Goes straight until a wall throws it back. A step aside after each bounce makes it sweep the floor."""

    _rebound: Direction | None = None
    _bounced_at: Pos | None = None

    def _steer(self, view: View, me: Fighter) -> Direction:
        if self._rebound and me.pos != self._bounced_at:
            direction, self._rebound = self._rebound, None
            return direction
        if not _is_walled(view, me, me.direction):
            return me.direction
        facing = DIRECTIONS.index(me.direction)
        self._rebound, self._bounced_at = DIRECTIONS[facing - 2], me.pos
        return self._dice.choice([side for side in DIRECTIONS[1 - facing % 2 :: 2] if not _is_walled(view, me, side)])


class Pursuer(Driver):
    """A PID controller on the offset to its quarry: the nearest pickup, or the nearest foe once it is armed."""

    _GAINS = 1.0, 0.1, 0.6
    _LEAK = 0.8
    _error: Vector = 0.0, 0.0
    _sum: Vector = 0.0, 0.0

    def _steer(self, view: View, me: Fighter) -> Direction:
        foes = [enemy.pos for enemy in view.enemies]
        quarry = min(foes if me.ammo else view.pickups, key=me.distance_to, default=(view.size // 2,) * 2)
        error = _blend((1, quarry), (-1, me.pos))
        change = _blend((1, error), (-1, self._error))
        # A jump means a new quarry, to which the past says nothing.
        if abs(change[0]) + abs(change[1]) > 2:
            self._sum = change = 0.0, 0.0
        self._error, self._sum = error, _blend((self._LEAK, self._sum), (1, error))
        if 0 in error:
            return me.direction_to(quarry)
        return _nearest(_blend(*zip(self._GAINS, (error, self._sum, change), strict=True), (4, STEPS[me.direction])))


class Swarmer(Driver):
    """Flocks: towards the crowd, away from whoever is too near, along with the rest, and to the nearest pickup."""

    def _steer(self, view: View, me: Fighter) -> Direction:
        others = view.enemies
        urges: list[tuple[float, Vector]] = [(0.8, STEPS[me.direction])]
        for other in others:
            pull = -2.0 if me.distance_to(other.pos) <= 2 else 1 / len(others)
            urges += (pull, _bearing(me, other.pos)), (0.4 / len(others), STEPS[other.direction])
        if view.pickups:
            urges.append((0.5 if me.ammo else 4.0, _bearing(me, min(view.pickups, key=me.distance_to))))
        east, south = _blend(*urges)
        ways = [direction for direction in DIRECTIONS if not _is_walled(view, me, direction)]
        return max(ways, key=lambda way: STEPS[way][0] * east + STEPS[way][1] * south)


def _is_walled(view: View, me: Fighter, direction: Direction) -> bool:
    return step_from(me.pos, direction, view.size) == me.pos


def _bearing(me: Fighter, pos: Pos) -> Vector:
    length = math.dist(me.pos, pos) or 1.0
    return _blend((1 / length, pos), (-1 / length, me.pos))


def _blend(*parts: tuple[float, Vector]) -> Vector:
    return sum(weight * x for weight, (x, _) in parts), sum(weight * y for weight, (_, y) in parts)


def _nearest(vector: Vector) -> Direction:
    return max(DIRECTIONS, key=lambda way: STEPS[way][0] * vector[0] + STEPS[way][1] * vector[1])
