"""What the arms do with a sword, an axe or a lance."""

from dataclasses import replace

from tools.figures.pose import Arms, Trail

_FORWARD, _BACK, _TUCKED = 10 - 6j, -13 - 5j, 4 - 8j

GUARD = Arms(3 - 9j, 45, 9 - 7j)
LOW_GUARD = Arms(-7 - 12j, -27, _FORWARD)
SHOULDERED = Arms(-13 - 4j, 117, 8 - 9j)
SALUTE = Arms(10 - 4j, 90, _TUCKED)
ALOFT = Arms(-11 + 11j, 90, 9 - 8j, behind=True)
DRAG = Arms(-12 - 8j, 200, _FORWARD, behind=True, backhand=True)

RAISE = Arms(-11 + 4j, 117, _FORWARD, behind=True)
WIND_UP = Arms(-10 + 8j, 160, 11 - 3j, behind=True)
CUT = Arms(17 + 2j, 18, _TUCKED, trail=Trail.ARC, sweep=115)
CUT_HOME = Arms(16 - 6j, -14, _BACK)
CUT_THROUGH = Arms(13 - 11j, -33, _BACK)
CLEAVE = replace(CUT, hand=17 - 2j, aim=0, sweep=175)

UPSWING = Arms(17 - 4j, 0, _BACK, backhand=True, trail=Trail.ARC, sweep=-62)
UPSWING_HOME = Arms(17 + 0j, 18, _BACK, backhand=True)
UPSWING_THROUGH = Arms(13 + 6j, 72, _BACK, backhand=True)

DRAW_BACK = Arms(-14 - 4j, 170, _FORWARD, behind=True)
SWIPE = Arms(17 - 5j, 0, _BACK, trail=Trail.LEVEL, sweep=-215)
SWIPE_HOME = Arms(16 - 4j, 0, _BACK)
SWIPE_THROUGH = Arms(13 - 6j, -18, _BACK)

LEVEL = Arms(-2 - 10j, 0, _FORWARD)
COCKED = Arms(-12 - 8j, 0, 12 - 3j)
THRUST = Arms(10 - 5j, 0, _TUCKED, trail=Trail.THRUST)
THRUST_HOME = Arms(17 - 4j, 0, _BACK)
OVERHAND = Arms(-11 + 1j, -22, 11 - 3j)
PLUNGE = Arms(10 - 6j, -27, _TUCKED, trail=Trail.THRUST)

UPRIGHT = Arms(-13 - 7j, 90, 8 - 8j)
PORT = Arms(-3 - 11j, 27, _FORWARD)
TWIRLS = tuple(Arms(16 - 2j, aim, _TUCKED, trail=Trail.TWIRL, sweep=120) for aim in (104, 14, -76, -166))

HEFT = Arms(-17 - 3j, 0, 14 - 4j, slide=6)
LET_FLY = Arms(18 + 0j, 0, _BACK, held=False)
SPENT = Arms(11 - 9j, 0, _BACK, held=False)


def both_hands(arms: Arms) -> Arms:
    return replace(arms, off=None)
