"""The little pictures on the palette."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from srpg.editor.style import Style
from srpg.files.tile_kits import SYMBOLS, symbols
from srpg.files.tiled import read_map
from srpg.files.tmx_writer import painted_map
from srpg.mapgen.lattice import TILE
from srpg.mapgen.sketch import sketch_in
from srpg.paint.assets import Assets
from srpg.paint.colours import BAD, INK
from srpg.paint.ground import Ground
from srpg.paint.recolour import numbered_cell

SIDE = 18
_SPREADING = "wg*d_c:%~W"
_RUNNING = "=C#"


@cache
def terrain_swatches(style: Style) -> dict[str, Image.Image]:
    """Cut from a map that has a sample of each character, so that they show what the brush will paint."""
    blocks = [_sample(char, style.blank) for char in style.chars]
    rows = ["".join(block[y] for block in blocks) for y in range(3)]
    art = read_map(Path("swatches.tmx"), data=painted_map(sketch_in(style.kit, style.lattice.stagger, rows))).art
    picture, half = Ground(art).whole(), SIDE // 2
    centres = (map(int, art.layout.centre((4 * index + 1, 1))) for index in range(len(blocks)))
    cuts = (picture.crop((x - half, y - half - 1, x + half, y + half - 1)) for x, y in centres)
    return dict(zip(style.chars, cuts, strict=True))


def _sample(char: str, blank: str) -> list[str]:
    edge = char * 3 if char in _SPREADING else "~~~" if char == "B" else blank * 3
    middle = char * 3 if char in _SPREADING + _RUNNING + "B" else blank + char + blank
    return [row + blank for row in (edge, middle, edge)]


def symbol(assets: Assets, terrain: str) -> Image.Image:
    return numbered_cell(assets.image(f"tiles/{SYMBOLS}"), (TILE, TILE), symbols().get(terrain, 0))


@cache
def cross() -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE))
    for colour, width in ((INK, 4), (BAD, 2)):
        for ends in ((3, 3, 12, 12), (3, 12, 12, 3)):
            ImageDraw.Draw(picture).line(ends, colour, width)
    return picture


def place_picture(assets: Assets, kind: str) -> Image.Image:
    return assets.image({"village": "ground/village", "region": "places/deploy"}.get(kind, f"places/{kind}"))
