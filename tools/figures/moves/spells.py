"""Styles for tomes, staves and the fiddle."""

from dataclasses import replace

from tools.figures.moves import blows as b
from tools.figures.moves import footwork as f
from tools.figures.moves import phrases as p
from tools.figures.pose import Animation, Arms, Body, Frame, Style

_GUST = replace(f.POISED, wind=0.85)
_FLOAT = Body(23j, -4, -3, 2 + 2j, 0.9)
_BOWED = replace(f.STAND, hip=22j, lean=8, wind=0.35)

_CARRIED = Arms(-3 - 12j, 0, 12 - 6j)
_READING = Arms(7 - 10j, 0, 15 - 1j, charged=True)
_CALLING = Arms(2 - 11j, 0, 14 + 9j, charged=True)
_SPREAD = Arms(-15 - 2j, 0, 16 + 3j, charged=True)
_CASTING = Arms(-14 - 8j, 0, 18 - 2j, charged=True)

_PLANTED = Arms(13 - 7j, 90, 6 - 10j)
_PRAYING = Arms(11 - 6j, 90)
_LIFTED = Arms(15 + 4j, 76, 4 - 8j)
_POINTED = Arms(14 - 1j, 45, -7 - 7j)


def _chant(body: Body, arms: Arms, count: int, rise: int = 0) -> Animation:
    return tuple(Frame(body, arms, 90, rise=rise, face="shut", glint=index > 0) for index in range(count))


def _cast(body: Body, arms: Arms, rest: Arms) -> Animation:
    return (
        Frame(replace(body, wind=1), arms, 80, mark="release", face="fierce", glint=True),
        Frame(replace(body, wind=0.8), arms, 110),
        Frame(replace(body, wind=0.5), arms, 130),
        Frame(f.POISED, rest, 90),
    )


def _ascend(arms: Arms, height: int) -> Animation:
    return (Frame(_FLOAT, arms, 90, rise=height // 2, face="shut"), *_chant(_FLOAT, arms, 4, height))


_OPEN = Frame(f.POISED, _READING, 130)
_PIROUETTE = tuple(Frame(replace(_GUST, turned=turned), _SPREAD, 80) for turned in (False, True, False, True))

MAGE = Style(
    f.POISED,
    _CARRIED,
    (_OPEN, *_chant(_GUST, _CALLING, 3), Frame(f.COIL, _READING, 70), *_cast(f.STEP, _CASTING, _CARRIED)),
    (
        _OPEN,
        *_PIROUETTE,
        *p.flash(f.PROUD, _CALLING),
        Frame(f.LEAP, _CALLING, 120, rise=8),
        Frame(f.COIL, _READING, 110),
        *_cast(f.LUNGE, _CASTING, _CARRIED),
    ),
)
SAGE_TOME = Style(
    replace(f.STAND, wind=0.25),
    _READING,
    (_OPEN, *_chant(_GUST, _SPREAD, 4), *_cast(f.WIDE, _CASTING, _READING)),
    (
        *_chant(_BOWED, _READING, 2),
        *_ascend(_SPREAD, 12),
        *p.flash(_FLOAT, _CALLING, rise=14),
        Frame(f.COIL, _READING, 90),
        *_cast(f.STEP, _CASTING, _READING),
    ),
)
BISHOP_TOME = Style(
    f.STAND,
    _CARRIED,
    (_OPEN, *_chant(_BOWED, _READING, 3), *_cast(f.PROUD, _CALLING, _CARRIED)),
    (
        _OPEN,
        *_chant(_BOWED, _READING, 3),
        *_ascend(_CALLING, 8),
        Frame(_FLOAT, _SPREAD, 140, rise=4),
        *_cast(f.PROUD, _SPREAD, _CARRIED),
    ),
)


def _healer(rest: Arms, gather: Arms, give: Arms, flourish: Animation) -> Style:
    prayer = (Frame(f.STAND, _PRAYING, 110), *_chant(_BOWED, gather, 3))
    blessing = tuple(replace(frame, face="calm") for frame in _cast(f.PROUD, give, rest))
    return Style(f.STAND, rest, (*prayer, *blessing), (*prayer, *flourish, *blessing))


CLERIC = _healer(
    _PRAYING, _PRAYING, _LIFTED, (*_chant(replace(f.KNEEL, lean=8), _PRAYING, 5), Frame(f.POISED, _PRAYING, 110))
)
BISHOP_STAFF = _healer(_PLANTED, _LIFTED, _POINTED, (*_ascend(_LIFTED, 10), Frame(_FLOAT, _POINTED, 110, rise=4)))
SAGE_STAFF = _healer(b.UPRIGHT, _PLANTED, _POINTED, (*p.twirl(_GUST), *p.flash(f.PROUD, b.ALOFT)))

_UP_BOW, _DOWN_BOW = Arms(8 - 5j, 63, 15 - 3j), Arms(4 - 12j, 63, 15 - 3j)
_JIG = Body(22j, -8, -4, 7 + 5j, 0.5)

MINSTREL = Style(
    f.STAND,
    replace(_DOWN_BOW, hand=-7 - 12j, aim=-27, off=13 - 5j),
    (
        *(Frame(body, arms, 110, face="shut") for body in (_BOWED, _JIG, f.POISED) for arms in (_UP_BOW, _DOWN_BOW)),
        Frame(f.PROUD, Arms(-12 + 6j, 117, 14 - 2j), 220, mark="release", glint=True),
        Frame(f.STAND, _DOWN_BOW, 100),
    ),
)
