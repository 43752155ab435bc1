"""The story's finery: a ribbon with gilt words, scrollwork, and bars above and below."""

from functools import lru_cache

from PIL import Image, ImageChops

from srpg.core import palette
from srpg.gui.clock import eased
from srpg.gui.ui import Ui
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect, mix
from srpg.paint.colours import INK, WHITE
from srpg.paint.recolour import enlarged, faded
from srpg.paint.text import Face, shortened, text_image, text_width

_BAND_HEIGHT = 50
_UNFURL_SECONDS = 0.7
_GLINT_AFTER, _GLINT_SPEED = 1.1, 420  # seconds; pixels a second


def draw_letterbox(ui: Ui, share: float = 1) -> Rect:
    """Returns what is left between the bars."""
    view = ui.bounds.inset(0, round(ui.bounds.height // 9 * share))
    for y, edge in ((0, view.y - 2), (view.bottom, view.bottom + 1)):
        ui.fill(Rect(0, y, view.width, view.y), INK)
        ui.fill(Rect(0, edge, view.width, 1), palette.GOLD[1])
    return view


def draw_flourish(ui: Ui, assets: Assets, x: int, y: int, share: float) -> None:
    """It grows outward from `x`."""
    picture = assets.image("ornaments/flourish")
    hidden = round(picture.width // 2 * (1 - share))
    if share > 0:
        ui.blit(picture.crop((hidden, 0, picture.width - hidden, picture.height)), x - picture.width // 2 + hidden, y)


def draw_ribbon(ui: Ui, assets: Assets, text: str, y: int, seconds: float) -> Rect:
    """A ribbon centred on the row `y`, so long after it began to unfurl. Returns the place of its band."""
    picture = assets.image("ornaments/ribbon")
    end = max(1, picture.width // 3)
    words = _gilded(text, ui.bounds.width - 2 * end - 12)
    width = round(max(150, words.width + 8) * eased(seconds / _UNFURL_SECONDS)) // 2 * 2
    band = Rect((ui.bounds.width - width) // 2, y - _BAND_HEIGHT // 2, width, _BAND_HEIGHT)
    ribbon = Image.new("RGBA", (width + 2 * end, picture.height))
    for x in range(end, end + width, end):
        ribbon.paste(picture.crop((end, 0, 2 * end, picture.height)), (x, 0))
    ribbon.paste(picture.crop((0, 0, end, picture.height)), (0, 0))
    ribbon.paste(picture.crop((2 * end, 0, 3 * end, picture.height)), (end + width, 0))
    ui.blend(faded(ribbon, seconds / 0.2), band.x - end, band.y)
    words = _glinting(words, round((seconds - _GLINT_AFTER) * _GLINT_SPEED))
    x = band.centre[0] - words.width // 2
    ui.blend(faded(words, (seconds - _UNFURL_SECONDS * 0.6) / 0.4), x, y - words.height // 2)
    return band


@lru_cache(maxsize=4)
def _gilded(text: str, room: int) -> Image.Image:
    """As large as fits."""
    face: Face = "heading" if text_width(text, "heading") <= room else "text"
    words = text_image(shortened(text, room, face), WHITE, face, outlined=True)
    words = enlarged(words, 2 if 2 * text_width(text, face) <= room else 1)
    gilt = Image.new("RGBA", words.size)
    for y in range(gilt.height):
        half, share = divmod(2 * y / gilt.height, 1)
        gilt.paste(mix(palette.GOLD[2] if half else WHITE, palette.GOLD[3], share), (0, y, gilt.width, y + 1))
    return ImageChops.multiply(words, gilt)


def _glinting(words: Image.Image, x: int) -> Image.Image:
    """With a slanting streak of light at `x`."""
    streak = Image.new("L", words.size)
    for y in range(words.height):
        streak.paste(255, (x - y // 2, y, x - y // 2 + 14, y + 1))
    return Image.composite(words.point(lambda value: 255 if value > 48 else value), words, streak)
