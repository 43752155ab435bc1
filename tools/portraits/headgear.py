"""Hoods, hats and helmets that several people share."""

from srpg.core.palette import BLUE, GOLD, LEATHER, STEEL, WATER, Ramp
from tools.portraits.canvas import Canvas
from tools.portraits.colours import LINEN, WHITE
from tools.portraits.hair import locks
from tools.portraits.paths import X, band, oval


def hood_lining(c: Canvas, ramp: Ramp) -> None:
    """The inside of a hood, which goes behind the head."""
    c.part("46,8 62,11 71,24 73,44 69,58 61,70! 32,68! 26,50 26,24", ramp, 0.5)


def hood(c: Canvas, ramp: Ramp, edging: Ramp | None = None, peak: str = "21,28 17,19! 29,10") -> None:
    c.cloth("3.5: 62,14 70,26 72,44 68,58 55,72", edging or ramp)
    c.cloth(f"71,28! 58,18 44,20 35,31 33,47 39,61 53,73! 34,70 23,55 {peak} 47,6 63,12", ramp)
    c.fold("3: 24,22 27,32 26,46 | 3: 26,50 31,61 42,69 | 2: 27,19 35,13 46,10")
    c.fold("2: 32,28 40,17 54,13 | 2: 30,44 33,56 40,65", 1 if ramp == BLUE else 0.5)
    if edging:
        c.cloth("3: 70,27 58,18 44,20 35,31 33,47 39,61 53,72", edging, drop=0)


def kerchief(c: Canvas, ramp: Ramp) -> None:
    """A cloth over the crown, knotted behind."""
    for tail in ("27,37! 19,41 13,52! 22,49", "28,38! 22,48 22,60! 28,51"):
        c.cloth(tail, ramp)
    c.cloth("66,27! 56,23 44,26 36,34 30,41! 26,30 31,16 46,10 60,13", ramp)
    c.fold("2.5: 29,36 38,24 56,18 | 2: 29,29 36,18 48,13")
    c.cloth(oval(27, 38, 3, 3), ramp)


def headband(c: Canvas, ramp: Ramp) -> None:
    c.cloth("3: 28,33 20,39 15,50 | 3: 28,33 24,44 25,54", ramp)
    c.cloth("5: 29,32 42,28 55,26 65,27", ramp, drop=2)
    c.fold("1.5: 32,32 44,28 56,27")


def kettle_hat(c: Canvas, ribbon: Ramp, tilt: int = 0) -> None:
    """`tilt` drops the brim at the front and lifts it behind."""
    back, front = 34 - tilt, 28 + tilt
    c.cloth("2: 38,34 39,49 43,56 51,60", LEATHER, drop=0)
    c.metal(f"19,{back + 2}! 29,{back - 9} 65,{front - 6} 77,{front + 3}! 58,{front + 2} 38,{back}", drop=4)
    c.trim(STEEL, 1)
    c.metal(f"27,{back - 6}! 29,15 39,7 51,6 62,11 68,{front - 4}! 48,{front - 3}", drop=1)
    c.crease("50,7 56,13 58,22")
    c.dye(f"4: 26,{back - 8} 48,{front - 5} 69,{front - 6}", ribbon)


def helm(c: Canvas, ramp: Ramp = STEEL, edging: Ramp = GOLD) -> None:
    """An open helmet with a guard for the neck and each cheek."""
    c.metal("64,30! 68,30! 68,47 65,55! 65,44", ramp)
    c.metal("27,30! 38,30! 38,56! 30,57 22,55! 26,44", ramp)
    c.groove("26,43 31,45 36,45 | 25,49 31,51 36,51")
    c.metal("32,31! 41,31! 40,44 45,56! 37,54 33,46", ramp, drop=1)
    c.metal("26,33! 28,18 38,10 51,8 62,13 68,29! 48,30", ramp)
    c.crease("50,9 56,17 58,27")
    c.metal("26,31! 42,28 57,27 68,27! 68,31! 62,31 57,33! 50,31 40,32 26,35!", edging)
    c.studs("36,38", edging)


def visor(c: Canvas, ramp: Ramp = STEEL) -> None:
    """A raised visor, worn over `helm`."""
    c.metal("33,29! 42,18 58,12 67,12! 75,21! 68,27! 48,27", ramp)
    c.crease("52,19 53,24 | 57,17 58,24 | 62,16 63,23 | 67,16 68,22", -2)
    c.jewel(35, 29, 3, ramp)


def plume(c: Canvas, ramp: Ramp) -> None:
    locks(c, "7: 46,11 28,12 21,26 20,46 | 7: 47,10 32,8 19,16 13,34 | 6: 49,10 38,5 24,6 12,15", shine=12, ramp=ramp)


def horns(c: Canvas) -> None:
    for horn in ("8: 65,21 76,16 77,3", "10: 33,24 19,18 17,3"):
        c.cloth(band(horn, 0.9, 0), LINEN)
        c.crease("27,19 24,26 | 23,16 18,21 | 20,12 15,13 | 71,16 73,22 | 74,13 79,16")


def wing(c: Canvas) -> None:
    """A white wing at the temple."""
    locks(c, "5: 35,32 26,32 18,28 | 6: 35,31 25,26 15,17 | 6: 36,30 28,20 21,7", shine=26, ramp=WHITE)
    c.jewel(36, 30, 3, WATER)


def circlet(c: Canvas, stone: Ramp) -> None:
    c.part("2: 29,30 42,28 51,26 57,28! 61,26 66,26", GOLD, 2.0 + (X > 48), drop=1)
    c.jewel(57, 27, 2, stone, stone)
