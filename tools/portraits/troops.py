"""One nameless face for each job, dressed in the ramp that the game swaps for a team's colour."""

from srpg.core.palette import BLUE, CLOTH, DARK, GOLD, HAIR, LEATHER, STEEL, WATER
from tools.portraits.armour import (
    breastplate,
    lance,
    mail,
    pauldron,
    plate,
    quiver,
    slung_axe,
    slung_sword,
    staff,
    tabard,
)
from tools.portraits.canvas import Canvas
from tools.portraits.cast import Cast
from tools.portraits.clothes import (
    HIGH_NECK,
    MEDIUM,
    SLIGHT,
    V_NECK,
    bare_chest,
    earring,
    lacing,
    mantle,
    standing_collar,
    stole,
    strap,
    tunic,
    vest,
)
from tools.portraits.colours import (
    BLACK,
    BLONDE,
    CHESTNUT,
    FAIR,
    FUR,
    LINEN,
    MOSS,
    PALE,
    RUDDY,
    SAFFRON,
    SALLOW,
    SANDY,
    SLATE,
    TAN,
    VIOLET_BLACK,
    WHITE,
)
from tools.portraits.expressions import HEARTY, RESERVED, SLY, STERN
from tools.portraits.face import ear, head, mouth, neck, stubble
from tools.portraits.hair import fur, locks
from tools.portraits.hairstyles import close_beard, fringe, short_sides
from tools.portraits.headgear import headband, helm, hood, hood_lining, kerchief, kettle_hat, plume, visor, wing
from tools.portraits.paths import area, oval

TROOPS = Cast()


@TROOPS.add(CHESTNUT, FAIR, BLUE)
def lord(c: Canvas) -> None:
    plume(c, BLUE)
    neck(c, 1)
    tunic(c, MEDIUM, CLOTH, HIGH_NECK)
    breastplate(c, STEEL, GOLD)
    mantle(c, BLUE, GOLD)
    c.jewel(53, 74, 4, BLUE)
    head(c, "firm keen straight fine calm", SLATE)
    helm(c, BLUE)
    c.metal("28,31! 27,24! 34,27! 38,21! 44,26! 50,23! 56,16! 61,23! 68,21! 68,29! 48,29", GOLD)
    c.jewel(56, 25, 2, BLUE, BLUE)


@TROOPS.add(SANDY, TAN, BLUE, SLY)
def mercenary(c: Canvas) -> None:
    slung_sword(c)
    neck(c, 2)
    tunic(c, MEDIUM, BLUE, V_NECK)
    strap(c)
    pauldron(c)
    head(c, "firm stern frown straight smirk", SLATE)
    stubble(c)
    short_sides(c)
    ear(c)
    c.metal("27,31! 30,17 44,10 59,13 66,26! 46,27")
    headband(c, BLUE)


@TROOPS.add(CHESTNUT, RUDDY, BLUE)
def soldier(c: Canvas) -> None:
    lance(c)
    neck(c, 2)
    mail(c, f"{MEDIUM} {HIGH_NECK}")
    c.fold("4: 22,78 24,88 23,102 | 3: 75,80 77,90 77,100")
    tabard(c, BLUE, CLOTH)
    head(c, "firm stern straight straight set")
    short_sides(c)
    ear(c)
    kettle_hat(c, BLUE)


@TROOPS.add(CHESTNUT, TAN, BLUE, HEARTY)
def fighter(c: Canvas) -> None:
    slung_axe(c)
    bare_chest(c)
    vest(c, BLUE)
    head(c, "square keen angry broad set", wrinkles="cleft cheek")
    short_sides(c)
    ear(c)
    c.cloth("27,31! 30,17 44,10 59,13 66,27! 46,27", BLUE)
    c.metal("4: 47,10 54,16 56,26")
    c.metal("5: 29,31 46,27 65,27")
    c.studs("33,29 43,26 55,25")


@TROOPS.add(BLACK, RUDDY, BLUE, STERN)
def knight(c: Canvas) -> None:
    neck(c, 4)
    plate(c, BLUE, STEEL)
    head(c, "square fierce angry broad set", SLATE)
    helm(c, BLUE, STEEL)
    c.metal("32,50! 44,56 58,59! 68,55! 66,65 57,71! 42,67 32,60!")
    c.crease("58,60 57,70 | 46,60 46,63 | 50,61 50,64 | 62,61 62,64", -1.5)
    c.metal("55,31! 59,31! 59,45! 57,47! 55,45!", drop=1)


@TROOPS.add(SANDY, FAIR, BLUE)
def cavalier(c: Canvas) -> None:
    plume(c, BLUE)
    neck(c, 1)
    tunic(c, MEDIUM, BLUE, HIGH_NECK)
    breastplate(c, BLUE, STEEL)
    pauldron(c)
    standing_collar(c, BLUE, STEEL)
    head(c, "oval keen frown straight calm", WATER)
    helm(c, STEEL, BLUE)
    visor(c)


@TROOPS.add(SANDY, TAN, BLUE, RESERVED)
def archer(c: Canvas) -> None:
    quiver(c, BLUE)
    hood_lining(c, BLUE)
    neck(c)
    tunic(c, MEDIUM, LEATHER)
    strap(c)
    mantle(c, BLUE)
    head(c, "long stern straight straight calm", MOSS)
    fringe(c)
    hood(c, BLUE, LEATHER)


@TROOPS.add(VIOLET_BLACK, PALE, BLUE, STERN)
def mage(c: Canvas) -> None:
    neck(c)
    tunic(c, SLIGHT, DARK)
    mantle(c, BLUE, GOLD)
    standing_collar(c, BLUE)
    head(c, "oval sly frown fine calm", SAFFRON)
    short_sides(c)
    ear(c)
    locks(c, "6: 48,24 43,31 40,42 | 5: 55,24 55,30 53,37", shine=0)
    c.cloth("12,37! 28,23 62,19 82,27! 58,28 36,32", BLUE, drop=4)
    c.cloth("28,26! 31,13! 24,12 15,17! 22,6 38,2 53,8 65,22! 47,23", BLUE)
    c.fold("2.5: 31,13 38,12 44,15 | 2: 22,10 30,7 39,7")
    c.dye("4: 27,25 47,21 66,20", GOLD)


@TROOPS.add(BLONDE, FAIR, BLUE)
def cleric(c: Canvas) -> None:
    staff(c, BLUE)
    hood_lining(c, CLOTH)
    neck(c)
    tunic(c, SLIGHT, CLOTH, HIGH_NECK)
    stole(c, BLUE)
    head(c, "oval level worried small soft", WATER)
    fringe(c)
    hood(c, CLOTH, BLUE, "22,32 29,14")


@TROOPS.add(BLACK, SALLOW, BLUE, SLY)
def thief(c: Canvas) -> None:
    hood_lining(c, BLUE)
    neck(c)
    tunic(c, SLIGHT, DARK)
    vest(c, LEATHER)
    head(c, "heart sly frown long smirk", SAFFRON)
    mask = area("36,35! 66,34! 66,43! 60,44 55,41! 48,45 36,43!")
    c.fill(mask & c.last & ~oval(47, 40, 4.5, 2) & ~oval(60, 40, 3.3, 2), DARK, 1.5)
    fringe(c)
    hood(c, BLUE, peak="22,32 12,30! 25,13")
    c.cloth("6: 33,64 48,70 63,66", DARK)


@TROOPS.add(CHESTNUT, RUDDY, BLUE, HEARTY)
def brigand(c: Canvas) -> None:
    bare_chest(c)
    strap(c, BLUE)
    fur(c, "13,78 28,76 | 15,69 31,64", FUR, 14)
    head(c, "heavy fierce angry bulb snarl")
    close_beard(c)
    short_sides(c)
    mouth(c, "snarl", 55)
    ear(c)
    kerchief(c, BLUE)
    earring(c)


@TROOPS.add(HAIR, FAIR, BLUE)
def pegasus_rider(c: Canvas) -> None:
    lance(c)
    locks(c, "9: 62,30 67,46 64,61 | 10: 32,30 27,48 30,63 | 10: 36,34 34,52 40,65", shine=54)
    neck(c, -1)
    tunic(c, SLIGHT, BLUE, HIGH_NECK)
    breastplate(c, WHITE, BLUE)
    pauldron(c, BLUE, WHITE)
    head(c, "heart bright frown small calm", MOSS)
    locks(c, "8: 40,24 36,38 41,57 | 7: 48,22 44,28 41,36 | 6: 60,22 65,29 66,42", shine=0)
    c.metal("27,38! 28,19 40,10 54,10 64,16 67,28! 62,27 57,31! 50,27 39,30", BLUE)
    c.trim(WHITE)
    wing(c)


@TROOPS.add(SANDY, TAN, BLUE)
def villager(c: Canvas) -> None:
    neck(c, 1)
    tunic(c, MEDIUM, LINEN)
    vest(c, BLUE)
    lacing(c)
    head(c, "firm keen soft broad soft")
    short_sides(c)
    locks(c, "6: 50,20 46,26 42,31 | 6: 54,20 54,25 51,31 | 5: 58,20 61,25 62,30", shine=0)
    ear(c, 1)
    c.cloth("27,31! 26,19 22,10! 38,7 56,9 66,22! 46,22", BLUE)
    c.fold("2.5: 26,12 34,16 38,23")
    c.cloth("5: 28,30 46,23 65,22", BLUE)
