"""Worlds with only the swarms that a test puts there."""

from srpg.swarm.arrivals import raise_swarm
from srpg.swarm.rules import step
from srpg.swarm.settings import Settings
from srpg.swarm.world import PERSONALITIES, Decision, World

STILL = "still"
_NAMES = [each.name for each in PERSONALITIES]


def field(*swarms, seed=1, **settings):
    """Each swarm is a place, a size, and a personality or STILL. Their ids count from 0."""
    world = World(Settings(**{"swarms": 1, "beacons": 0} | settings), seed)
    for at, size, nature in swarms:
        raise_swarm(world, at, size, 0 if nature == STILL else _NAMES.index(nature))
        if nature == STILL:
            world.swarms.decision[-1] = Decision.OBEY
    return world


def run(world, ticks):
    return [event for _ in range(ticks) for event in step(world)]


def size_of(world, id_):
    row = world.swarms.row_of(id_)
    return 0 if row is None else world.swarms.size[row]


def gap(world):
    return abs(world.swarms.centre[0] - world.swarms.centre[1])
