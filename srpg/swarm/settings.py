"""The figures of a world, with the range of each."""

from typing import NamedTuple

from msgspec import Struct

from srpg.core.errors import SrpgError

TICKS_A_SECOND = 60


class Range(NamedTuple):
    least: float
    most: float
    step: float  # in a menu
    about: str


RANGES = {
    "size": Range(1000, 6400, 220, "The length of each wall."),
    "swarms": Range(1, 200, 1, "With fewer than this, new ones arrive."),
    "smallest": Range(1, 60, 1, "The fewest members that a new swarm has."),
    "largest": Range(1, 60, 1, "The most members that a swarm can have. At this size it moves at half speed."),
    "top_speed": Range(1, 20, 1, "How far the smallest swarm goes in a tick."),
    "acceleration": Range(0.1, 2, 0.1, "How much a member's velocity can change in a tick."),
    "hp": Range(1, 20, 1, "How many arrows it takes to fell a new member."),
    "range": Range(50, 600, 25, "How far a member shoots."),
    "sight": Range(100, 1500, 50, "How far a swarm sees other swarms and beacons."),
    "still_lock": Range(10, 600, 10, "Ticks to lock on to a target that stands still."),
    "moving_lock": Range(10, 600, 10, "Ticks to lock on to a target at top speed."),
    "beacons": Range(0, 60, 1, "With fewer than this, new ones are lit."),
    "recruits": Range(1, 30, 1, "A beacon adds from one to this many members."),
    "gather_ticks": Range(10, 600, 10, "How long a swarm stands at a beacon."),
    "arrival_ticks": Range(10, 1200, 10, "The time between new swarms."),
}


class Settings(Struct, frozen=True):
    size: int = 1980
    swarms: int = 15
    smallest: int = 2
    largest: int = 30
    top_speed: int = 10
    acceleration: float = 0.3
    hp: int = 3
    range: int = 250
    sight: int = 500
    still_lock: int = 60
    moving_lock: int = 120
    beacons: int = 6
    recruits: int = 8
    gather_ticks: int = 90
    arrival_ticks: int = 120

    def check(self) -> None:
        """Raises SrpgError, naming the first setting that is impossible."""
        for name, (least, most, _, _) in RANGES.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise SrpgError(f"Swarm's {name} must be from {least} to {most}, not {value}.")
        if self.smallest > self.largest:
            raise SrpgError(f"Swarm's smallest must be from 1 to its largest, {self.largest}, not {self.smallest}.")
