"""Axe styles, on foot."""

from dataclasses import replace

from tools.figures.moves import blows as b
from tools.figures.moves import footwork as f
from tools.figures.moves import phrases as p
from tools.figures.pose import Arms, Frame, Style

_THROW = p.throw(b.WIND_UP)
_READY = Arms(4 - 11j, 40)
_ROAR = Arms(-14 + 5j, 110, 15 + 4j, behind=True)
_BELLOW = (Frame(f.CROUCH, b.LOW_GUARD, 120), *(replace(frame, face="fierce") for frame in p.flash(f.ARCHED, _ROAR)))

FIGHTER = Style(
    f.WIDE,
    _READY,
    (
        Frame(f.WIDE, b.RAISE, 90),
        Frame(f.ARCHED, b.WIND_UP, 220),
        Frame(f.STRIDE, b.WIND_UP, 100, 45),
        *p.strike(p.HEW, (f.STEP, f.LUNGE, f.DEEP), linger=160),
        *p.hop_back(_READY),
    ),
    (
        *p.flash(f.PROUD, b.ALOFT),
        Frame(f.CROUCH, b.DRAG, 200),
        Frame(f.LEAP, b.RAISE, 110, 25, rise=16),
        Frame(f.SOAR, b.WIND_UP, 200, 58, rise=30),
        *p.strike(p.CLEAVE, p.LANDING, 12, 280),
        *p.hop_back(_READY),
    ),
    _THROW,
)

WARRIOR = Style(
    f.WIDE,
    Arms(-16 - 8j, 124, 10 - 9j),
    (
        Frame(f.WIDE, b.RAISE, 80),
        Frame(f.COIL, b.DRAW_BACK, 240),
        Frame(f.DASH, b.DRAW_BACK, 100, 45),
        *p.strike(p.SWIPE, linger=160),
        *p.hop_back(_READY),
    ),
    (
        *p.flash(f.COIL, b.DRAW_BACK),
        *p.whirl(0, 8, 18, 30, 44, 58),
        Frame(f.SOAR, b.WIND_UP, 180, 74, rise=14),
        *p.strike(p.CLEAVE, p.LANDING, 6, 280),
        *p.hop_back(_READY),
    ),
    _THROW,
)

BRIGAND = Style(
    f.HUNCHED,
    Arms(-14 - 10j, 146, 12 - 7j),
    (
        Frame(f.CROUCH, b.SHOULDERED, 190),
        Frame(f.LEAP, b.RAISE, 90, 25, rise=7),
        Frame(f.SOAR, b.WIND_UP, 120, 60, rise=11),
        *p.strike(p.CHOP, p.LANDING, 4, 160),
        *p.hop_back(b.GUARD),
    ),
    (
        *_BELLOW,
        Frame(f.DASH, b.DRAG, 90, 18),
        Frame(f.STRIDE, b.DRAG, 90, 38),
        Frame(f.DASH, b.DRAG, 80, 60, blur=True),
        Frame(f.CROUCH, b.DRAG, 150, 80),
        *p.strike(p.RISE, p.RISING, linger=260),
        *p.hop_back(b.GUARD),
    ),
    _THROW,
)

BERSERKER = Style(
    replace(f.WIDE, lean=10),
    replace(b.DRAG, hand=-17 - 11j, aim=180),
    (
        Frame(f.CROUCH, b.DRAG, 220),
        Frame(f.DASH, b.DRAG, 70, 30, blur=True),
        Frame(f.STRIDE, b.DRAG, 70, 65),
        *p.strike(p.RISE, p.RISING, linger=170),
        *p.hop_back(_READY),
    ),
    (
        *_BELLOW,
        *p.vault(b.CLEAVE, 34),
        Frame(f.SOAR, b.WIND_UP, 170, 75, rise=30, face="fierce"),
        *p.strike(p.CLEAVE, p.LANDING, 12, 300),
        *p.hop_back(_READY),
    ),
    _THROW,
)

CHAMPION = Style(
    f.WIDE,
    replace(b.RAISE, hand=-13 - 7j, aim=124),
    (
        Frame(f.HUNCHED, b.RAISE, 70),
        Frame(f.COIL, b.WIND_UP, 200),
        Frame(f.DASH, b.WIND_UP, 90, 45),
        *p.strike(p.CHOP),
        *p.hop_back(b.GUARD),
    ),
    (
        *p.twirl(f.WIDE),
        *p.flash(f.LOW, b.DRAW_BACK),
        *p.vault(b.GUARD, 30),
        Frame(f.SOAR, b.WIND_UP, 110, 75, rise=26),
        *p.strike((b.CLEAVE, *p.CHOP[1:]), p.LANDING, 12, 220),
        *p.hop_back(b.GUARD),
    ),
    _THROW,
)

GENERAL = Style(
    f.POISED,
    Arms(-17 - 8j, 117, 10 - 7j),
    (
        Frame(f.WIDE, b.RAISE, 110),
        Frame(f.ARCHED, b.WIND_UP, 240),
        Frame(f.STRIDE, b.WIND_UP, 120, 45),
        *p.strike(p.CHOP, p.STEPPING, linger=160),
        *p.trudge_back(b.GUARD),
    ),
    (
        *p.twirl(f.WIDE),
        *p.flash(f.PROUD, b.ALOFT),
        Frame(f.CROUCH, b.DRAW_BACK, 180),
        Frame(f.LEAP, b.RAISE, 110, 30, rise=7),
        Frame(f.SOAR, b.WIND_UP, 150, 62, rise=12),
        *p.strike((b.CLEAVE, *p.CHOP[1:]), p.LANDING, 5, 300),
        *p.trudge_back(b.GUARD),
    ),
    _THROW,
)
