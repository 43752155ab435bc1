"""What the arms do with a sword, an axe or a lance."""

from dataclasses import replace

from tools.figures.pose import Arms, Trail

_FORWARD, _BACK, _TUCKED = 9 - 6j, -8 - 6j, 4 - 8j

GUARD = Arms(3 - 9j, 45, 9 - 7j)
LOW_GUARD = Arms(-7 - 12j, -27, _FORWARD)
SHOULDERED = Arms(-8 - 3j, 135, 8 - 9j, behind=True)
SALUTE = Arms(10 - 4j, 90, _TUCKED)
ALOFT = Arms(-8 + 11j, 90, 9 - 8j, behind=True)
DRAG = Arms(-12 - 8j, 200, _FORWARD, behind=True, backhand=True)

RAISE = Arms(-11 + 4j, 117, _FORWARD, behind=True)
WIND_UP = Arms(-10 + 8j, 160, 11 - 3j, behind=True)
CUT = Arms(15 + 1j, 18, _TUCKED, trail=Trail.ARC, sweep=115)
CUT_HOME = Arms(14 - 5j, -14, _BACK, trail=Trail.ARC, sweep=40)
CUT_THROUGH = Arms(11 - 10j, -33, _BACK)
CLEAVE = replace(CUT, hand=15 - 2j, aim=0, sweep=175)

UPSWING = Arms(15 - 3j, 0, _BACK, backhand=True, trail=Trail.ARC, sweep=-95)
UPSWING_HOME = Arms(15 + 1j, 27, _BACK, backhand=True, trail=Trail.ARC, sweep=-60)
UPSWING_THROUGH = Arms(13 + 6j, 72, _BACK, backhand=True)

DRAW_BACK = Arms(-14 - 4j, 170, _FORWARD, behind=True)
SWIPE = Arms(15 - 5j, 0, _BACK, trail=Trail.LEVEL, sweep=235)
SWIPE_HOME = Arms(16 - 4j, 0, _BACK, trail=Trail.LEVEL, sweep=90)
SWIPE_THROUGH = Arms(13 - 6j, -18, _BACK)

LEVEL = Arms(-2 - 10j, 0, _FORWARD)
COCKED = Arms(-11 - 7j, 0, 10 - 4j)
THRUST = Arms(10 - 5j, 0, _TUCKED, trail=Trail.THRUST)
THRUST_HOME = Arms(15 - 4j, 0, _BACK)
OVERHAND = Arms(-12 + 4j, -18, _FORWARD, behind=True)
PLUNGE = Arms(10 - 6j, -27, _TUCKED, trail=Trail.THRUST)
PLUNGE_HOME = Arms(13 - 7j, -27, _TUCKED)

UPRIGHT = Arms(-10 - 7j, 90, 8 - 8j)
PORT = Arms(-3 - 11j, 27, _FORWARD)
TWIRLS = tuple(Arms(-9 + 9j, aim, _FORWARD, behind=True, trail=Trail.TWIRL, sweep=110) for aim in (135, 45, -45, -135))

HEFT = Arms(-13 + 3j, 14, 12 - 2j, behind=True)
LET_FLY = Arms(15 + 2j, 0, _BACK, held=False)
SPENT = Arms(11 - 9j, 0, _BACK, held=False)


def both_hands(arms: Arms) -> Arms:
    return replace(arms, off=None)
