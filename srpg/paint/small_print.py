"""Capitals and digits of 3 x 5 pixels, small enough to label a single tile."""

from functools import lru_cache

from PIL import Image, ImageFilter

from srpg.core.palette import Colour
from srpg.paint.colours import INK

# Each character is followed by its five rows, as octal digits whose bits are the pixels.
_GLYPHS = {
    glyph[0]: glyph[1:]
    for glyph in """
        075557 126227 261247 361216 455711 574616 634757 771222 875757 975716 -00700 ?61202
        A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755
        N65555 O25552 P65644 Q25563 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247
    """.split()  # noqa: SIM905
} | {" ": "00000"}


@lru_cache(maxsize=1024)
def small_print(text: str, colour: Colour) -> Image.Image:
    """The text with a dark outline."""
    text = text.upper()
    mask = Image.new("L", (4 * len(text) + 1, 7))
    for place, char in enumerate(text):
        for y, row in enumerate(_GLYPHS.get(char, _GLYPHS["?"])):
            for x in range(3):
                mask.putpixel((4 * place + x + 1, y + 1), 255 * (int(row) >> (2 - x) & 1))
    image = Image.new("RGBA", mask.size)
    image.paste((*INK, 200), mask=mask.filter(ImageFilter.MaxFilter(3)))
    image.paste((*colour, 255), mask=mask)
    return image
