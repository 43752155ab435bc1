"""Villagers who speak but do not fight."""

from srpg.core.palette import CLOTH, GOLD, LEATHER
from tools.portraits.canvas import Canvas
from tools.portraits.cast import Cast
from tools.portraits.clothes import HIGH_NECK, MEDIUM, SLIGHT, V_NECK, beads, earring, lacing, mantle, tunic, vest
from tools.portraits.colours import BLACK, CHESTNUT, FAIR, LINEN, MOSS, ROSE, SAFFRON, SANDY, TAN, TEAL, WHITE, WINE
from tools.portraits.expressions import HEARTY, RESERVED
from tools.portraits.face import blush, ear, head, mouth, neck
from tools.portraits.hair import braid, curls, locks
from tools.portraits.hairstyles import beard, moustache, short_sides
from tools.portraits.headgear import kerchief
from tools.portraits.paths import band, line

FOLK = Cast()


@FOLK.add(WHITE, TAN, MOSS, RESERVED)
def elder(c: Canvas) -> None:
    c.cloth("5: 80,99 82,66 85,56 79,52", LEATHER, 2.5)
    neck(c)
    tunic(c, SLIGHT, LINEN)
    mantle(c, MOSS)
    head(c, "long aged drooping bulb soft", wrinkles="brow")
    c.shade(line("42,20 43,20 | 38,25 38,25 | 47,18 47,18"))
    locks(c, "7: 33,27 28,38 29,53 | 6: 38,27 37,35 39,45", shine=34)
    ear(c, 1)
    beard(c, 80, -3)
    mouth(c, "calm", 56)
    moustache(c, 63, 4)


@FOLK.add(CHESTNUT, FAIR, ROSE)
def goodwife(c: Canvas) -> None:
    neck(c, 1)
    tunic(c, SLIGHT, LINEN, "42,75 52,79 58,74", 2.5)
    vest(c, MOSS)
    c.cloth("44,87! 60,87! 60,99! 46,99!", MOSS, 1.5)
    lacing(c, 87)
    head(c, "oval level worried button smile")
    blush(c)
    locks(c, "6: 54,20 63,26 66,40 | 9: 55,20 43,27 35,42", shine=27)
    braid(c, "33,42 32,60 35,84", 8)
    ear(c)
    kerchief(c, ROSE)


@FOLK.add(SANDY, FAIR, TEAL, HEARTY)
def child(c: Canvas) -> None:
    locks(c, "8: 62,30 72,36 75,52 | 8: 31,31 21,36 16,50 | 8: 31,32 25,42 25,56", shine=42)
    neck(c, -2)
    tunic(c, "55,64! 63,68 69,73 72,85 73,99! 22,99! 22,83 25,73 32,68 40,64!", TEAL, HIGH_NECK)
    c.cloth("40,62! 45,66 51,68! 46,74 38,72 36,66 | 55,63! 61,68 59,73 53,69!", CLOTH, 2.5)
    c.studs("52,77 53,84", LINEN)
    head(c, "young bright arched button smile", MOSS)
    blush(c)
    locks(
        c,
        "9: 48,15 34,22 30,40 | 7: 53,15 64,24 66,40 | 8: 50,15 40,26 38,45 | 7: 52,15 59,23 61,33"
        "| 8: 50,15 46,24 45,33 | 8: 51,15 53,24 53,33",
        "29,36 31,20 46,12 62,18! 50,26! 36,40!",
        22,
    )
    ear(c)
    curls(c, "27,31 30,34", 2.5, ROSE)
    c.sink(2)


@FOLK.add(BLACK, TAN, SAFFRON, HEARTY)
def merchant(c: Canvas) -> None:
    c.cloth("10,80! 8,58 14,50 36,50! 40,76!", LEATHER, 2.5)
    c.cloth("8,60! 13,49 36,49! 36,62! 20,64", MOSS)
    c.dye("3: 21,48 19,66", LEATHER)
    c.studs("18,63")
    neck(c, 3)
    tunic(c, MEDIUM, SAFFRON, V_NECK)
    vest(c, WINE)
    beads(c, "44,72 52,84 59,72", GOLD, 1.5)
    head(c, "round kind soft broad grin")
    short_sides(c)
    ear(c)
    earring(c)
    locks(c, "2: 59,51 65,52 69,48 | 2.5: 53,51 46,52 42,48 | 4: 55,60 56,63 57,68", shine=0)
    c.cloth("29,28! 33,9! 46,6 59,8! 65,25! 48,24", WINE)
    c.cloth("5: 29,28 47,24 64,25", SAFFRON)
    c.cloth(band("4: 45,6 32,9 25,22", 0.2, 1), GOLD)
