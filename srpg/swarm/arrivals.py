"""New swarms, and new members."""

from itertools import count

import numpy as np

from srpg.swarm.arrays import NOBODY, Points, confined
from srpg.swarm.events import Arrived, Event
from srpg.swarm.world import PERSONALITIES, Decision, Members, Swarms, World

LED_BANNER = 0
_LED_TOUGHNESS, _HARDENING_TICKS = 2, 3600
_FIRST_CROWD, _CROWDING_TICKS = 6, 900
_SPACING = 21
_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
_DOORSTEP = 40
_PLACES_TRIED = 8


def raise_swarm(world: World, at: complex, size: int, personality: int, *, led: bool = False) -> int:
    """Returns its id."""
    swarm, swarms = Swarms.blank(1), world.swarms
    id_, world.swarms_raised = world.swarms_raised, world.swarms_raised + 1
    swarm.id[0], swarm.personality[0], swarm.goal[0] = id_, personality, at
    swarm.course[0] = world.settings.size * (0.5 + 0.5j) - at
    swarm.course /= max(1, abs(swarm.course[0]))
    if led:
        world.led, swarm.decision[0], swarm.banner[0] = id_, Decision.OBEY, LED_BANNER
    else:
        swarm.banner[0] = next(banner for banner in count(LED_BANNER + 1) if banner not in swarms.banner)
    swarms.extend(swarm)
    enlist(world, len(swarms) - 1, at, size)
    return id_


def enlist(world: World, swarm: int, at: complex, number: int) -> None:
    """They stand like the seeds of a sunflower, which leaves each about the same room."""
    seeds = np.arange(number)
    places = at + _SPACING * np.sqrt(seeds + 0.5) * np.exp(1j * _GOLDEN_ANGLE * seeds)
    hp = _fresh_hp(world, swarm)
    world.members.extend(Members.standing(swarm, confined(places, 0, world.settings.size), hp))
    world.take_stock()


def _fresh_hp(world: World, swarm: int) -> int:
    """A player's members are tough, but the strangers grow tougher, so that every game ends."""
    if world.swarms.id[swarm] == world.led:
        return world.settings.hp * _LED_TOUGHNESS
    return world.settings.hp + (0 if world.led == NOBODY else world.tick // _HARDENING_TICKS)


def raise_stranger(world: World, places: Points) -> None:
    """A swarm of any size and personality, at whichever of the places is furthest from the others."""
    room = np.abs(places[:, None] - world.swarms.centre).min(axis=1, initial=np.inf)
    size = world.dice.integers(world.settings.smallest, world.settings.largest + 1)
    raise_swarm(world, places[room.argmax()], int(size), int(world.dice.integers(len(PERSONALITIES))))


def has_room(world: World) -> bool:
    """A player starts among few swarms, and their number rises to the setting."""
    most = world.settings.swarms
    return len(world.swarms) < (
        most if world.led == NOBODY else min(most, _FIRST_CROWD + world.tick // _CROWDING_TICKS)
    )


def admit(world: World) -> list[Event]:
    """A new swarm enters at an edge, if there are too few and one is due."""
    settings = world.settings
    if world.tick % settings.arrival_ticks or not has_room(world):
        return []
    half = settings.size / 2 - _DOORSTEP
    on_the_east_edge = half + 1j * world.dice.uniform(-half, half, _PLACES_TRIED)
    raise_stranger(world, settings.size * (0.5 + 0.5j) + on_the_east_edge * 1j ** world.dice.integers(4))
    return [Arrived(world.swarms.tag(-1))]


def random_places(world: World, margin: float, number: int = _PLACES_TRIED) -> Points:
    return world.dice.uniform(margin, world.settings.size - margin, 2 * number).view(np.complex128)
