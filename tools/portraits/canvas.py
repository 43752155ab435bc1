"""Paints cel-shaded parts, back to front, on all five cells of one expression at once."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from PIL import Image

from srpg.core.palette import BLUE, GOLD, OUTLINE, STEEL, Colour, Ramp
from srpg.tactics.script import Expression
from tools.pixels import outlined
from tools.portraits.expressions import Manner
from tools.portraits.paths import SIZE, Field, Mask, area, band, grown, lighting, line, oval, points, shifted

CELLS = 5
Ink = tuple[Ramp, float]
Shape = str | Mask


@dataclass(frozen=True)
class Looks:
    hair: Ramp
    skin: Ramp
    accent: Ramp


def mask_of(shape: Shape) -> Mask:
    if isinstance(shape, str):
        return band(shape) if ":" in shape else area(shape)
    return shape


def half_tones(ramp: Ramp) -> list[Colour]:
    """The colours of tones -1, -0.5, 0 and so on up to 3. Tone -1 is the outline."""
    whole = np.array([OUTLINE, *ramp])
    # The game swaps only the exact tones of the team's ramp, so that one is never blended.
    blend = 0 if ramp == BLUE else 1
    mixed = [(whole[step // 2] + whole[(step + blend) // 2]) // 2 for step in range(9)]
    return [(red, green, blue) for red, green, blue in mixed]


class Canvas:
    """Every pixel is a ramp and a tone. Folds, creases and trims apply to the part painted last."""

    def __init__(self, looks: Looks, manner: Manner, expression: Expression) -> None:
        self.manner, self.expression = manner, expression
        self.hair, self.skin, self.accent = looks.hair, looks.skin, looks.accent
        self.last: Mask = np.zeros((SIZE, SIZE), bool)
        self._ramps: list[Ramp] = []
        self._ramp = np.full((CELLS, SIZE, SIZE), -1)
        self._tone = np.zeros((CELLS, SIZE, SIZE))
        self._in_shadow = np.zeros((SIZE, SIZE), bool)

    def painted(self, ramp: Ramp | None = None) -> Mask:
        """Where there is paint of one ramp, or of any."""
        return np.asarray(self._ramp[0] >= 0 if ramp is None else self._ramp[0] == self._number(ramp))

    def fill(self, shape: Shape, ramp: Ramp, tone: float | Field) -> None:
        mask = mask_of(shape)
        self._ramp[:, mask] = self._number(ramp)
        self._tone[:, mask] = np.broadcast_to(tone, mask.shape)[mask]

    def shade(self, shape: Shape, by: float = -1) -> None:
        mask = mask_of(shape)
        tones = self._tone[:, mask]
        self._tone[:, mask] = np.clip(tones + by, np.minimum(tones, 0), 3)

    def cast_shadow(self, mask: Mask, drop: int) -> None:
        shadow = (shifted(mask, -1, drop) | shifted(mask, 0, drop // 2 + 1)) & ~mask & ~self._in_shadow
        self.shade(shadow)
        self._in_shadow = (self._in_shadow | shadow) & ~mask

    def part(self, shape: Shape, ramp: Ramp, tone: float | Field, drop: int = 2, edge: float = 0) -> None:
        """Paint a shape with a dark edge, and a shadow that falls `drop` pixels below it."""
        self.last = mask_of(shape)
        if drop:
            self.cast_shadow(self.last, drop)
        self.fill(grown(self.last) & self.painted(), ramp, edge)
        self.fill(self.last, ramp, tone)

    def cloth(self, shape: Shape, ramp: Ramp, tone: float = 2, drop: int = 3) -> None:
        light = lighting(mask_of(shape))
        rim = (light > 0.5) & ~shifted(mask_of(shape), -1, 2)
        self.part(shape, ramp, tone + 0.5 * (light > 0.5) + 0.5 * rim - (light < -0.2), drop, edge=-0.5)

    def metal(self, shape: Shape, ramp: Ramp = STEEL, drop: int = 2) -> None:
        """Hard bands of light, with a reflection along the dark side."""
        mask = mask_of(shape)
        light = lighting(mask)
        tone = np.array([0.5, 1, 1.5, 2, 3, 2])[np.digitize(light, [-0.6, -0.2, 0.0, 0.35, 0.66])]
        self.part(mask, ramp, np.where(mask & ~shifted(mask, 1, -1) & (light < -0.3), 1.5, tone), drop, edge=-0.5)

    def fold(self, paths: str, by: float = -1) -> None:
        self.shade(band(paths, 0.2, 0.1) & self.last, by)

    def crease(self, paths: str, by: float = -1) -> None:
        self.shade(line(paths) & self.last, by)

    def groove(self, paths: str) -> None:
        """A cut line whose lower lip catches the light."""
        self.crease(paths, -1.5)
        self.shade(shifted(line(paths), 0, 1) & ~line(paths) & self.last, 1)

    def dye(self, shape: Shape, ramp: Ramp) -> None:
        """Change the material of a piece of the last part, keeping its shading."""
        self._ramp[:, mask_of(shape) & self.last] = self._number(ramp)

    def trim(self, ramp: Ramp = GOLD, width: int = 2) -> None:
        rim = grown(~self.last, width) & self.last
        self.shade(grown(rim) & self.last & ~rim)
        self.fill(rim, ramp, np.digitize(lighting(self.last), [-0.55, 0.55]) + 1.0)

    def studs(self, places: str, ramp: Ramp = GOLD) -> None:
        for x, y in points(places).astype(int):
            self.stamp("23 12 00", x, y, {str(tone): (ramp, tone) for tone in range(4)})

    def jewel(self, x: int, y: int, radius: float, stone: Ramp, setting: Ramp = GOLD) -> None:
        self.metal(oval(x, y, radius, radius), setting)
        gem = oval(x, y, radius - 1.7, radius - 1.7)
        self.fill(gem, stone, 1.0 + shifted(gem, 1, -1))
        self.fill(oval(x + (radius > 3), y - 1, 0.5, 0.5), stone, 3)

    def stamp(self, grid: str, x: int, y: int, legend: Mapping[str, Ink], cells: int | slice = slice(None)) -> None:
        for down, row in enumerate(grid.split(), y):
            for across, char in enumerate(row, x):
                if char != ".":
                    ramp, tone = legend[char]
                    self._ramp[cells, down, across] = self._number(ramp)
                    self._tone[cells, down, across] = tone

    def sink(self, rows: int) -> None:
        """Lower the finished picture, for someone short."""
        self._ramp, self._tone = np.roll(self._ramp, rows, axis=1), np.roll(self._tone, rows, axis=1)
        self._ramp[:, :rows] = -1

    def cells(self) -> list[Image.Image]:
        colours = np.array([[(*colour, 255) for colour in half_tones(ramp)] for ramp in self._ramps], np.uint8)
        pixels = colours[self._ramp, (self._tone.clip(-1, 3) * 2 + 2).astype(int)]
        pixels[self._ramp < 0] = 0
        return [outlined(Image.fromarray(cell)) for cell in pixels]

    def _number(self, ramp: Ramp) -> int:
        if ramp not in self._ramps:
            self._ramps.append(ramp)
        return self._ramps.index(ramp)
