"""Bow styles."""

from dataclasses import replace

from tools.figures.moves import footwork as f
from tools.figures.moves import phrases as p
from tools.figures.pose import Animation, Arms, Body, Frame, Style

_LOWERED = Arms(-6 - 12j, -27, 14 - 9j)
_AT_EASE = Arms(-6 - 11j, -14, 16 - 8j)
_FETCH = Arms(-8 + 4j, -14, 12 - 6j)
_NOCK = Arms(5 - 5j, -14, 14 - 7j, charged=True)
_HALF = Arms(2 - 2j, 0, 17 - 2j, charged=True)
_FULL = Arms(-3 - 2j, 0, 18 - 2j, charged=True)
_SKYWARD = Arms(-2 - 4j, 34, 15 + 6j, charged=True)
_LOOSED = Arms(-11 + 0j, 0, 18 - 2j)
_FLOURISH = tuple(Arms(-8 - 6j, aim, 16 - 2j) for aim in (-60, -120, 180, 120, 60))
_KNEELING = replace(f.KNEEL, lean=0, wind=0.4)


def _nock(body: Body) -> Animation:
    return (Frame(body, _FETCH, 120), Frame(body, _NOCK, 100), Frame(body, _HALF, 80))


def _loose(body: Body, rest: Arms, rise: int = 0) -> Animation:
    recoil = replace(body, lean=body.lean - 5, wind=0.8)
    return (
        Frame(recoil, _LOOSED, 70, mark="release", rise=rise),
        Frame(replace(body, wind=0.4), _LOOSED, 160, rise=rise // 2),
        Frame(f.WIDE, rest, 100),
    )


def _shot(body: Body, rest: Arms) -> Animation:
    return (*_nock(body), Frame(body, _FULL, 240), *_loose(body, rest))


_SPIN = tuple(Frame(f.POISED, arms, 50) for arms in _FLOURISH)

ARCHER = Style(
    f.POISED,
    _LOWERED,
    _shot(f.WIDE, _LOWERED),
    (
        *_SPIN,
        Frame(f.HOP, _LOWERED, 100, rise=5),
        *_nock(_KNEELING),
        *p.flash(_KNEELING, _FULL),
        *_loose(_KNEELING, _LOWERED),
    ),
)
MARKSMAN = Style(
    f.STAND,
    _AT_EASE,
    _shot(f.POISED, _AT_EASE),
    (
        *_SPIN,
        Frame(f.CROUCH, _FETCH, 140),
        Frame(f.LEAP, _NOCK, 70, rise=10),
        *(Frame(body, _LOWERED, 60, rise=20) for body in f.SOMERSAULT[::-1]),
        *p.flash(f.SOAR, _FULL, rise=16),
        *_loose(f.SOAR, _AT_EASE, 12),
    ),
)
WARRIOR = Style(
    f.WIDE,
    _LOWERED,
    _shot(f.COIL, _LOWERED),
    (
        *_nock(f.WIDE),
        Frame(f.ARCHED, _SKYWARD, 300, face="fierce"),
        Frame(f.WIDE, _HALF, 80),
        *p.flash(f.COIL, _FULL),
        *_loose(f.COIL, _LOWERED),
    ),
)
