"""Runs of frames that many styles share."""

from dataclasses import replace

from tools.figures.moves import blows, footwork
from tools.figures.pose import Animation, Arms, Body, Frame

Blow = tuple[Arms, Arms, Arms]

CHOP: Blow = (blows.CUT, blows.CUT_HOME, blows.CUT_THROUGH)
HEW: Blow = (blows.both_hands(blows.CUT), blows.both_hands(blows.CUT_HOME), blows.both_hands(blows.CUT_THROUGH))
CLEAVE: Blow = (blows.CLEAVE, *HEW[1:])
RISE: Blow = (blows.UPSWING, blows.UPSWING_HOME, blows.UPSWING_THROUGH)
SWIPE: Blow = (blows.SWIPE, blows.SWIPE_HOME, blows.SWIPE_THROUGH)
STAB: Blow = (blows.THRUST, blows.THRUST_HOME, replace(blows.THRUST_HOME, hand=12 - 5j))

LUNGING = (footwork.LUNGE, footwork.LUNGE, footwork.SETTLE)
LANDING = (footwork.DIVE, footwork.DEEP, footwork.SETTLE)
RISING = (footwork.LUNGE, footwork.STEP, footwork.STRETCH)
STEPPING = (footwork.STEP, footwork.LUNGE, footwork.STEP)


def strike(blow: Blow, bodies: tuple[Body, Body, Body] = LUNGING, drop: int = 0, linger: int = 130) -> Animation:
    """The smear, the hit and the follow-through. `drop` is the height from which the blow comes down."""
    return (
        Frame(bodies[0], blow[0], 50, 92, "swing", rise=drop),
        Frame(bodies[1], blow[1], 80, 100, "hit"),
        Frame(bodies[2], blow[2], linger, 100),
    )


def hop_back(arms: Arms, height: int = 6) -> Animation:
    return (
        Frame(footwork.HUNCHED, arms, 50, 95),
        Frame(footwork.HOP, arms, 100, 55, rise=height),
        Frame(footwork.LOW, arms, 70),
    )


def backflip(arms: Arms) -> Animation:
    flight = zip(footwork.SOMERSAULT[::-1], (75, 50, 25), (12, 18, 12), strict=True)
    turns = (Frame(body, arms, 55, reach, rise=rise) for body, reach, rise in flight)
    return (Frame(footwork.SOAR, arms, 55, 95, rise=4), *turns, Frame(footwork.CROUCH, arms, 90))


def trudge_back(arms: Arms) -> Animation:
    return (
        Frame(footwork.WIDE, arms, 70, 90),
        Frame(footwork.HOP, arms, 100, 50, rise=1),
        Frame(footwork.HUNCHED, arms, 70),
    )


def flash(body: Body, arms: Arms, reach: int = 0, rise: int = 0) -> Animation:
    """The held, glinting pose that announces a critical."""
    still = Frame(body, arms, 110, reach, rise=rise)
    return (still, replace(still, ms=80, glint=True), replace(still, ms=80, glint=True), replace(still, ms=70))


def twirl(body: Body, turns: int = 1) -> Animation:
    frames = [Frame(body, arms, 50) for arms in blows.TWIRLS * turns]
    return (replace(frames[0], mark="swing"), *frames[1:])


def vault(arms: Arms, height: int) -> Animation:
    """A crouch, a leap and a somersault towards the foe."""
    flight = zip(footwork.SOMERSAULT, (35, 48, 60), (height - 5, height, height), strict=True)
    turns = (Frame(body, arms, 60, reach, rise=rise) for body, reach, rise in flight)
    return (
        Frame(footwork.CROUCH, blows.DRAG, 110),
        Frame(footwork.LEAP, blows.RAISE, 70, 15, rise=height // 2),
        *turns,
    )


def whirl(*reaches: int) -> Animation:
    """Spin towards the foe with the weapon held out, half a turn for each reach."""
    bodies = (replace(footwork.TURNED, turned=False), footwork.TURNED)
    return tuple(
        Frame(bodies[(len(reaches) - index) % 2], blows.SWIPE, 65, reach, None if index % 2 else "swing", rise=1)
        for index, reach in enumerate(reaches)
    )


def throw(ready: Arms, bodies: tuple[Body, Body, Body] = (footwork.COIL, footwork.LUNGE, footwork.SETTLE)) -> Animation:
    return (
        Frame(bodies[0], replace(ready, hand=ready.hand + 3 - 2j), 100),
        Frame(bodies[0], ready, 240),
        Frame(bodies[1], blows.LET_FLY, 70, mark="release", face="fierce"),
        Frame(bodies[1], blows.SPENT, 120),
        Frame(bodies[2], blows.SPENT, 200),
    )
