"""The people who can join the player's company."""

from srpg.core.palette import BLUE, CLOTH, GOLD, HAIR, LEATHER, RED, STEEL, WATER
from tools.portraits.armour import breastplate, lance, pauldron, plate, quiver, slung_axe, slung_sword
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
    PALE,
    PLUM,
    ROSE,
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
from tools.portraits.face import blush, ear, freckles, head, mouth, neck, scar, spectacles
from tools.portraits.hair import braid, curls, fur, locks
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
from tools.portraits.paths import X, Y, band, line, oval

HEROES = Cast()


@HEROES.add(HAIR, FAIR, LINEN)
def odile(c: Canvas) -> None:
    locks(c, "8: 29,24 19,33 17,48 12,60 | 8: 30,26 26,44 28,56 24,70 | 10: 30,22 22,34 22,52 17,68", shine=39)
    c.cloth("4: 29,18 25,27", BLUE)
    neck(c)
    tunic(c, SLIGHT, BLUE, V_NECK)
    c.cloth("41,67! 51,72! 56,67! 60,76! 54,92! 42,76!", LINEN, 2.5)
    c.crease("52,73 54,88")
    lapels(c, BLUE, GOLD)
    pauldron(c, STEEL, GOLD)
    head(c, "oval level level small calm", TEAL)
    ear(c)
    locks(
        c,
        "8: 40,36 33,33 28,27 | 9: 44,27 35,23 28,25 | 9: 54,13 41,12 29,21 | 6: 57,14 65,22 67,35 65,50"
        "| 7: 56,13 62,21 64,33 | 8: 55,13 43,19 38,33 40,53 | 8: 56,13 48,20 42,33 | 7: 56,13 54,22 51,33",
        "27,30 31,16 44,9 58,10 66,19! 56,22! 40,28! 37,39! 32,38! 31,44!",
    )


@HEROES.add(GREY, RUDDY, WINE)
def brannock(c: Canvas) -> None:
    neck(c, 3)
    plate(c)
    c.cloth("8: 33,72 42,86 58,99", WINE)
    c.groove("12,70 16,74 20,72 | 65,85 69,90 | 68,84 65,89 | 78,70 82,75")
    head(c, "square weary drooping broad set", SLATE, "brow")
    swept_back(c)
    ear(c)
    moustache(c, 59, 5)


@HEROES.add(CHESTNUT, FAIR, MOSS)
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


@HEROES.add(CHESTNUT, RUDDY, LINEN)
def hob(c: Canvas) -> None:
    slung_axe(c)
    neck(c, 5)
    tunic(c, BROAD, RUST)
    apron(c, LINEN)
    head(c, "heavy kind thick bulb smile")
    short_sides(c)
    ear(c)
    beard(c, 70, 1)
    c.dye((Y + X * 7 % 4 > 63) | oval(42, 55, 1.5, 2), LINEN)
    mouth(c, "smile", 55)
    moustache(c, 54, 3.5)
    locks(c, "7: 50,18 47,24 42,29 | 7: 54,17 55,23 51,29 | 6: 58,18 61,23 61,28", shine=0)
    c.cloth("23,27 25,16 38,8 55,8 66,15 64,21! 30,29!", LINEN)
    c.fold("2.5: 27,22 33,15 42,12 | 2: 44,19 48,13 55,11")
    c.cloth("5: 29,29 45,22 64,21", LINEN, 2.5)


@HEROES.add(SANDY, FAIR, SAFFRON)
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
    ear(c, 5)
    kettle_hat(c, LEATHER, 3)


@HEROES.add(GREY, RUDDY, TEAL)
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


@HEROES.add(BLACK, TAN, RED)
def jory(c: Canvas) -> None:
    neck(c, 1)
    tunic(c, MEDIUM, TEAL)
    strap(c)
    pauldron(c)
    scarf(c, RED)
    head(c, "firm keen arched straight grin")
    curls(c, "32,43 29,33 29,23 36,15 47,12 59,14 66,21 67,28 | 38,34 36,23 46,17 58,19 | 42,26 51,24 61,24", 4)
    ear(c)


@HEROES.add(BLONDE, FAIR, SLATE)
def dagny(c: Canvas) -> None:
    neck(c, 2)
    plate(c, STEEL, SLATE)
    c.jewel(57, 87, 4, WATER)
    head(c, "square level frown straight full", WATER)
    locks(
        c,
        "8: 34,28 30,38 34,51 | 9: 54,13 39,14 28,28 | 7: 55,14 63,21 66,33 | 9: 55,20 44,24 36,38 | 3: 41,28 39,40 40,50",
        "28,36 30,19 44,11 60,14 64,22! 55,22! 38,36!",
    )
    ear(c)
    braid(c, "67,24 60,15 48,13 36,19 29,31 28,42", 9)


@HEROES.add(CHESTNUT, SALLOW, PLUM)
def fitch(c: Canvas) -> None:
    c.cloth("36,60! 22,58 8,50! 10,58! 4,62! 20,67 36,68!", PLUM)
    c.fold("2: 10,57 22,63 34,64")
    neck(c)
    tunic(c, SLIGHT, SLATE)
    vest(c, LEATHER)
    scarf(c, PLUM)
    head(c, "long sly cocked long smirk", SAFFRON, "cheek")
    locks(
        c,
        "6: 32,36 28,46 21,52 | 7: 63,23 61,15 48,11 | 6: 39,43 36,34 26,39 | 8: 41,29 34,26 22,31"
        "| 8: 45,22 36,18 22,21 | 8: 56,24 48,14 31,11 | 3: 56,20 53,27 54,36",
        "29,40 28,24 38,13 58,13! 56,23! 44,22! 39,38! 33,46!",
        17,
    )
    ear(c, 1)


@HEROES.add(VIOLET_BLACK, PALE, PLUM)
def emeric(c: Canvas) -> None:
    c.cloth("6: 12,52 21,78", LINEN)
    c.dye("3: 11,62 20,59", RED)
    locks(c, "10: 60,30 65,48 63,66 | 12: 34,30 33,50 34,68", shine=0)
    neck(c)
    tunic(c, SLIGHT, SLATE)
    mantle(c, PLUM, LINEN)
    standing_collar(c, PLUM, LINEN)
    c.jewel(53, 77, 3, TEAL)
    head(c, "long keen worried fine calm", PLUM)
    centre_parting(c, 60)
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


@HEROES.add(BLACK, UMBER, SAFFRON)
def kessa(c: Canvas) -> None:
    slung_sword(c)
    braid(c, "62,36 66,54 68,74", 6)
    braid(c, "30,28 26,48 27,72", 7)
    neck(c, 1)
    tunic(c, MEDIUM, SAFFRON, V_NECK, 1.5)
    vest(c, LEATHER)
    pauldron(c, IRON, GOLD)
    head(c, "firm proud straight fine full", SAFFRON)
    scar(c, "43,46 48,49 | 46,45 44,50")
    close_crop(c)
    for row in ("64,24 59,15 47,11 38,13", "56,23 48,15 36,15 29,22", "48,24 38,20 29,24 26,32", "42,29 33,28 27,36"):
        braid(c, row, 6)
    braid(c, "36,32 30,42 33,62 37,86", 7)
    c.metal("4: 35,80 38,80", GOLD)
    ear(c)
    earring(c)


@HEROES.add(FOX, RUDDY, FUR)
def torvald(c: Canvas) -> None:
    neck(c, 5)
    tunic(c, BROAD, LEATHER)
    fur(c, "68,72 86,77 | 8,77 38,75 | 62,61 83,68 | 11,68 36,59", FUR, 15)
    head(c, "heavy keen thick bulb grin", WATER, "brow")
    c.fill(oval(54, 20, 4, 1.5), FAIR, 3)
    c.fill(line("33,30 36,24 41,20 | 36,32 39,26 43,23"), WATER, 1)
    ear(c, 1)
    beard(c, 88, 4)
    braid(c, "54,72 55,94", 7)
    c.metal("4: 53,86 57,86", GOLD)
    mouth(c, "grin", 55)
    locks(c, "5: 58,51 64,52 71,57 | 6: 55,51 48,52 40,59", shine=50)
    earring(c)


@HEROES.add(BLACK, BROWN, ROSE)
def lio(c: Canvas) -> None:
    locks(c, "9: 33,30 27,46 29,56 23,62 | 9: 36,36 35,52 34,65 | 8: 62,30 67,46 65,54 69,60", shine=52)
    neck(c)
    tunic(c, SLIGHT, ROSE, V_NECK, 1.5)
    c.dye(band("3: 22,76 18,86 18,97 | 3: 28,76 25,86 25,97 | 2: 73,77 76,87 77,97"), SAFFRON)
    c.cloth("39,63! 45,73 52,83! 38,79! 33,69! | 56,65! 64,68! 64,77! 53,83! 57,74", CLOTH, 2.5)
    lacing(c, 85)
    head(c, "oval level arched fine smile")
    locks(c, "7: 56,20 64,26 66,38 | 8: 46,20 38,30 39,47 | 8: 58,20 50,26 42,32", "29,24! 42,22! 38,38! 29,38!", 27)
    ear(c)
    earring(c)
    c.cloth("22,30 24,19 38,10 56,7 70,12 65,22! 32,31!", ROSE, 1.5)
    c.fold("2: 44,20 50,14 60,10 | 2: 52,20 59,15 67,14")
    c.cloth("3: 31,30 46,23 64,21", SAFFRON)
    locks(c, "5: 36,25 22,19 9,24 | 7: 37,25 24,12 7,9 | 5: 37,25 30,11 19,3", shine=20, ramp=TEAL)
    c.jewel(37, 25, 3, TEAL)


@HEROES.add(WHITE, BROWN, SAFFRON)
def nahid(c: Canvas) -> None:
    hood_lining(c, SAFFRON)
    neck(c)
    tunic(c, SLIGHT, TEAL, tone=1)
    mantle(c, SAFFRON, WINE)
    head(c, "oval aged drooping hooked soft", SANDY, "brow smile cheek")
    locks(c, "6: 55,19 64,25 67,44 | 8: 55,19 42,25 36,40 39,58", shine=24)
    hood(c, SAFFRON, WINE, "22,32 29,14")
    beads(c, "42,76 47,85 54,88 60,84 62,76", TEAL, 2)


@HEROES.add(GREY, UMBER, WINE)
def sarrazin(c: Canvas) -> None:
    c.cloth("24,52! 46,58 72,54! 72,72! 26,72!", WINE)
    c.trim(GOLD, 1)
    neck(c, 3)
    plate(c, IRON, GOLD)
    c.dye(line("10,76 15,71 21,75 26,70 | 38,86 44,85 50,90 47,93 | 71,84 66,86 65,91"), GOLD)
    c.jewel(57, 85, 5, RED)
    head(c, "square stern frown broad set", wrinkles="brow")
    close_crop(c)
    ear(c)
    close_beard(c)
    mouth(c, "set", 55)
