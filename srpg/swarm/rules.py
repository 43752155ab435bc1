"""A new world, and one tick of it."""

from srpg.swarm import arrivals, beacons, combat, decisions, flocking, steering
from srpg.swarm.events import Event
from srpg.swarm.settings import Settings
from srpg.swarm.world import World

THINK_EVERY = 6  # ticks; members move and aim in every one
_LED_SIZE, _LED_PERSONALITY = 14, 2
_FROM_WALLS = 100


def new_world(settings: Settings, seed: int, *, led: bool = False) -> World:
    """With `led`, the swarm in the middle is a player's. Raises SrpgError if a setting is impossible."""
    world = World(settings, seed)
    if led:
        middle = settings.size * (0.5 + 0.5j)
        arrivals.raise_swarm(world, middle, min(_LED_SIZE, settings.largest), _LED_PERSONALITY, led=True)
    while arrivals.has_room(world):
        arrivals.raise_stranger(world, arrivals.random_places(world, _FROM_WALLS))
    beacons.light(world, settings.beacons)
    return world


def step(world: World) -> list[Event]:
    events: list[Event] = []
    if world.tick % THINK_EVERY == 0:
        seen = decisions.look(world)
        decisions.decide(world, seen)
        events += beacons.tend(world)
        steering.steer(world, seen)
        combat.choose_targets(world)
    flocking.move(world)
    events += combat.shoot(world)
    world.take_stock()
    world.tick += 1
    return events + arrivals.admit(world)


def summary(world: World) -> dict[str, int]:
    """`ships` are the living members."""
    return {
        "ticks": world.tick,
        "swarms": len(world.swarms),
        "ships": len(world.members.pos),
        "kills": world.kills,
        "beacons_used": world.beacons_used,
    }
