"""Things that hang and flutter: capes, scarves, long hair, tails and skirts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tools.figures.canvas import Canvas
from tools.figures.geometry import along, bearing, heading, mix
from tools.figures.inks import Ink

_LINKS = 8
_FLOOR = 1


@dataclass(frozen=True)
class Breeze:
    wind: float
    ripple: int

    def strand(self, root: complex, start: float, end: float, length: float, lag: float = 0) -> list[complex]:
        """A chain that bends from one heading to another, with a wave running down it."""
        chain = [root]
        for link in range(_LINKS):
            share = (link + 1) / _LINKS
            wave = math.sin(share * 6 - self.ripple * math.pi / 2 + lag) * (11 + 17 * abs(self.wind)) * share
            point = chain[-1] + heading(start + (end - start) * share + wave) * length / _LINKS
            chain.append(complex(point.real, max(point.imag, _FLOOR)))
        return chain


@dataclass(frozen=True)
class Cape:
    ink: Ink
    length: int
    hem: Ink | None = None
    spread: int = 22

    def draw(self, root: complex, breeze: Breeze) -> Canvas:
        outer, inner = -88 - self.spread * 0.8 - 82 * breeze.wind, -82 - 52 * breeze.wind
        length = self.length + 5 * max(breeze.wind, 0)
        top = breeze.strand(root - 4, outer - 22 + 26 * breeze.wind, outer + 6, length)
        under = breeze.strand(root + 3 - 1j, inner - 4, inner - 8, length, lag=1)
        part = Canvas()
        for start, end, tone, drop in ((0.7, 1, 0, 7.4), (0.45, 0.72, 1, 8), (0.3, 0.47, 1, 7.5), (0, 0.32, 2, 8)):
            left, right = ([mix(a, b, share) for a, b in zip(top, under, strict=True)] for share in (start, end))
            part.fill([*left[:-1], along(left, drop), along(right, drop), *right[-2::-1]], self.ink + tone)
            if tone == 1 and drop == _LINKS:
                part.fill([left[3], *left[4:], mix(left[-1], right[-1], 0.6)], self.ink + 2)
            if self.hem:
                edge = drop - 13 / self.length
                part.tint(
                    [along(left, edge), along(left, 9), along(right, 9), along(right, edge)], self.hem + max(tone, 1)
                )
        return part


@dataclass(frozen=True)
class Streamer:
    """A ponytail, scarf, plume or tail. `widths` run from root to tip, as do the headings `spring` and `fall`."""

    ink: Ink
    root: complex
    length: int
    widths: tuple[float, ...]
    spring: int = -150
    fall: int = -80

    def draw(self, origin: complex, breeze: Breeze) -> Canvas:
        chain = breeze.strand(
            origin + self.root, self.spring - 25 * breeze.wind, self.fall - (185 + self.fall) * breeze.wind, self.length
        )
        sides = []
        for link in range(_LINKS + 1):
            across = heading(bearing(chain[min(link + 1, _LINKS)] - chain[max(link - 1, 0)]) + 90)
            sides.append(across * along(self.widths, link / _LINKS * (len(self.widths) - 1)) / 2)

        def strip(start: float, end: float) -> list[complex]:
            pairs = list(zip(chain, sides, strict=True))
            return [at + side * start for at, side in pairs] + [at + side * end for at, side in pairs[::-1]]

        part = Canvas()
        part.fill(strip(-1, 1), self.ink + 2)
        part.tint(strip(0.2, 1), self.ink + 1)
        part.tint(
            [chain[1] - sides[1] * 0.6, chain[3] - sides[3] * 0.9, chain[5] - sides[5] * 0.4, chain[3]], self.ink + 3
        )
        return part


@dataclass(frozen=True)
class Skirt:
    """Hangs from the belt and follows the legs. A `length` of 1 reaches the knee and 2 the ankle."""

    ink: Ink
    length: float
    hem: Ink | None = None
    panel: Ink | None = None
    flare: float = 3.6

    def draw(self, waist: float, rear: Sequence[complex], front: Sequence[complex], breeze: Breeze) -> Canvas:
        belt = mix(rear[0], front[0], 0.5) + 2j
        sway = (breeze.wind * 2.5 + (0, 0.5, 1, 0.5)[breeze.ripple] * 0.8) * self.length

        def seam(leg: Sequence[complex], side: int) -> list[complex]:
            out = heading(bearing(leg[1] - leg[0]) + 90 * side) * self.flare
            if self.length <= 1:
                return [belt + side * waist, along(leg, self.length / 2) + out * 0.9, along(leg, self.length) + out]
            knee = leg[1] + out if side > 0 else mix(belt - waist, along(leg, self.length) - self.flare, 0.55) - 0.5
            return [belt + side * waist, knee, along(leg, self.length) + side * self.flare]

        left, right = seam(rear, -1), seam(front, 1)
        left[2] -= sway

        # Between spread thighs the cloth still hangs.
        droop = max(1.4, mix(left[2], right[2], 0.5).imag - belt.imag + 2 + 9 * min(self.length, 0.8))

        def weave(across: float, down: float) -> complex:
            sag = 1j * math.sin(across * math.pi) * down / 2 * droop
            return mix(along(left, down), along(right, down), across) - sag

        def patch(start: float, end: float) -> list[complex]:
            hem = [(start + (end - start) * step / 6, 2) for step in range(7)]
            return [weave(*at) for at in ((start, 0), (start, 1), *hem, (end, 1), (end, 0))]

        part = Canvas()
        part.fill(patch(0, 1), self.ink + 2)
        part.tint(patch(-0.1, 0.2), self.ink + 1)
        part.tint([weave(0.38, 0.3), weave(0.3, 2.1), weave(0.46, 2.1)], self.ink + 1)
        part.tint([weave(0.85, 0.2), weave(0.8, 1.6), weave(0.93, 1.9), weave(0.97, 1)], self.ink + 3)
        if self.hem:
            for start, end, tone in ((-0.1, 0.5, 1), (0.46, 1.1, 2)):
                hem = [weave(start + (end - start) * step / 3, 2) for step in range(4)]
                part.tint([at + 1.4j for at in hem] + [at - 2j for at in hem[::-1]], self.hem + tone)
        if self.panel:
            panel = Canvas()
            top, bottom = weave(0.62, 0), weave(0.6, 2) - 1j
            panel.mass([top - 2, top + 2, bottom + 2.5, bottom - 2j, bottom - 2.5], self.panel)
            part.lay(panel, edge=1)
        return part
