"""Puts a head together from its features, and animates the eyes and mouth."""

import numpy as np

from srpg.core.palette import CLOTH, GOLD, Ramp, ramp
from tools.portraits.canvas import Canvas, Ink
from tools.portraits.colours import CHESTNUT, LINEN, ROSE, WHITE
from tools.portraits.expressions import brows_showing, eyes_showing, lips_showing
from tools.portraits.features import JAWS, NOSES
from tools.portraits.paths import X, Y, area, grown, line, oval, shifted

SKULL = "31,41 29,29 35,18 48,14 60,18 64.6,27"
NEAR_EYE_WIDTH, FAR_EYE_X = 13, 54
MOUTH = ramp("3d1422 6e2030 b84a52 e07a78")

WRINKLES = {
    "brow": "47,27 54,26 61,27 | 49,30 53,29.5 57,30",
    "smile": "51,48 48,52 48,55 | 62,49 63,52",
    "cheek": "43,47 45,51 45,55 | 63,47 62,50",
    "bags": "43,45 46,46 49,45 | 59,45 62,45",
    "chin": "46,58 52,60 59,59.5 63,57",
    "cleft": "56,59 56,61",
}


def tinted(base: Ramp, tint: Ramp) -> Ramp:
    """One ramp moved a third of the way to another."""
    return tuple((red, green, blue) for red, green, blue in ((2 * np.array(base) + tint) // 3).tolist())


def inks(c: Canvas, iris: Ramp = CHESTNUT) -> dict[str, Ink]:
    return {
        "#": (c.skin, -1),
        "o": (c.skin, 0),
        "m": (c.skin, 0),
        "s": (c.skin, 1),
        "-": (c.skin, 2),
        "+": (tinted(c.skin, LINEN), 3),
        "r": (tinted(c.skin, ROSE), 2),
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
    shadow = f"20,40! 70,40! {right + 1},63! 53,66 {left + 4},63! {left},69 30,76!"
    c.part(column, c.skin, 2.5 - area(shadow))
    c.crease("41,73 48,75 | 54,75 60,73")


def head(c: Canvas, features: str, iris: Ramp = CHESTNUT, wrinkles: str = "") -> None:
    """`features` names the jaw, eyes, brows, nose and mouth at rest, in that order."""
    shape, eyes, brows, nose, lips = features.split()
    jaw, legend = JAWS[shape], inks(c, iris)
    skull = area(f"{SKULL} {jaw.path}")
    c.part(skull, c.skin, 3, drop=0)
    turning_away = ~shifted(skull, 4, 0) | area("20,10! 44,14! 39,28 40,38 39,50! 20,50!")
    c.shade(skull & turning_away, -0.5)
    c.shade(skull & (turning_away | shifted(turning_away, 1, -1)), -0.5)
    c.shade(skull & ~shifted(skull, -1, 0) & ~shifted(skull, 0, -1), -0.5)
    for wrinkle in wrinkles.split():
        c.crease(WRINKLES[wrinkle])
    # Long faces have a longer upper lip too.
    c.stamp(NOSES[nose], 52, jaw.mouth_y - 11 - (jaw.mouth_y > 53), legend)
    wide, half_shut, shut = eyes_showing(c.expression, eyes)
    brow_grid, lift = brows_showing(c.expression, c.manner, brows)
    for cell, lids in enumerate((wide, half_shut, shut, wide, wide)):
        for grid, y in ((lids, jaw.eye_y), (brow_grid, jaw.eye_y - 4 - lift)):
            c.stamp(" ".join(row[:NEAR_EYE_WIDTH] for row in grid.split()), jaw.near_eye_x, y, legend, cell)
            c.stamp(" ".join(row[NEAR_EYE_WIDTH:] for row in grid.split()), FAR_EYE_X, y, legend, cell)
    mouth(c, lips, jaw.mouth_y)


def mouth(c: Canvas, name: str, y: int) -> None:
    rest, half_open, wide = lips_showing(c.expression, c.manner, name)
    for cell, lips in enumerate((rest, rest, rest, half_open, wide)):
        c.stamp(lips, 48, y - 1, inks(c), cell)


def ear(c: Canvas, size: int = 0) -> None:
    left = 32 - size
    shape = area(f"37,41! {left + 2},{38 - size} {left},41 {left + 1.5},46 37,49!")
    c.fill(grown(shape) & (X < 37), c.skin, 0)
    c.fill(shape, c.skin, 2.5)
    c.fill(line(f"36,42 {left + 2},{41 - size // 2} {left + 3},45 36,46"), c.skin, 1)


def blush(c: Canvas) -> None:
    c.fill((oval(44, 46.5, 3.2, 1.3) | oval(63, 46.5, 1.8, 1.3)) & c.painted(c.skin), *inks(c)["r"])


def freckles(c: Canvas) -> None:
    c.stamp("..f...f..........f.f f...f...f.........f. ...f", 42, 45, {"f": (c.skin, 1.5)})


def scar(c: Canvas, path: str) -> None:
    cut = line(path)
    c.fill(shifted(cut, 1, 0) & c.painted(c.skin), *inks(c)["+"])
    c.fill(cut & c.painted(c.skin), tinted(c.skin, ROSE), 1)


def stubble(c: Canvas) -> None:
    c.shade(area("37,48! 44,51 52,50 58,50 66,49! 64,64! 40,64!") & c.last & c.painted(c.skin), -0.5)
    c.crease("45,55 45,55 | 48,58 48,58 | 52,59 52,59 | 55,60 55,60 | 58,58 58,58 | 61,56 61,56")


def spectacles(c: Canvas) -> None:
    lenses = area("42.6,37.6! 52.4,37.6! 52,43 48,44.4 43,43 | 56.6,37.6! 65.4,37.6! 65,43 61,44.4 57,43")
    c.fill(lenses & (Y > 42) & c.painted(c.skin), tinted(c.skin, WHITE), 3)
    c.fill(grown(lenses) & ~lenses | line("53,39 56,39 | 37,40 41,39"), GOLD, 0.5 + (Y < 38) * 0.5)
    c.fill(line("50,44 51,43 | 63,44 64,43"), CLOTH, 3)
