"""Story scenes under a roof. Portraits and text cover the lower half, so the subject sits high."""

import numpy as np

from tools.scenery import ramps
from tools.scenery.canvas import Canvas, grown, relief, rim
from tools.scenery.parts import buildings, furniture, rooms, sky
from tools.scenery.parts.buildings import beam
from tools.scenery.pictures.castle import torchlight

_BINDINGS = (ramps.CRIMSON, ramps.TIMBER, ramps.MOSS, ramps.SLATE, ramps.EARTH, ramps.TIMBER)


def granary(c: Canvas) -> None:
    buildings.planks(c, c.everywhere, 1.9, 9)
    buildings.masonry(c, c.y > 76, ramps.SANDSTONE, 2.4)
    rooms.paving(c, c.y > 90, ramps.hazy(ramps.SANDSTONE, 0.5, ramps.TIMBER[2]), 3)
    for left in (26, 222):
        # Each bin is stained to the height at which its grain once stood.
        c.tint(ramps.SHADOW, c.box(left, 46, 72, 48) * 0.3)
        for y in (82, 89):
            beam(c, c.box(left, y, 72, 6), 3)
    for x in (18, 98, 214, 294):
        beam(c, c.line((x - 22, 20), (x + 4, 44), (x + 30, 20), width=5))
        beam(c, c.box(x, 0, 8, 99), 2.8)
    beam(c, c.box(0, 14, 320, 8), 2.8)
    for x in (132, 144):
        beam(c, c.line((x - 8, 94), (x, 22), width=3), 3.4)
    for y in range(30, 90, 9):
        beam(c, c.box(135 - y // 9, y, 12, 2), 3.6)
    heap = (c.y > 85 + np.hypot(c.x - 158, 4) * 0.5) & c.oval(158, 94, 30, 9)
    c.shade(heap, ramps.WHEAT, 3.1 + (c.x - 158) / 14 + c.noise(1, 1) * 0.7)
    for grain in c.scatter(c.oval(160, 104, 60, 10), 70):
        c.paint(c.box(*grain, 1, 1), ramps.WHEAT[3])
    furniture.sack(c, 192, 96, 8, 20)
    furniture.sack(c, 204, 102, 11, 7)
    furniture.barrel(c, 10, 122, 34)
    furniture.crate(c, 286, 126, 28)
    c.light(ramps.TORCHLIGHT, 5.4 - c.distance(168, 80, 40, 30).clip(0, 3.8))
    hatch = c.box(178, 29, 22, 18)
    beam(c, grown(hatch, 3), 3)
    c.shade(hatch & (c.x != 189), ramps.DAY_SKY, 3 + (c.y - 29) / 8, 0.5)
    rooms.shaft(c, 189, 36, 11, 98)


def hall(c: Canvas) -> None:
    buildings.masonry(c, c.everywhere, ramps.STONE, 2.8, 5)
    rooms.paving(c, c.y > 92, ramps.STONE, 2.6, 0.9)
    rooms.carpet(c, (abs(c.x - 160) < (c.y - 30) * 0.3) & (c.y > 92))
    rooms.dais(c, 160, 92, 26, ramps.STONE)
    furniture.throne(c, 160, 92)
    for side in (-1, 1):
        rooms.hanging(c, 160 + side * 36, 12, 8, 48)
        rooms.hanging(c, 160 + side * 110, 6, 11, 62, ramps.SLATE)
        for across, foot, half in ((58, 97, 5), (82, 111, 8), (144, 146, 14)):
            rooms.column(c, 160 + side * across, foot, half, ramps.STONE)
    torchlight(c, (78, 56), (242, 56))
    rose = c.distance(160, 18, 0.8)
    petals = np.cos(np.arctan2(c.y - 18, c.x - 160) * 8)
    furniture.solid(c, rose < 21, ramps.STONE, 3.6)
    c.shade(rose < 18, ramps.SLATE, 3 + c.noise(2, 2))
    c.shade(rose < 13 + petals * 4, ramps.FLAME, 5.4 - rose / 4)
    c.paint((rose < 18) & (rim(rose < 13 + petals * 4, 1, 1) | (abs(rose - 6) < 0.6)), ramps.STONE[0])
    rooms.shaft(c, 160, 40, 12, 112)


def _bookcase(c: Canvas, left: int, width: int) -> None:
    beam(c, c.box(left - 4, 0, width + 8, 130))
    for shelf in range(24, 130, 24):
        c.paint(c.box(left, shelf - 20, width, 20), ramps.TIMBER[0])
        x = left
        while x < left + width - 6:
            thick, tall = c.random.randint(4, 7), c.random.randint(12, 19)
            spine = c.box(x, shelf - tall, thick - 1, tall)
            c.shade(spine, c.random.choice(_BINDINGS), 2.6 + relief(spine))
            c.paint(spine & ((c.y == shelf - tall + 3) | (c.y == shelf - 4)), ramps.BRASS[2])
            x += thick + (c.random.random() < 0.1) * 6


def study(c: Canvas) -> None:
    buildings.masonry(c, c.everywhere, ramps.STONE, 2.8, 8)
    rooms.paving(c, c.y > 128, ramps.TIMBER)
    _bookcase(c, 6, 76)
    _bookcase(c, 240, 76)
    for x in (104, 208):
        beam(c, c.box(x, 100, 9, 50), 2)
    beam(c, c.polygon((108, 80), (212, 80), (226, 98), (94, 98)), 3.6)
    beam(c, c.box(94, 99, 133, 7))
    for index, tones in enumerate(_BINDINGS[:5]):
        left, top = 106 + c.random.randint(-2, 2), 85 - index * 6
        furniture.solid(c, c.box(left, top, 23, 5), tones)
        c.paint(c.box(left + 5, top + 1, 18, 3), ramps.PLASTER[3])
    across = abs(c.x - 160)
    level = c.y + np.sin(across / 8) * 2.2
    pages = (across < 19 + (level - 70) * 0.25) & (level > 70) & (level < 92)
    furniture.solid(c, grown(pages, 2), ramps.CRIMSON)
    c.shade(pages, ramps.PLASTER, 2 + (across / 2).clip(0, 2) - rim(pages, 0, 2))
    c.paint(~grown(~pages, 3) & (across > 2) & (level % 3 < 1) & (c.noise(2, 1) > -0.3), ramps.TIMBER[2])
    furniture.solid(c, c.box(205, 86, 7, 6), ramps.SLATE, 1.4)
    furniture.solid(c, c.polygon((208, 85), (210, 73), (219, 63), (216, 75)), ramps.PLASTER[1:])
    furniture.solid(c, c.oval(193, 85, 6, 2) | c.box(192, 76, 3, 8) | c.box(189, 75, 9, 2), ramps.BRASS)
    c.light(ramps.FIRELIGHT, (6.8 - c.distance(190, 66, 26, 22) ** 0.95).clip(1.2))
    night = rooms.window(c, 152, 10, 15, 52, ramps.hazy(ramps.STONE, 0.4, ramps.SHADOW), ramps.NIGHT_SKY)
    sky.moon(c, 159, 22, 4, night)
    furniture.solid(c, c.box(191, 60, 5, 14), ramps.WHEAT[1:], 3.6)
    furniture.flame(c, 193, 58, 2.6, 11)
