"""Horses and pegasi."""

from dataclasses import dataclass

from tools.figures.canvas import Canvas
from tools.figures.cloth import Breeze, Streamer
from tools.figures.geometry import bearing, heading, mix, points, rounded, snapped
from tools.figures.inks import Ink
from tools.figures.pose import Gait

_HAUNCH, _SHOULDER, _WITHERS, _SADDLE = points("-17,22 6,22 5,31 -4,35")
_BARREL = points("4,35 -5,31 -14,35 -23,34 -26,26 -22,18 -14,17 -11,18 -3,15 6,16 13,18 16,27")
_NECK = points("0,32 6,42 12,49 19,49 20,41 16,35 15,23 5,24")
_MANE = points("19,49 14,51 9,49 6,49 7,46 3,45 4,42 0,40 2,38 -1,35 2,34 5,38 9,44 14,47")
_CLOTH = points("-13,34 -5,32 3,34 3,22 -5,21 -13,22")
_CAPARISON = points("-24,31 -21,34 -14,34.5 -5,32 3,34 3,19 -2,17 -6,19 -11,17 -15,19 -20,17 -26,20")
_PEYTRAL = points("3,32 8,30 14,31 15,24 12,18 7,20 3,23")
_POLL = 22 + 37j

# Drawn in the bay ramp, which is swapped for the horse's own coat.
_HEAD = """
    ..K..L..........
    ..KL.KL.........
    ..JKKKL.........
    .JKKKKLL........
    JKKKKKKLL.......
    JKKKK##KLL......
    JKKKKJ#KKLL.....
    JJKKKKKKKKLL....
    .JJKKKKKKKqLL...
    .JJJKKKKKqKKLL..
    ..JJJJJJqKKKKLL.
    ....JJJcJJJKHKK.
    ........JJJJKKJ.
    .........JHHJJ..
    ..........JJ....
"""
_CHANFRON = """
    ......cv........
    ....xccv........
    ....sddff.......
    ......sdff......
    .......sdff.....
    ........sdff....
    .........sdff...
    ...........xcv..
    . . . . .
"""

_WRIST = 0 + 21j
_QUILLS = points("-12,0 -16,4 -19,9 -22,15 -27,21 -32,28 -35,36 -34,43 -28,48")
_COVERTS = points("2,0 1,9 4,19 2,25 -6,32 -17,40 -12,31 -18,30 -11,25 -15,22 -8,19 -12,15 -6,12 -10,8 -5,6 -7,2 -4,-1")


def _placed(gait: Gait, point: complex) -> complex:
    """Where a point of the standing horse goes. The body pitches about the haunch."""
    return _HAUNCH + (point - _HAUNCH) * heading(gait.pitch) + complex(gait.shift, gait.lift)


def _craned(gait: Gait, point: complex) -> complex:
    return _placed(gait, _WITHERS + (point - _WITHERS) * heading(gait.neck))


def saddle(gait: Gait) -> complex:
    return _placed(gait, _SADDLE)


@dataclass(frozen=True)
class Horse:
    coat: Ink
    mane: Ink
    barded: bool = False
    wingspan: float = 0

    def draw(self, gait: Gait, breeze: Breeze) -> Canvas:
        horse = Canvas()
        if self.wingspan:
            horse.lay(self._wing(_placed(gait, 3 + 33j), gait.flap, gait.pitch - 16 * gait.flap))
        for root, bones in ((_HAUNCH + 2, gait.hind[1]), (_SHOULDER + 2, gait.fore[1])):
            leg = self._leg(_placed(gait, root), bones, hind=root.real < 0)
            leg.pixels[leg.pixels // 4 * 4 == self.coat] = self.coat + 1
            horse.lay(leg)
        for length, spring in ((19, -188), (26, -172), (22, -154)):
            lock = Streamer(self.mane, 0, length, (2.5, 4, 4.5, 3, 0.5), spring)
            horse.lay(lock.draw(_placed(gait, -22 + 31j), breeze), edge=1)
        horse.lay(self._body(gait))
        horse.lay(self._mane(gait, breeze))
        horse.lay(self._head(gait), edge=1)
        horse.lay(self._tack(gait))
        horse.line(snapped(_craned(gait, _POLL)) - 1 + 3j, _placed(gait, 2 + 37j), Ink.LEATHER + 1)
        if self.wingspan:
            horse.lay_outlined(self._wing(_placed(gait, -8 + 31j), gait.flap, gait.pitch + 4 * gait.flap))
        return horse

    def _body(self, gait: Gait) -> Canvas:
        body = Canvas()
        body.mass(rounded([_craned(gait, point) for point in _NECK]), self.coat, 3)
        barrel = Canvas()
        barrel.mass(rounded([_placed(gait, point) for point in _BARREL]), self.coat, 4)
        body.underlay(barrel)
        body.lay(self._leg(_placed(gait, _HAUNCH), gait.hind[0], hind=True), edge=1)
        body.lay(self._leg(_placed(gait, _SHOULDER), gait.fore[0], hind=False), edge=1)
        for muscle in ("-22,30 -15,33 -11,27 -14,20 -20,21", "3,30 9,32 12,26 9,20 4,21"):
            body.tint(rounded([_placed(gait, point) for point in points(muscle)]), self.coat + 2)
        for sheen in ("-20,31 -16,33 -12,31 -13,28 -16,31", "8,29 11,30 13,25 11,23 10,27"):
            body.tint([_placed(gait, point) for point in points(sheen)], self.coat + 3)
        return body

    def _leg(self, root: complex, bones: tuple[int, int], hind: bool) -> Canvas:
        knee = root + heading(bones[0]) * (12 if hind else 11)
        down = heading(bones[1])
        fetlock = knee + down * 8
        leg = Canvas()
        leg.rod(root, knee, (5 if hind else 3.4, 1.5), self.coat)
        leg.rod(knee, fetlock, (1.5, 1.1), self.coat)
        leg.rod(knee, knee + down, (2, 1.7), self.coat)
        leg.rod(fetlock - down * 2, fetlock + down, (1.4, 1.9), Ink.WHITE, capped=False)
        hoof = Ink.GOLD if self.wingspan else Ink.DARK + 1
        leg.fill([fetlock + down * point for point in points("0.6,-1.7 0.6,1.9 3,3 3,-1.8")], hoof + 1)
        return leg

    def _mane(self, gait: Gait, breeze: Breeze) -> Canvas:
        flutter = -breeze.wind * 2 + 0.6j * (breeze.ripple % 2)
        mane = Canvas()
        locks = [_craned(gait, point) + flutter * (index in (3, 5, 7)) for index, point in enumerate(_MANE)]
        mane.mass(locks, self.mane)
        return mane

    def _head(self, gait: Gait) -> Canvas:
        foot = _craned(gait, _POLL + 8j) - 8j
        head = Canvas()
        head.stamp(_HEAD, foot)
        head.recolour(Ink.BAY, self.coat)
        if self.barded:
            head.stamp(_CHANFRON, foot)
        return head

    def _tack(self, gait: Gait) -> Canvas:
        tack = Canvas()
        trim = Ink.GOLD if self.barded else Ink.CLOTH
        long = self.barded and not self.wingspan
        for shape in (_CAPARISON if long else _CLOTH, *([_PEYTRAL] if self.barded else [])):
            tack.fill([_placed(gait, point) for point in shape], trim + 2)
            tack.mass([_placed(gait, complex(at.real, min(at.imag + 1.6, max(at.imag, 31)))) for at in shape], Ink.BLUE)
        if not self.barded:
            tack.rod(_placed(gait, 3 + 29j), _placed(gait, 13 + 25j), (1.1, 1.1), Ink.BLUE)
        tack.mass([_placed(gait, at) for at in points("-11,37 -8,34 -1,34 2,37 2,32 -3,29 -10,31")], Ink.LEATHER)
        return tack

    def _wing(self, root: complex, flap: float, tilt: float) -> Canvas:
        """Drawn raised; the beat squashes it through the level and turns it over."""

        def beating(point: complex) -> complex:
            swept = point.real - point.imag * 0.3 * (1 - abs(flap))
            return root + complex(swept, point.imag * flap) * heading(tilt) * self.wingspan

        wing = Canvas()
        for index, quill in enumerate(_QUILLS):
            base, tip = beating(mix(0, _WRIST, min(1.1, index / 6))), beating(quill)
            across = heading(bearing(tip - base) + 90) * (1.4 + 1.2 * abs(flap))
            belly = mix(base, tip, 0.8)
            feather = Canvas()
            feather.fill([base + across, belly + across, tip, belly - across, base - across], Ink.WHITE + 2)
            if self.barded:
                feather.tint([belly + across * 2, tip + across * 2, tip - across * 2, belly - across * 2], Ink.BLUE + 3)
            feather.tint([base, base + across * 2, belly + across * 2, belly], Ink.WHITE + 2 + (index > 3))
            wing.lay(feather, edge=1)
        coverts = Canvas()
        coverts.fill([beating(point) for point in _COVERTS], Ink.WHITE + 3)
        wing.lay(coverts, edge=1)
        return wing
