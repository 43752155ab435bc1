"""What the legs and the trunk do, on foot."""

from dataclasses import replace

from tools.figures.pose import Body

STAND = Body(23j, 0, -5, 4)
POISED = Body(22j, 0, -8, 7, 0.15)
WIDE = Body(21j, 4, -11, 9, 0.15)
LOW = Body(-1 + 18j, 16, -12, 9, 0.25)
HUNCHED = Body(-1 + 20j, 14, -10, 8)
COIL = Body(-4 + 19j, -10, -11, 9, 0)
ARCHED = Body(-2 + 21j, -16, -10, 8, 0.35)
PROUD = Body(23j, -5, -7, 6, 0.6)
CROUCH = Body(-2 + 15j, 22, -13, 8, 0.2)
STEP = Body(2 + 20j, 10, -11, 11, 0.5)
DASH = Body(2 + 19j, 28, -15 + 5j, 9 + 2j, 0.95)
STRIDE = Body(1 + 21j, 18, -7 + 8j, 3, 0.75)
LUNGE = Body(3 + 16j, 20, -16, 13, 0.9)
DEEP = Body(3 + 13j, 28, -17, 13, 0.55)
SETTLE = Body(2 + 16j, 16, -16, 13, 0.2)
STRETCH = Body(3 + 23j, -4, -8 + 2j, 8, 0.5)
LEAP = Body(22j, -8, -8 + 1j, 6 + 9j, 0.1)
SOAR = Body(22j, -14, -10 + 7j, 5 + 9j, 0.7)
DIVE = Body(22j, 24, -14 + 10j, 7 + 6j, 1.25)
HOP = Body(-1 + 21j, 10, -5 + 2j, 8 + 4j, -0.3)
TUCK = Body(20j, 26, -2 + 10j, 4 + 10j, 0.4)
TURNED = replace(STEP, hip=20j, turned=True, wind=1)
SOMERSAULT = tuple(replace(TUCK, tumble=quarters) for quarters in (1, 2, 3))

SWAY = Body(-9 + 19j, -18, -16, 3 + 1j, -0.25)
SPRING_BACK = Body(-14 + 22j, -10, -20 + 3j, -4 + 5j, -0.4)
REEL = Body(-4 + 20j, -24, -11, 8 + 3j, -0.3)
SLUMP = Body(-4 + 18j, 16, -11, 6, 0.2)
SINK = Body(-3 + 15j, 14, -14, 6, 0.4)
KNEEL = Body(-3 + 12j, 33, -15 + 1j, 7, 0.1)
