"""What a horse and its rider's trunk do. Hip and soles are measured from the saddle."""

from tools.figures.pose import Body, Gait


def _riding(gait: Gait, lean: int, wind: float) -> Body:
    stirrup = 2 - 17j
    return Body(0, lean, stirrup, stirrup, wind, gait)


_PLANTED = ((-122, -92), (-104, -72))
_SQUARE = Gait(((-96, -92), (-76, -84)), _PLANTED)
_TRAILING = ((-140, -150), (-125, -135))
_FOLDED = ((-35, -135), (-55, -150))

HALT = _riding(_SQUARE, 0, 0.15)
PAW = _riding(Gait(((-90, -90), (-25, -115)), _PLANTED, neck=-4), -3, 0.2)
BRACE = _riding(Gait(((-68, -72), (-58, -66)), ((-95, -55), (-85, -50)), 2, -2, 6), -10, 0)
PRANCE = _riding(Gait(_FOLDED, ((-105, -70), (-92, -70)), 14, -1), -2, 0.3)
REAR = _riding(Gait(((5, -90), (-25, -120)), ((-108, -62), (-85, -75)), 34, -1, -10), 4, 0.35)
REAR_HIGH = _riding(Gait(((-15, -110), (25, -45)), ((-108, -62), (-85, -75)), 41, -1, -12), 0, 0.55)
GALLOP = (
    _riding(Gait(((-20, -75), (-45, -120)), ((-128, -115), (-142, -135)), 8, -1, -10), 12, 0.8),
    _riding(Gait(((-25, -20), (-42, -50)), ((-152, -170), (-140, -150)), 0, 2, -14), 18, 1),
    _riding(Gait(((-100, -105), (-68, -68)), ((-115, -165), (-130, -175)), -6, 2, -6), 14, 0.9),
    _riding(Gait(((-115, -175), (-85, -160)), ((-65, -50), (-82, -80)), 1, 2, -4), 10, 0.7),
)
CHARGE = _riding(Gait(((-55, -55), (-35, -85)), ((-135, -125), (-120, -105)), -2, -2, -2), 24, 1)
SKID = _riding(Gait(((-58, -60), (-50, -55)), ((-90, -45), (-100, -60)), 1, -3, -4), 18, 0.3)
VAULT = _riding(Gait(_FOLDED, _TRAILING, 18, 0, -14), 6, 0.7)
STUMBLE = _riding(Gait(((-45, -165), (-35, -150)), _PLANTED, -14, -1, -6, 0.6), 20, 0.4)
FALLEN = _riding(Gait(((-25, -178), (-18, -170)), ((-165, -5), (-160, -5)), -2, -15, -28, 0.3), 34, 0)

WINGBEAT = tuple(
    _riding(
        Gait(((-40 - sag, -125), (-62 - sag, -130)), ((-122 + sag, -108), (-108 + sag, -100)), 6, lift, -4, flap),
        2,
        0.4,
    )
    for flap, lift, sag in ((1, 5, 0), (0.45, 6, 3), (-0.6, 8, 6), (0.65, 7, 3))
)
CLIMB = _riding(Gait(_FOLDED, ((-125, -100), (-105, -85)), 20, 7, -10, -0.6), 4, 0.2)
HANG = _riding(Gait(_FOLDED, ((-125, -95), (-105, -80)), 18, 6, -8, 1), -4, 0.5)
STOOP = _riding(Gait(((-60, -160), (-75, -170)), ((-165, -175), (-155, -165)), -16, 10, 4, 0.6), 22, 1.15)
SKIM = _riding(Gait(((-30, -70), (-50, -130)), _TRAILING, -5, 2, 2, 0.45), 26, 1)
