"""Every picture, by its path under `sprites/`."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from tools.scenery.canvas import Canvas
from tools.scenery.pictures import castle, chart, country, indoors, logo, ornaments, outdoors, title, wilds


class Picture(NamedTuple):
    folder: str
    draw: Callable[[Canvas], None]
    size: tuple[int, int] = (320, 180)

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.draw.__name__}"

    def image(self) -> Image.Image:
        canvas = Canvas(*self.size, seed=self.path)
        self.draw(canvas)
        return canvas.image()


_BACKDROPS = (
    *(country.plain, country.road, country.bridge, country.river),
    *(country.forest, country.village, country.swamp, country.sea),
    *(wilds.mountain, wilds.cliff, wilds.desert, wilds.snow, wilds.snow_forest, wilds.snow_mountain),
    *(castle.fort, castle.gate, castle.floor, castle.pillar, castle.throne),
)
_SCENES = (
    *(indoors.granary, indoors.hall, indoors.study),
    *(outdoors.village, outdoors.camp, outdoors.road, outdoors.bridge, outdoors.desert),
    *(outdoors.well, outdoors.snow, outdoors.dam, outdoors.river, outdoors.harvest),
)

PICTURES = (
    Picture("title", title.picture, (640, 360)),
    Picture("title", logo.logo, (300, 110)),
    Picture("title", logo.icon, (64, 64)),
    Picture("ornaments", ornaments.ribbon, (192, 60)),
    Picture("ornaments", ornaments.sprig, (64, 22)),
    Picture("ornaments", ornaments.flourish, (187, 20)),
    *(Picture("backdrops", draw) for draw in _BACKDROPS),
    *(Picture("scenes", draw) for draw in _SCENES),
    Picture("scenes", chart.world, (640, 360)),
)
