"""The Arena's sprites, in each seat's colour."""

from functools import lru_cache

from PIL import Image

from srpg.arena.state import DIRECTIONS, SEATS, Direction
from srpg.core import palette
from srpg.core.palette import Ramp, ramp
from srpg.paint.assets import Assets
from srpg.paint.canvas import mix
from srpg.paint.colours import PANEL, YELLOW
from srpg.paint.recolour import cell_of, swapped

TILE = 16
FIGHTER_CELL = 32
AT_REST, STEPPING, FALLEN = 0, 2, 4
PICKUP, BURST = 0, 1
BOLT, CHEVRON, PIP, SHADOW = (2, 0), (2, 1), (2, 2), (2, 3)

_TONES = (
    palette.BLUE,
    palette.RED,
    palette.GREEN,
    YELLOW,
    ramp("301858 5c30a0 9058e0 c8a0ff"),
    ramp("08343c 0c7880 18c0c0 98f8f0"),
    ramp("701c58 c04090 f878c0 ffc8e8"),
    ramp("55506a a8a4bc e4e2ee ffffff"),
)
TONES: dict[str, Ramp] = dict(zip(SEATS, _TONES, strict=True))


def dimmed(tones: Ramp) -> Ramp:
    """For a panel, dark enough for white text even in gold or white."""
    return tuple(mix(tones[1], PANEL[0], share) for share in (0.9, 0.75, 0.5, 0.1))


class Looks:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self._cell = lru_cache(maxsize=512)(self._cut)

    def fighter(self, seat: str, direction: Direction = "south", frame: int = AT_REST) -> Image.Image:
        return self._cell("fighter", FIGHTER_CELL, DIRECTIONS.index(direction), frame, seat, 0)

    def thing(self, row: int, column: int, seat: str = SEATS[0], direction: Direction = "east") -> Image.Image:
        return self._cell("things", TILE, row, column, seat, 1 - DIRECTIONS.index(direction))

    def _cut(self, sheet: str, side: int, row: int, column: int, seat: str, quarter_turns: int) -> Image.Image:
        cell = cell_of(self.assets.image(f"arena/{sheet}"), (side, side), column, row)
        return swapped(cell, [(palette.BLUE, TONES[seat])]).rotate(90 * quarter_turns)
