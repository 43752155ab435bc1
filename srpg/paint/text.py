"""Text in the game's pixel fonts."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

import msgspec
from PIL import Image, ImageDraw, ImageFilter

from srpg.core.palette import Colour
from srpg.files.reading import read_bytes, read_image
from srpg.files.shipped import data_folder
from srpg.paint.colours import INK, WHITE
from srpg.paint.system_fonts import font_for

Face = Literal["text", "heading"]
LINE = 12
_LONGEST = 400


class _Metrics(msgspec.Struct):
    height: int
    baseline: int
    glyphs: dict[str, tuple[int, int, int]]


class _Font:
    def __init__(self, face: Face) -> None:
        folder = data_folder() / "sprites" / "font"
        metrics = msgspec.json.decode(read_bytes(folder / f"{face}.json"), type=_Metrics)
        sheet = read_image(folder / f"{face}.png").getchannel("A")
        self.height, self._baseline = metrics.height, metrics.baseline
        self._glyphs = {
            char: sheet.crop((x, y, x + width, y + self.height)) for char, (x, y, width) in metrics.glyphs.items()
        }

    def pieces(self, text: str) -> Iterator[Image.Image]:
        """A mask for each glyph of ours, and one for each run in another script, which may need shaping."""
        text = unicodedata.normalize("NFC", text[:_LONGEST])
        size = self.height - 1
        for font, run in groupby(text, lambda char: None if char in self._glyphs else font_for(char, size)):
            chars = "".join(run)
            if font is None:
                yield from (self._glyphs.get(char, self._glyphs["?" if char.isprintable() else " "]) for char in chars)
            else:
                mask = Image.new("L", (round(font.getlength(chars)) + 1, self.height))
                ImageDraw.Draw(mask).text((0, self._baseline), chars, 255, font, anchor="ls")
                yield mask.point(lambda value: min(255, value * 3 // 2))


@cache
def _font(face: Face) -> _Font:
    return _Font(face)


@lru_cache(maxsize=4096)
def text_width(text: str, face: Face = "text") -> int:
    return sum(piece.width for piece in _font(face).pieces(text))


@lru_cache(maxsize=1024)
def text_image(text: str, colour: Colour = WHITE, face: Face = "text", *, outlined: bool = False) -> Image.Image:
    """One line with a shadow, or with an outline for text over the map. The text starts at (1, 1)."""
    font = _font(face)
    mask = Image.new("L", (text_width(text, face) + 2, font.height + 2))
    x = 1
    for piece in font.pieces(text):
        mask.paste(piece, (x, 1))
        x += piece.width
    image = Image.new("RGBA", mask.size, (*INK, 0))
    if outlined:
        image.paste((*INK, 255), mask=mask.filter(ImageFilter.MaxFilter(3)))
    else:
        image.paste((*INK, 255), (1, 1), mask)
    image.paste((*colour, 255), mask=mask)
    return image


@lru_cache(maxsize=1024)
def shortened(text: str, width: int, face: Face = "text") -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    if text_width(text, face) <= width:
        return text
    text = text[: max(0, width // 2)]
    while text and text_width(text + "…", face) > width:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and text_width(f"{line} {word}") <= width:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = ""
            # Paths, and scripts with no spaces, break wherever the line is full.
            for char in word:
                if line and text_width(line + char) > width:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return tuple(lines)
