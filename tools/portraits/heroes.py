"""The people who can join the player's company."""

from srpg.core.palette import BLUE, CLOTH, GOLD, HAIR, LEATHER, RED, STEEL, WATER
from tools.portraits.armour import breastplate, dent, lance, pauldron, plate, quiver, slung_axe, slung_sword, tabard
from tools.portraits.canvas import Canvas
from tools.portraits.cast import Cast
from tools.portraits.clothes import (
    BROAD,
    HIGH_NECK,
    MEDIUM,
    SLIGHT,
    V_NECK,
    apron,
    beads,
    earring,
    lacing,
    lapels,
    mantle,
    scarf,
    standing_collar,
    stole,
    strap,
    tunic,
    vest,
)
from tools.portraits.colours import (
    BLACK,
    BLONDE,
    BROWN,
    CHESTNUT,
    FAIR,
    FOX,
    FUR,
    GREY,
    IRON,
    LINEN,
    MOSS,
    PLUM,
    RUDDY,
    RUST,
    SAFFRON,
    SALLOW,
    SANDY,
    SILVER_TEAL,
    SLATE,
    TAN,
    TEAL,
    UMBER,
    VIOLET_BLACK,
    WHITE,
    WINE,
)
from tools.portraits.expressions import HEARTY, RESERVED, SLY, STERN
from tools.portraits.face import blush, ear, freckles, head, inks, mouth, neck, scar, spectacles, tinted
from tools.portraits.hair import braid, curls, fur, locks, plaits
from tools.portraits.hairstyles import (
    beard,
    centre_parting,
    close_beard,
    close_crop,
    long_back,
    moustache,
    short_sides,
    swept_back,
)
from tools.portraits.headgear import circlet, hood, hood_lining, kerchief, kettle_hat, wing
from tools.portraits.paths import Y, band, line, oval

HEROES = Cast()


@HEROES.add(HAIR, FAIR, LINEN)
def odile(c: Canvas) -> None:
    locks(c, "8: 29,24 19,33 17,48 12,60 | 8: 30,26 26,44 28,56 24,70 | 10: 30,22 22,34 22,52 17,68", shine=39)
    c.cloth("4: 29,18 25,27", BLUE)
    neck(c)
    tunic(c, SLIGHT, BLUE, V_NECK)
    c.cloth("41,67! 51,72! 56,67! 60,76! 54,92! 42,76!", LINEN, 2.5)
    c.cloth(band("6: 52,73 53,78 53,86", 0.5, 0), CLOTH, 2.5)
    c.jewel(52, 73, 2, TEAL, TEAL)
    lapels(c, BLUE, GOLD)
    pauldron(c, STEEL, GOLD)
    head(c, "oval level resolute small soft", TEAL)
    ear(c)
    locks(
        c,
        "8: 40,36 33,33 28,27 | 9: 44,27 35,23 28,25 | 9: 54,13 41,12 29,21 | 6: 57,14 65,22 67,35 65,50"
        "| 7: 56,13 62,20 65,32 | 8: 55,13 43,19 38,33 40,53 | 8: 56,13 48,19 41,32 | 7: 56,13 54,21 52,31",
        "27,30 31,16 44,9 58,10 66,19! 56,22! 40,28! 37,39! 32,38! 31,44!",
    )


@HEROES.add(GREY, RUDDY, WINE, RESERVED)
def brannock(c: Canvas) -> None:
    neck(c, 3)
    plate(c)
    c.cloth("9: 31,70 42,86 58,99", WINE)
    c.fold("2: 32,75 42,88 52,97")
    for x, y in ((17, 72), (66, 88), (80, 73), (13, 86)):
        dent(c, x, y)
    head(c, "square weary drooping broad set", SLATE, "brow")
    swept_back(c)
    ear(c)
    moustache(c, 59, 5)
    c.fill(oval(56, 56, 4, 1), c.skin, 2.5)
    mouth(c, "set", 55)


@HEROES.add(CHESTNUT, FAIR, MOSS, SLY)
def tamsin(c: Canvas) -> None:
    quiver(c, LINEN)
    hood_lining(c, MOSS)
    neck(c)
    tunic(c, SLIGHT, LEATHER)
    lacing(c, 82)
    mantle(c, MOSS)
    head(c, "heart sly cocked button smirk", MOSS)
    freckles(c)
    locks(
        c,
        "6: 58,17 66,28 68,42 | 8: 42,22 36,36 39,51 | 6: 56,16 61,23 66,30 | 7: 50,17 42,26 38,40"
        "| 7: 52,16 48,25 43,34 | 7: 54,16 54,26 55,36",
        "32,44 32,22 48,13 64,20! 50,26!",
        25,
    )
    hood(c, MOSS)
    c.jewel(53, 73, 3, LEATHER)


@HEROES.add(CHESTNUT, RUDDY, LINEN, HEARTY)
def hob(c: Canvas) -> None:
    slung_axe(c)
    neck(c, 5)
    tunic(c, BROAD, RUST)
    apron(c, LINEN)
    head(c, "heavy kind soft bulb smile")
    blush(c)
    short_sides(c)
    beard(c, 73, 3)
    c.dye("30,58! 42,62 50,62 58,63 70,58! 70,76! 30,76!", tinted(c.hair, CLOTH))
    c.dye("30,64! 44,66 56,67 70,63! 70,76! 30,76!", tinted(CLOTH, c.hair))
    c.fill(line("41,57 41,57 | 44,60 44,60 | 48,62 48,62 | 59,62 59,62 | 63,59 63,59"), CLOTH, 2.5)
    ear(c)
    mouth(c, "grin", 56)
    moustache(c, 55, 3.5, 1)
    locks(c, "7: 50,18 47,24 42,29 | 7: 54,17 55,23 51,28 | 6: 58,18 61,23 61,27", shine=0)
    c.cloth("22,29 24,18 38,9 54,8 64,14 64,21! 30,29!", LINEN)
    c.fold("2.5: 26,24 33,16 42,12 | 2: 44,19 48,13 55,11")
    c.cloth("5: 29,29 45,22 64,21", LINEN, 2.5)


@HEROES.add(SANDY, FAIR, SAFFRON, HEARTY)
def pell(c: Canvas) -> None:
    lance(c)
    neck(c, -1)
    tunic(c, SLIGHT, SAFFRON, tone=1.5)
    c.crease("22,76 42,96 | 32,74 54,96 | 50,78 68,96 | 64,75 78,89 | 36,76 18,94 | 50,78 32,96 | 68,76 48,96")
    strap(c)
    standing_collar(c, LEATHER, LINEN)
    c.part(oval(68, 43, 3, 5), c.skin, 2)
    head(c, "young round worried button frown", WATER)
    blush(c)
    short_sides(c)
    ear(c, 4)
    kettle_hat(c, LEATHER, 4)
    c.sink(2)


@HEROES.add(GREY, RUDDY, TEAL, STERN)
def ansa(c: Canvas) -> None:
    neck(c, 3)
    tunic(c, MEDIUM, LINEN)
    mantle(c, TEAL)
    c.fold("1: 14,86 27,88 42,81", 1)
    beads(c, "43,70 48,80 54,84 59,79 60,70", LEATHER, 1.5)
    c.jewel(54, 88, 4, TEAL, STEEL)
    head(c, "round level frown button frown", SLATE, "smile chin")
    blush(c)
    locks(c, "7: 55,22 44,27 37,41 | 5: 56,22 63,26 66,35", shine=26)
    ear(c)
    kerchief(c, CLOTH)
    c.fill(line("35,31 44,23 56,20 64,23"), TEAL, 2)


@HEROES.add(BLACK, TAN, RED, HEARTY)
def jory(c: Canvas) -> None:
    neck(c, 1)
    tunic(c, MEDIUM, TEAL)
    strap(c)
    pauldron(c)
    scarf(c, RED)
    head(c, "firm keen soft straight grin")
    curls(c, "32,43 29,33 29,23 36,15 47,12 59,14 66,21 67,28 | 38,34 36,23 46,17 58,19 | 42,26 51,24 61,24", 4)
    ear(c)


@HEROES.add(BLONDE, FAIR, WATER, STERN)
def dagny(c: Canvas) -> None:
    neck(c, 2)
    plate(c, STEEL, SLATE)
    tabard(c, WATER, GOLD)
    head(c, "square proud frown fine full", WATER)
    locks(
        c,
        "8: 34,28 30,38 34,51 | 9: 54,13 39,14 28,28 | 7: 55,14 63,21 66,33 | 9: 55,20 44,24 36,38"
        "| 3: 41,28 39,40 40,50",
        "28,36 30,19 44,11 60,14 64,22! 55,22! 38,36!",
    )
    ear(c)
    c.shade(c.painted(c.hair) & (Y < 50) & ~oval(58, 38, 26, 21), -0.5)
    braid(c, "65,22 59,16 49,15 39,19 32,27 29,37", 9)


@HEROES.add(CHESTNUT, SALLOW, WINE, SLY)
def fitch(c: Canvas) -> None:
    c.cloth("36,60! 22,58 8,50! 10,58! 4,62! 20,67 36,68!", WINE)
    c.fold("2: 10,57 22,63 34,64")
    neck(c)
    tunic(c, SLIGHT, SLATE)
    vest(c, LEATHER)
    scarf(c, WINE)
    head(c, "narrow sly cocked long smirk", SAFFRON, "cheek")
    locks(
        c,
        "6: 32,36 28,46 21,52 | 7: 63,23 61,15 48,11 | 6: 39,43 36,34 26,39 | 8: 41,29 34,26 22,31"
        "| 8: 45,22 36,18 22,21 | 8: 56,24 48,14 31,11 | 3: 56,20 53,27 54,36",
        "29,40 28,24 38,13 58,13! 56,23! 44,22! 39,38! 33,46!",
        17,
    )
    ear(c, 1)


@HEROES.add(VIOLET_BLACK, SALLOW, PLUM)
def emeric(c: Canvas) -> None:
    c.cloth("6: 12,52 21,78", LINEN)
    c.dye("3: 11,62 20,59", RED)
    locks(c, "8: 33,32 29,48 27,61 | 8: 36,38 35,52 34,63", shine=0)
    neck(c, 1)
    tunic(c, MEDIUM, SLATE, HIGH_NECK)
    stole(c, PLUM)
    standing_collar(c, PLUM, LINEN)
    c.studs("54,80 54,87", STEEL)
    head(c, "long keen soft straight soft", PLUM)
    locks(
        c,
        "5: 56,15 64,21 67,34 67,51 | 9: 50,13 35,18 29,31 28,46 | 8: 53,14 40,20 35,30 33,41"
        "| 6: 54,15 44,22 39,34 39,54 | 5: 56,15 61,21 64,31 | 5: 55,15 49,22 43,31",
        "29,36 31,18 44,11 58,12 64,19! 55,21! 38,32!",
    )
    ear(c)
    spectacles(c)


@HEROES.add(SILVER_TEAL, FAIR, CLOTH)
def sunniva(c: Canvas) -> None:
    long_back(c)
    neck(c, -1)
    tunic(c, SLIGHT, TEAL, HIGH_NECK)
    breastplate(c, WHITE, GOLD)
    pauldron(c, WHITE, GOLD)
    standing_collar(c, TEAL)
    head(c, "heart proud arched small calm", PLUM)
    centre_parting(c, 72)
    circlet(c, RED)
    wing(c)


@HEROES.add(BLACK, UMBER, SAFFRON, STERN)
def kessa(c: Canvas) -> None:
    slung_sword(c)
    plaits(c, "62,36 67,52 68,70 | 29,28 24,46 23,66 | 30,30 28,50 27,72")
    neck(c, 1)
    tunic(c, MEDIUM, SAFFRON, V_NECK, 1.5)
    vest(c, LEATHER)
    pauldron(c, IRON, GOLD)
    head(c, "oval proud frown fine full", SAFFRON)
    scar(c, "43,44 46,48 47,53")
    close_crop(c)
    plaits(
        c,
        "64,23 61,16 52,12 | 59,21 54,14 43,12 | 53,21 46,15 36,16 30,22 | 47,22 40,19 32,22 28,30"
        "| 43,26 36,24 30,29 28,38 | 41,31 35,29 31,36 31,56 33,78 | 39,35 35,36 35,58 38,84",
    )
    for x, y in ((33, 78), (38, 84), (68, 70), (23, 66)):
        c.metal(oval(x, y, 1.5, 2), GOLD)
    ear(c)
    earring(c)


@HEROES.add(FOX, RUDDY, FUR, HEARTY)
def torvald(c: Canvas) -> None:
    neck(c, 5)
    tunic(c, BROAD, LEATHER)
    fur(c, "68,74 81,78 | 13,79 38,77 | 62,61 80,68 | 14,68 36,59", FUR, 15)
    head(c, "heavy fierce thick bulb grin", WATER, "brow")
    c.fill(oval(54, 20, 4, 1.5), FAIR, 3)
    c.fill(band("2.5: 32,32 34,25 40,20 | 2.5: 36,33 38,27 43,23", 0.2, 0), WATER, 1)
    beard(c, 91, 5)
    ear(c, 1)
    for x in (44, 63):
        braid(c, f"{x},64 {x},83", 7)
        c.metal(oval(x, 86, 2.5, 2), GOLD)
    mouth(c, "grin", 56)
    moustache(c, 57, 4.5, 5)


@HEROES.add(BLACK, BROWN, WINE, HEARTY)
def lio(c: Canvas) -> None:
    c.cloth("4: 14,52 24,78", RUST)
    c.cloth(oval(13, 49, 3.5, 4), RUST)
    c.crease("12,50 13,47 15,49 | 16,56 22,72", -2)
    c.studs("10,56 18,53 12,61", LINEN)
    neck(c, 2)
    tunic(c, MEDIUM, TEAL, V_NECK, 1.5)
    c.dye("3: 18,76 13,86 13,97 | 3: 24,75 19,86 19,97 | 2: 77,77 80,87 81,97", SAFFRON)
    vest(c, WINE)
    c.cloth("38,61! 45,73 52,83! 38,79! 32,68! | 57,63! 65,67! 65,77! 53,83! 57,74", CLOTH, 2.5)
    lacing(c, 85)
    head(c, "firm kind soft fine smile")
    c.stamp(".HhH. Hhhhh hhhhh .hhh.", 53, 59, inks(c))
    short_sides(c)
    locks(c, "5: 58,20 65,25 68,32 | 7: 56,20 48,26 40,30", shine=27)
    ear(c)
    earring(c)
    c.cloth("22,30 24,19 38,10 56,7 70,12 65,22! 32,31!", WINE, 2)
    c.fold("2: 44,20 50,14 60,10 | 2: 52,20 59,15 67,14")
    c.cloth("3: 31,30 46,23 64,21", SAFFRON)
    locks(c, "5: 36,25 22,19 9,24 | 7: 37,25 24,12 7,9 | 5: 37,25 30,11 19,3", shine=20, ramp=TEAL)
    c.jewel(37, 25, 3, TEAL)


@HEROES.add(WHITE, BROWN, SAFFRON, RESERVED)
def nahid(c: Canvas) -> None:
    hood_lining(c, SAFFRON)
    neck(c)
    tunic(c, SLIGHT, TEAL, tone=1)
    mantle(c, SAFFRON, WINE)
    head(c, "heart aged drooping broad soft", SANDY, "brow smile cheek")
    locks(c, "6: 55,19 64,25 67,44 | 8: 55,19 42,25 36,40 39,58", shine=24)
    hood(c, SAFFRON, WINE, "22,32 29,14")
    beads(c, "42,76 47,85 54,88 60,84 62,76", TEAL, 2)


@HEROES.add(GREY, UMBER, WINE, STERN)
def sarrazin(c: Canvas) -> None:
    c.cloth("24,52! 46,58 72,54! 72,72! 26,72!", WINE)
    c.trim(GOLD, 1)
    neck(c, 3)
    plate(c, IRON, GOLD)
    c.fill(line("50,88 42,85 35,86 | 50,91 43,89 37,91 | 63,88 68,84 72,84 | 63,91 68,88 73,88"), GOLD, 1.5)
    c.jewel(20, 73, 3, RED)
    c.jewel(57, 88, 4, RED)
    head(c, "square stern frown broad set", wrinkles="brow")
    close_beard(c)
    close_crop(c)
    ear(c)
    mouth(c, "set", 55)
