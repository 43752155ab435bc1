"""Sword styles, on foot."""

from dataclasses import replace

from tools.figures.moves import blows as b
from tools.figures.moves import footwork as f
from tools.figures.moves import phrases as p
from tools.figures.pose import Arms, Frame, Style

_EN_GARDE = Arms(7 - 8j, 27, 3 - 9j)
_TWO_HANDED = Arms(7 - 9j, 56)
_SLY = Arms(12 - 5j, 45, -13 - 7j)

LORD = Style(
    f.POISED,
    _EN_GARDE,
    (
        Frame(f.WIDE, b.LEVEL, 70),
        Frame(f.COIL, b.COCKED, 200),
        Frame(f.DASH, b.COCKED, 80, 45, blur=True),
        *p.strike(p.STAB),
        *p.hop_back(_EN_GARDE),
    ),
    (
        *p.flash(f.PROUD, b.SALUTE),
        Frame(f.CROUCH, b.DRAG, 140),
        Frame(f.DASH, b.DRAG, 70, 35, blur=True),
        Frame(f.STRETCH, b.UPSWING_HOME, 60, 55, "swing", rise=6),
        Frame(f.LEAP, b.UPSWING_THROUGH, 80, 62, rise=20),
        Frame(f.SOAR, b.OVERHAND, 170, 68, rise=28),
        *p.strike((b.PLUNGE, *p.STAB[1:]), p.LANDING, 12, 220),
        *p.backflip(_EN_GARDE),
    ),
)

COMMANDER = Style(
    replace(f.POISED, wind=0.25),
    b.LOW_GUARD,
    (
        Frame(f.WIDE, b.RAISE, 70),
        Frame(f.COIL, b.DRAW_BACK, 210),
        Frame(f.DASH, b.DRAW_BACK, 90, 45),
        *p.strike(p.SWIPE),
        *p.hop_back(b.GUARD),
    ),
    (
        Frame(f.POISED, b.SALUTE, 110),
        *p.flash(f.PROUD, b.ALOFT),
        Frame(f.CROUCH, b.DRAW_BACK, 130),
        *p.whirl(20, 40, 55),
        Frame(f.SOAR, b.WIND_UP, 160, 72, rise=20),
        *p.strike(p.CLEAVE, p.LANDING, 9, 240),
        *p.hop_back(b.GUARD),
    ),
)

MERCENARY = Style(
    f.WIDE,
    _TWO_HANDED,
    (
        Frame(f.HUNCHED, b.RAISE, 70),
        Frame(f.COIL, b.WIND_UP, 190),
        Frame(f.LEAP, b.WIND_UP, 110, 45, rise=8),
        *p.strike(p.HEW, p.LANDING, 3),
        *p.hop_back(_TWO_HANDED),
    ),
    (
        *p.twirl(f.WIDE),
        *p.flash(f.COIL, b.SHOULDERED),
        *p.vault(b.GUARD, 28),
        Frame(f.SOAR, b.WIND_UP, 120, 75, rise=26),
        *p.strike(p.CLEAVE, p.LANDING, 12, 220),
        *p.hop_back(_TWO_HANDED),
    ),
)

CHAMPION = Style(
    f.WIDE,
    b.SHOULDERED,
    (
        Frame(f.HUNCHED, b.LOW_GUARD, 70),
        Frame(f.CROUCH, b.DRAG, 190),
        Frame(f.DASH, b.DRAG, 90, 50, blur=True),
        *p.strike(p.RISE, p.RISING),
        *p.hop_back(b.GUARD),
    ),
    (
        *p.flash(f.PROUD, b.ALOFT),
        *p.vault(b.GUARD, 36),
        Frame(f.DIVE, b.CLEAVE, 60, 66, "swing", rise=32),
        *(Frame(body, b.CLEAVE, 45, 72, rise=30) for body in f.SOMERSAULT),
        Frame(f.SOAR, b.WIND_UP, 100, 80, rise=26),
        *p.strike(p.CHOP, p.LANDING, 12, 220),
        *p.backflip(b.GUARD),
    ),
)

THIEF = Style(
    f.LOW,
    _SLY,
    (
        Frame(f.CROUCH, _SLY, 70),
        Frame(f.CROUCH, b.COCKED, 170),
        Frame(f.DASH, b.DRAG, 70, 55, blur=True),
        *p.strike(p.STAB, (f.LUNGE, f.DEEP, f.SETTLE), linger=100),
        *p.backflip(_SLY),
    ),
    (
        *p.twirl(f.POISED),
        *p.flash(f.CROUCH, b.SALUTE),
        Frame(f.DASH, b.DRAG, 60, 50, blur=True),
        Frame(f.HOP, b.GUARD, 100, 35, rise=8),
        Frame(f.CROUCH, b.DRAW_BACK, 130, 20),
        *p.whirl(45, 75),
        *p.strike(p.SWIPE, (f.LUNGE, f.DEEP, f.SETTLE), linger=180),
        *p.backflip(_SLY),
    ),
)

ROGUE = Style(
    f.HUNCHED,
    replace(b.DRAG, aim=207, hand=-13 - 11j),
    (
        Frame(f.LOW, b.DRAG, 70),
        Frame(f.CROUCH, b.DRAW_BACK, 160),
        *p.whirl(35, 70),
        *p.strike(p.SWIPE, linger=100),
        *p.backflip(b.GUARD),
    ),
    (
        *p.flash(f.STAND, b.SALUTE),
        *p.vault(b.GUARD, 22),
        Frame(f.DIVE, b.CUT, 60, 70, "swing", rise=12),
        Frame(f.CROUCH, b.DRAG, 170, 72),
        Frame(f.DASH, b.DRAG, 50, 85, blur=True),
        *p.strike(p.RISE, (f.DEEP, f.LUNGE, f.STRETCH), linger=60),
        Frame(f.LEAP, b.UPSWING_THROUGH, 140, 100, rise=9),
        *p.backflip(b.GUARD),
    ),
)
