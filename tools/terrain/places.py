"""The pictures that the game draws over a map: chests, doors, shops and markers on the floor."""

import re

import numpy as np
from PIL import Image

from srpg.core.palette import BLUE, CLOTH, DARK, GOLD, GREEN, LEATHER, RED, ROCK, Ramp
from tools.pixels import from_text, outlined
from tools.terrain.buildings import COTTAGES, colours
from tools.terrain.canvas import SIZE, X, Y, collage, grain, painted, solid, stacked, toned
from tools.terrain.climates import HALL_STONE, TEMPERATE
from tools.terrain.furniture import DOOR, picture, standing

CHEST_BOX = """
oGggggoyyoggggo
oGllmmoggommmgo
oGllmmmoommmmgo
oGkllllllllllgo
oGGGGGGGggggggo
.ooooooooooooo.
...............
"""
SHUT_LID = """
..ooooooooooo..
.ogymmnnnnnygo.
oGgFffff333gyyo
oGgFFffffffggyo
oGgFFFFffffgggo
oooooooggoooooo
"""
OPEN_LID = """
.ooooooooooooo.
oGgggggggyyyyyo
oG111111FFFFFgo
oG1111111FFFFgo
.oG111111111go.
.ooooooooooooo.
oGoooooooookkgo
oGokkkkkkkkllgo
"""
OPEN_DOOR = """
oooooooooooooooo
vvvvvvvzzvvvvvvv
uuuuvvvzzvvvuuuu
ttuvoooooooovutt
tuvolo....olovut
suolmo....omnous
tvolmo....omnovt
tuosto....otuout
svolmo....omnovs
tuolgo....ognout
tvolmo....omnovt
suolmo....omnous
tvosto....otuovt
tuolo......omout
suoo........ooss
ooo..........ooo
"""
SHOP = """
..oooooooooooo..
.offddffdd33ddo.
.offddffdd33ddo.
oFffcddffddf3ddo
oFFccdFffddffddo
oFFbbcFFFccFFcco
.oooooooooooooo.
.olkkkkkkkkkkmo.
.olkkggkkkkzkmo.
.olkgyygkwkvkmo.
.olkGggGwwwgkmo.
onnnnnnnnnnnnnno
olllllllllmmmmmo
.olmlmmlmmlmnmo.
.okllkllkllklmo.
.oooooooooooooo.
"""
SHUT_GATE = """
ooo........ooo
ozoooooooooozo
ovolmlmolmlovo
ovolmlmolmlovo
ouuvvzgggzvvuo
ouossGGoGssouo
otoklkGGGlkoto
otoklklolkloto
oooooooooooooo
"""
SYMBOLS = {
    "seize": (GOLD, "4..44..4 44.44.44 44444444 34444443 33333333 ........ 33333333"),
    "escape": (GREEN, "...44... ..4444.. .444444. 44444444 ..3333.. ..3333.. ..3333.."),
    "defend": (RED, "44444444 44433444 43333334 44433444 .443344. ..4444.. ...44..."),
}


def marker(tones: Ramp, symbol: str | None) -> Image.Image:
    """A see-through square with bright corners, which still show when a unit stands on it."""
    across, down = np.minimum(X, SIZE - 1 - X), np.minimum(Y, SIZE - 1 - Y)
    edge, corner = np.minimum(across, down), np.maximum(across, down) < 5
    frame = painted(
        (edge >= 0, (*tones[2], 184)),
        (edge == 0, (*tones[1], 200)),
        (corner & (edge == 1), tones[1]),
        (corner & (edge == 0), tones[3]),
    )
    if symbol is None:
        return frame
    sign = collage((SIZE, SIZE), (from_text(symbol, {"3": tones[3], "4": CLOTH[3]}), 4, 4))
    return stacked(frame, outlined(sign, tones[0]))


def ruin() -> Image.Image:
    """The village's own cottages, with their roofs burnt down to the rafters."""
    sooty = colours(TEMPERATE.stone, DARK, (DARK[1], DARK[3], *ROCK[1:3])) | dict.fromkeys("wkm", DARK[0])
    shells = collage((SIZE, SIZE), (from_text(COTTAGES, sooty), 0, 0))
    roofs = solid(collage((SIZE, SIZE), (from_text(re.sub(r"[^1-4\s]", ".", COTTAGES), sooty), 0, 0)))
    return painted(
        ((Y > 9) & (abs(X - 7.5) < 2 + grain(50) * 3), toned(DARK, 1 + grain(51) * 3)),
        (solid(shells), shells),
        (roofs, DARK[0]),
        (roofs & ((X + Y) % 3 == 0), toned(LEATHER, 1 + grain(52) * 2)),
        (roofs & (grain(53) > 0.92), RED[2]),
    )


def _on_tile(image: Image.Image) -> Image.Image:
    return collage((SIZE, SIZE), (image, (SIZE - image.width) // 2, SIZE - image.height))


def places(floor: Image.Image) -> dict[str, Image.Image]:
    stone = TEMPERATE.stone
    return {
        "chest": _on_tile(standing(SHUT_LID + CHEST_BOX, stone)),
        "chest_open": _on_tile(standing(OPEN_LID + CHEST_BOX, stone)),
        "door": picture(DOOR, HALL_STONE),
        "door_open": stacked(floor, picture(OPEN_DOOR, HALL_STONE)),
        "village_shut": _on_tile(picture(SHUT_GATE, stone)),
        "village_ruin": ruin(),
        "shop": picture(SHOP, stone),
        "deploy": marker(BLUE, None),
        **{name: marker(*symbol) for name, symbol in SYMBOLS.items()},
    }
