"""Two warbands making for a beacon, for the War Room."""

import numpy as np
from PIL import Image

from srpg.gui.swarm.common import common_of
from srpg.gui.swarm.looks import Looks
from srpg.gui.swarm.warbands import draw_field
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.swarm.arrivals import raise_swarm
from srpg.swarm.settings import Settings
from srpg.swarm.world import World


def poster() -> Image.Image:
    world = World(Settings(), 0)
    raise_swarm(world, 1130 + 100j, 6, 2, led=True)
    raise_swarm(world, 1340 + 100j, 5, 3)
    world.members.velocity = np.where(world.members.swarm, -4 + 0j, 4)
    world.beacons = np.array([1238 + 100j])
    common = common_of(world.settings.size)
    x, y = common.pixel(1238 + 0j)
    return draw_field(common, Rect(round(x) - 66, round(y) + 2, 132, 56), world, Looks(Assets()), 1, ()).image
