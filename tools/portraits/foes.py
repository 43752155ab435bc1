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
    FAIR,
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
    SLATE,
    TAN,
    TEAL,
    WHITE,
    WINE,
)
from tools.portraits.expressions import HEARTY, RESERVED, SLY, STERN
from tools.portraits.face import blush, ear, head, mouth, neck, scar, stubble
from tools.portraits.hair import curls, fur, locks
from tools.portraits.hairstyles import close_beard, close_crop, long_back
from tools.portraits.headgear import helm, hood, hood_lining, horns
from tools.portraits.paths import Y, band, line, oval, spaced

FOES = Cast()


@FOES.add(WHITE, SALLOW, WINE, RESERVED)
def aumery(c: Canvas) -> None:
    locks(c, "6: 62,30 65,44 64,55 | 8: 33,30 29,44 30,57 | 8: 36,34 35,48 37,59", shine=0)
    neck(c)
    tunic(c, MEDIUM, DARK, HIGH_NECK)
    mantle(c, WINE)
    standing_collar(c, DARK, CLOTH)
    for x, y in spaced("26,71 38,81 54,86 66,80 72,71", 6).round():
        c.metal(f"{x - 2.4},{y - 2.4}! {x + 2.4},{y - 2.4}! {x + 2.4},{y + 2.4}! {x - 2.4},{y + 2.4}!", GOLD)
        c.fill(oval(x, y, 0.7, 0.7), GOLD, 0)
    c.jewel(55, 88, 6, TEAL)
    head(c, "long weary drooping straight soft", SLATE, "brow smile cheek")
    c.fill(line("44,43 47,44 50,43 | 58,43 60,44 62,43"), PALE, 1)
    locks(c, "7: 36,22 30,33 30,47 | 6: 42,21 38,32 39,45", shine=30)
    ear(c)
    c.cloth("27,31! 27,18 33,10! 48,7 62,9! 66,22! 54,20 40,24", DARK)
    c.fold("2: 46,9 48,15 48,21")
    c.cloth("2.5: 28,30 40,24 54,21 65,22", WINE, drop=0)


@FOES.add(BLACK, TAN, RUST, HEARTY)
def grell(c: Canvas) -> None:
    slung_axe(c)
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
    c.fill("2: 31,36 42,38 52,34 64,27", DARK, 1)
    c.cloth("41,37! 52,36! 52,41 47,45 42,42", DARK, 1.5, drop=1)


@FOES.add(SANDY, RUDDY, PLUM, HEARTY)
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


@FOES.add(IRON, FAIR, RED, STERN)
def maud(c: Canvas) -> None:
    neck(c)
    mail(c, f"{SLIGHT} {HIGH_NECK}")
    breastplate(c, IRON, GOLD)
    pauldron(c, IRON, GOLD)
    standing_collar(c, RED, IRON)
    head(c, "oval proud frown fine full", MOSS, "cheek")
    scar(c, "61,26 60,31")
    close_crop(c)
    locks(
        c,
        "7: 45,15 33,21 28,36 | 5: 56,13 63,18 66,29 | 8: 55,13 42,17 34,32 | 7: 56,15 44,23 39,42"
        "| 6: 57,16 51,23 44,29",
        shine=17,
    )
    ear(c)
    c.studs("35,48", RED)


@FOES.add(GREY, SALLOW, MOSS, STERN)
def oskel(c: Canvas) -> None:
    mail(c, "47,10 63,15 69,32 68,54 64,70! 28,70! 25,40 29,19")
    plate(c, IRON, MOSS)
    head(c, "gaunt weary frown hooked frown", MOSS, "bags cleft")
    c.fold("4: 40,46 45,50 46,57")
    mail(c, "67,28! 55,23 43,26 39,36 39,50 47,63! 30,64! 25,40 29,19 47,10 62,15")
    c.metal("4: 27,29 42,24 56,22 66,24", IRON)
    c.studs("34,25 45,22 57,21", STEEL)
    c.fill(line("47,47 45,52 46,56 | 63,47 62,51"), c.skin, 1)


@FOES.add(BLACK, BROWN, TEAL)
def zahra(c: Canvas) -> None:
    slung_sword(c)
    c.cloth("30,26! 24,44 25,70! 38,68! 40,40!", TEAL, 1.5)
    c.fold("2: 29,40 28,54 31,66")
    locks(c, "7: 62,26 67,42 66,58", shine=0)
    neck(c)
    tunic(c, SLIGHT, LINEN)
    strap(c)
    scarf(c, WINE)
    c.studs("36,71 42,75 49,77 56,76 61,72")
    head(c, "heart proud frown fine full", SAFFRON)
    locks(c, "6: 44,24 38,36 40,54", "30,28! 42,26! 37,40! 32,46!", 0)
    ear(c)
    earring(c)
    c.cloth("56,26! 42,16! 48,7 61,9 69,19 67,31!", TEAL)
    c.fold("2: 54,18 62,20 68,27 | 2: 52,12 61,14 68,21")
    c.cloth("57,25! 44,31 31,40! 24,29 27,15 39,7 51,6! 56,14", TEAL)
    c.fold("2.5: 28,35 42,26 56,20 | 2.5: 26,28 40,19 55,14 | 2: 27,20 38,13 52,9")
    c.fold("2: 34,28 44,22 55,17 | 2: 33,20 42,15 53,11", 1)
    c.studs("36,36 41,33 46,30 51,28 62,28")
    c.jewel(56, 22, 3, RED)


@FOES.add(BLONDE, FAIR, ROSE, SLY)
def ferrant(c: Canvas) -> None:
    long_back(c)
    neck(c, 1)
    plate(c, WHITE, GOLD)
    head(c, "firm sly straight straight smirk", WATER, "cleft")
    locks(
        c,
        "9: 46,13 32,21 27,40 29,54 23,66 | 9: 46,15 37,28 35,46 38,58 34,72 | 8: 46,13 60,12 70,24 68,42 72,56"
        "| 9: 45,20 52,12 63,19 66,36 | 6: 46,21 55,20 61,33",
        "29,32 33,15 48,9 62,14! 47,23! 38,34!",
        17,
    )
    c.cloth(band("4: 67,82 63,85 60,90 | 4: 68,82 72,85 73,89", 0.3, 0), MOSS)
    c.cloth(oval(67, 80, 4, 4), RED)
    c.crease("67,80 68,79 66,78 65,81 68,82 70,80", -1.5)


@FOES.add(WHITE, PALE, DARK, RESERVED)
def ilse(c: Canvas) -> None:
    hood_lining(c, DARK)
    neck(c, -1)
    tunic(c, SLIGHT, WINE, HIGH_NECK, 1)
    strap(c, DARK)
    mantle(c, DARK)
    head(c, "heart proud level small calm", RED)
    locks(
        c,
        "6: 44,20 36,36 40,58 | 7: 50,17 42,25 40,35 | 8: 54,17 65,30 64,56 | 7: 52,16 48,25 48,35"
        "| 9: 52,16 58,30 61,49",
        "32,44 32,22 48,13 64,20! 50,26!",
        28,
    )
    hood(c, DARK, peak="23,30 29,14")
    c.jewel(53, 74, 3, RED, STEEL)


@FOES.add(WHITE, RUDDY, RUST, HEARTY)
def corm(c: Canvas) -> None:
    neck(c, 1)
    tunic(c, MEDIUM, RUST)
    apron(c, LEATHER)
    c.studs("39,86 66,86", STEEL)
    standing_collar(c, SLATE, STEEL)
    head(c, "gaunt round thick bulb grin", TEAL, "smile")
    stubble(c)
    locks(
        c,
        "7: 35,44 30,51 24,55 | 7: 35,40 28,45 20,46 | 7: 35,36 27,37 18,35 | 7: 35,34 28,29 21,23",
        "36,28! 28,34 30,48! 37,44!",
        34,
        GREY,
    )
    ear(c, 1)
    c.cloth("3: 33,25 46,21 63,22", LEATHER)
    c.jewel(61, 20, 4, WATER)
    c.jewel(49, 20, 5, WATER)
    # The rows of each brow's inner and outer ends.
    i, o = {"happy": (33, 32), "angry": (36, 32), "sad": (31, 35), "surprised": (31, 30)}.get(c.expression, (34, 33))
    for brow in (
        f"50,{i}! 43,{max(i, o)} 37,{o}! 41,{o - 1.5}! 37,{o - 6}! 42,{o - 4}! 42,{o - 7}! 47,{i - 4} 51,{i - 2}!",
        f"59,{i}! 65,{max(i, o)} 73,{o - 2}! 68,{o - 2.5}! 71,{o - 8}! 63,{i - 4} 58,{i - 2}!",
    ):
        c.part(brow, WHITE, 3.0 - (i - 2 < Y), drop=1)


@FOES.add(BLACK, SALLOW, WINE, STERN)
def hadrec(c: Canvas) -> None:
    c.cloth("10,54 24,42 48,40 72,43 86,55 92,80! 4,80!", WINE)
    fur(c, "68,50 81,55 | 14,55 28,49 | 66,41 77,45 | 18,45 30,39", FUR, 15)
    neck(c, 5)
    plate(c, IRON, GOLD)
    for spike in ("9,73! 3,57! 17,68!", "19,68! 17,53! 27,68!", "79,69! 91,56! 87,74!"):
        c.metal(spike)
    head(c, "heavy fierce angry broad frown", RED, "cheek")
    close_beard(c)
    mouth(c, "frown", 55)
    helm(c, IRON)
    horns(c)
