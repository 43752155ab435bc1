"""A list of people, each with the function that paints them."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from srpg.core.palette import Ramp
from tools.portraits.canvas import Canvas, Looks

Painter = Callable[[Canvas], None]


@dataclass(frozen=True)
class Portrait:
    looks: Looks
    paint: Painter

    def image(self) -> Image.Image:
        canvas = Canvas(self.looks)
        self.paint(canvas)
        return canvas.image()


class Cast(dict[str, Portrait]):
    def add(self, hair: Ramp, skin: Ramp, accent: Ramp) -> Callable[[Painter], Painter]:
        """Enter a painter under its own name."""

        def enter(paint: Painter) -> Painter:
            self[paint.__name__] = Portrait(Looks(hair, skin, accent), paint)
            return paint

        return enter
