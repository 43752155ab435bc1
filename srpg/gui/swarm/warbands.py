"""Draws the common and all that is on it, at any moment between two ticks."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.gui.swarm import looks
from srpg.gui.swarm.common import Common
from srpg.gui.swarm.looks import FEET, Looks
from srpg.paint.assets import UNIT_CELL
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import GOOD, INK, WHITE
from srpg.paint.field import DOWN, IDLE, LEFT, RIGHT, SELECTED, UP
from srpg.paint.recolour import faded
from srpg.paint.small_print import small_print
from srpg.paint.text import text_image
from srpg.swarm.arrays import NOBODY, Mask, Points, unit
from srpg.swarm.events import Gathered, Struck
from srpg.swarm.world import Decision, World

EFFECT_TICKS = 60
_LOOSED_AT = 0.84  # of a lock, so that the arrow lands as the blow does
_WALKING_FROM = 0.7
_CHEST = -8j
_WALKS = np.array([RIGHT, DOWN, LEFT, UP])


def draw_field(
    common: Common,
    box: Rect,
    world: World,
    style: Looks,
    share: float,
    recent: Iterable[tuple[int, Struck | Gathered]],
    shown: Mask | None = None,
) -> Canvas:
    """`share` is how much of the last tick has passed. `shown` says which swarms can be seen."""
    canvas = Canvas(common.region(box))
    scene = _Scene(canvas, common.origin - complex(box.x, box.y), common.scale, world, style, share)
    shown = np.ones(len(world.swarms), bool) if shown is None else shown
    scene.draw_beacons(shown)
    scene.draw_members(shown)
    scene.draw_arrows(shown)
    for tick, event in recent:
        scene.draw_effect(event, world.tick - tick)
    scene.draw_banners(shown)
    return canvas


class _Scene:
    def __init__(self, canvas: Canvas, origin: complex, scale: float, world: World, style: Looks, share: float) -> None:
        self._canvas, self._pen = canvas, ImageDraw.Draw(canvas.image)
        self._origin, self._scale, self._world, self._looks = origin, scale, world, style
        members, swarms = world.members, world.swarms
        self._feet = origin + scale * (members.pos - members.velocity * (1 - share))
        self._centres = origin + scale * (swarms.centre - swarms.velocity * (1 - share))
        self._beat = world.tick // 7

    def draw_beacons(self, shown: Mask) -> None:
        swarms = self._world.swarms
        for place in (*self._world.beacons, *swarms.goal[shown & (swarms.decision == Decision.GATHER)]):
            at, glow = self._origin + self._scale * place, _glow(self._beat % 2)
            self._canvas.blit(glow, at.real - glow.width / 2, at.imag - glow.height / 2)
            self._stand(self._looks.thing(looks.BEACON, self._beat % 4), at)

    def draw_members(self, shown: Mask) -> None:
        members, swarms = self._world.members, self._world.swarms
        # They face the way that their swarm goes, since their own small corrections would make them flicker.
        facing = _WALKS[np.round(np.angle(swarms.velocity) / (np.pi / 2)).astype(int) % 4]
        is_walking = (np.abs(swarms.velocity) > _WALKING_FROM)[members.swarm]
        rows = np.where(is_walking, facing[members.swarm], np.where(members.lock > 0, SELECTED, IDLE))
        frames = (np.where(is_walking, self._beat, self._beat // 2) + np.arange(len(rows))) % 4
        order = np.flatnonzero(shown[members.swarm] & self._in_view(self._feet))
        order = order[self._feet.imag[order].argsort()]
        columns = swarms.personality[members.swarm], swarms.banner[members.swarm], rows, frames, self._feet
        for *look, feet in zip(*(column[order].tolist() for column in columns), strict=True):
            self._stand(self._looks.member(*look), feet)

    def draw_arrows(self, shown: Mask) -> None:
        members = self._world.members
        flying = np.flatnonzero((members.lock > _LOOSED_AT) & (members.target != NOBODY) & shown[members.swarm])
        flown = (members.lock[flying] - _LOOSED_AT) / (1 - _LOOSED_AT)
        way = self._feet[members.target[flying]] - self._feet[flying]
        shadows = self._feet[flying] + way * flown
        tips = shadows + _CHEST * (1 + 5 * flown * (1 - flown))
        slopes = unit(way + _CHEST * 5 * (1 - 2 * flown))
        for tip, slope, swarm in zip(tips.tolist(), slopes.tolist(), members.swarm[flying], strict=True):
            fletching = self._looks.tones(self._world.swarms.banner[swarm])[2]
            self._line(tip + 1j, tip + 1j - 9 * slope, INK)
            self._line(tip, tip - 9 * slope, palette.GOLD[3])
            self._line(tip - 7 * slope, tip - 9 * slope, fletching, 2)
            self._line(tip, tip - 2 * slope, WHITE)

    def draw_effect(self, event: Struck | Gathered, age: int) -> None:
        at = self._origin + self._scale * event.pos
        if isinstance(event, Gathered):
            self._stand(text_image(f"+{event.recruits}", GOOD, "heading", outlined=True), at - 14j - age * 0.3j)
        elif event.is_fatal and age < 24:
            body = self._looks.member(event.swarm.personality, event.swarm.banner, IDLE, 0)
            self._stand(faded(body, 1 - age / 24), at)
            self._stand(self._looks.thing(looks.PUFF, age // 6), at)
        elif age < 6:
            for ray in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
                self._line(at + _CHEST + ray * age / 2, at + _CHEST + ray * (2 + age / 2), WHITE)

    def draw_banners(self, shown: Mask) -> None:
        """Each bears its swarm's size. Under it is a gauge while the swarm gathers."""
        world, swarms = self._world, self._world.swarms
        for row in np.flatnonzero(shown & self._in_view(self._centres)):
            at = self._centres[row] - 10j - 6j * swarms.size[row] ** 0.5
            x, y = round(at.real), round(at.imag)
            self._stand(self._looks.thing(looks.BANNER, self._beat % 4, int(swarms.banner[row])), at)
            count = small_print(str(swarms.size[row]), WHITE)
            self._canvas.blit(count, x + 5 - count.width // 2, y - 24)
            if swarms.decision[row] == Decision.GATHER:
                left = (swarms.gathered_at[row] - world.tick) / world.settings.gather_ticks
                self._canvas.bar(Rect(x - 14, y - 35, 28, 5), max(0, 1 - left), palette.GOLD)

    def _in_view(self, points: Points) -> Mask:
        area = self._canvas.bounds.inset(-2 * UNIT_CELL)
        return (
            (area.x < points.real) & (points.real < area.right) & (area.y < points.imag) & (points.imag < area.bottom)
        )

    def _stand(self, picture: Image.Image, feet: complex) -> None:
        self._canvas.blit(picture, round(feet.real) - FEET[0], round(feet.imag) - FEET[1])

    def _line(self, start: complex, end: complex, colour: palette.Colour, width: int = 1) -> None:
        self._pen.line((start.real, start.imag, end.real, end.imag), colour, width)


@cache
def _glow(flicker: int) -> Image.Image:
    """Firelight on the grass."""
    glow = Image.new("RGBA", (64, 44))
    for ring, alpha in enumerate((40, 75, 120)):
        inner = Rect(0, 0, 63, 43).inset(8 * ring + flicker, 6 * ring + flicker)
        ImageDraw.Draw(glow).ellipse(inner.edges, (*palette.GOLD[3], alpha))
    return glow
