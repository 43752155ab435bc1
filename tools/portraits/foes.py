"""The chancellor and those who stand in the company's way."""

from srpg.core.palette import CLOTH, DARK, GOLD, LEATHER, RED, STEEL, WATER
from tools.portraits.armour import breastplate, mail, pauldron, plate, slung_axe, slung_sword, spiked_pauldron
from tools.portraits.canvas import Canvas
from tools.portraits.cast import Cast
from tools.portraits.clothes import (
    BROAD,
    HIGH_NECK,
    MEDIUM,
    SLIGHT,
    apron,
    bare_chest,
    beads,
    earring,
    mantle,
    scarf,
    standing_collar,
    strap,
    tunic,
    vest,
)
from tools.portraits.colours import (
    BLACK,
    BLONDE,
    BROWN,
    GREY,
    IRON,
    LINEN,
    MOSS,
    PALE,
    PLUM,
    ROSE,
    RUDDY,
    RUST,
    SAFFRON,
    SALLOW,
    SANDY,
    SLATE,
    TAN,
    TEAL,
    WHITE,
    WINE,
)
from tools.portraits.face import blush, ear, head, mouth, neck, scar, stubble
from tools.portraits.hair import curls, fur, locks
from tools.portraits.hairstyles import close_beard, close_crop, long_back
from tools.portraits.headgear import helm, hood, hood_lining, horns
from tools.portraits.paths import line, oval

FOES = Cast()


@FOES.add(WHITE, SALLOW, WINE)
def aumery(c: Canvas) -> None:
    locks(c, "9: 62,30 66,46 65,60 | 10: 32,30 27,46 27,61 | 10: 36,34 34,50 36,63", shine=0)
    neck(c)
    tunic(c, MEDIUM, DARK, HIGH_NECK)
    mantle(c, WINE)
    standing_collar(c, DARK, CLOTH)
    beads(c, "27,70 38,81 54,86 66,80 71,71", GOLD, 2)
    c.jewel(55, 88, 6, TEAL)
    head(c, "long weary worried straight soft", SLATE, "brow smile")
    c.fill(line("44,43 47,44 50,43 | 58,43 60,44 62,43"), PALE, 1)
    locks(c, "7: 36,22 29,34 30,50 | 7: 43,20 38,32 39,48 | 4: 61,19 66,27 67,38", shine=30)
    ear(c)
    c.cloth("27,31! 27,18 33,10! 48,7 62,9! 66,22! 54,20 40,24", DARK)
    c.fold("2: 46,9 48,15 48,21")
    c.cloth("2.5: 28,30 40,24 54,21 65,22", WINE, drop=0)


@FOES.add(BLACK, TAN, RUST)
def grell(c: Canvas) -> None:
    slung_axe(c)
    neck(c, 5)
    bare_chest(c)
    vest(c, RUST)
    spiked_pauldron(c)
    beads(c, "43,71 48,78 55,80 61,73", LINEN, 1.5)
    head(c, "square fierce angry broad snarl", SAFFRON, "cheek")
    stubble(c)
    scar(c, "50,26 47,36 44,52 | 43,48 47,49 | 58,57 60,61")
    locks(
        c,
        "8: 35,38 28,46 21,54 | 8: 39,36 29,34 17,38 | 9: 41,27 31,22 18,22 | 8: 62,23 65,15 64,6"
        "| 9: 45,23 37,14 25,9 | 9: 57,22 55,13 50,3 | 9: 51,23 45,13 36,4 | 5: 40,28 39,38 40,49",
        "29,40 29,22 44,13 62,16! 52,22! 42,26! 38,40!",
        16,
    )
    ear(c)
    c.fill("2: 31,36 42,38 52,35 64,28", DARK, 1)
    c.cloth("41,37! 52,36! 52,41 47,45 42,42", DARK, 1.5, drop=1)


@FOES.add(SANDY, RUDDY, PLUM)
def stroud(c: Canvas) -> None:
    neck(c, 5)
    tunic(c, BROAD, PLUM, HIGH_NECK)
    c.cloth("42,66! 62,66! 66,99! 44,99!", SAFFRON)
    c.studs("55,78 56,85 56,92", RED)
    fur(c, "68,82 72,82 | 34,82 39,83 | 65,72 72,72 | 31,72 38,73 | 63,62 71,64 | 27,63 36,61", WHITE, 13)
    c.cloth(oval(53, 61, 14, 7), c.skin, 2.5)
    head(c, "heavy sly arched bulb frown", MOSS, "bags")
    blush(c)
    curls(c, "31,46 29,36 37,31", 3.5)
    ear(c)
    c.fill(line("45,51 47,53 54,51 | 59,52 64,53 66,51"), c.hair, 0)
    locks(c, "7: 60,14 72,7 82,10 85,22 | 6: 60,14 68,4 78,3", shine=13, ramp=WHITE)
    c.cloth("17,25 24,12 42,5 60,6 73,15 67,24! 28,32!", PLUM)
    c.fold("3: 32,27 26,21 25,14 | 3: 40,24 36,16 38,8 | 3: 50,22 50,14 53,7 | 2: 60,22 63,16 67,12")
    c.metal("5: 30,30 46,25 65,25", GOLD)
    c.jewel(57, 23, 4, RED)


@FOES.add(IRON, TAN, RED)
def maud(c: Canvas) -> None:
    neck(c, 1)
    mail(c, f"{MEDIUM} {HIGH_NECK}")
    breastplate(c, IRON, STEEL)
    pauldron(c, IRON, STEEL)
    standing_collar(c, RED, IRON)
    head(c, "firm proud frown fine frown", SLATE, "cheek")
    scar(c, "59,51 58,58")
    close_crop(c)
    locks(
        c,
        "7: 45,15 34,19 27,28 | 6: 54,13 62,17 67,25 | 7: 48,14 41,22 38,33 | 6: 51,12 57,19 61,27"
        "| 6: 49,13 46,20 45,28 | 6: 49,12 52,19 54,27",
        shine=17,
    )
    c.dye("3: 50,12 53,20 54,27", WHITE)
    ear(c)


@FOES.add(GREY, SALLOW, MOSS)
def oskel(c: Canvas) -> None:
    mail(c, "47,10 63,15 69,32 68,54 64,70! 28,70! 25,40 29,19")
    plate(c, IRON, MOSS)
    head(c, "gaunt weary angry hooked frown", MOSS, "cheek bags")
    c.fold("4: 40,46 45,50 46,57")
    mail(c, "67,28! 55,23 43,26 39,36 39,50 47,63! 30,64! 25,40 29,19 47,10 62,15")
    c.metal("4: 27,29 42,24 56,22 66,24", IRON)
    c.studs("34,25 45,22 57,21", STEEL)
    locks(c, "5: 56,60 57,65 56,73", shine=63)


@FOES.add(BLACK, BROWN, TEAL)
def zahra(c: Canvas) -> None:
    slung_sword(c)
    c.cloth("30,26! 22,44 20,70! 38,68! 40,40!", TEAL, 1.5)
    locks(c, "7: 62,26 67,42 66,58", shine=0)
    neck(c)
    tunic(c, SLIGHT, LINEN)
    strap(c, WINE)
    scarf(c, TEAL)
    head(c, "heart proud frown fine full", SAFFRON)
    locks(c, "6: 44,24 38,36 40,54", "30,28! 42,26! 37,40! 32,46!", 0)
    ear(c)
    earring(c)
    for turn in ("13: 33,19 46,11 60,14", "10: 44,15 58,20 65,27", "10: 28,25 42,17 54,11", "9: 29,33 42,26 57,19"):
        c.cloth(turn, TEAL)
        c.fold(turn.replace(turn.split(":")[0], "1.5", 1))
    c.jewel(56, 22, 4, RED)
    beads(c, "33,37 42,31 50,28", GOLD, 1)


@FOES.add(BLONDE, PALE, ROSE)
def ferrant(c: Canvas) -> None:
    long_back(c)
    neck(c, 1)
    plate(c, WHITE, GOLD)
    head(c, "firm sly arched fine smirk", WATER)
    c.fill(line("62,46 62,46"), c.skin, 0)
    locks(
        c,
        "9: 46,13 32,21 27,40 29,54 23,66 | 9: 46,15 37,28 35,46 38,58 34,72 | 8: 46,13 60,12 70,24 68,42 72,56"
        "| 9: 45,20 52,12 63,19 66,36 | 6: 46,21 55,20 61,33",
        "29,32 33,15 48,9 62,14! 47,23! 38,34!",
        17,
    )
    curls(c, "66,79 70,77 69,82 | 68,79 69,79", 3, RED)


@FOES.add(WHITE, PALE, DARK)
def ilse(c: Canvas) -> None:
    hood_lining(c, DARK)
    neck(c, -1)
    tunic(c, SLIGHT, WINE, HIGH_NECK, 1)
    strap(c, DARK)
    mantle(c, DARK)
    head(c, "heart proud level small calm", RED)
    locks(
        c,
        "6: 44,20 36,36 40,58 | 7: 50,17 42,25 40,35 | 8: 54,17 65,30 64,56 | 7: 52,16 48,25 48,35 | 9: 52,16 58,30 61,49",
        "32,44 32,22 48,13 64,20! 50,26!",
        28,
    )
    hood(c, DARK, peak="23,30 29,14")
    c.cloth("36,28! 44,15 58,12 70,26! 63,24 57,27! 48,23", DARK)
    c.jewel(53, 74, 3, RED, STEEL)


@FOES.add(WHITE, RUDDY, RUST)
def corm(c: Canvas) -> None:
    locks(c, "7: 62,32 70,28 77,21 | 7: 62,35 70,37 77,35", shine=0)
    neck(c, 1)
    tunic(c, MEDIUM, RUST)
    apron(c, LEATHER)
    c.studs("39,86 66,86", STEEL)
    standing_collar(c, SLATE, STEEL)
    head(c, "gaunt round thick bulb snarl", TEAL, "smile bags")
    stubble(c)
    locks(c, "8: 35,42 28,49 20,52 | 8: 36,37 26,40 15,39 | 8: 38,34 27,30 16,24 | 7: 38,29 30,21 25,11", shine=34)
    ear(c, 1)
    c.cloth("3: 33,25 46,21 63,22", LEATHER)
    c.jewel(61, 20, 4, WATER)
    c.jewel(49, 20, 5, WATER)
    locks(c, "4: 52,35 45,34 37,34 | 4: 52,35 45,32 39,26 | 4: 58,35 64,34 71,32 | 4: 58,35 64,31 69,25", shine=32)


@FOES.add(BLACK, SALLOW, WINE)
def hadrec(c: Canvas) -> None:
    c.cloth("12,50! 30,54 48,52 66,54 83,50! 88,80! 8,80!", WINE)
    c.fold("3: 17,54 24,62 26,72 | 3: 79,54 73,62 72,72")
    neck(c, 5)
    plate(c, IRON, GOLD)
    for spike in ("9,73! 3,57! 17,68!", "19,68! 17,53! 27,68!", "79,69! 91,56! 87,74!"):
        c.metal(spike)
    head(c, "heavy fierce angry broad frown", RED, "cheek")
    close_beard(c)
    mouth(c, "frown", 55)
    helm(c, IRON)
    horns(c)
