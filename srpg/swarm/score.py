"""What a player's swarm has done, and the score for it."""

from typing import NamedTuple

from srpg.swarm.settings import TICKS_A_SECOND
from srpg.swarm.world import World

POINTS = (1, 10, 25)  # for each of the feats


class Feats(NamedTuple):
    seconds: int = 0
    kills: int = 0
    beacons: int = 0

    @property
    def score(self) -> int:
        return sum(count * points for count, points in zip(self, POINTS, strict=True))

    def after(self, world: World) -> "Feats":
        """They stand once the swarm is gone."""
        if (row := world.swarms.row_of(world.led)) is None:
            return self
        return Feats(world.tick // TICKS_A_SECOND, int(world.swarms.kills[row]), int(world.swarms.beacons_used[row]))
