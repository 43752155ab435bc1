"""A list of people, each with the function that paints them."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from srpg.core.palette import Ramp
from srpg.tactics.script import EXPRESSIONS
from tools.pixels import sheet
from tools.portraits.canvas import CELLS, Canvas, Looks
from tools.portraits.expressions import FRANK, Manner

Painter = Callable[[Canvas], None]


@dataclass(frozen=True)
class Portrait:
    looks: Looks
    manner: Manner
    paint: Painter

    def image(self) -> Image.Image:
        """A row for each expression."""
        cells = []
        for expression in EXPRESSIONS:
            canvas = Canvas(self.looks, self.manner, expression)
            self.paint(canvas)
            cells += canvas.cells()
        return sheet(cells, CELLS)


class Cast(dict[str, Portrait]):
    def add(self, hair: Ramp, skin: Ramp, accent: Ramp, manner: Manner = FRANK) -> Callable[[Painter], Painter]:
        """Enter a painter under its own name."""

        def enter(paint: Painter) -> Painter:
            self[paint.__name__] = Portrait(Looks(hair, skin, accent), manner, paint)
            return paint

        return enter
