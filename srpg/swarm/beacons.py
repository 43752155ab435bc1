"""Beacons: a swarm that stands at one for a while gains members."""

import numpy as np

from srpg.swarm.arrivals import enlist, random_places
from srpg.swarm.events import Event, Gathered
from srpg.swarm.world import Decision, World

REACH = 80
LIGHTING_CHANCE = 0.02  # for each missing beacon, whenever they are tended
_FROM_WALLS = 200


def light(world: World, number: int) -> None:
    world.beacons = np.append(world.beacons, random_places(world, _FROM_WALLS, number))


def tend(world: World) -> list[Event]:
    swarms, settings = world.swarms, world.settings
    if (missing := settings.beacons - len(world.beacons)) > 0:
        light(world, world.dice.binomial(missing, LIGHTING_CHANCE))
    is_willing = (swarms.decision == Decision.SEEK.value) | (swarms.decision == Decision.OBEY.value)
    for row in np.flatnonzero(is_willing & (np.abs(swarms.goal - swarms.centre) < REACH)):
        _claim(world, int(row))
    are_done = (swarms.decision == Decision.GATHER.value) & (swarms.gathered_at <= world.tick)
    return [_finish(world, int(row)) for row in np.flatnonzero(are_done)]


def _claim(world: World, row: int) -> None:
    """The beacon becomes the swarm's goal, and is no longer there for others."""
    swarms = world.swarms
    distances = np.abs(world.beacons - swarms.centre[row])
    if distances.min(initial=REACH) < REACH and swarms.size[row] < world.settings.largest:
        swarms.decision[row], swarms.goal[row] = Decision.GATHER, world.beacons[distances.argmin()]
        swarms.gathered_at[row] = world.tick + world.settings.gather_ticks
        world.beacons = np.delete(world.beacons, distances.argmin())


def _finish(world: World, row: int) -> Gathered:
    swarms, settings = world.swarms, world.settings
    room = max(0, settings.largest - int(swarms.size[row]))
    recruits = min(room, int(world.dice.integers(1, settings.recruits + 1)))
    swarms.decision[row] = Decision.OBEY if swarms.id[row] == world.led else Decision.ROAM
    swarms.beacons_used[row] += 1
    world.beacons_used += 1
    enlist(world, row, swarms.goal[row], recruits)
    return Gathered(swarms.tag(row), complex(swarms.goal[row]), recruits)
