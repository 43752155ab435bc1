"""What stands in a castle and hangs on its walls."""

from PIL import Image

from srpg.core.palette import Ramp
from tools.pixels import from_text
from tools.terrain.buildings import colours
from tools.terrain.canvas import SIZE, collage, shadowed
from tools.terrain.pieces import Prop, prop, trimming

PILLAR = """
..oooooooooo..
.ouvvzzzzzzvo.
.ouvvvvzzzzvo.
.osttuuuvvvuo.
..oosstttuoo..
...otuvzvzo...
...otuuzvvo...
...osuuzuvo...
...osuuzuvo...
...osuuzuvo...
...osuuzuvo...
...osuuzuvo...
...osuuzuvo...
...osuuzuvo...
..ootuuzvvoo..
.oustuvvvvuzo.
.ouvvvvzzzzvo.
.osttuuuuvvuo.
..oooooooooo..
..............
"""
THRONE = """
.......oo.......
...o..oyyo..o...
..oyooGggyooyo..
..oGggg22ggyyo..
..oGg223333gyo..
..oG12233433go..
..oG12233333go..
..oG12233333go..
..oG12223333go..
.ooG11222222goo.
oGgyo111111oGgyo
oGGgo233344oGggo
.oGg22333334Ggo.
ooGg11222222Ggoo
ovoGGggggggggovo
ovoGoooooooogozo
ouvvvv2333vzzzzo
osttttF222tuuuuo
.oooooooooooooo.
"""
DOOR = """
oooooooooooooooo
vvvvvvvzzvvvvvvv
uuuuvvvzzvvvuuuu
ttuvoooooooovutt
tuvolmmlolmmovut
suolmnmlolmnmous
tvolmnmlolmnmovt
tuosttusosttuout
svolmnmlolmnmovs
tuolmnmgoglnmout
tvolmnmGoGlnmovt
suolmnmlolmnmous
tvosttusosttuovt
tuolmmmlolmmmout
suoklllkokllloss
oooooooooooooooo
"""
STORES = """
.....ooooooo....
.....onnnnno....
.....ommmmmo....
.....olmnmlo....
.....olnlnlo....
ooooooooollo....
onnnnnnnooooooo.
ommmmmmmoonnnnmo
oklllllkonmllmno
olnmmmllolnnnnlo
olmnmlmlosttuuto
olmmnmmloklmmnlo
olmlmnmloklmmnlo
olllllllosttuuto
ooooooooo.oooooo
................
"""
BRAZIER = """
.oooooooo.
oGggggyygo
.oGGGgggo.
..ooGgoo..
.oovGgzoo.
ouvvvvzzzo
osttuuuvvo
osttuuuvvo
.oooooooo.
..........
"""
FLAMES = ("..f. .ff. .fgf fgyf fyyg .gy.", ".f.. .ff. fgf. fygf gyyf .yg.", ".... ..f. .fg. fgyf fyyg .yy.")
SCONCE = "oGgo .oo. .ko."
BANNER = "kggggggk .oFfffo. .oFfffo. .oFgyfo. .oFGgfo. .oFfffo. .oFoofo. .oo..oo."
WINDOW = ".vzzv. vooooz uowwov uowwov uowwov uvvzzz"


def picture(grid: str, stone: Ramp) -> Image.Image:
    return from_text(grid, colours(stone))


def standing(grid: str, stone: Ramp) -> Image.Image:
    thing = picture(grid, stone)
    return shadowed(collage((max(thing.width, SIZE), thing.height), (thing, max(0, (SIZE - thing.width) // 2), 0)))


def furniture(stone: Ramp) -> list[Prop]:
    bowl = standing(BRAZIER, stone)
    fires = [picture(flame, stone) for flame in FLAMES]
    brazier = [
        collage((SIZE, SIZE), (bowl, 0, 6), (fires[n - 1], 4, 2), (fires[n - 2], 8, 2), (fires[n], 6, 0))
        for n in range(len(fires))
    ]
    return [
        prop("I", standing(PILLAR, stone)),
        prop("T", standing(THRONE, stone)),
        prop("D", picture(DOOR, stone)),
        prop("x", standing(STORES, stone)),
        prop("b", brazier),
    ]


def hangings(stone: Ramp) -> list[Prop]:
    sconce = picture(SCONCE, stone)
    torch = [collage((SIZE, SIZE), (sconce, 6, 11), (picture(flame, stone), 6, 5)) for flame in FLAMES]
    return [
        trimming(torch, "bare face"),
        trimming(collage((SIZE, SIZE), (picture(BANNER, stone), 4, 7)), "bare face"),
        trimming(collage((SIZE, SIZE), (picture(WINDOW, stone), 5, 8)), "bare face"),
    ]
