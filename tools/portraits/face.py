"""Puts a head together from its features, and animates the eyes and mouth."""

from srpg.core.palette import CLOTH, GOLD, Ramp, ramp
from tools.portraits.canvas import Canvas, Ink
from tools.portraits.colours import CHESTNUT, ROSE
from tools.portraits.eyes import BROWS, EYES, lowered
from tools.portraits.features import JAWS, MOUTHS, NOSES, parted
from tools.portraits.paths import X, Y, area, grown, line, oval, shifted

SKULL = "31,41 29,29 35,18 48,14 60,18 64.6,27"
EYE_X, EYE_Y = 41, 37
MOUTH = ramp("3d1422 6e2030 b84a52 e07a78")

WRINKLES = {
    "brow": "47,27 54,26 61,27 | 49,30 53,29.5 57,30",
    "smile": "51,48 48,52 48,55 | 62,49 63,52",
    "cheek": "43,47 45,51 45,55 | 63,47 62,50",
    "bags": "43,45 46,46 49,45 | 59,45 62,45",
    "chin": "46,58 52,60 59,59.5 63,57",
    "cleft": "56,59 56,61",
}


def inks(c: Canvas, iris: Ramp) -> dict[str, Ink]:
    lips = tuple(tuple((2 * a + b) // 3 for a, b in zip(*pair, strict=True)) for pair in zip(c.skin, ROSE, strict=True))
    return {
        "#": (c.skin, -1),
        "o": (c.skin, 0),
        "m": (c.skin, 0),
        "s": (c.skin, 1),
        "-": (c.skin, 2),
        "r": (tuple((red, green, blue) for red, green, blue in lips), 2),
        "w": (CLOTH, 3),
        "g": (CLOTH, 2),
        "*": (CLOTH, 3),
        "1": (iris, 0),
        "2": (iris, 1.5),
        "3": (iris, 2.5),
        "h": (c.hair, 0),
        "H": (c.hair, 1),
        "L": (c.hair, 2.5),
        "d": (MOUTH, 0),
        "t": (MOUTH, 2),
    }


def neck(c: Canvas, girth: int = 0) -> None:
    """The neck and the top of the chest. `girth` runs from 0, slender, to 5, a bull's."""
    left, right = 41 - girth, 53 + girth
    column = f"{left - 4},46! {left},59 {left - 3},67 28,72! 44,90! 60,90! 68,73! {right + 2},68 {right},63 {right},50!"
    c.part(column, c.skin, 2.5 - ((X < left + 3 - (Y - 64) * 0.3) | (Y < 61 + (X - left) * 0.4)))
    c.crease(f"{left + 4},62 49,70 | 41,73 48,75 | 54,75 60,73", -0.5)


def head(c: Canvas, features: str, iris: Ramp = CHESTNUT, wrinkles: str = "") -> None:
    """`features` names the jaw, eyes, brows, nose and mouth, in that order."""
    jaw, eyes, brows, nose, lips = features.split()
    shape = area(f"{SKULL} {JAWS[jaw].path}")
    near_side = ~shifted(shape, 4, 0) | ((X < 40) & (Y < 50))
    c.part(shape, c.skin, 3.0 - near_side - 0.5 * (~near_side & ~shifted(shape, 5, -1)), drop=0)
    c.shade(shape & ~shifted(shape, -1, 0) & ~shifted(shape, 0, -1), -0.5)
    for wrinkle in wrinkles.split():
        c.crease(WRINKLES[wrinkle])
    legend = inks(c, iris)
    c.stamp(NOSES[nose], 52, JAWS[jaw].mouth_y - 11 - (JAWS[jaw].mouth_y > 53), legend)
    open_eyes = EYES[eyes]
    for cell, lids in enumerate((open_eyes, lowered(open_eyes, False), lowered(open_eyes, True), open_eyes, open_eyes)):
        c.stamp(lids, EYE_X, EYE_Y, legend, slice(cell, cell + 1))
    c.stamp(BROWS[brows], EYE_X, EYE_Y - 4, legend)
    mouth(c, lips, JAWS[jaw].mouth_y)


def mouth(c: Canvas, name: str, y: int) -> None:
    shut = MOUTHS[name]
    for cell, lips in enumerate((shut, shut, shut, parted(shut, 1), parted(shut, 3))):
        c.stamp(lips, 48, y - 1, inks(c, CHESTNUT), slice(cell, cell + 1))


def ear(c: Canvas, size: int = 0) -> None:
    left = 32 - size
    shape = area(f"37,41! {left + 2},{38 - size} {left},41 {left + 1.5},46 37,49!")
    c.fill(grown(shape) & (X < 37), c.skin, 0)
    c.fill(shape, c.skin, 2.5)
    c.fill(line(f"36,42 {left + 2},{41 - size // 2} {left + 3},45 36,46"), c.skin, 1)


def blush(c: Canvas) -> None:
    c.fill((oval(44, 46.5, 3.2, 1.3) | oval(63, 46.5, 1.8, 1.3)) & c.painted(c.skin), *inks(c, ROSE)["r"])


def freckles(c: Canvas) -> None:
    c.stamp("..f...f..........f.f f...f...f.........f. ...f", 42, 45, {"f": (c.skin, 1.5)})


def scar(c: Canvas, path: str) -> None:
    cut = line(path)
    c.fill(shifted(cut, 1, 0) & c.painted(c.skin), ROSE, 3)
    c.fill(cut & c.painted(c.skin), c.skin, 1)


def stubble(c: Canvas) -> None:
    c.shade(area("37,48! 44,51 52,50 58,50 66,49! 64,64! 40,64!") & c.last & ((X + Y) % 2 == 0), -0.5)


def spectacles(c: Canvas) -> None:
    lenses = oval(47, 40.5, 5.3, 4.3) | oval(61, 40.5, 4, 4.3)
    c.fill(grown(lenses) & ~lenses | line("53,39 56,39 | 35,38 41,39"), GOLD, 1.0 + (Y < 38))
    c.fill(line("50,43 51,42 | 63,43 64,42"), CLOTH, 3)
