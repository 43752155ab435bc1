"""Eyes and brows, as text grids of both at once. The near one is on the left.

`#` lashes; `w` white and `g` its shadow; `1 2 3` iris, dark to light; `*` glint; `o s -` skin, dark to light;
`h` and `H` hair, dark and mid.
"""

OPENING = "wg123*"

EYES = {
    "level": """
        ...------.........---...
        ..#######........#####..
        ###g11111#......#g111##.
        .#gw11*1w.......gw1*1#..
        ..ww2112w.......ww211...
        ..-w2332w.......-w332...
        ....ssss.........sss....""",
    "bright": """
        ...#####.........####...
        .###1111#.......#g11##..
        ##gw11*1w.......g1*11#..
        .#ww1111w.......w1111#..
        ..ww2112w.......w2112...
        ..-w2332w.......w2332...
        ....ssss.........sss....""",
    "proud": """
        #...----..........---..#
        ########..........#####.
        .##g1111##......##111##.
        ..#w11*1w#......gw1*1#..
        ..sw2112w.......ww212...
        ...s2332-.......-s33s...
        .....ss.................""",
    "sly": """
        ........................
        ...ssssss........ssss...
        ##########......#######.
        .##gg11*1#......gg1*1#..
        ..sww2112.......ww212...
        ...-ss33s.......-ss3s...
        ........................""",
    "keen": """
        ........................
        ..######..........####..
        .#gg111###......##111#..
        .#ww1*11w.......gw1*1o..
        ..ww2112w.......ww212...
        ...s-33s-........s33s...
        ........................""",
    "stern": """
        ........................
        ..ssssss--......--ssss..
        .########s......s#####..
        ..#gw1*1w#......#w1*1#..
        ..sww212w.......ww212...
        ...-ssss-.......-sss-...
        ........................""",
    "fierce": """
        ........................
        .#####sss.........ss##..
        ..#gg####s......s###g#..
        ..oww1*1##......#w1*wo..
        ...sw212w.......ww12s...
        ....ssss-.......-sss....
        ........................""",
    "kind": """
        ........................
        ....-----........----...
        ...#####.........####...
        .##g1*11#.......#g1*1#..
        s.sw2112w.......ww212.s.
        .s.-ssss-.......-sss-...
        ........................""",
    "weary": """
        ....sssss-......-sss....
        ..ss-----s......s---ss..
        .s########......######..
        .#ggg1*1g.......gg1*1#..
        ..sww212s.......sw212...
        ..-sssss-.......-ssss...
        ...-----.........---....""",
    "aged": """
        ....ssss.........sss....
        ..ss----s.......s---s...
        s.s######.......#####s..
        .##g1*1g........g1*1#...
        s.ss212s-.......s212s...
        .s.-----.........---....
        ....sss..........ss.....""",
    "round": """
        ...#####.........####...
        ..#gggg1#.......#gg11#..
        .#gww1*11.......gw1*1#..
        .owww1111.......ww111o..
        ..www2332.......ww232...
        ...swwwws.......swwws...
        ....----.........---....""",
}

BROWS = {
    "level": """
        ........................
        ........................
        ..Hhhhhh..........hhhh..
        .H......hH......Hh....H.""",
    "resolute": """
        ........................
        ..Hhhhh............hhh..
        .H....HhhH......HhhH..H.""",
    "arched": """
        ...hhhh............hhh..
        .Hh....hh........hh...H.
        ........................
        ........................""",
    "cocked": """
        ..................hhhh..
        .................h....H.
        .Hhhhhh.........H.......
        .......hhH..............""",
    "worried": """
        .......hhH......Hhh.....
        ....hhhH..........Hhh...
        .Hhh.................hH.
        ........................""",
    "straight": """
        ........................
        ...HHHH...........HHHH..
        .hhhhhhhhH......Hhhhhhh.
        .......hhh......hh......""",
    "frown": """
        ........................
        .Hhhh................hh.
        ...Hhhhh..........hhhH..
        ......Hhhh.-...-hhhH....
        .........h.s...sh.......""",
    "angry": """
        .HHH..................H.
        hhhhHH..............HHh.
        ..hhhhHH...-...-..HHhhh.
        ....hhhhhH.s...sHhhhh...
        .......hhhhs...hhhh.....""",
    "thick": """
        ....HHHH.........HHHH...
        ..HHHHHHHH......HHHHHHH.
        .Hhhhhhhhh......hhhhhhh.
        .h......................""",
    "soft": """
        .....HHHH........HHH....
        ...HHhhhhh......hhhhHH..
        .Hhhh................hh.
        ........................""",
    "drooping": """
        ......LLLL......LLLL....
        ...LLLLHHH......HHHLLL..
        .LLHHHhhh........hhHHHL.
        LHhhh...............hhH.""",
}


def lowered(grid: str, shut: bool) -> str:
    """The same eyes with their lids half or fully down."""
    rows = grid.split()
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    floor = max(y for y, row in enumerate(rows) if "2" in row or "3" in row)
    lid = floor if shut else floor - 1 - (sum(any(char in OPENING for char in row) for row in rows) > 3)
    for x, column in enumerate(columns):
        if not any(char in OPENING + "#" for char in column):
            continue
        lowest = max(y for y, char in enumerate(column) if char in OPENING + "#")
        # The lid's line bows: it is highest at the corners of the eye.
        y = min(lid - (x in (0, 1, 2, 9, 16, 22, 23)), lowest + 1)
        below = "." * len(column) if shut else column.replace("*", "1")
        columns[x] = "." * (y - 1) + "-#" + below[y + 1 :]
    return " ".join("".join(row) for row in zip(*columns, strict=True))
