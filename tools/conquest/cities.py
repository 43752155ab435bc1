"""A city at three ages, with roofs in the ramp that the game swaps, and a badge for each seat."""

from PIL import Image

from srpg.core.palette import BLUE, CLOTH, GOLD, OUTLINE, STEEL
from tools.pixels import from_text, outlined, sheet
from tools.terrain.buildings import colours

HAMLET = """
................
................
................
.......k........
.......k........
.......k........
..3444444o......
.233333344o.....
2223333334444444
1111222223333334
.bbbbbbb22333334
.bwwcdddo1112222
.bwwckldobbbbbb.
.bcccklddocdwwd.
.bccckmddocdwwd.
.ttuukmuuotuuuv.
"""
TOWN = """
................
.......k........
.......k........
.......34.......
......2334......
.....223344.....
....11122222....
.34..bcwwdd..34.
2334.bcwwdd.2334
1222obccdddo1222
tuvzo233344otuvz
towzo122223otuwz
tuvvzvzvzvzvzuvz
stuuuuoklouutuvv
stutuuokmouutuvu
ssttttokmottttuu
"""
CITADEL = """
.......k........
.......k........
......2334......
.34..223344..34.
2334o111222o2334
2334otuwwvzo2334
1222otuwwvzo1222
tuvzotuvvzzotuvz
towzo233334otuwz
tuvzvzovzovzotvz
tuvzuvvggvvutuvz
t23zuuoooouut23z
s12vuuoklouut12v
stuutuokmoutstuu
stuutuokmoutstuu
ssttttokmottsttu
"""
BADGES = (
    "..344.. .33444. 2333344 2233334 1223333 .12233. ..112..",
    "3344444 2333344 .23334. .22333. ..123.. ..122.. ...1...",
    "....... 334444. 233334. 233334. 223334. 122333. 111222.",
    "...4... ..344.. 3333444 .23334. .22333. .12.23. 11...22",
)
SMALL_BADGES = (
    ".344. 33444 23334 22333 .122.",
    "33444 23334 .233. .123. ..1..",
    "33444 23334 23334 22333 11222",
    "..4.. 33444 .233. .233. .1.2.",
)
COIN = ".gyy. gGyyy gGgyy GgGgg .GGg."
CITY_CELL, BADGE_CELL = (18, 18), (9, 9)


def city_sheet() -> Image.Image:
    legend = colours((OUTLINE, STEEL[0], CLOTH[0], CLOTH[1], CLOTH[2], CLOTH[3]), BLUE)
    return sheet([_framed(from_text(grid, legend), CITY_CELL) for grid in (HAMLET, TOWN, CITADEL)], 3)


def badge_sheet() -> Image.Image:
    legend = dict(zip("1234", BLUE, strict=True))
    return sheet([_framed(from_text(grid, legend), BADGE_CELL) for grid in BADGES + SMALL_BADGES], len(BADGES))


def coin() -> Image.Image:
    return _framed(from_text(COIN, dict(zip("Ggy", GOLD[1:], strict=True))), (7, 7))


def _framed(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    cell = Image.new("RGBA", size)
    cell.paste(picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2))
    return outlined(cell)
