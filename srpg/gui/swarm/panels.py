"""The minimap, the leaderboard and the population graph."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.gui.swarm.common import Common
from srpg.gui.swarm.looks import SHIELD, Looks, name_of
from srpg.gui.swarm.run import Census
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.overlays import Point
from srpg.paint.small_print import small_print
from srpg.paint.text import LINE
from srpg.swarm.arrays import Mask
from srpg.swarm.world import World


class Minimap:
    def __init__(self, rect: Rect, common: Common) -> None:
        self._rect, self._common, self._shrink = rect, common, rect.width / common.walled.width

    def pixel_under(self, point: Point) -> Point:
        walled, rect = self._common.walled, self._rect
        return walled.x + (point[0] - rect.x) / self._shrink, walled.y + (point[1] - rect.y) / self._shrink

    def draw(self, ui: Ui, world: World, style: Looks, shown: Mask, view: Rect) -> None:
        """`view` is the part of the common that the window shows."""
        picture, swarms = self._common.miniature(self._rect.width).copy(), world.swarms
        pen = ImageDraw.Draw(picture)
        pen.rectangle((self._point((view.x, view.y)), self._point((view.right, view.bottom))), None, WHITE)
        for row in np.flatnonzero(shown):
            centre, radius = self._point(self._common.pixel(swarms.centre[row])), 2 + int(swarms.size[row]) // 12
            pen.circle(centre, radius, style.tones(swarms.banner[row])[2], INK)
        for beacon in world.beacons:
            x, y = self._point(self._common.pixel(beacon))
            pen.polygon(
                ((x, y - 4), (x + 3, y + 2), (x - 3, y + 2)), palette.GOLD[2 + int(ui.now * 4) % 2], palette.RED[1]
            )
        ui.well(self._rect.inset(-1))
        ui.blit(picture, self._rect.x, self._rect.y)

    def _point(self, pixel: Point) -> tuple[int, int]:
        walled = self._common.walled
        return round((pixel[0] - walled.x) * self._shrink), round((pixel[1] - walled.y) * self._shrink)


def draw_leaderboard(
    ui: Ui, area: Rect, world: World, style: Looks, chosen: int, choose: Callable[[int], object] | None
) -> None:
    """The largest swarms. The chosen one always has a line."""
    swarms, fitting = world.swarms, area.height // LINE - 1
    ranked = list(enumerate(np.lexsort((swarms.id, -swarms.kills, -swarms.size)).tolist(), 1))
    below = [(rank, row) for rank, row in ranked[fitting:] if swarms.id[row] == chosen]
    for text, right in (("Size", area.right - 23), ("Kills", area.right)):
        label = small_print(text, MUTED)
        ui.blit(label, right - label.width, area.y + 3)
    for line, (rank, row) in enumerate(ranked[: fitting - len(below)] + below, 1):
        tag, rect = swarms.tag(row), Rect(area.x, area.y + line * LINE, area.width, LINE)
        is_hot = choose and ui.spot(rect, partial(choose, tag.id), focusable=False, label=name_of(tag))
        if is_hot or tag.id == chosen:
            ui.fill(rect, PANEL[3])
        place = small_print(str(rank), MUTED)
        ui.blit(place, rect.x + 9 - place.width, rect.y + 3)
        ui.blit(style.thing(SHIELD, tag.personality, tag.banner), rect.x + 9, rect.y)
        ui.text(name_of(tag), rect.x + 22, rect.y, GOLD if tag.id == chosen else WHITE, width=rect.width - 53)
        ui.text(str(swarms.size[row]), rect.right - 19, rect.y, GOLD, "right")
        ui.text(str(swarms.kills[row]), rect.right, rect.y, MUTED, "right")


def draw_population(ui: Ui, plot: Rect, censuses: Sequence[Census], style: Looks) -> None:
    """Each swarm is a band in its colour, and the newest count is on the right."""
    ui.well(plot.inset(-1))
    ui.blit(_bands(tuple(tuple(each.items()) for each in censuses), plot[2:], style), plot.x, plot.y)
    ui.blit(small_print(f"Population {sum(censuses[-1].values())}", WHITE), plot.x + 1, plot.y)


@lru_cache(maxsize=2)
def _bands(censuses: tuple[tuple[tuple[int, int], ...], ...], size: tuple[int, int], style: Looks) -> Image.Image:
    width, height = size
    counts = np.zeros((len(censuses), 1 + max((banner for each in censuses for banner, _ in each), default=0)))
    for column, census in zip(counts, censuses, strict=True):
        for banner, members in census:
            column[banner] = members
    times = np.linspace(0, len(censuses) - 1, width)
    tops = np.column_stack([np.interp(times, np.arange(len(top)), top) for top in counts.cumsum(axis=1).T])
    levels = (np.arange(height)[::-1] + 0.5) * max(1, tops.max()) / (height - 8)
    bands = (levels[:, None, None] > tops).sum(axis=2)
    ramps = np.array([*(style.tones(banner)[1:3] for banner in range(counts.shape[1])), PANEL[:1] * 2], np.uint8)
    is_crest = bands != np.roll(bands, 1, axis=0)
    return Image.fromarray(ramps[bands, is_crest.astype(int)]).convert("RGBA")
