"""Builds the two fonts: drawn letters, and accented ones composed from them."""

import json
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from tools.icons.grids import ART, read_grids
from tools.pixels import save

Dots = set[tuple[int, int]]
Stroke = tuple[str, tuple[int, int], tuple[int, int]]

ACCENT_ROOM = 3
SHEET_WIDTH = 256
LETTERS = [chr(code) for code in range(0xC0, 0x180) if chr(code).isalpha()]
SPELLED = {"Đ": "Ð", "Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "’n", "ď": "d’", "ľ": "l’", "Ľ": "L’", "ť": "t’"}


@dataclass(frozen=True)
class Face:
    name: str
    height: int
    capital: int
    x_height: int
    space: int
    bold: bool = False
    struck: dict[str, Stroke] = field(default_factory=dict)

    @property
    def baseline(self) -> int:
        return ACCENT_ROOM + self.capital


FACES = (
    Face("text", height=12, capital=7, x_height=5, space=4),
    Face(
        "heading",
        height=18,
        capital=12,
        x_height=8,
        space=6,
        bold=True,
        struck={
            "Ð": ("D", (0, 8), (5, 8)),
            "Ø": ("O", (0, 14), (9, 3)),
            "ø": ("o", (0, 15), (6, 6)),
            "đ": ("d", (2, 5), (8, 5)),
            "Ħ": ("H", (0, 5), (10, 5)),
            "ħ": ("h", (0, 5), (5, 5)),
            "Ł": ("L", (0, 10), (5, 6)),
            "ł": ("l", (0, 10), (4, 6)),
            "Ŧ": ("T", (2, 9), (7, 9)),
            "ŧ": ("t", (0, 10), (4, 10)),
        },
    ),
)


@dataclass(frozen=True)
class Glyph:
    dots: Dots
    width: int

    def plus(self, dots: Dots) -> "Glyph":
        """Add dots, widening the glyph on whichever side they stick out."""
        columns = [x for x, _ in dots]
        shift = max(0, -min(columns))
        return Glyph(moved(self.dots | dots, shift, 0), max(self.width, max(columns) + 1) + shift)


def moved(dots: Dots, right: int, down: int) -> Dots:
    return {(x + right, y + down) for x, y in dots}


def thickened(dots: Dots) -> Dots:
    return dots | moved(dots, 1, 0)


def read_glyphs(file: str, top: int) -> dict[str, Glyph]:
    glyphs = {}
    for name, grid in read_grids(ART / file).items():
        rows = grid.split()
        dots = {(x, y) for y, row in enumerate(rows, top) for x, char in enumerate(row) if char == "#"}
        glyphs[name] = Glyph(dots, len(rows[0]))
    return glyphs


def struck_through(letter: Glyph, start: tuple[int, int], end: tuple[int, int]) -> Glyph:
    run, rise = end[0] - start[0], end[1] - start[1]
    steps = max(run, abs(rise))
    line = {(round(run * step / steps), round(rise * step / steps)) for step in range(steps + 1)}
    return letter.plus(thickened(moved(line, *start)))


def accented(letter: Glyph, accent: Glyph, name: str) -> Glyph:
    rows = [y for _, y in letter.dots]
    left = (letter.width - accent.width + 1) // 2
    if name == "OGONEK":
        return letter.plus(moved(accent.dots, letter.width - accent.width, max(rows) + 1))
    if name == "CEDILLA":
        return letter.plus(moved(accent.dots, (letter.width - accent.width) // 2, max(rows) + 1))
    top = max(0, min(rows) - max(y for _, y in accent.dots) - 2)
    return letter.plus(moved(accent.dots, left, top))


def joined(glyphs: list[Glyph]) -> Glyph:
    word, *rest = glyphs
    for glyph in rest:
        word = word.plus(moved(glyph.dots, word.width + 1, 0))
    return word


def compose(face: Face) -> dict[str, Glyph]:
    glyphs = read_glyphs(f"{face.name}_font.txt", ACCENT_ROOM)
    accents = read_glyphs("accents.txt", 0)
    if face.bold:
        accents = {name: accent.plus(thickened(accent.dots)) for name, accent in accents.items()}
        accents |= read_glyphs("bold_accents.txt", 0)
    dotless = {
        char: Glyph({(x, y) for x, y in glyphs[char].dots if y >= face.baseline - face.x_height}, glyphs[char].width)
        for char in "ij"
    }
    glyphs[" "] = glyphs["\N{NO-BREAK SPACE}"] = Glyph(set(), face.space - 1)
    glyphs["\N{LATIN SMALL LETTER DOTLESS I}"] = dotless["i"]
    glyphs |= {char: struck_through(glyphs[base], start, end) for char, (base, start, end) in face.struck.items()}
    glyphs |= {char: joined([glyphs[part] for part in parts]) for char, parts in SPELLED.items()}
    # Its tail leaves no room for a cedilla, so printers put the mark above.
    glyphs["ģ"] = accented(glyphs["g"], accents["ACUTE_ACCENT"], "ACUTE_ACCENT")
    for char in LETTERS:
        if char not in glyphs:
            base, mark = tuple(unicodedata.normalize("NFD", char))
            name = unicodedata.name(mark).removeprefix("COMBINING ").replace(" ", "_")
            letter = glyphs[base] if name == "OGONEK" else dotless.get(base, glyphs[base])
            glyphs[char] = accented(letter, accents[name], name)
    return glyphs


def write_font(face: Face, folder: Path) -> None:
    places = {}
    dots: Dots = set()
    x = y = 0
    for char, glyph in sorted(compose(face).items()):
        advance = glyph.width + 1
        if x + advance > SHEET_WIDTH:
            x, y = 0, y + face.height
        places[char] = [x, y, advance]
        dots |= moved(glyph.dots, x, y)
        x += advance
    image = Image.new("RGBA", (SHEET_WIDTH, y + face.height))
    for dot in dots:
        image.putpixel(dot, (255, 255, 255, 255))
    save(image, folder / f"{face.name}.png")
    index = {"version": 1, "height": face.height, "baseline": face.baseline, "glyphs": places}
    (folder / f"{face.name}.json").write_text(json.dumps(index) + "\n", encoding="utf-8")
