"""Jaws, noses and mouths. In the grids, `o s -` are skin, dark to light, and `+` is its highlight."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Jaw:
    """The face's edge from the far brow round the chin to the ear, and where the features sit on it."""

    path: str
    mouth_y: int
    eye_y: int = 37
    near_eye_x: int = 41


JAWS = {
    "oval": Jaw("65,35 64.5,39 65,45 63,52 59,57.5 55,60.4! 48,58.5 41,54 37,48", 53),
    "heart": Jaw("65,35 64.5,39 65,45 62.5,51 58.5,56 55,59.4! 48,57 41,52.5 37,47", 52),
    "round": Jaw("65,35 65,39 66.5,46 65.5,53 61,58.5 54,61 46,60 39,55 36,48", 53, near_eye_x=40),
    "firm": Jaw("65.2,34 64.5,39 65.3,44 63.5,52 59.5,60! 54,61.4! 47,59 40,54! 37,47", 54),
    "square": Jaw("65.4,34 64.7,39 66,44 65,52 62,60.5! 58,62.3 52,62.3! 40,56! 37,49", 54),
    "long": Jaw("65,34 64,39 64.3,44 62,53 59,60 56,63! 51,61 42,54 38,48", 55, near_eye_x=42),
    "narrow": Jaw("64.5,34 64,39 64,44! 61.5,53 59,59 56,63.5! 50,59 43,53 39,47", 55, near_eye_x=43),
    "gaunt": Jaw("65.4,34 64,39 65.4,44! 62.4,50 61.4,57 59,63! 53,63! 42,55! 37,48", 55, eye_y=36, near_eye_x=42),
    "heavy": Jaw("66,34 65.5,39 68,47 69,55 65,61 55,63.5 43,62.5 36,57 34,48", 54, eye_y=36),
    "young": Jaw("65,36 65.6,43 65.6,48 62,54 55,57.5 47,56.5 40,52.5 36,47", 52, eye_y=38, near_eye_x=40),
}

NOSES = {
    "small": """
        .........
        .........
        .........
        .........
        .....-+..
        .....-+s.
        ....--s..
        .........""",
    "button": """
        .........
        .........
        .........
        .........
        ......s..
        ...-..s..
        ...-ss...""",
    "straight": """
        ...-.....
        ...-.....
        ...--+...
        ...--+s..
        ...--+s..
        ...--.+s.
        ..--..+s.
        ..-ss-o..
        ...---...""",
    "fine": """
        .........
        ....-....
        ....-....
        ....--...
        ....-+s..
        ....-.+s.
        ...--.+s.
        ...-sss..""",
    "broad": """
        ...-.....
        ...-.....
        ...-.s...
        ..--.+s..
        ..--..+s.
        .s-...++s
        .s--....s
        .-oos--o.
        ..--sss..""",
    "long": """
        ...-.s.....
        ...--.s....
        ...--.s....
        ...--.+o...
        ...--..+o..
        ...--...+o.
        ..s--.....o
        ..s---...-o
        ...os---oo.
        ....-sss-..""",
    "hooked": """
        ...-.s....
        ...-..o...
        ...--..o..
        ...--...o.
        ..---...o.
        ..---....o
        .s---....o
        .s-o---.-o
        ..--sss-o.
        ....--so..""",
    "bulb": """
        ...-......
        ...-.s....
        ...-.s....
        ..--..ss..
        ..-...++s.
        .s-...++.o
        .s--.....o
        .so---..-o
        ..-sooooo.
        ...-----..""",
}

# The second row is where the lips meet. `m` is the stretch that parts, `w` teeth and `r` the lower lip.
MOUTHS = {
    "calm": """
        ............
        ....smmmms..
        .....rrr....
        ......--....""",
    "set": """
        ............
        ...smmmmmms.
        ............
        .....---....""",
    "smile": """
        ..so......o.
        ....mmmmmm..
        .....---....""",
    "soft": """
        ...s........
        ....mmmmms..
        .....rrr....""",
    "smirk": """
        .so.........
        ...ommmmms..
        ............
        ......--....""",
    "grin": """
        .s.........s
        ..ommmmmmmo.
        ...owwwwwwo.
        ....owwwwo..
        .....ssss...""",
    "frown": """
        ............
        ....mmmmmm..
        ...o......s.
        .....sss....""",
    "snarl": """
        ..ooo.......
        .owwmmmmmm..
        .ooowwwwwo..
        ....ssssss..
        ......--....""",
    "full": """
        .....rr.r...
        ...smmmmmms.
        ....rrrrr...
        .....---....""",
    "beam": """
        ..so......os
        ...ommmmmmo.
        ....owwwwo..
        .....oooo...
        ......rr....""",
    "warm": """
        .soo......oo
        ...ommmmmmo.
        ....ssooss..
        .....rrrr...""",
    "laugh": """
        .so.......os
        ..ommmmmmmo.
        ...mwwwwwm..
        ....ddttd...
        .....ooo....""",
    "leer": """
        .soo........
        ..owmmmmmmo.
        ...owwwwwo..
        ....ssss....""",
    "tight": """
        ............
        ....mmmmmm..
        ..so......o.
        .....ssss...""",
    "gritted": """
        ............
        ....mmmmmm..
        ...owwwwwwo.
        ...soooooos.""",
    "roar": """
        ............
        ...ommmmmmo.
        ..owwwwwwwwo
        ..oddddddddo
        ...oowwwwoo.
        .....ssss...""",
    "downcast": """
        ............
        .....mmmm...
        ....o.rr.s..
        ......--....""",
    "woeful": """
        ............
        .....mmmm...
        ...oo.rr.oo.
        ...s..--..s.""",
    "gasp": """
        ............
        .....mmmm...
        ......rr....""",
    "gape": """
        ............
        ....mmmmmm..
        .....rrrr...""",
}


def parted(grid: str, gap: int) -> str:
    """The same mouth with its lips `gap` pixels apart. `d` is its dark inside and `t` the tongue."""
    columns = ["".join(column) for column in zip(*grid.split(), strict=True)]
    lips = [x for x, column in enumerate(columns) if "m" in column]
    for x in lips:
        corner = x in (lips[0], lips[-1])
        inside = "d" * (gap - 1) if corner else "ddt"[:gap]
        teeth = "w" if "w" in columns[x] else ""
        columns[x] = columns[x][:2] + teeth + inside + columns[x][2:].replace("w", "")
    height = max(map(len, columns))
    return " ".join("".join(row) for row in zip(*(column.ljust(height, ".") for column in columns), strict=True))
