"""The company on the title picture, seen from behind against the sun."""

import numpy as np

from srpg.core.palette import Ramp, ramp
from tools.scenery import ramps
from tools.scenery.canvas import Canvas, Level, Mask, Point, grown, rim
from tools.scenery.parts.rooms import wheat_ear

# Each material is mostly in shade; its last tone is the edge that the sun catches.
_BLUE = ramp("161834 1f2456 2b3c84 3f5cb0 9cb0e0")
_RED = ramp("240f24 4a1430 74203a a83440 f89060")
_GREEN = ramp("121c28 1a3034 28483c 406444 c0c068")
_WHITE = ramp("443c5c 6c607c 988898 c4acac fff0c8")
_STEEL = ramp("1c1c34 30324e 4c5070 7c7c98 ffe8b8")
_HIDE = ramp("1c1220 2e1e28 4a2c2e 6c4234 e09850")
_HAIR = ramp("301828 58282c 87402f b86430 fcc860")
_SKIN = ramp("50303c 7a4340 a86450 d08c64 fcd8a0")


class _Figure:
    """Draws parts in coordinates measured from the feet."""

    def __init__(self, c: Canvas, x: int, foot: int) -> None:
        self.c = c.near(x, foot - 40, 90)
        self.c.x, self.c.y = self.c.x - x, self.c.y - foot
        self.c.tint(ramps.SHADOW, self.c.oval(-12, 1, 22, 3) * 0.3)

    def part(self, where: Mask, tones: Ramp, folds: Level = 0) -> None:
        self.c.paint(grown(where), tones[0])
        self.c.shade(where, tones[:4], 1.7 + rim(where, 3, -2) - rim(where, -2, 1) * 0.8 + folds)
        self.c.paint(rim(where, 1, 0) | rim(where, 1, -1) & rim(where, 0, -1), tones[4])

    def shape(self, tones: Ramp, *points: Point) -> None:
        self.part(self.c.polygon(*points), tones)

    def limb(self, tones: Ramp, width: int, *points: Point) -> None:
        self.part(self.c.line(*points, width=width), tones)

    def ball(self, tones: Ramp, x: float, y: float, rx: float, ry: float | None = None) -> None:
        self.part(self.c.oval(x, y, rx, ry), tones)

    def legs(self, tones: Ramp, hip: int, width: int = 4) -> None:
        self.limb(tones, width, (-2, hip), (-4, hip / 2), (-6, 0))
        self.limb(tones, width, (2, hip), (5, hip / 2), (5, -1), (8, -1))

    def cloak(self, tones: Ramp, neck: int, hem: int, blown: int) -> None:
        c = self.c
        fall = np.clip((c.y - neck) / (hem - neck), 0, 1.4)
        across = (c.x + fall**1.7 * blown) / (3.5 + np.minimum(fall * 22, 3) + fall * (3 + blown * 0.4))
        cloth = (abs(across) < 1) & (c.y >= neck) & (c.y < hem + across * blown * 0.3 + np.sin(across * 8) * 1.3)
        self.part(cloth, tones, np.sin(across * 8) * fall * 1.2)

    def head(self, hair: Ramp, y: int) -> None:
        self.ball(_SKIN, 2, y + 1, 3.4, 4)
        self.shape(
            hair, (5, y - 2), (3, y - 5), (-2, y - 5), (-6, y - 3), (-4, y - 1), (-6, y + 2), (-1, y + 4), (1, y - 1)
        )


def lord(c: Canvas, x: int, foot: int) -> None:
    f = _Figure(c, x, foot)
    f.legs(_HIDE, -24)
    f.limb(_STEEL, 2, (14, -26), (16, 0))
    f.shape(_BLUE, (-4, -41), (6, -41), (5, -29), (8, -19), (-4, -19))
    f.limb(_HIDE, 3, (6, -38), (9, -31), (14, -30))
    f.limb(_HAIR, 2, (10, -25), (18, -26))
    f.ball(_STEEL, 6, -39, 3.6, 3)
    f.cloak(_BLUE, -43, -12, 15)
    f.head(_HAIR, -48)


def standard_bearer(c: Canvas, x: int, foot: int) -> None:
    f = _Figure(c, x, foot)
    along = (12 - f.c.x) / 62
    wave = np.sin(along * 9 + f.c.y / 14)
    across = f.c.y + 88 - wave * along * 4.5 - along * 5
    cloth = (along > 0) & (along < 0.74 + abs(across) * 0.026) & (abs(across) < 15 - along * 5)
    sheen = np.cos(along * 9 + f.c.y / 14)
    f.c.paint(grown(cloth), _BLUE[0])
    f.c.shade(cloth, ramps.SLATE, 2.7 + sheen * 0.9, 0.5)
    f.c.shade(cloth & (abs(across) > 12.5 - along * 5), ramps.BRASS, 2.8 + sheen)
    f.c.shade(wheat_ear(f.c, -8, -88, 8), ramps.BRASS, 3.4 + sheen * 0.6)
    f.limb(_HIDE, 2, (12, -106), (12, 0))
    f.shape(_HAIR, (12, -116), (15, -108), (12, -105), (10, -108))
    f.legs(_STEEL, -22, 6)
    f.shape(_STEEL, (-8, -40), (8, -40), (6, -27), (9, -17), (-9, -17), (-6, -27))
    f.limb(_STEEL, 4, (7, -36), (10, -30), (13, -34))
    for side in (-1, 1):
        f.ball(_STEEL, side * 8, -38, 5, 4)
    f.limb(_RED, 3, (1, -51), (-4, -53), (-10, -49))
    f.ball(_STEEL, 1, -45, 5, 5.5)
    f.shape(_RED, (-8, -35), (-1, -37), (5, -35), (4, -23), (-2, -14), (-8, -23))
    f.c.paint(f.c.line((-2, -34), (-2, -18)) | f.c.line((-6, -30), (2, -30)), ramps.BRASS[2])


def archer(c: Canvas, x: int, foot: int) -> None:
    f = _Figure(c, x, foot)
    f.legs(_HIDE, -20, 3)
    f.c.paint(f.c.line((10, -44), (10, -6)), _WHITE[2])
    f.limb(_HIDE, 2, (10, -45), (14, -37), (16, -25), (14, -13), (10, -5))
    f.limb(_GREEN, 3, (3, -33), (8, -27), (15, -25))
    f.cloak(_GREEN, -37, -15, 5)
    f.shape(_WHITE, (-9, -42), (-6, -43), (-4, -37), (-6, -36))
    f.limb(_HIDE, 4, (-5, -36), (1, -22))
    f.head(_GREEN, -42)


def cleric(c: Canvas, x: int, foot: int) -> None:
    f = _Figure(c, x, foot)
    f.limb(_HIDE, 1, (11, -44), (10, 0))
    f.part(f.c.oval(11, -48, 4.4) & ~f.c.oval(11, -48, 2.2), _HAIR, 1)
    f.limb(_WHITE, 4, (3, -31), (7, -25), (11, -28))
    f.cloak(_WHITE, -35, -1, 4)
    f.head(_HAIR, -39)
    f.shape(_HAIR, (-3, -42), (0, -38), (-3, -29), (-12, -25), (-8, -30), (-11, -31), (-6, -35))


def rider(c: Canvas, x: int, foot: int) -> None:
    f = _Figure(c, x, foot)
    for hip, knee, hoof in ((-12, -14, -11), (12, 16, 14), (-16, -20, -19), (9, 9, 9)):
        f.shape(
            _HIDE,
            (hip - 4, -28),
            (hip + 4, -28),
            (knee + 1, -12),
            (hoof + 1, -3),
            (hoof + 2, 0),
            (hoof - 1, 0),
            (knee - 2, -12),
        )
    f.shape(_HIDE, (-19, -35), (-26, -33), (-34, -17), (-28, -20), (-29, -14), (-22, -28))
    neck = f.c.polygon((6, -35), (13, -47), (19, -52), (20, -56), (22, -51), (30, -41), (28, -38), (20, -43), (17, -27))
    f.part(f.c.oval(-12, -29, 9) | f.c.oval(0, -28, 17, 8) | f.c.oval(10, -29, 8) | neck, _HIDE, 0.4)
    f.shape(_HAIR, (18, -52), (11, -49), (12, -47), (6, -43), (8, -42), (4, -37), (9, -39))
    f.shape(_BLUE, (-10, -37), (5, -36), (5, -22), (-10, -22))
    f.limb(_HIDE, 1, (7, -30), (13, -84))
    f.shape(_STEEL, (14, -93), (15, -84), (11, -84))
    f.limb(_STEEL, 4, (-1, -38), (5, -31), (3, -20), (6, -19))
    f.limb(_STEEL, 4, (2, -53), (4, -46), (9, -47))
    f.cloak(_RED, -57, -35, 10)
    f.head(_STEEL, -62)
