"""Garments that several people wear."""

from srpg.core.palette import GOLD, LEATHER, Ramp
from tools.portraits.canvas import Canvas
from tools.portraits.colours import LINEN
from tools.portraits.paths import Y, area, oval, shifted, spaced

# Each runs from the far side of the neck, round the shoulders, to its near side.
SLIGHT = "57,67! 67,72 74,76 78,85 80,99! 14,99! 15,86 20,76 29,71 38,66!"
MEDIUM = "58,65! 70,70 79,75 83,85 85,99! 8,99! 9,85 15,74 27,69 37,64!"
BROAD = "60,62! 74,66 85,72 90,84 92,99! 3,99! 3,83 9,70 23,64 35,60!"

ROUND_NECK = "42,71 50,74 56,72"
V_NECK = "44,74 52,82! 56,75"
HIGH_NECK = "43,68 51,70"


def tunic(c: Canvas, build: str, ramp: Ramp, neckline: str = ROUND_NECK, tone: float = 2) -> None:
    c.cloth(f"{build} {neckline}", ramp, tone)
    c.fold("4: 25,80 27,88 26,99 | 3: 71,81 72,90 73,99 | 2.5: 30,83 36,90 39,98 | 2: 16,86 20,89 25,90")
    c.fold("2: 62,84 66,90 66,97 | 2: 20,77 27,74 34,73", 0.5)


def vest(c: Canvas, ramp: Ramp) -> None:
    for panel in ("60,66! 69,70! 70,82 73,99! 58,99! 61,82", "36,65! 40,76 47,87 49,99! 27,99! 28,84 24,70!"):
        c.cloth(panel, ramp)
        c.crease("34,69 38,79 44,88 46,96 | 63,70 63,83 61,96", 1)


def lacing(c: Canvas, y: int = 76) -> None:
    c.stamp("l.oo.l .lool. ..ll.. .lool. l.oo.l .lool. ..ll.. ..oo..", 50, y, {"l": (LINEN, 3), "o": (LEATHER, 0)})


def standing_collar(c: Canvas, ramp: Ramp, edging: Ramp = GOLD) -> None:
    for wing in ("56,61! 61,62! 63,70! 55,76! 54,70!", "37,58! 43,63 50,66! 51,76! 41,73 34,67!"):
        c.cloth(wing, ramp)
        c.trim(edging, 1)


def lapels(c: Canvas, ramp: Ramp, edging: Ramp) -> None:
    for lapel in ("57,63! 63,64! 69,75! 64,77! 66,81! 56,93! 59,77", "38,61! 43,73 54,93! 36,81! 39,77! 30,73! 33,64!"):
        c.cloth(lapel, ramp)
        c.trim(edging, 1)


def strap(c: Canvas, ramp: Ramp = LEATHER) -> None:
    c.cloth("5: 27,71 44,83 64,99", ramp, drop=2)
    c.metal(area("42,78! 49,83! 45,89! 38,84!") & ~area("43,81! 46,83! 44,86! 41,84!"), GOLD)


def scarf(c: Canvas, ramp: Ramp) -> None:
    c.cloth("37,57! 46,62 59,60! 64,66 62,74 52,79 39,75 31,66", ramp)
    c.fold("2.5: 34,63 45,69 62,66 | 2.5: 36,70 48,75 60,72")
    c.fold("2: 42,65 51,66 61,63 | 2: 44,71 52,72 61,69", 1)


def mantle(c: Canvas, ramp: Ramp, edging: Ramp | None = None) -> None:
    """A short cape over both shoulders, open below the throat."""
    for half in ("58,63! 71,68 81,75 86,89! 73,90 61,84 54,74!", "37,62! 44,69 53,74! 44,86 26,93 6,90! 12,75 25,67"):
        c.cloth(half, ramp)
        c.fold("3: 44,75 33,81 26,92 | 3: 36,71 22,77 15,90 | 2.5: 59,74 68,80 73,89")
        c.fold("2: 40,73 29,79 22,89 | 2: 62,71 73,77 79,87", 0.5)
        if edging:
            c.trim(edging)


def beads(c: Canvas, path: str, ramp: Ramp, radius: float) -> None:
    for x, y in spaced(path, radius * 2 + 1).round():
        bead = oval(x, y, radius, radius)
        c.part(bead, ramp, 1.0 + shifted(bead, 1, -1) + oval(x + 1, y - 1, 0.5, 0.5), drop=1)


def apron(c: Canvas, ramp: Ramp) -> None:
    c.cloth("4: 33,68 38,78 40,86 | 3: 63,69 66,78 66,86", ramp)
    c.cloth("37,84! 53,86 69,84! 72,99! 35,99!", ramp)
    c.fold("2: 42,88 45,93 45,99 | 2: 64,88 62,93 63,99")


def stole(c: Canvas, ramp: Ramp) -> None:
    for side in ("57,64! 64,67! 69,82 70,99! 61,99! 61,80", "38,63! 44,78 47,99! 36,99! 35,82 30,68!"):
        c.cloth(side, ramp)
        c.trim(GOLD, 1)
    c.studs("40,87 65,87")


def bare_chest(c: Canvas) -> None:
    c.cloth(f"{BROAD} 48,68", c.skin, 2.5)
    c.fold("2: 30,72 42,75 50,77 | 2: 56,77 62,74 72,73 | 2.5: 55,80 56,88 55,97 | 3: 24,78 25,88 22,99")
    c.fold("3: 28,90 40,95 54,93 | 3: 57,93 67,94 76,89 | 3: 76,76 79,87 78,99")


def earring(c: Canvas) -> None:
    c.part(oval(35, 51, 2, 2.5) & ~oval(35, 51, 0.8, 1.3), GOLD, 2.0 + (Y < 51), drop=0)
