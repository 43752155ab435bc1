"""What the `network` bot's neural network is told, and the weights that it is made of."""

from typing import Annotated

from msgspec import Meta, Struct

from srpg.arena.state import DIRECTIONS, STEPS, View, is_ahead, step_from
from srpg.grid.shape import Pos

SENSES = 12
URGES = 2  # to go this way, and to shoot

Weight = Annotated[float, Meta(ge=-1000, le=1000)]


class Wiring(Struct, frozen=True, forbid_unknown_fields=True):
    """A row for each hidden neuron: a weight from each sense, then a weight to each urge."""

    neurons: Annotated[
        tuple[Annotated[tuple[Weight, ...], Meta(min_length=SENSES + URGES, max_length=SENSES + URGES)], ...],
        Meta(min_length=1, max_length=256),
    ]


def senses(view: View) -> list[tuple[float, ...]]:
    """A row for each direction. One network reads all four, so what it learns facing north holds facing east."""
    me, foes = view.me, view.enemies
    armed = [foe for foe in foes if foe.ammo]
    pickup = min(view.pickups, key=me.distance_to, default=me.pos)
    quarry = min((foe.pos for foe in foes), key=me.distance_to, default=me.pos)
    is_aimed_at = any(foe.aims_at(me.pos) for foe in armed)
    rows: list[tuple[float, ...]] = []
    for way in DIRECTIONS:
        step = step_from(me.pos, way, view.size)
        to_pickup, to_quarry = _offset(me.pos, pickup, STEPS[way]), _offset(me.pos, quarry, STEPS[way])
        rows.append(
            (
                1,
                way == me.direction,
                step == me.pos,
                me.ammo > 0,
                not me.ammo and to_pickup[0] > 0,
                me.ammo > 0 and to_pickup[0] > 0,
                me.ammo > 0 and to_quarry[0] > 0,
                me.ammo > 0 and 0 < to_quarry[0] <= to_quarry[1],
                me.ammo > 0 and any(is_ahead(me.pos, way, foe.pos) for foe in foes),
                is_aimed_at,
                any(foe.aims_at(step) for foe in armed),
                any(foe.pos[0] == step[0] or foe.pos[1] == step[1] for foe in armed),
            )
        )
    return rows


def _offset(start: Pos, goal: Pos, step: Pos) -> tuple[int, int]:
    """How far the goal is ahead, and how far to either side."""
    across, down = goal[0] - start[0], goal[1] - start[1]
    return across * step[0] + down * step[1], abs(across * step[1] - down * step[0])
