"""How members move: along their swarm's course, together, and out of each other's way."""

from srpg.swarm.arrays import TINY, confined, limited, totals
from srpg.swarm.neighbours import pairs_within
from srpg.swarm.world import World

ELBOW_ROOM = 58
SEPARATION, COHESION, ALIGNMENT = 5.0, 0.02, 0.5
RESPONSE = 0.25  # the share of the wanted change that is made in a tick; more would make a standing crowd shiver


def move(world: World) -> None:
    members, swarms, settings = world.members, world.swarms, world.settings
    near = pairs_within(members.pos, members.pos, ELBOW_ROOM)
    crowding = totals(near.seeker, near.offset * (1 / (near.distance + TINY) - 1 / ELBOW_ROOM), len(members.pos))
    shared = swarms.course + COHESION * swarms.centre + ALIGNMENT * swarms.velocity
    change = shared[members.swarm] - COHESION * members.pos - (1 + ALIGNMENT) * members.velocity - SEPARATION * crowding
    velocity = members.velocity + limited(RESPONSE * change, settings.acceleration)
    pos = confined(members.pos + limited(velocity, world.top_speeds()[members.swarm]), 0, settings.size)
    members.pos, members.velocity = pos, pos - members.pos
