"""What a tick reports, for sounds and effects."""

from typing import NamedTuple

from srpg.swarm.world import Tag


class Struck(NamedTuple):
    swarm: Tag
    pos: complex
    is_fatal: bool


class Gathered(NamedTuple):
    swarm: Tag
    pos: complex
    recruits: int


class Arrived(NamedTuple):
    swarm: Tag


class Destroyed(NamedTuple):
    swarm: Tag


Event = Struck | Gathered | Arrived | Destroyed
