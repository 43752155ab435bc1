"""What each swarm makes of what it sees. The most pressing thing in sight decides."""

from typing import NamedTuple

import numpy as np

from srpg.swarm.arrays import Points, Reals, Whole, least_of_each
from srpg.swarm.neighbours import pairs_within
from srpg.swarm.world import PERSONALITIES, Decision, World

# A thing presses as if it were at this share of its distance. In the order of `Decision`.
NEARNESS = np.array([1, 0.6, 1, 0.9, 0.5])
HABIT = 0.7  # the same for whatever agrees with the last decision, so that a swarm does not dither
_THRESHOLDS = np.array([(each.flees_below, each.engages_from) for each in PERSONALITIES])


class Sightings(NamedTuple):
    """One row for each other swarm that a swarm sees."""

    watcher: Whole
    offset: Points
    odds: Reals
    response: Whole  # flee, hover or engage


def look(world: World) -> Sightings:
    swarms = world.swarms
    seen = pairs_within(swarms.centre, swarms.centre, world.settings.sight)
    seen = seen.where(seen.seeker != seen.found)
    strength = np.bincount(world.members.swarm, world.members.hp)
    odds = strength[seen.seeker] / strength[seen.found]
    thresholds_met = (odds[:, None] >= _THRESHOLDS[swarms.personality[seen.seeker]]).sum(axis=1)
    return Sightings(seen.seeker, seen.offset, odds, thresholds_met + Decision.FLEE.value)


def decide(world: World, seen: Sightings) -> None:
    swarms = world.swarms
    fires = pairs_within(swarms.centre, world.beacons, world.settings.sight)
    fires = fires.where(swarms.size[fires.seeker] < world.settings.largest)
    watcher, offset = np.concatenate((seen.watcher, fires.seeker)), np.concatenate((seen.offset, fires.offset))
    response = np.concatenate((seen.response, np.full(len(fires.seeker), Decision.SEEK.value)))
    distance = np.abs(offset) * NEARNESS[response] * np.where(response == swarms.decision[watcher], HABIT, 1)
    is_free = swarms.decision < Decision.GATHER.value
    pressing = least_of_each(watcher, distance, len(swarms))
    pressing = pressing[is_free[watcher[pressing]]]
    rows = watcher[pressing]
    swarms.decision[is_free] = Decision.ROAM
    swarms.decision[rows], swarms.goal[rows] = response[pressing], swarms.centre[rows] + offset[pressing]
