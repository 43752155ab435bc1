"""Houses, villages, forts, gates and castles."""

import numpy as np
from PIL import Image

from srpg.core.palette import GOLD, LEATHER, OUTLINE, RED, WATER, Colour, Ramp
from tools.pixels import from_text, outlined
from tools.terrain.canvas import collage, painted, shadowed, toned
from tools.terrain.climates import ADOBE, ARID, PLASTER, Climate
from tools.terrain.legend import WALLS
from tools.terrain.masonry import bricks
from tools.terrain.pieces import Prop, prop

HOUSE = """
..........ooo...
....ooooooovo...
...o344444otoo..
..o23333443444o.
..o22323333434o.
.o2222332333334o
.o1222222333333o
.o1111111222222o
..oabbbbbbbbbbo.
..obccdkllddddo.
..obwwckmldwwdo.
..obwwckmgdwwdo.
..obccckmlccddo.
..ottuukmluuuuo.
..ooooooooooooo.
................
"""
ADOBE_HOUSE = """
................
.......ooooooo..
.......oddddddo.
.oooooooc2222do.
oddddddocddddco.
oc22222obbbbbbo.
oc23333obckccco.
ocddddddbckccco.
obbbbbbbbccccco.
oblclclcblclclo.
obcccccccccccco.
obckkccckkcccco.
obckkcckkkkckco.
obbcccckkkkccco.
.ooooooooooooo..
................
"""
VILLAGE = """
.......oo.......
......o34o......
......o34o......
.....o2344o.....
.....o1223o.....
.....ouvvzo.....
...ooouogzooo...
..o34ouvvzo34o..
.o2344ouvo2344o.
o223344oo223344o
o22cd44oo22cd44o
o2bcdd3oo2bcdd3o
oobwwdoooobwwdoo
.obwwdonnobwwdo.
.obccdonnobccdo.
ooooooonnooooooo
onononnnnnnonono
omlmlonnnnomlmno
omlmlonnnnomlmno
olklkonnnnolklmo
oooooonnnnoooooo
.....nnnnnn.....
"""
FORT = """
.......oo.......
.......offfo....
.......oFffffo..
.......oFFoo....
.ooo.oookoo.ooo.
ovzzoovzzzoovzzo
ouvvttuvvvttuvzo
ouvssssssssssvzo
ouvsttttttttuvzo
ovzzttvzzzttvzzo
ouvvvvvvvvvvvvzo
osttttttttttuuuo
otuouuuooouuovvo
otuouuokkkovouvo
osttuuoklkouuvuo
otuuttoklkouvvvo
ostuuuoklkotuuuo
.oooooooooooooo.
"""
GATE = """
oooooooooooooooo
zzuuzzuuzzuuzzuu
vvttvvtggtvvttvv
vvvvvvvGgvvvvvvv
ttttuvvzzvvutttt
uutvzsooooszvtuu
ttuvoososooovutt
utvososososooztu
tuvoosssssssovut
ssuososososoovss
utvoooooooooozut
ttuooooooooooutt
ssvossssssssovss
tuvsttttttttszut
ttutuuuuuuuutvtt
oosuvvvvvvvvusoo
"""


def colours(stone: Ramp, roof: Ramp = RED, plaster: Ramp = PLASTER) -> dict[str, Colour]:
    """The legend of every text grid of a building or a piece of furniture."""
    tones = (OUTLINE, *roof, *plaster, *stone[1:], *LEATHER[1:], ADOBE[2], WATER[0], *GOLD[1:], *RED[1:3])
    return dict(zip("o1234abcdstuvzklmnwGgyFf", tones, strict=True))


def block(stone: Ramp, width: int, height: int, *, round_: bool) -> Image.Image:
    """A tower or a hall with battlements and arrow slits."""
    y, x = np.mgrid[-1 : height + 1, -1 : width + 1]
    light = 1.7 + 3.1 * np.sin(np.clip((x + 0.5) / width, 0, 1) * 2.1) ** 2 if round_ else np.full(x.shape, 3.0)
    merlon = (x + 1) % 3 > 0
    body = (x >= 0) & (x < width) & (y >= 0) & (y < height) & (merlon | (y > 0))
    slit = (y > 8) & (y < 12) & ((x == width // 2) if round_ else (x % 5 == 4))
    tones = np.select(
        [slit, (y < 2) | (y == 5), (y < 5) & ((x == 0) | (x == width - 1)), (y == 4) & merlon, y < 5, y == 6],
        [0, np.maximum(light + 1, 4), 4, 5, 1 + (y > 2), light - 1.5],
        light - bricks(x, y + 1) * 0.7,
    )
    return outlined(painted((body, toned(stone, tones))))


def spire(roof: Ramp, width: int) -> Image.Image:
    y, x = np.mgrid[-1 : width + 1, -1 : width + 1]
    across = (x + 0.5 - width / 2) / (np.maximum(y, 0) / 2 + 1)
    return outlined(painted(((abs(across) < 1) & (y >= 0) & (y < width - 1), toned(roof, 2.2 + across * 1.7))))


def castle(climate: Climate) -> Image.Image:
    stone = climate.stone
    turret, cap = block(stone, 8, 22, round_=True), spire(climate.village_roof, 10)
    tower = block(stone, 11, 21, round_=True)
    return collage(
        (52, 48),
        (block(stone, 38, 18, round_=False), 6, 19),
        (turret, 5, 12),
        (turret, 37, 12),
        (cap, 4, 7),
        (cap, 36, 7),
        (block(stone, 20, 22, round_=False), 15, 12),
        (block(stone, 8, 13, round_=True), 21, 4),
        (spire(climate.village_roof, 10), 20, 0),
        (block(stone, 38, 13, round_=False), 6, 33),
        (tower, 2, 25),
        (tower, 37, 25),
        (from_text(GATE, colours(stone)), 18, 32),
    )


def gates(stone: Ramp) -> list[Prop]:
    arch, tower = from_text(GATE, colours(stone)), block(stone, 8, 20, round_=True)
    house = collage((32, 22), (arch, 8, 6), (tower, 0, 0), (tower, 22, 0))
    return [
        prop("G", house, lambda look: look(-1, 0) in WALLS and look(1, 0) in WALLS),
        prop("G", arch, lambda look: look(-1, 0) not in WALLS or look(1, 0) not in WALLS),
    ]


def buildings(climate: Climate) -> list[Prop]:
    plaster, house = (ADOBE, ADOBE_HOUSE) if climate is ARID else (PLASTER, HOUSE)

    def standing(grid: str, roof: Ramp) -> Image.Image:
        picture = from_text(grid, colours(climate.stone, roof, plaster))
        return shadowed(collage((20, picture.height), (picture, 2, 0)))

    return [
        prop("V", standing(VILLAGE, climate.village_roof)),
        prop("H", standing(house, climate.house_roof)),
        prop("O", standing(FORT, RED)),
        prop("KKK KGK", shadowed(castle(climate))),
        prop("K", block(climate.stone, 14, 22, round_=True)),
    ]
