"""A frame is two small pictures, each enlarged by a whole number: the scenery, and the interface over it."""

from typing import NamedTuple

from PIL import Image

from srpg.paint.colours import INK
from srpg.paint.recolour import enlarged

Size = tuple[int, int]

WINDOW_SIZE = (1280, 720)
SMALLEST_WINDOW = (854, 480)
_ROOMY, _TIGHT = (640, 360), (426, 240)


class Layer(NamedTuple):
    image: Image.Image
    scale: int
    offset: tuple[int, int] = (0, 0)  # of its top left corner, in the window's pixels

    @classmethod
    def covering(cls, image: Image.Image, window: Size) -> "Layer":
        """Centred, and just large enough to leave no border."""
        scale = max(-(-window[0] // image.width), -(-window[1] // image.height))
        return cls(image, scale, ((window[0] - image.width * scale) // 2, (window[1] - image.height * scale) // 2))

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        return self.offset[0] + x * self.scale, self.offset[1] + y * self.scale


class Frame(NamedTuple):
    scenery: Layer
    interface: Layer

    def flattened(self, window: Size) -> Image.Image:
        """What the window shows, with no window."""
        picture = Image.new("RGB", window, INK)
        picture.paste(enlarged(self.scenery.image.convert("RGB"), self.scenery.scale), self.scenery.offset)
        interface = enlarged(self.interface.image, self.interface.scale)
        picture.paste(interface, self.interface.offset, interface)
        return picture


def interface_scale(window: Size, large_text: bool) -> int:
    """Every screen is laid out to fit 426 x 240, which is what large text leaves of the usual window."""

    def fitting(size: Size) -> int:
        return min(window[0] // size[0], window[1] // size[1])

    return max(1, fitting(_TIGHT) if large_text else max(fitting(_ROOMY), min(2, fitting(_TIGHT))))
