"""Swarm's rules as plain Python loops, with no numpy and no grid: the baseline, and a check on the arrays.

Arrivals and beacons' use are left out. They are rare, and leaving them out favours the baseline.
"""

from cmath import exp as turned
from cmath import phase
from dataclasses import dataclass
from math import exp, pi, sqrt

from srpg.swarm import decisions, flocking, steering
from srpg.swarm.arrays import NOBODY, TINY
from srpg.swarm.rules import THINK_EVERY
from srpg.swarm.world import PERSONALITIES, Decision, Personality, World

DIRECTIONS: list[complex] = steering.DIRECTIONS.tolist()
BEARINGS = [phase(each) for each in DIRECTIONS]
NEARNESS, THREAT, PULL, RING = (
    table.tolist() for table in (decisions.NEARNESS, steering.THREAT, steering.PULL, steering.RING)
)


@dataclass(eq=False, slots=True)
class Swarm:
    personality: Personality
    decision: int
    goal: complex
    course: complex
    centre: complex = 0j
    velocity: complex = 0j
    size: int = 0
    strength: int = 0
    top_speed: float = 0


@dataclass(eq=False, slots=True)
class Member:
    swarm: Swarm
    pos: complex
    velocity: complex
    hp: int
    lock: float
    target: "Member | None" = None


class PlainWorld:
    """A copy of a world, which takes over its dice."""

    def __init__(self, world: World) -> None:
        self.settings, self.dice, self.tick, self.beacons = (
            world.settings,
            world.dice,
            world.tick,
            world.beacons.tolist(),
        )
        swarms, members = world.swarms, world.members
        columns = (each.tolist() for each in (swarms.personality, swarms.decision, swarms.goal, swarms.course))
        self.swarms = [Swarm(PERSONALITIES[nature], *rest) for nature, *rest in zip(*columns, strict=True)]
        columns = (each.tolist() for each in (members.swarm, members.pos, members.velocity, members.hp, members.lock))
        self.members = [Member(self.swarms[row], *rest) for row, *rest in zip(*columns, strict=True)]
        for member, row in zip(self.members, members.target, strict=True):
            member.target = None if row == NOBODY else self.members[row]
        self._take_stock()

    def step(self) -> None:
        if self.tick % THINK_EVERY == 0:
            for swarm in self.swarms:
                self._think(swarm)
            for member in self.members:
                self._choose_target(member)
        for member, pos in zip(self.members, [self._moved(member) for member in self.members], strict=True):
            member.pos, member.velocity = pos, pos - member.pos
        for member in self.members:
            self._shoot(member)
        self.members = [member for member in self.members if member.hp > 0]
        self._take_stock()
        self.tick += 1

    def _take_stock(self) -> None:
        bands: dict[Swarm, list[Member]] = {swarm: [] for swarm in self.swarms}
        for member in self.members:
            bands[member.swarm].append(member)
            if member.target and member.target.hp <= 0:
                member.target = None
        self.swarms = [swarm for swarm in self.swarms if bands[swarm]]
        for swarm in self.swarms:
            band = bands[swarm]
            swarm.size, swarm.strength = len(band), sum(member.hp for member in band)
            swarm.centre = sum(member.pos for member in band) / len(band)
            swarm.velocity = sum(member.velocity for member in band) / len(band)
            swarm.top_speed = self.settings.top_speed * (1 - (len(band) - 1) / (self.settings.largest - 1) / 2)

    def _think(self, swarm: Swarm) -> None:
        settings, threats, options = self.settings, [0.0] * len(BEARINGS), []
        for other in self.swarms:
            if other is not swarm and abs(offset := other.centre - swarm.centre) <= settings.sight:
                odds, nature = swarm.strength / other.strength, swarm.personality
                response = Decision.FLEE + (odds >= nature.flees_below) + (odds >= nature.engages_from)
                options.append((response, other.centre))
                weight = THREAT[response] * min(2, odds**-0.5) * (1 - steering.FADING * abs(offset) / settings.sight)
                _add_bell(threats, phase(offset), weight, steering.THREAT_SIGMA)
        if swarm.size < settings.largest:
            options += [(Decision.SEEK, at) for at in self.beacons if abs(at - swarm.centre) <= settings.sight]

        def distance(option: tuple[int, complex]) -> float:
            habit = decisions.HABIT if option[0] == swarm.decision else 1
            return abs(option[1] - swarm.centre) * NEARNESS[option[0]] * habit

        if swarm.decision < Decision.GATHER:
            swarm.decision, swarm.goal = min(options, key=distance, default=(Decision.ROAM, swarm.goal))
        self._steer(swarm, _capped(threats, steering.THREAT_CAP))

    def _steer(self, swarm: Swarm, threats: list[float]) -> None:
        settings, to_goal = self.settings, swarm.goal - swarm.centre
        turning = steering.TURNING_AT_REST + steering.TURNING_AT_SPEED * abs(swarm.velocity) / settings.top_speed
        habit, wish = _unit(swarm.velocity).conjugate(), _unit(self._wish(swarm)).conjugate()
        costs = [
            threat + wall + turning / 2 * (1 - (habit * way).real) + PULL[swarm.decision] / 2 * (1 - (wish * way).real)
            for way, threat, wall in zip(DIRECTIONS, threats, self._walls(swarm.centre), strict=True)
        ]
        heading = _unit(to_goal) if swarm.decision >= Decision.GATHER else DIRECTIONS[costs.index(min(costs))]
        pace = swarm.top_speed * (steering.CRUISE if swarm.decision == Decision.ROAM else 1)
        if swarm.decision >= Decision.SEEK:
            stopping = sqrt(2 * steering.BRAKING * settings.acceleration * abs(to_goal))
            pace = min(pace, stopping, steering.SETTLING * abs(to_goal))
        swarm.course = heading * pace

    def _wish(self, swarm: Swarm) -> complex:
        to_goal, wobble = swarm.goal - swarm.centre, self.dice.uniform(-steering.WANDER, steering.WANDER)
        if ring := RING[swarm.decision] * self.settings.range:
            inward = max(-1, min(1, (abs(to_goal) - ring) / steering.ORBIT_BAND))
            sideways = -1j if (swarm.velocity * to_goal.conjugate()).imag < 0 else 1j
            return to_goal * (inward + sideways * (1 - abs(inward)))
        if swarm.decision == Decision.ROAM:
            return swarm.course * turned(1j * wobble)
        return -to_goal if swarm.decision == Decision.FLEE else to_goal

    def _walls(self, centre: complex) -> list[float]:
        costs = [0.0] * len(BEARINGS)
        for way, bearing in zip(DIRECTIONS, BEARINGS, strict=True):
            length = min(
                (self.settings.size - at if along > TINY else at + 1) / (abs(along) + TINY)
                for at, along in ((centre.real, way.real), (centre.imag, way.imag))
            )
            _add_bell(costs, bearing, max(0, 1 - length / steering.WALL_REACH), steering.WALL_SIGMA)
        return _capped(costs, steering.WALL_CAP)

    def _choose_target(self, member: Member) -> None:
        if not self._is_aiming(member):
            foes = (other for other in self.members if other.swarm is not member.swarm)
            nearest = min(foes, key=lambda foe: abs(foe.pos - member.pos), default=member)
            is_in_range = nearest is not member and abs(nearest.pos - member.pos) <= self.settings.range
            member.target = nearest if is_in_range else None

    def _is_aiming(self, member: Member) -> bool:
        return member.target is not None and abs(member.target.pos - member.pos) <= self.settings.range

    def _moved(self, member: Member) -> complex:
        swarm, pos, room, size = member.swarm, member.pos, flocking.ELBOW_ROOM, self.settings.size
        change = swarm.course - member.velocity + flocking.COHESION * (swarm.centre - pos)
        change += flocking.ALIGNMENT * (swarm.velocity - member.velocity)
        for other in self.members:
            if (distance := abs(other.pos - pos)) <= room:
                change -= flocking.SEPARATION * (other.pos - pos) * (1 / (distance + TINY) - 1 / room)
        velocity = member.velocity + _limited(flocking.RESPONSE * change, self.settings.acceleration)
        pos += _limited(velocity, swarm.top_speed)
        return complex(min(max(pos.real, 0), size), min(max(pos.imag, 0), size))

    def _shoot(self, member: Member) -> None:
        settings = self.settings
        if member.target and self._is_aiming(member):
            haste = min(1, abs(member.target.velocity) / settings.top_speed)
            member.lock += 1 / (settings.still_lock + (settings.moving_lock - settings.still_lock) * haste)
            if member.lock > 1 - TINY:
                member.lock, member.target.hp = 0, member.target.hp - 1
        else:
            member.lock = max(0, member.lock - 1 / settings.still_lock)


def _add_bell(costs: list[float], bearing: float, weight: float, sigma: float) -> None:
    for index, heading in enumerate(BEARINGS) if weight else ():
        apart = abs(heading - bearing)
        costs[index] += weight * exp(min(apart, 2 * pi - apart) ** 2 / (-2 * sigma**2))


def _capped(costs: list[float], cap: float) -> list[float]:
    share = cap / max(cap, *costs)
    return [cost * share for cost in costs]


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) + TINY)


def _limited(vector: complex, longest: float) -> complex:
    return vector * min(1, longest / (abs(vector) + TINY))
