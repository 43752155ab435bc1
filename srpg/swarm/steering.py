"""Steering by repulsion: threats, walls and turning each lower the scores of some headings, and the best is taken."""

import numpy as np

from srpg.swarm.arrays import TINY, Points, Reals, unit
from srpg.swarm.decisions import Sightings
from srpg.swarm.world import HEADINGS, Decision, World

DIRECTIONS: Points = np.exp(2j * np.pi * np.arange(HEADINGS) / HEADINGS)
THREAT_SIGMA, WALL_SIGMA = 0.8, 0.5
WALL_REACH, WALL_CAP = 150, 1.5
THREAT_CAP = 1.4  # less than a wall's, or a swarm could be pinned in a corner
FADING = 0.8  # the share of its weight that a threat has lost at the edge of sight
TURNING_AT_REST, TURNING_AT_SPEED = 0.1, 0.5
CRUISE = 0.45  # the share of its top speed at which a swarm roams
BRAKING = 0.6  # the share of its acceleration with which it plans to stop
SETTLING = 0.08  # close to its goal, the share of the way that it goes in a tick
WANDER = 0.5  # radians
ORBIT_BAND = 120  # how far from its ring a circling swarm heads straight for it

# These are in the order of `Decision`.
THREAT = np.array([0, 2.0, 0.4, 0])  # the weight of another swarm, by the response to it
PULL = np.array([0.3, 0.3, 1.2, 1.6, 1.6, 0, 0])  # the weight of turning from where the decision leads
RING = np.array([0, 0, 1, 0.7, 0, 0, 0])  # the share of its range at which it circles


def _bells(directions: Points, sigma: float) -> Reals:
    """For each direction, a Gaussian over the headings."""
    apart = np.abs(np.angle(directions)[:, None] - np.angle(DIRECTIONS))
    bells: Reals = np.exp(np.minimum(apart, 2 * np.pi - apart) ** 2 / (-2 * sigma**2))
    return bells


_RAY_BELLS = _bells(DIRECTIONS, WALL_SIGMA)


def steer(world: World, seen: Sightings) -> None:
    swarms, settings = world.swarms, world.settings
    turning = TURNING_AT_REST + TURNING_AT_SPEED * np.abs(swarms.velocity) / settings.top_speed
    swarms.scores = -(
        _threats(world, seen)
        + walls(swarms.centre, settings.size)
        + _straying(swarms.velocity, turning)
        + _straying(_wishes(world), PULL[swarms.decision])
    )
    to_goal = swarms.goal - swarms.centre
    is_bound = swarms.decision >= Decision.GATHER.value
    heading = np.where(is_bound, unit(to_goal), DIRECTIONS[swarms.scores.argmax(axis=1)])
    pace = world.top_speeds() * np.where(swarms.decision == Decision.ROAM.value, CRUISE, 1)
    arriving = np.minimum(np.sqrt(2 * BRAKING * settings.acceleration * np.abs(to_goal)), SETTLING * np.abs(to_goal))
    swarms.course = heading * np.where(swarms.decision >= Decision.SEEK.value, np.minimum(pace, arriving), pace)


def walls(centres: Points, size: int) -> Reals:
    """A ray goes out along each heading, and weighs the more the sooner it meets a wall."""

    def ray_lengths(at: Reals, along: Reals) -> Reals:
        return np.where(along > TINY, size - at[:, None], at[:, None] + 1) / (np.abs(along) + TINY)

    lengths = np.minimum(ray_lengths(centres.real, DIRECTIONS.real), ray_lengths(centres.imag, DIRECTIONS.imag))
    # einsum, unlike a matrix product, starts no threads and adds in the same order on any number of cores.
    return _capped(np.einsum("sr,rh->sh", np.maximum(0, 1 - lengths / WALL_REACH), _RAY_BELLS), WALL_CAP)


def _threats(world: World, seen: Sightings) -> Reals:
    nearness = 1 - FADING * np.abs(seen.offset) / world.settings.sight
    weights = THREAT[seen.response] * np.minimum(2, seen.odds**-0.5) * nearness
    summed = np.zeros((len(world.swarms), HEADINGS))
    np.add.at(summed, seen.watcher, weights[:, None] * _bells(seen.offset, THREAT_SIGMA))
    return _capped(summed, THREAT_CAP)


def _wishes(world: World) -> Points:
    """Where each decision leads: on with a wobble, away, round the foe, or to the beacon."""
    swarms = world.swarms
    to_goal, ring = swarms.goal - swarms.centre, RING[swarms.decision] * world.settings.range
    inward = np.clip((np.abs(to_goal) - ring) / ORBIT_BAND, -1, 1)
    sideways = np.where((swarms.velocity * to_goal.conj()).imag < 0, -1j, 1j)
    wishes = to_goal * np.where(ring > 0, inward + sideways * (1 - np.abs(inward)), 1)
    wishes[swarms.decision == Decision.FLEE.value] *= -1
    wobble = np.exp(1j * world.dice.uniform(-WANDER, WANDER, len(swarms)))
    return np.where(swarms.decision == Decision.ROAM.value, swarms.course * wobble, wishes)


def _straying(wanted: Points, weights: Reals) -> Reals:
    """Nothing for the wanted direction, and the whole weight for its opposite."""
    costs: Reals = weights[:, None] / 2 * (1 - (unit(wanted).conj()[:, None] * DIRECTIONS).real)
    return costs


def _capped(sources: Reals, cap: float) -> Reals:
    rescaled: Reals = sources * (cap / np.maximum(cap, sources.max(axis=1, keepdims=True)))
    return rescaled
