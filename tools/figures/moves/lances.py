"""Lance styles, on foot."""

from dataclasses import replace

from tools.figures.moves import blows as b
from tools.figures.moves import footwork as f
from tools.figures.moves import phrases as p
from tools.figures.pose import Frame, Style

_COCKED, _OVERHAND = replace(b.COCKED, slide=9), replace(b.OVERHAND, slide=7)
_THROW = p.throw(b.HEFT)
_JAB: p.Blow = (
    replace(b.THRUST, hand=3 - 7j, off=8 - 7j),
    replace(b.LEVEL, hand=10 - 6j),
    replace(b.LEVEL, hand=6 - 7j),
)
_PIKE = b.both_hands(replace(b.PORT, aim=33))
_SWEEP: p.Blow = (replace(p.HEW[0], slide=-4), replace(p.HEW[1], slide=-5), replace(p.HEW[2], slide=-5, aim=-22))

SOLDIER = Style(
    f.WIDE,
    b.PORT,
    (
        Frame(f.WIDE, b.LEVEL, 70),
        Frame(f.COIL, _COCKED, 200),
        Frame(f.STRIDE, _COCKED, 100, 45),
        *p.strike(_JAB),
        *p.hop_back(b.PORT),
    ),
    (
        *p.twirl(f.WIDE),
        *p.flash(f.COIL, _COCKED),
        Frame(f.DASH, b.LEVEL, 80, 20),
        Frame(f.STRIDE, b.LEVEL, 80, 40),
        Frame(f.SOAR, _OVERHAND, 190, 62, rise=16),
        *p.strike((b.PLUNGE, *_JAB[1:]), p.LANDING, 8, 240),
        *p.hop_back(b.PORT),
    ),
    _THROW,
)

HALBERDIER = Style(
    f.WIDE,
    _PIKE,
    (
        Frame(f.WIDE, b.RAISE, 80),
        Frame(f.ARCHED, b.WIND_UP, 210),
        Frame(f.STRIDE, b.WIND_UP, 90, 45),
        *p.strike(_SWEEP),
        *p.hop_back(_PIKE),
    ),
    (
        *p.twirl(f.PROUD, 2),
        *p.flash(f.LOW, b.DRAG),
        *p.whirl(20, 45),
        Frame(f.SOAR, b.WIND_UP, 170, 68, rise=22),
        *p.strike((b.CLEAVE, *_SWEEP[1:]), p.LANDING, 10, 230),
        *p.hop_back(_PIKE),
    ),
    _THROW,
)

KNIGHT = Style(
    f.WIDE,
    replace(b.UPRIGHT, hand=-15 - 7j, off=9 - 7j),
    (
        Frame(f.WIDE, b.PORT, 100),
        Frame(f.COIL, _COCKED, 220),
        Frame(f.STRIDE, _COCKED, 120, 45),
        *p.strike(_JAB, p.STEPPING, linger=160),
        *p.trudge_back(b.PORT),
    ),
    (
        *p.flash(f.PROUD, b.ALOFT),
        Frame(f.WIDE, b.PORT, 90),
        Frame(f.CROUCH, _COCKED, 260),
        Frame(f.STRIDE, b.LEVEL, 110, 15),
        Frame(f.DASH, b.LEVEL, 90, 38, blur=True),
        Frame(f.STRIDE, _COCKED, 70, 65, blur=True),
        *p.strike(_JAB, linger=280),
        *p.trudge_back(b.PORT),
    ),
    _THROW,
)

GENERAL = Style(
    f.POISED,
    replace(b.UPRIGHT, hand=-17 - 7j, off=10 - 7j),
    (
        Frame(f.WIDE, b.HEFT, 100),
        Frame(f.ARCHED, _OVERHAND, 240),
        Frame(f.STRIDE, _OVERHAND, 120, 45),
        *p.strike((replace(b.PLUNGE, aim=-14), *_JAB[1:]), p.STEPPING, linger=160),
        *p.trudge_back(b.PORT),
    ),
    (
        *p.twirl(f.WIDE, 2),
        *p.flash(f.COIL, _COCKED),
        Frame(f.CROUCH, _COCKED, 150),
        Frame(f.DASH, _COCKED, 110, 50, blur=True),
        *p.strike(_JAB, (f.LUNGE, f.DEEP, f.SETTLE), linger=280),
        *p.trudge_back(b.PORT),
    ),
    _THROW,
)

COMMANDER = Style(
    replace(f.POISED, wind=0.25),
    b.UPRIGHT,
    (
        Frame(f.POISED, b.PORT, 80),
        Frame(f.LOW, _COCKED, 200),
        Frame(f.DASH, _COCKED, 80, 45, blur=True),
        *p.strike(_JAB),
        *p.hop_back(b.PORT),
    ),
    (
        *p.twirl(f.PROUD),
        *p.flash(f.PROUD, b.ALOFT),
        Frame(f.CROUCH, b.PORT, 130),
        Frame(f.LEAP, b.HEFT, 100, 30, rise=18),
        Frame(f.SOAR, _OVERHAND, 190, 58, rise=32),
        *p.strike((b.PLUNGE, *_JAB[1:]), p.LANDING, 14, 220),
        *p.backflip(b.PORT),
    ),
    _THROW,
)
