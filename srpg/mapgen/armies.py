"""Two armies for a generated map."""

import numpy as np

from srpg.grid.shape import Pos
from srpg.mapgen.frame import Frame
from srpg.mapgen.sketch import Thing

LEVEL = 5
# An army takes one job from each line, and stands in this order from front to back.
_ROLES = (
    ("knight", "soldier"),
    ("fighter", "brigand"),
    ("mercenary",),
    ("cavalier",),
    ("cavalier", "pegasus rider"),
    ("archer",),
    ("mage",),
    ("lord",),
    ("cleric",),
)
# A side is lost with its lord, who therefore does not lead the charge.
_ORDERS = {"lord": "guard", "cleric": "heal"}


def muster_armies(frame: Frame, camps: tuple[Pos, Pos], dice: np.random.RandomState) -> tuple[Thing, ...]:
    """Each stands on the cleared ground within two steps of its camp, in open order."""
    west, east = camps
    grid = frame.grid
    cells = sorted(grid.ring(west, 0, 2), key=lambda pos: (grid.distance(pos, west) == 1, dice.rand()))[: len(_ROLES)]
    cells.sort(key=lambda pos: grid.distance(pos, east))
    ours, theirs = ([role[dice.randint(len(role))] for role in _ROLES] for _ in camps)
    sides = ("player", ours, cells), ("enemy", ours if frame.mirror else theirs, list(map(frame.opposite, cells)))
    return tuple(
        Thing("unit", cell, properties={"team": team, "job": job, "level": LEVEL, "ai": _ORDERS.get(job, "charge")})
        for team, jobs, places in sides
        for job, cell in zip(jobs, places, strict=True)
    )
