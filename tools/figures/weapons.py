"""What figures hold. A weapon lies along x with the hand at zero, and its edge faces down."""

from dataclasses import dataclass
from typing import Protocol

from tools.figures.canvas import Canvas, stamped
from tools.figures.geometry import heading, points
from tools.figures.inks import LEGEND, Ink
from tools.figures.pose import Arms


class Weapon(Protocol):
    def draw(self, arms: Arms, hand: complex, off: complex) -> Canvas: ...

    def cords(self, arms: Arms, hand: complex, off: complex) -> list[tuple[complex, complex, int]]:
        """Lines too thin to take an outline, with their colours."""

    def tip(self, arms: Arms, hand: complex, off: complex) -> complex:
        """The point that strikes, or from which a missile or a spell leaves."""


@dataclass(frozen=True)
class Hafted:
    """A rigid weapon, written as one polygon a line: a colour from the legend, then its corners."""

    facets: str

    def _polygons(self) -> list[tuple[int, tuple[complex, ...]]]:
        lines = [line.strip() for line in self.facets.splitlines() if line.strip()]
        return [(LEGEND[line[0]], points(line[1:])) for line in lines]

    def draw(self, arms: Arms, hand: complex, off: complex) -> Canvas:
        direction = heading(arms.aim)
        # Thinning the middle on a slant makes each strip of a shaft or blade a clean line of single pixels.
        thinning = 1 - max(abs(direction.real), abs(direction.imag))

        def placed(point: complex) -> complex:
            across = point.imag - max(-2, min(2, point.imag)) * thinning
            return hand + complex(point.real + arms.slide, -across if arms.backhand else across) * direction

        part = Canvas()
        for colour, corners in self._polygons():
            part.fill([placed(corner) for corner in corners], colour)
        return part

    def cords(self, arms: Arms, hand: complex, off: complex) -> list[tuple[complex, complex, int]]:
        return []

    def tip(self, arms: Arms, hand: complex, off: complex) -> complex:
        length = max(corner.real for _, corners in self._polygons() for corner in corners)
        return hand + heading(arms.aim) * (length + arms.slide)


@dataclass(frozen=True)
class Bow:
    """Held in the far hand. When `charged`, the near hand has the string and an arrow."""

    limb: int
    ink: Ink

    def _curve(self, arms: Arms, off: complex, side: int) -> list[complex]:
        depth = 7 if arms.charged else 5
        stave = ((0, 0), (-0.03, 0.3), (0.35, 0.62), (0.9, 0.86), (1, 1))
        return [off + complex(-back * depth, side * out * self.limb) * heading(arms.aim) for back, out in stave]

    def draw(self, arms: Arms, hand: complex, off: complex) -> Canvas:
        part = Canvas()
        for side in (1, -1):
            curve = self._curve(arms, off, side)
            for link, radius in enumerate((1.4, 1.2, 1, 0.8)):
                part.rod(curve[link], curve[link + 1], (radius, radius - 0.1), Ink.STEEL if link == 3 else self.ink)
        if arms.charged:
            barb = points("3,2 8,0 3,-2")
            part.fill([off + corner * heading(arms.aim) for corner in barb], Ink.STEEL + 3)
        return part

    def cords(self, arms: Arms, hand: complex, off: complex) -> list[tuple[complex, complex, int]]:
        top, bottom = (self._curve(arms, off, side)[-1] for side in (1, -1))
        if not arms.charged:
            return [(top, bottom, Ink.CLOTH + 2)]
        shaft = (hand, off + heading(arms.aim) * 3, Ink.GOLD + 3)
        return [(top, hand, Ink.CLOTH + 2), (bottom, hand, Ink.CLOTH + 2), shaft]

    def tip(self, arms: Arms, hand: complex, off: complex) -> complex:
        return off + heading(arms.aim) * 5


class Tome:
    """Held in the near hand, and open when `charged`. The far hand casts."""

    _SHUT = """
        PQQQRc.
        PQcvQQD
        PQxcQQD
        PQQQQQD
        PQQQQQC
        OPPPPxC
        .BCCCC.
    """
    _OPEN = """
        .DDDD...DDDD.
        .DBBDD.DDBBD.
        PDDDDDBDDDDDQ
        PCBBDDBDDBBDQ
        PCCCCCBCCCCCQ
        .PPPPPcQQQQQ.
    """

    def draw(self, arms: Arms, hand: complex, off: complex) -> Canvas:
        return stamped(self._OPEN if arms.charged else self._SHUT, hand + 2 + 1j)

    def cords(self, arms: Arms, hand: complex, off: complex) -> list[tuple[complex, complex, int]]:
        return []

    def tip(self, arms: Arms, hand: complex, off: complex) -> complex:
        return off + 3 + 3j


class Fiddle:
    """Its neck rests in the far hand; the near hand has the bow."""

    _BODY = """
        ..KLL.KL.......K
        JKKKLKKLL.....KL
        JKhCCCCCCCCCCCJ.
        JKKHKKHKKhhhh...
        .JJJJ.JJ........
    """

    def draw(self, arms: Arms, hand: complex, off: complex) -> Canvas:
        return stamped(self._BODY, off - 5 - 1j)

    def cords(self, arms: Arms, hand: complex, off: complex) -> list[tuple[complex, complex, int]]:
        return [(hand, hand + heading(arms.aim) * 18, Ink.CLOTH + 3)]

    def tip(self, arms: Arms, hand: complex, off: complex) -> complex:
        return off + 3j


def _strip(colour: str, start: float, end: float, low: float, high: float) -> str:
    return f"{colour} {start},{low} {end},{low} {end},{high} {start},{high}\n"


def _shaft(butt: int, end: int, tones: str = "jl") -> str:
    return _strip(tones[0], butt, end, -1, 0) + _strip(tones[1], butt, end, 0, 1)


def _sword(length: int, low: int, high: int, guard: float, metal: str) -> Hafted:
    blade = f"d 3,{low} {length - 4},{low} {length},0.5 3,0.5\nf 3,0 {length},0 {length - 3},{high} 3,{high}\n"
    fuller = _strip("s", 4, length - 7, -1, 0) if low < -1 else ""
    hilt = _strip(metal[0], -4.5, -2.5, -1.4, 1.4) + _strip(metal[0], 1.8, 3.8, -guard, guard)
    return Hafted(_shaft(-3, 2) + blade + fuller + hilt + _strip(metal[1], 1.8, 3.8, 0, guard))


def _spearhead(base: int, length: int, width: float) -> str:
    waist, point = base + 3, base + length
    leaf = f"s {base},0 {waist},{-width} {point},0\nf {base},0 {waist},{width} {point},0.3 {point},-0.3\n"
    return leaf + _strip("c", base - 1, base + 1, -1.5, 1.5)


def _bit(at: int, size: float, side: int) -> str:
    """One blade of an axe, with a bright edge."""

    def facet(colour: str, shape: str) -> str:
        corners = (f"{at + corner.real * size},{side * corner.imag * size}" for corner in points(shape))
        return f"{colour} {' '.join(corners)}\n"

    edge = facet("f", "-2,0 -2,3 -6,6 -4,8.5 0,9.5 4,8.5 6,6 2,3 2,0")
    return (
        edge + facet("d", "-2,0 -2,3 -5,5.4 -3,6.8 0,7.4 3,6.8 5,5.4 2,3 2,0") + facet("s", "-2,-1 -2,4 0,5 2,4 2,-1")
    )


RAPIER = _sword(24, -1, 1, 3.5, "xv")
SWORD = _sword(24, -2, 1, 4, "sd")
ROYAL_SWORD = _sword(27, -2, 1, 5, "xv")
BROADSWORD = _sword(27, -2, 2, 5, "xc")
DAGGER = _sword(16, -2, 1, 3, "sd")
SABRE = Hafted(
    _shaft(-4, 2) + "f 3,-1 12,-2 17,-1 21,3 14,1.5 3,1\ns 3,0 13,0.3 20,3 13,1.6 3,1\n" + _strip("c", 2, 4, -3, 3)
)

SPEAR = Hafted(_shaft(-17, 20) + _spearhead(19, 11, 2.8))
PENNANT_LANCE = Hafted("e 19,0 12,0 9,-7 14,-5 17,-8\n" + _shaft(-17, 22, "BD") + _spearhead(21, 11, 2.8))
HEAVY_LANCE = Hafted(_shaft(-16, 18, "ad") + _spearhead(17, 15, 4) + _strip("c", -18, -15, -1.6, 1.6))
HALBERD = Hafted(_shaft(-19, 24) + _bit(19, 0.8, -1) + "d 17,1 21,1 17,6\n" + _spearhead(23, 10, 2.2))

AXE = Hafted(_shaft(-5, 21) + _bit(16, 1, -1) + "s 14,1 18,1 16,4.5")
CLEAVER = Hafted(_shaft(-5, 20) + "f 20,0 22,-9 15,-10 8,-8 14,-4 15,0\ns 20,2 21.5,-7 15,-8 11,-7 14,-4 15,2")
DOUBLE_AXE = Hafted(_shaft(-8, 24) + _bit(18, 1.1, -1) + _bit(18, 1.1, 1) + _strip("c", 16, 20, -1, 1))
GREAT_AXE = Hafted(_shaft(-8, 24, "ad") + _bit(18, 1.3, -1) + "d 16,1 21,1 17,7\nf 22,-1.5 28,0 22,1.5")

CROOK = Hafted(
    _shaft(-17, 15) + "c 13,0 16,-4 20,-3 17,-2 16,0 17,2 20,3 16,4\nX 16,0 19,-2.6 23,0 19,2.6\nZ 18,0 21,-1 21,1.4"
)
CROSIER = Hafted(
    _shaft(-19, 15, "BD")
    + """
    x 13,0 16,-5 23,-6 19,-3 19,3 23,6 16,5
    v 14,0 17,0 19,3 23,6 16,4.6
    Q 17,0 21,-3 26,0 21,3
    R 20,0 24,0 21,2.4
    """
)

SHORT_BOW = Bow(13, Ink.LEATHER)
LONGBOW = Bow(18, Ink.GOLD)
WAR_BOW = Bow(16, Ink.BAY)
TOME = Tome()
FIDDLE = Fiddle()
