"""Houses, villages, forts, gates and castles."""

from dataclasses import replace

import numpy as np
from PIL import Image

from srpg.core.palette import GOLD, LEATHER, OUTLINE, RED, WATER, Colour, Ramp
from tools.pixels import from_text, outlined
from tools.terrain.canvas import SIZE, collage, painted, shadowed, toned
from tools.terrain.climates import ADOBE, ARID, PLASTER, Climate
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
# These keep within the village's cell, so that the picture of its ruin covers them.
COTTAGES = """
............ooo.
...oo..ooooooto.
..o24oo34444444o
.o2234o23343334o
o22cd34o2333333o
o2cddd3o2232333o
o1cwwd2o1122222o
.obwwdoobbbbbbo.
.obcddoowdkldwo.
.obcddoocdkmddo.
.ooooooooonnooo.
................
"""
YARD_WALL = """
ssss..............ssss
szvs..............svzs
szs................szs
svs................svs
svs...sss....sss...svs
szssssszs....szssssszs
svzzvzzvsnnnnsvzzvzzvs
stututtusnnnnsuttututs
.ssssssssnnnnssssssss.
"""
TOWER = """
....ooo.oo.ooo....
..ooovzozzozzooo..
.ovzouuouuouvozzo.
ooutssttttttttuvoo
ovzstuuuuuuuuuuzzo
ouvsuuuuuuuuuuuvzo
otuovzouuuuozzouvo
otuouvovzzzovzovvo
ostuuvuuvvvuvzvvuo
ossttuuuvvvvvvvuto
osssttttuuuuuuutuo
ostttuuuvvvvzzzvuo
osttsuutvovvuzzvuo
osstttuuvovvzzvvuo
ostttuuuuovuvzzuto
osstsutuvvvvzvzvuo
ostttuuuvuvvzzzvuo
"""
ROUND_FOOT = ".ossttuuuvvuvvvuo. ..oostttuuuuuuoo.. ....oooooooooo...."
# It fills the corners of its cell, or the grass beneath a castle would show there.
PLINTH = "ouuvvvvzzzzzzzzzvo osttsttutuuutuuuto .oooooooooooooooo."
FORT = """
.......ooooo....
......okgyyyo...
......okGggo....
......okoooo....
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
SIDE_GATE = """
ostttttooottttto
tuuuuuuosouuuuut
uvvvvvuogovvvvvu
uvzzzvuosovzzzvu
uvvvvvuogovvvvvu
tuuuuuuosouuuuut
uvvuvvuogovvuvvu
uvzuzvuosovzuzvu
uvvuvvuogovvuvvu
tuuuuuuosouuuuut
uvvvvvuogovvvvvu
uvzzzvuosovzzzvu
uvvvvvuogovvvvvu
tuuuuuuosouuuuut
otttttttttttttto
oooooooooooooooo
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


def village(legend: dict[str, Colour]) -> Image.Image:
    yard = painted((np.ones((6, 18), bool), legend["n"]))
    parts = (yard, 4, 8), (from_text(YARD_WALL, legend), 2, 7), (from_text(COTTAGES, legend), 5, 0)
    return shadowed(collage((26, SIZE), *parts))


def castle(climate: Climate) -> Image.Image:
    stone = climate.stone
    turret, cap = block(stone, 8, 22, round_=True), spire(climate.village_roof, 10)
    bastion = block(stone, 11, 21, round_=True)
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
        (bastion, 2, 25),
        (bastion, 37, 25),
        (from_text(GATE, colours(stone)), 18, 32),
    )


def _castle_from_behind(climate: Climate) -> Image.Image:
    stone, cap = climate.stone, spire(climate.village_roof, 10)
    turret, bastion = block(stone, 8, 20, round_=True), block(stone, 11, 18, round_=True)
    return collage(
        (52, 48),
        (block(stone, 38, 18, round_=False), 6, 14),
        *((bastion, x, 11) for x in (2, 37)),
        (from_text(GATE, colours(stone)), 18, 15),
        (block(stone, 38, 15, round_=False), 6, 31),
        *((turret, x, 26) for x in (3, 39)),
        *((cap, x, 21) for x in (2, 38)),
    )


def _castle_from_the_side(climate: Climate, *, gate_west: bool) -> Image.Image:
    stone, cap = climate.stone, spire(climate.village_roof, 10)
    turret, bastion = block(stone, 8, 20, round_=True), block(stone, 11, 16, round_=True)
    parts = (
        (block(stone, 26, 20, round_=False), 4, 16),
        (bastion, 1, 13),
        (turret, 25, 11),
        (cap, 24, 6),
        (block(stone, 15, 22, round_=False), 17, 27),
        (block(stone, 8, 13, round_=True), 19, 17),
        (cap, 18, 12),
        (from_text(GATE, colours(stone)), 2, 31),
        (block(stone, 26, 14, round_=False), 4, 48),
        (bastion, 1, 46),
        (turret, 25, 42),
        (cap, 24, 37),
    )
    return collage((36, 64), *((part, x if gate_west else 36 - x - part.width, y) for part, x, y in parts))


def turned_castles(climate: Climate) -> list[Prop]:
    """The castle with its gate to the north, the west and the east, as a turned view shows it."""
    pictures = {
        "KGK KKK": _castle_from_behind(climate),
        "KK GK KK": _castle_from_the_side(climate, gate_west=True),
        "KK KG KK": _castle_from_the_side(climate, gate_west=False),
    }
    return [replace(prop(shape, shadowed(picture)), shelved=False) for shape, picture in pictures.items()]


def gates(stone: Ramp) -> list[Prop]:
    arch, turret = from_text(GATE, colours(stone)), block(stone, 8, 20, round_=True)
    return [
        prop("G", collage((32, 22), (arch, 8, 6), (turret, 0, 0), (turret, 22, 0)), "between walls"),
        prop("G", arch, "standing alone"),
        prop("G", from_text(SIDE_GATE, colours(stone)), "in a side wall"),
        prop("#", from_text(TOWER + ROUND_FOOT, colours(stone)), "beside a side gate"),
    ]


def buildings(climate: Climate) -> list[Prop]:
    plaster, house = (ADOBE, ADOBE_HOUSE) if climate is ARID else (PLASTER, HOUSE)

    def standing(grid: str, roof: Ramp) -> Image.Image:
        picture = from_text(grid, colours(climate.stone, roof, plaster))
        return shadowed(collage((picture.width + 4, picture.height), (picture, 2, 0)))

    return [
        prop("V", village(colours(climate.stone, climate.village_roof, plaster))),
        prop("H", standing(house, climate.house_roof)),
        prop("O", standing(FORT, RED)),
        prop("KKK KGK", shadowed(castle(climate))),
        prop("K", standing(TOWER + PLINTH, RED)),
    ]
