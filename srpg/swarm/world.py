"""The state of a world: a table of members, a table of swarms, and the beacons."""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from srpg.swarm.arrays import NOBODY, Points, Reals, Table, Whole, totals
from srpg.swarm.settings import Settings

HEADINGS = 64


class Personality(NamedTuple):
    """Odds are its own HP over the other swarm's. Between these two it hovers."""

    name: str
    flees_below: float
    engages_from: float


PERSONALITIES = (
    Personality("timid", 1.2, 2.0),
    Personality("wary", 0.8, 1.4),
    Personality("bold", 0.6, 0.9),
    Personality("reckless", 0.35, 0.5),
)


class Decision(IntEnum):
    ROAM = 0
    FLEE = 1
    HOVER = 2
    ENGAGE = 3
    SEEK = 4  # a beacon
    GATHER = 5
    OBEY = 6  # it goes to its goal, and decides nothing


class Tag(NamedTuple):
    """What a swarm is known by, even once it is gone. No two living swarms share a banner."""

    id: int
    banner: int
    personality: int


@dataclass
class Members(Table):
    swarm: Whole  # a row of the swarms
    pos: Points
    velocity: Points  # exactly the last step, so that a frame between ticks can be worked out
    hp: Whole
    target: Whole  # a row of the members, or NOBODY
    lock: Reals  # it shoots at 1

    @classmethod
    def standing(cls, swarm: int, places: Points, hp: int) -> "Members":
        def each(value: int) -> Whole:
            return np.full(len(places), value)

        return cls(each(swarm), places, np.zeros_like(places), each(hp), each(NOBODY), np.zeros(len(places)))


@dataclass
class Swarms(Table):
    id: Whole
    banner: Whole
    personality: Whole
    decision: Whole
    kills: Whole
    beacons_used: Whole
    gathered_at: Whole  # the tick at which its gathering ends
    size: Whole
    centre: Points
    velocity: Points
    goal: Points  # the place that its decision is about
    course: Points  # the velocity that it asks of its members
    scores: Reals  # one for each heading

    @classmethod
    def blank(cls, count: int) -> "Swarms":
        kinds: dict[object, type] = {Whole: np.intp, Points: np.complex128}
        columns: dict[str, Any] = {each.name: np.zeros(count, kinds.get(each.type)) for each in fields(cls)}
        columns["scores"] = np.zeros((count, HEADINGS))
        return cls(**columns)

    def __len__(self) -> int:
        return len(self.id)

    def tag(self, row: int) -> Tag:
        return Tag(int(self.id[row]), int(self.banner[row]), int(self.personality[row]))

    def row_of(self, id_: int) -> int | None:
        rows = np.flatnonzero(self.id == id_)
        return int(rows[0]) if len(rows) else None


class World:
    """It starts empty, and `rules.step` changes it in place. Its settings may be replaced between ticks."""

    def __init__(self, settings: Settings, seed: int) -> None:
        settings.check()
        self.settings = settings
        self.dice = np.random.default_rng(seed)
        self.beacons: Points = np.zeros(0, np.complex128)
        self.members = Members.standing(NOBODY, self.beacons.copy(), 0)
        self.swarms = Swarms.blank(0)
        self.led = NOBODY  # the id of the swarm that a player leads
        self.tick = self.kills = self.beacons_used = self.swarms_raised = 0

    def take_stock(self) -> None:
        """Bring each swarm's size, centre and velocity up to date with its members."""
        swarms, members = self.swarms, self.members
        swarms.size = np.bincount(members.swarm, minlength=len(swarms))
        swarms.centre = totals(members.swarm, members.pos, len(swarms)) / swarms.size
        swarms.velocity = totals(members.swarm, members.velocity, len(swarms)) / swarms.size

    def top_speeds(self) -> Reals:
        """Each swarm's: full for a lone member, and half at full size."""
        fullness = np.minimum(1, (self.swarms.size - 1) / max(1, self.settings.largest - 1))
        return self.settings.top_speed * (1 - fullness / 2)

    def lead_to(self, goal: complex) -> None:
        """Send the player's swarm there, unless it is gathering."""
        self.swarms.goal[(self.swarms.id == self.led) & (self.swarms.decision == Decision.OBEY)] = goal
