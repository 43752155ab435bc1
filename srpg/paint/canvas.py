"""A picture to draw an interface on: framed panels, text and bars."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from srpg.core import palette
from srpg.core.palette import Colour, Ramp
from srpg.paint.colours import INK, PANEL, WHITE
from srpg.paint.text import LINE, Face, shortened, text_image, text_width, wrapped

Align = Literal["left", "centre", "right"]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom

    def holds(self, point: tuple[float, float] | None) -> bool:
        return point is not None and self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Rect") -> int:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        return max(0, across) * max(0, min(self.bottom, other.bottom) - max(self.y, other.y))

    def spanning(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def inset(self, across: int, down: int | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> "Rect":
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def kept_within(self, bounds: "Rect") -> "Rect":
        x = max(bounds.x, min(self.x, bounds.right - self.width))
        return self._replace(x=x, y=max(bounds.y, min(self.y, bounds.bottom - self.height)))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(first + (second - first) * share) for first, second in zip(a, b, strict=True))
    return red, green, blue


@lru_cache(maxsize=96)
def _panel(width: int, height: int, tones: Ramp) -> Image.Image:
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    right, bottom = width - 1, height - 1
    pen.rounded_rectangle((0, 0, right, bottom), 2, INK)
    pen.rounded_rectangle((1, 1, right - 1, bottom - 1), 1, palette.GOLD[1])
    pen.line([(2, 1), (right - 2, 1), (right - 1, 2), (right - 1, bottom - 2)], palette.GOLD[2])
    pen.rectangle((2, 2, right - 2, bottom - 2), INK)
    for y in range(3, bottom - 2):
        band = y * 8 // height / 7
        pen.line((3, y, right - 3, y), tones[3] if y == 3 else mix(tones[2], tones[1], band))
    for x, dx in ((1, 1), (right - 1, -1)):
        for y, dy in ((1, 1), (bottom - 1, -1)):
            pen.polygon([(x + dx, y), (x + 4 * dx, y), (x, y + 4 * dy), (x, y + dy)], palette.GOLD[2])
            pen.point((x + dx, y + dy), palette.GOLD[3])
    return image


def team_tones(team: Ramp) -> Ramp:
    """A panel's tones in a team's colour, dark enough for white text."""
    return (INK, mix(team[0], INK, 0.25), mix(team[0], team[1], 0.55), mix(team[1], team[2], 0.5))


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.bounds = Rect(0, 0, *image.size)

    @property
    def image(self) -> Image.Image:
        return self._image

    def blit(self, picture: Image.Image, x: float, y: float) -> None:
        """Quick, and right for any picture on opaque ground or with no half-transparent pixels."""
        self._image.paste(picture, (round(x), round(y)), picture)

    def blend(self, picture: Image.Image, x: int, y: int) -> None:
        self._image.alpha_composite(picture, (x, y))

    def fill(self, rect: Rect, colour: Colour, alpha: int = 255) -> None:
        if rect.width <= 0 or rect.height <= 0:
            return
        if alpha >= 255:
            self._image.paste((*colour, 255), rect.edges)
        else:
            self.blend(Image.new("RGBA", rect[2:], (*colour, max(0, alpha))), rect.x, rect.y)

    def panel(self, rect: Rect, tones: Ramp = PANEL) -> None:
        self.blit(_panel(max(10, rect.width), max(10, rect.height), tones), rect.x, rect.y)

    def well(self, rect: Rect, colour: Colour = PANEL[0]) -> None:
        """A sunken area inside a panel."""
        self.fill(rect, INK)
        self.fill(rect.inset(1), colour)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: Colour = WHITE,
        align: Align = "left",
        *,
        face: Face = "text",
        width: int = 0,
        outlined: bool = False,
    ) -> int:
        """Draw one line, shortened to `width` if that is given, and return how wide it came out."""
        text = shortened(text, width, face) if width else text
        drawn = text_width(text, face)
        x -= {"left": 0, "centre": drawn // 2, "right": drawn}[align]
        self.blit(text_image(text, colour, face, outlined=outlined), x - 1, y - 1)
        return drawn

    def paragraph(self, text: str, x: int, y: int, width: int, colour: Colour = WHITE, align: Align = "left") -> int:
        """Draw wrapped text, and return its height."""
        lines = wrapped(text, width)
        x += {"left": 0, "centre": width // 2, "right": width}[align]
        for row, line in enumerate(lines):
            self.text(line, x, y + row * LINE, colour, align)
        return len(lines) * LINE

    def bar(self, rect: Rect, share: float, tones: Ramp, after: float | None = None) -> None:
        """A gauge. With `after`, the part between it and `share` shows as about to be lost."""
        self.well(rect, palette.DARK[2])
        inner = rect.inset(1)

        def part(amount: float) -> Rect:
            return inner._replace(width=max(amount > 0, round(inner.width * min(1.0, amount))))

        if after is not None:
            self.fill(part(share), palette.RED[3])
            share = after
        self.fill(part(share), tones[2])
        if inner.height > 1:
            self.fill(part(share)._replace(height=1), tones[3])


def health_tones(share: float) -> Ramp:
    return palette.GREEN if share > 0.5 else palette.GOLD if share > 0.25 else palette.RED
