"""Armour, and the weapons that show over a shoulder."""

from srpg.core.palette import GOLD, LEATHER, STEEL, Ramp
from tools.portraits.canvas import Canvas, Shape
from tools.portraits.colours import IRON
from tools.portraits.paths import X, Y, line, oval, shifted


def pauldron(c: Canvas, ramp: Ramp = STEEL, edging: Ramp | None = None) -> None:
    c.metal("11,88! 28,88! 27,99! 10,99!", ramp)
    c.metal("10,84! 21,84 30,86! 28,92! 18,92 9,94!", ramp)
    c.metal("33,72! 34,80 31,86! 20,86 8,89! 11,77 20,70", ramp)
    if edging:
        c.trim(edging, 1)
    c.studs("14,83 28,81", edging or ramp)


def breastplate(c: Canvas, ramp: Ramp = STEEL, edging: Ramp | None = None) -> None:
    c.metal("34,71! 43,77 54,78 64,72! 72,80 75,90 73,99! 29,99! 28,83", ramp)
    c.groove("57,80 60,89 59,96")
    if edging:
        c.trim(edging)


def plate(c: Canvas, ramp: Ramp = STEEL, edging: Ramp | None = None) -> None:
    """Full harness: cuirass, gorget and great shoulders."""
    c.metal("74,80! 91,82! 93,99! 74,99!", ramp)
    c.metal("63,66! 75,64 87,70 93,86! 82,86 71,82!", ramp)
    c.trim(edging or ramp)
    c.metal("34,66! 64,66! 74,78 78,90 76,99! 22,99! 22,78", ramp)
    c.groove("57,80 60,89 59,96")
    c.metal("33,66! 64,66! 67,73! 55,82! 41,79 30,72!", ramp)
    c.trim(edging or ramp, 1)
    c.metal("35,59! 44,64 56,66! 61,62! 63,69! 56,74! 42,71 33,66!", ramp)
    c.crease("56,67 56,73")
    c.studs("39,65 47,68 54,77", edging or ramp)
    for lame in ("4,88! 28,88! 27,99! 2,99!", "4,80! 31,80! 29,91! 16,90 2,94!"):
        c.metal(lame, ramp)
    c.metal("29,65! 34,73 33,83! 18,83 2,87! 5,73 15,65", ramp)
    c.trim(edging or ramp)
    c.studs("8,80 17,77 27,77 84,80", edging or ramp)


def mail(c: Canvas, shape: Shape) -> None:
    c.cloth(shape, STEEL, 1.5)
    c.shade(c.last & (Y % 2 == 0) & ((X + Y // 2) % 2 == 0))


def spiked_pauldron(c: Canvas) -> None:
    c.metal("30,68! 32,79 28,86! 16,86 3,90! 5,76 16,68", IRON)
    c.trim(IRON)
    for spike in ("9,79! 3,66! 14,74!", "19,75! 16,60! 25,73!"):
        c.metal(spike)


def slung_axe(c: Canvas) -> None:
    c.cloth("4: 14,40 22,78", LEATHER, 2.5)
    c.metal("20,44! 22,52! 14,54 10,63! 3,53 3,40! 11,45")
    c.crease("5,44 6,53 9,59", 1.5)


def slung_sword(c: Canvas) -> None:
    c.cloth("6: 20,62 27,80", LEATHER, 1.5)
    c.cloth("4: 14,46 20,62", LEATHER)
    c.crease("13,51 18,50 | 14,54 19,53 | 15,57 20,56")
    c.metal("3: 11,66 19,62 28,60", GOLD)
    c.metal(oval(13, 45, 3, 3), GOLD)


def quiver(c: Canvas, fletching: Ramp) -> None:
    for x, y in ((7, 52), (12, 47), (18, 49)):
        c.part(line(f"{x},{y} {x + 8},{y + 22}"), LEATHER, 3, drop=0)
        c.cloth(
            f"{x},{y + 1}! {x + 2},{y - 2}! {x + 5},{y + 6}! {x + 3},{y + 10}! {x - 1},{y + 7}! {x - 3},{y}!", fletching
        )
        c.crease(f"{x},{y + 1} {x + 3},{y + 10}")
    c.cloth("10,69! 25,63! 31,80! 15,84!", LEATHER)


def lance(c: Canvas) -> None:
    c.cloth("3.5: 84,40 78,99", LEATHER, 2.5)
    c.metal("87,14! 89,31 85,39! 83,39! 81,30")
    c.crease("86,20 84,37")
    c.metal("3: 82,40 86,41", GOLD)


def staff(c: Canvas, stone: Ramp) -> None:
    c.cloth("4: 83,50 80,99", LEATHER, 2.5)
    c.metal(oval(84, 43, 8, 8) & ~oval(84, 41, 5, 6), GOLD)
    c.jewel(84, 41, 4, stone, stone)


def tabard(c: Canvas, ramp: Ramp, device: Ramp) -> None:
    c.cloth("35,71! 43,79 55,83! 65,73! 71,75! 74,99! 31,99! 30,74!", ramp)
    c.fold("3: 34,80 37,89 37,99 | 2: 68,80 69,90 68,99")
    c.dye("4: 38,99 55,89! 70,98", device)


def dent(c: Canvas, x: int, y: int) -> None:
    """A hollow, dark where it faces away from the light, with a scratch running out of it."""
    hollow = oval(x, y, 3, 2)
    c.fill(hollow, STEEL, 1)
    c.fill(hollow & ~shifted(hollow, -1, 1), STEEL, 0)
    c.fill(hollow & ~shifted(hollow, 1, -1), STEEL, 3)
    c.fill(line(f"{x + 3},{y + 1} {x + 6},{y + 4}"), STEEL, 0.5)
