"""Styles on horseback and on the wing."""

from dataclasses import replace

from tools.figures.moves import blows as b
from tools.figures.moves import gaits as g
from tools.figures.moves import phrases as p
from tools.figures.pose import Animation, Arms, Frame, Style, Trail

_CARRY = Arms(-13 - 6j, 90, 8 - 8j)
_SWORD = Arms(-12 - 7j, 117, 8 - 8j)
_COUCHED = Arms(-4 - 10j, 0, 8 - 8j, slide=9)
_TILT: p.Blow = (
    replace(_COUCHED, hand=3 - 11j, aim=-9, trail=Trail.THRUST),
    replace(_COUCHED, hand=8 - 12j, aim=-9),
    replace(_COUCHED, hand=4 - 12j, aim=-14),
)
_SABRE: p.Blow = (b.CUT, replace(b.CUT_HOME, hand=15 - 6j, aim=-27), replace(b.CUT_THROUGH, aim=-56))
_CHARGING, _LANDING, _SWOOPING = (
    (g.GALLOP[1], g.CHARGE, g.SKID),
    (g.GALLOP[2], g.CHARGE, g.SKID),
    (g.STOOP, g.SKIM, g.SKIM),
)
_HORSE_THROW, _WING_THROW = (g.BRACE, g.SKID, g.HALT), (g.HANG, g.WINGBEAT[2], g.WINGBEAT[3])


def _gallop(arms: Arms, *reaches: int) -> Animation:
    strides = (g.GALLOP[(index - len(reaches) + 1) % 4] for index in range(len(reaches)))
    return tuple(
        Frame(body, arms, 65, reach, blur=len(reaches) > 3) for body, reach in zip(strides, reaches, strict=True)
    )


def _rein_back(arms: Arms) -> Animation:
    return (Frame(g.PRANCE, arms, 70, 85), Frame(g.GALLOP[3], arms, 90, 45, rise=3), Frame(g.BRACE, arms, 70))


def _rear(arms: Arms) -> Animation:
    return (
        Frame(g.BRACE, b.RAISE, 80),
        Frame(g.PRANCE, b.RAISE, 80),
        Frame(g.REAR, arms, 110),
        *p.flash(g.REAR_HIGH, arms),
    )


def _cavalier(rest: Arms, ready: Arms, blow: p.Blow) -> Style:
    strike = (*p.strike(blow, _CHARGING), *_rein_back(rest))
    attack = (Frame(g.BRACE, ready, 180), *_gallop(ready, 10, 35, 65), *strike)
    critical = (*_rear(b.ALOFT), Frame(g.PRANCE, ready, 80), *_gallop(ready, 5, 18, 34, 52, 72), *strike)
    return Style(g.HALT, rest, attack, critical)


def _paladin(rest: Arms, ready: Arms, blow: p.Blow) -> Style:
    attack = (Frame(g.PRANCE, ready, 200), *_gallop(ready, 10, 35, 65), *p.strike(blow, _CHARGING), *_rein_back(rest))
    leap = (Frame(g.VAULT, ready, 90, 40, rise=10), Frame(g.GALLOP[1], ready, 130, 65, rise=20))
    flourish = (*p.twirl(g.PRANCE), Frame(g.REAR, b.ALOFT, 90), *p.flash(g.REAR_HIGH, b.ALOFT))
    critical = (*flourish, *_gallop(ready, 5, 20), *leap, *p.strike(blow, _LANDING, 9, 220), *_rein_back(rest))
    return Style(g.PAW, rest, attack, critical)


def _beating(frames: Animation) -> Animation:
    """Spread one beat of the wings over four frames."""
    return tuple(replace(frame, body=body) for frame, body in zip(frames, g.WINGBEAT, strict=True))


def _flier(rest: Arms, ready: Arms, blow: p.Blow, flourish: Animation, height: int) -> Style:
    retreat = (
        Frame(g.HANG, rest, 80, 85, rise=3),
        Frame(g.CLIMB, rest, 90, 45, rise=7),
        Frame(g.WINGBEAT[3], rest, 70),
    )
    ascent = (Frame(g.HANG, rest, 90), Frame(g.CLIMB, ready, 100, rise=height // 2))
    swoop = (Frame(g.HANG, ready, 140, 5, rise=height), Frame(g.STOOP, ready, 90, 45, rise=height))
    attack = (*ascent, *swoop, *p.strike(blow, _SWOOPING, 3, 110), *retreat)
    soar = (Frame(g.CLIMB, b.RAISE, 100, rise=height + 2), *_beating(p.flash(g.HANG, b.ALOFT, rise=14)))
    dive = (Frame(g.STOOP, ready, 70, 20, rise=28), Frame(g.STOOP, ready, 60, 58, rise=18, blur=True))
    return Style(
        g.WINGBEAT[0], rest, attack, (*flourish, *ascent, *soar, *dive, *p.strike(blow, _SWOOPING, 6, 220), *retreat)
    )


_SPIN = _beating(p.twirl(g.HANG))

CAVALIER_SWORD = _cavalier(_SWORD, b.WIND_UP, _SABRE)
CAVALIER_LANCE = replace(_cavalier(_CARRY, _COUCHED, _TILT), throw=p.throw(b.HEFT, _HORSE_THROW))
PALADIN_SWORD = _paladin(_SWORD, b.DRAW_BACK, (replace(b.SWIPE, aim=-14), *_SABRE[1:]))
PALADIN_LANCE = replace(
    _paladin(replace(_COUCHED, aim=-27), replace(b.OVERHAND, slide=9), _TILT), throw=p.throw(b.HEFT, _HORSE_THROW)
)
PALADIN_AXE = replace(_paladin(b.SHOULDERED, b.WIND_UP, _SABRE), throw=p.throw(b.WIND_UP, _HORSE_THROW))
PEGASUS_LANCE = replace(_flier(replace(_COUCHED, aim=-27), _COUCHED, _TILT, (), 10), throw=p.throw(b.HEFT, _WING_THROW))
CAPTAIN_LANCE = replace(
    _flier(replace(_COUCHED, aim=-33), replace(b.OVERHAND, slide=9), _TILT, _SPIN, 14),
    throw=p.throw(b.HEFT, _WING_THROW),
)
CAPTAIN_SWORD = _flier(_SWORD, b.WIND_UP, _SABRE, _SPIN, 14)
