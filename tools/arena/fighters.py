"""A crossbowman in a crested helmet, in the ramp that the game swaps for each seat's colour."""

from PIL import Image

from tools.arena.legend import drawn
from tools.pixels import sheet

CELL = 32

_FRONT = """
    .....cd.....
    ....bcdd....
    ....bccd....
    ...tubcuu...
    ..ttuhivvu..
    ..stuhhuvu..
    ..fggghhhi..
    ..tkomlomu..
    ..tlommomu..
    ..sskllltt..
    .bcbbcccddd.
    .ababcccccc.
    .klabbccclm.
    ...wxhixy...
    ...abbccd...
"""
_BACK = """
    .....cd.....
    ....bcdd....
    ....bccd....
    ...tbccdu...
    ..ttubcvvu..
    ..stubcuvu..
    ..sttbcuuu..
    ..sttabuuu..
    ...sstttu...
    .tuoooooouv.
    .stbbccccdu.
    .kabcbcccdl.
    ..abcbccbc..
    .aabbbccbcc.
    .fgggghhhhh.
"""
_SIDE = """
    ..bcddd.....
    .bccccdd....
    bbcbbccd....
    bb.tghhiu...
    ab.tuuvvvu..
    a.stuuuuvu..
    ..fggghhhii.
    ..sttlmom...
    ..sttlmomm..
    ...stklll...
    ..bbbcddc...
    .abbabccc...
    .abbaklmm...
    aabwxxxhy...
    aa.abbccd...
"""
# Flat on his back, with the bolt that did it.
_FALLEN = """
    ............eC......
    ............eC......
    .....hlm.....y......
    ....uhkklm...y....xy
    .c.uvhmmll.cdyd...xy
    cdduvhkklkbcccxcdlxy
    bcctugllkkbbcbwbckw.
    bbbstgssstabbbwabkw.
    .ab.sfsss.aklmaaa...
    ........aaaklaa.....
"""
_LEGS_AHEAD = (
    "...kl..lm... ..wwx..xyy..",
    "...wx..lm... .......xyy..",
    "...kl..xy... ..wwx.......",
)
_LEGS_ASIDE = (
    "....kl.lm... ....wx.xyy..",
    "..wkk...lm.. ..ww....xyy.",
    ".....klm.... .....wxyy...",
)
_CROSSBOW = """
    .....gh....
    ....e.gh...
    ...e...h...
    wxxyyyyhuuv
    ...e...h...
    ....e.gh...
    .....fg....
"""
# For each facing: the body, its legs, the crossbow's quarter turns to the left, and where the crossbow is held.
_FACINGS = {
    "north": (_BACK, _LEGS_AHEAD, 1, (17, 11)),
    "east": (_SIDE, _LEGS_ASIDE, 0, (14, 20)),
    "south": (_FRONT, _LEGS_AHEAD, 3, (12, 23)),
}
_BODY_AT = 9, 12


def fighter_sheet() -> Image.Image:
    """Rows: north, east, south, west. Across: at rest, breathing, two steps, fallen."""
    rows = [[*(_pose(facing, *pose) for pose in ((0, 0), (0, 1), (1, -1), (2, 0))), _fallen()] for facing in _FACINGS]
    rows.append([cell.transpose(Image.Transpose.FLIP_LEFT_RIGHT) for cell in rows[1]])
    return sheet([cell for row in rows for cell in row], len(rows[0]))


def _pose(facing: str, stride: int, sink: int) -> Image.Image:
    body, legs, turns, (bow_x, bow_y) = _FACINGS[facing]
    cell, (x, y) = Image.new("RGBA", (CELL, CELL)), _BODY_AT
    bow = drawn(_CROSSBOW).rotate(90 * turns, expand=True)
    if facing == "south":
        bow = bow.crop((0, 4, bow.width, bow.height))  # foreshortened
    parts = [(drawn(legs[stride]), (x, y + 15 + min(0, sink))), (drawn(body), (x, y + sink))]
    parts.insert(0 if facing == "north" else 2, (bow, (bow_x, bow_y + sink)))
    for part, at in parts:
        cell.alpha_composite(part, at)
    return cell


def _fallen() -> Image.Image:
    cell = Image.new("RGBA", (CELL, CELL))
    cell.alpha_composite(drawn(_FALLEN), (5, 19))
    return cell
