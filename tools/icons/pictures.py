"""Turns the drawings of items, skills and badges into finished icons."""

import math

from PIL import Image

from srpg.core.palette import GOLD
from tools.icons.grids import ART, read_grids
from tools.icons.legend import LEGEND
from tools.pixels import from_text, outlined

Icons = dict[str, Image.Image]

ICON = 16
BADGE = 8
RED_COVER = "QWER"
COVERS = {
    "fire": RED_COVER,
    "thunder": "1234",
    "gale": "ZZXC",
    "frost": "GHJK",
    "gleam": "ghjk",
    "blaze": "zQWE",
    "leech": "TTYU",
    "starfall": "BBNM",
}
PLAIN_COVER = "zxcv"
FALLBACKS = {"sword": "iron_sword", "lance": "iron_lance", "axe": "iron_axe", "bow": "iron_bow", "staff": "heal"}
# A medallion's ground tells the kind of skill: attack, defence, movement and support, or craft.
GROUNDS = {
    "QW": ("keen_edge", "steady_aim", "last_stand", "riposte", "onset", "far_shot", "pierce"),
    "12": ("forestall", "bulwark", "spell_ward", "wary", "skill"),
    "ZX": ("canter", "woodcraft", "second_wind", "inspire", "healing_hands", "long_stride"),
    "TY": ("steal", "picklock", "encore", "quick_study"),
}


def placed(grid: str, left: int, top: int, size: int = ICON) -> Image.Image:
    image = Image.new("RGBA", (size, size))
    image.paste(from_text(grid, LEGEND), (left, top))
    return image


def items() -> Icons:
    grids = read_grids(ART / "items.txt")
    cord, book = placed(grids.pop("charm"), 1, 1), grids["tome"]

    def bound_in(cover: str) -> Image.Image:
        return placed(book.translate(str.maketrans(RED_COVER, cover)), 1, 1)

    icons = {name: placed(grid, 1, 1) for name, grid in grids.items()}
    icons["tome"] = bound_in(PLAIN_COVER)
    for name, emblem in read_grids(ART / "emblems.txt").items():
        if name in COVERS:
            icons[name] = Image.alpha_composite(bound_in(COVERS[name]), placed(emblem, 5, 4))
        else:
            icons[name] = Image.alpha_composite(cord, placed(emblem, 3, 6))
    icons |= {kind: icons[example] for kind, example in FALLBACKS.items()}
    return {name: outlined(icon) for name, icon in icons.items()}


def medallion(ground: str) -> Image.Image:
    image = Image.new("RGBA", (ICON, ICON))
    middle = (ICON - 1) / 2
    for y in range(1, ICON - 1):
        for x in range(1, ICON - 1):
            right, up = x - middle, middle - y
            # Squarer than a circle, to leave room for the emblem.
            radius = math.cbrt(abs(right) ** 3 + abs(up) ** 3)
            if radius < 6.05:
                image.putpixel((x, y), (*LEGEND[ground[right + up > -3]], 255))
            elif radius < 7.1:
                image.putpixel((x, y), (*GOLD[1 + (right + up > -4) + (right + up > 5)], 255))
    return outlined(image)


def skills() -> Icons:
    grids = read_grids(ART / "skills.txt")
    return {
        name: Image.alpha_composite(medallion(ground), placed(grids[name], 3, 3))
        for ground, names in GROUNDS.items()
        for name in names
    }


def badges() -> Icons:
    return {name: outlined(placed(grid, 1, 1, BADGE)) for name, grid in read_grids(ART / "badges.txt").items()}
