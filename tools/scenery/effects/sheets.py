"""The timing of each effect, and its animation sheet."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from tools.pixels import sheet
from tools.scenery.canvas import Canvas
from tools.scenery.effects import blessings, blows, spells

# The cell reaches above the top of a backdrop, so that lightning and beams have no visible end.
CELL = (160, 152)
ANCHOR = (80, 128)
_HIT_HOLD_MS = 30


class Effect(NamedTuple):
    draw: Callable[[Canvas, int], None]
    frames: int
    hit: int
    ms: int

    @property
    def name(self) -> str:
        return self.draw.__name__

    def picture(self) -> Image.Image:
        canvases = [Canvas(*CELL, self.name, ANCHOR) for _ in range(self.frames)]
        for frame, canvas in enumerate(canvases):
            self.draw(canvas, frame)
        return sheet([canvas.image() for canvas in canvases], 7)

    def description(self) -> dict[str, object]:
        play: list[dict[str, int | str]] = [{"cell": frame, "ms": self.ms} for frame in range(self.frames)]
        play[self.hit] |= {"ms": self.ms + _HIT_HOLD_MS, "mark": "hit"}
        return {"version": 1, "cell": CELL, "anchor": ANCHOR, "animations": {"play": play}}


EFFECTS = (
    Effect(spells.fire, frames=11, hit=4, ms=60),
    Effect(spells.thunder, frames=11, hit=3, ms=55),
    Effect(spells.gale, frames=12, hit=4, ms=55),
    Effect(spells.frost, frames=13, hit=4, ms=65),
    Effect(spells.gleam, frames=13, hit=4, ms=60),
    Effect(spells.blaze, frames=14, hit=4, ms=65),
    Effect(spells.leech, frames=14, hit=4, ms=65),
    Effect(spells.starfall, frames=13, hit=5, ms=70),
    Effect(blessings.heal, frames=12, hit=5, ms=65),
    Effect(blessings.mend, frames=14, hit=6, ms=65),
    Effect(blessings.far_heal, frames=13, hit=5, ms=65),
    Effect(blessings.restore, frames=12, hit=6, ms=65),
    Effect(blessings.sleep, frames=13, hit=6, ms=70),
    Effect(blessings.warp, frames=12, hit=6, ms=65),
    Effect(blessings.refresh, frames=12, hit=5, ms=60),
    Effect(blessings.level_up, frames=10, hit=2, ms=60),
    Effect(blessings.promote, frames=13, hit=6, ms=70),
    Effect(blows.hit, frames=8, hit=0, ms=35),
    Effect(blows.critical, frames=9, hit=0, ms=45),
    Effect(blows.blocked, frames=8, hit=0, ms=35),
    Effect(blows.poison, frames=10, hit=3, ms=60),
)
