"""Targets, locks and arrows."""

import numpy as np

from srpg.swarm.arrays import NOBODY, TINY, Whole, least_of_each
from srpg.swarm.events import Destroyed, Event, Struck
from srpg.swarm.neighbours import pairs_within
from srpg.swarm.world import World


def choose_targets(world: World) -> None:
    """A member keeps its target while that is in range. Otherwise it takes the nearest foe that is."""
    members = world.members
    is_lost = np.abs(members.pos[members.target] - members.pos) > world.settings.range
    members.target[is_lost] = NOBODY
    idle = np.flatnonzero(members.target == NOBODY)
    near = pairs_within(members.pos[idle], members.pos, world.settings.range)
    foes = near.where(members.swarm[idle][near.seeker] != members.swarm[near.found])
    nearest = least_of_each(foes.seeker, foes.distance, len(idle))
    members.target[idle[foes.seeker[nearest]]] = foes.found[nearest]


def shoot(world: World) -> list[Event]:
    """A lock grows on a target in range, and fades without one. All that are complete land at once."""
    members, settings = world.members, world.settings
    is_aiming = (members.target != NOBODY) & (np.abs(members.pos[members.target] - members.pos) <= settings.range)
    slowing = (settings.moving_lock - settings.still_lock) / settings.top_speed
    ticks = settings.still_lock + slowing * np.minimum(np.abs(members.velocity[members.target]), settings.top_speed)
    members.lock = np.maximum(0, members.lock + np.where(is_aiming, 1 / ticks, -1 / settings.still_lock))
    shooters = (members.lock > 1 - TINY).nonzero()[0]
    return _land_arrows(world, shooters) if len(shooters) else []


def _land_arrows(world: World, shooters: Whole) -> list[Event]:
    members, swarms = world.members, world.swarms
    members.lock[shooters] = 0
    events: list[Event] = []
    for shooter, victim in zip(shooters, members.target[shooters], strict=True):
        members.hp[victim] -= 1
        if (hp := int(members.hp[victim])) >= 0:
            events.append(Struck(swarms.tag(members.swarm[victim]), complex(members.pos[victim]), hp == 0))
        if hp == 0:
            swarms.kills[members.swarm[shooter]] += 1
            world.kills += 1
    return events + _clear_away_the_fallen(world) if members.hp.min() <= 0 else events


def _clear_away_the_fallen(world: World) -> list[Event]:
    members, swarms = world.members, world.swarms
    new_rows = members.keep(members.hp > 0)
    members.target = new_rows[members.target]
    lives = np.bincount(members.swarm, minlength=len(swarms)) > 0
    events: list[Event] = [Destroyed(swarms.tag(int(row))) for row in np.flatnonzero(~lives)]
    members.swarm = swarms.keep(lives)[members.swarm]
    return events
