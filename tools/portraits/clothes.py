"""Garments that several people wear."""

from srpg.core.palette import GOLD, LEATHER, Ramp
from tools.portraits.canvas import Canvas
from tools.portraits.colours import LINEN
from tools.portraits.paths import X, area, grown, oval, shifted, spaced

# Each runs from the far side of the neck, round the shoulders, to its near side.
SLIGHT = "57,67! 67,72 74,76 78,85 80,99! 14,99! 15,86 20,76 29,71 38,66!"
MEDIUM = "58,65! 70,70 79,75 83,85 85,99! 8,99! 9,85 15,74 27,69 37,64!"
BROAD = "60,62! 74,66 85,72 90,84 92,99! 3,99! 3,83 9,70 23,64 35,60!"

ROUND_NECK = "42,71 50,74 56,72"
V_NECK = "44,74 52,82! 56,75"
HIGH_NECK = "43,68 51,70"


def tunic(c: Canvas, build: str, ramp: Ramp, neckline: str = ROUND_NECK, tone: float = 2) -> None:
    c.cloth(f"{build} {neckline}", ramp, tone)
    body = c.last
    hem = grown(c.painted(c.skin) & ~body, 4) & body
    c.shade(grown(hem) & body & ~hem)
    c.shade(hem, 0.5)
    near, far = (int(X[90][body[90]][end]) for end in (0, -1))
    arm, far_arm = near + 14, far - 8
    c.fold(f"5: {arm - 2},81 {arm},90 {arm - 1},104 | 3: {far_arm - 2},80 {far_arm},90 {far_arm},102")
    c.crease(f"{arm - 3},73 {arm},82 {arm + 1},95 | {far_arm - 3},74 {far_arm},84 {far_arm + 1},95")
    c.fold(f"3: {arm + 3},84 {arm + 9},91 {arm + 12},99 | 2: {near + 3},84 {near + 7},88 {arm},89")
    c.fold(f"2: {far_arm - 2},86 {far_arm - 7},92 {far_arm - 9},99 | 2: 40,77 46,84 49,93")
    c.fold(f"2: {near + 6},80 {near + 10},77 {arm - 2},77 | 2: {arm + 3},79 {arm + 10},85 {arm + 14},94", 1)


def vest(c: Canvas, ramp: Ramp) -> None:
    for panel in ("60,64! 69,68! 70,82 73,99! 58,99! 61,82", "36,63! 40,76 47,87 49,99! 27,99! 28,84 24,68!"):
        c.cloth(panel, ramp)
        c.crease("34,69 38,79 44,88 46,96 | 63,70 63,83 61,96", 1)


def lacing(c: Canvas, y: int = 76) -> None:
    c.stamp(
        "..oo.. sllll. ..oo.. ..oo.. sllll. ..oo.. ..oo.. .slll. ..o...",
        50,
        y,
        {"l": (LINEN, 2), "s": (LINEN, 1), "o": (LEATHER, 0)},
    )


def standing_collar(c: Canvas, ramp: Ramp, edging: Ramp = GOLD) -> None:
    c.part(area("38,58! 60,61! 61,70! 38,68!") & ~c.painted(), ramp, 0.5, drop=0)
    for side in ("56,65! 61,61! 63,70! 55,76! 54,70!", "37,58! 43,63 51,67! 52,76! 41,73 34,67!"):
        c.cloth(side, ramp)
        c.trim(edging, 1)


def lapels(c: Canvas, ramp: Ramp, edging: Ramp) -> None:
    for lapel in ("57,63! 63,64! 69,75! 64,77! 66,81! 56,93! 59,77", "38,61! 43,73 54,93! 36,81! 39,77! 30,73! 33,64!"):
        c.cloth(lapel, ramp)
        c.trim(edging, 1)


def strap(c: Canvas, ramp: Ramp = LEATHER) -> None:
    c.cloth("5: 29,71 44,83 64,99", ramp, drop=2)
    c.metal("43,78.5! 48,82.5! 44,87.5! 39,83.5!", GOLD)
    c.fill("43,81! 45.5,83! 44,85! 41.5,83!", ramp, 0)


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
    """Shoulders that grow out of a thick neck."""
    c.cloth("58,50! 59,62 72,67 84,72 89,83 91,99! 5,99! 5,84 11,72 23,67 35,60 35,46!", c.skin, 2.5)
    c.shade(area("36,50! 60,50! 59,66! 52,68 42,65") & c.last)
    c.fold("2: 30,72 42,75 50,77 | 2: 56,77 62,74 72,73 | 2.5: 55,80 56,88 55,97 | 3: 24,76 25,88 22,99")
    c.fold("3: 28,90 40,95 54,93 | 3: 57,93 67,94 76,89 | 3: 75,75 78,87 78,99 | 2: 40,63 45,70 51,76")
    c.crease("25,84 24,95 | 78,86 78,95")


def earring(c: Canvas) -> None:
    c.stamp(".03.. 0303. 20.30 20.20 .220.", 33, 48, {str(tone): (GOLD, tone) for tone in range(4)})
