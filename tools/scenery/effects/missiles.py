"""Things in flight, as square frames that fly to the right."""

import math

from PIL import Image

from srpg.core.palette import CLOTH, GOLD, LEATHER, RED, STEEL
from tools.pixels import from_text, outlined, sheet
from tools.scenery.canvas import Canvas, Point, relief
from tools.scenery.effects import shapes

_SIDE = 40
_LEGEND = {"W": STEEL[3], "s": STEEL[2], "d": STEEL[1], "L": LEATHER[3], "l": LEATHER[2]}
_LEGEND |= {"F": CLOTH[3], "f": CLOTH[2], "R": RED[2], "G": GOLD[2], "g": GOLD[1]}
_ARROW = """
FFR............W...
.FFR...........WWW.
..lLLLLLLLLLLLLssWW
.ffR...........ddd.
ffR............d...
"""
_JAVELIN = """
..........................G.WWW....
GLLLLLLLLLLFfFfLLLLLLLLLLLGWWWWWWW.
glllllllllldddfllllllllllLgssssssWW
..........................g.ddd....
"""


def _frame() -> Canvas:
    return Canvas(_SIDE, _SIDE, "missile", (_SIDE // 2, _SIDE // 2))


def _shaft(grid: str) -> Image.Image:
    c, picture = _frame(), from_text(grid, _LEGEND)
    c.stamp(picture, -(picture.width // 2), -(picture.height // 2))
    return outlined(c.image())


def _axe(angle: float) -> Image.Image:
    def turned(*points: Point) -> list[Point]:
        return [
            (x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)) for x, y in points
        ]

    c = _frame()
    haft = c.line(*turned((-2, -8), (-2, 10)), width=2)
    head = c.polygon(*turned((-4, -6), (1, -6), (5, -9), (7, -4), (5, 2), (1, -2), (-4, -3)))
    c.shade(haft, LEATHER, 2.4 + relief(haft))
    c.shade(head, STEEL, 2 + relief(head))
    axe, c = outlined(c.image()), _frame()
    c.paint(shapes.crescent(c, 0, 0, 13, angle - 2.2, 2), STEEL[3])
    return Image.alpha_composite(c.image(), axe)


def _bolt(frame: int) -> Image.Image:
    c = _frame()
    dart = shapes.shard(c, 0, 0, 0, -18, 14, 3) | shapes.star(c, 5, 0, 10, frame * math.pi / 8) | c.oval(5, 0, 4.5)
    shapes.glow(c, dart, shapes.AZURE)
    shapes.twinkle(c, -4 - frame * 3, 5 * (-1) ** frame, 3 - frame * 0.5, shapes.AZURE)
    return c.image()


def missiles() -> dict[str, Image.Image]:
    frames = {
        "arrow": [_shaft(_ARROW)],
        "javelin": [_shaft(_JAVELIN)],
        "axe": [_axe(step * math.tau / 8) for step in range(8)],
        "bolt": [_bolt(frame) for frame in range(4)],
    }
    return {name: sheet(cells, len(cells)) for name, cells in frames.items()}
