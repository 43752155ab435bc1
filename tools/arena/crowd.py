"""Spectators, and the colosseum's furniture."""

from PIL import Image

from srpg.core import palette
from srpg.core.palette import ramp
from tools.arena.legend import drawn

_CROWNS = ".wxxy. wxxxyy", ".abcd. abbccd", ".klmm. klmmmm"  # hair, a cap, and neither
_FACES = {"front": "wlmmmx lommom .kllm.", "back": "wwxxxy .wwxx. ..kl.."}
_SEATED = ".abbccd. abbcccdd kabbcccm"
_HAIR = palette.LEATHER, palette.HAIR, palette.DARK, palette.GOLD, palette.LEATHER, palette.CLOTH
_SKIN = palette.SKIN, palette.SKIN, ramp("54302c 8a5238 b57a52 d49c6c"), ramp("38201f 5c382a 80523a a06e4a")
_CLOTHES = (
    palette.ACCENT, palette.CLOTH, palette.ROCK, palette.DIRT, ramp("4a2430 7d3a3c a8564a c98264"),
    ramp("262c50 3c4c80 5c78a8 88a4c8"), ramp("24382c 3c5c40 5c8450 8cac6c"), ramp("382848 584070 7c6098 a48cbc"),
)  # fmt: skip

GATE = """
    ........pqqehiqqee........
    .....pqqpnnnghnnnpqee.....
    ...pqqnnoooooooooonnqee...
    ..pqnnotootootootootonqe..
    .pqnootuttuttuttuttuttnqe.
    .pqnoootootootootootoonqe.
    .nnnoootootootootootoonpp.
    .pqnsttuttuttuttuttuttnqe.
    .pqnoootootootootootoonqe.
    .pqnoootootootootootoonqe.
    .nnnsttuttuttuttuttuttnpp.
    .pqnoootootootootootoonqe.
    .pqnoootootootootootoonqe.
    pqqnooosoosoosoosoosoonqee
    nppnoooooooooooooooooonppq
"""
BANNER = """
    gghhhhhhii
    .ABBBBBBB.
    .BBCCCCCD.
    .BBCChCCD.
    .BBChihCD.
    .BBhiiihD.
    .BBChihCD.
    .BBCChCCD.
    .BBCCCCCD.
    .BBCCCCCC.
    .gBCChCCh.
    .ggh...hh.
    .g.......h
"""
_BOWL = "sttuuuvu .sttuuu. ...tu... ...st... ..sttu.. .ssttuu."
BRAZIERS = (
    f"....2... ...22... ..1232.. .123321. .234432. .134431. {_BOWL}",
    f"..2..... ..22.2.. ..2322.. .123332. .233432. .134431. {_BOWL}",
)


def spectator(looks: int, facing: str, *, cheering: bool) -> Image.Image:
    """`looks` is any number, from which the head and the colours follow."""
    rows = [f".{row}." for row in (*_CROWNS[looks % 7 % 3].split(), *_FACES[facing].split())]
    body = _SEATED
    if cheering:
        rows = [f"{arm[0]}{row[1:-1]}{arm[1]}" for row, arm in zip(rows, ("..", "..", "lm", "kl", "bd"), strict=True)]
        body = "abbcccdd .abbccd. .abbccc. .aabbcc."
    tones = {"zwxy": _HAIR[looks // 7 % 6], "jklm": _SKIN[looks // 42 % 4], "abcd": _CLOTHES[looks // 168 % 8]}
    return drawn(" ".join((*rows, body)), outline=True, **tones)
