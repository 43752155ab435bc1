"""One small chapter for each objective, with the furniture of a campaign: doors, villages, recruits and arrivals."""

from srpg.tactics.board import Place
from srpg.tactics.muster import UnitSpec
from tests.scenario import level

ARMY = {
    "L": {"items": ["duelling sword", "iron sword", "salve"], "level": 7},
    "C": {"items": ["iron lance", "iron sword", "javelin"], "level": 7},
    "K": {"items": ["iron lance", "javelin", "salve"], "level": 7},
    "F": {"items": ["iron axe", "hand axe"], "level": 7},
    "Y": {"items": ["iron sword", "salve"], "level": 7},
    "T": {"items": ["iron sword", "salve"], "level": 7},
    **{letter: {"level": 7} for letter in "AMHPN"},
}


def chapter(picture, strength, objective, *, arrivals=(), **details):
    """Foes are of level `strength`. `arrivals` are (job, tile, first turn, repeat)."""
    foes = {letter: {"level": strength} | details.pop(letter, {}) for letter in "ysfkcambpht"}
    extra = [
        UnitSpec(id=f"late {n}", name=job, job=job, pos=pos, level=strength, turn=turn, repeat=repeat)
        for n, (job, pos, turn, repeat) in enumerate(arrivals)
    ]
    return level(picture, objective=objective, extra=extra, **ARMY, **foes, **details)


def villages(strength):
    return chapter(
        """
        . . . * . . . . ~ . . * . . . . b
        . . . . . . * . ~ . . . . s . . .
        . C . . . . . . = . . f . . a . .
        A L K . * . . . ~ . * . . . . * .
        H M Y . . . + . ~ . . . y . . k+ .
        . F . . . . . . ~ . . . . * . . m
        . . . * * . . . = . . s . . . . .
        . . . . . . . . ~ . . . b . c . .
        ^ ^ . . . . . . ~ . . . . . . . .
        """,
        strength,
        "rout",
        places=[Place("village", ((5, 0),), items=("speed charm",)), Place("village", ((7, 8),), gold=500)],
        b1={"ai": "loot"},
        y={"talk": ["lord 1"], "ai": "guard"},
        k={"ai": "hold", "boss": True, "level": strength + 4, "items": ["javelin"]},
        m={"ai": "guard"},
    )


def castle(strength):
    return chapter(
        """
        # # # # # # # # # # # # # # # #
        # . . # . . . m . # . . . k+ . #
        # . . # . * . . . # . a . . h #
        # . . # . . . s . . . . . . . #
        # # # # . . . . . # . y . * . #
        . . . . . . a . . # # # # # # #
        . . f . # # # # # # . . . . . #
        . . . . . . s . . . . b . . . #
        . C K . . . . . . # . . . . . #
        Y L T F . . . . . # # # # # # #
        A M H . . . . . . . . . . . . .
        """,
        strength,
        "seize",
        turns=18,
        places=[
            Place("seize", ((13, 1),)),
            Place("door", ((2, 4),)),
            Place("chest", ((1, 1),), items=("killer sword",)),
            Place("chest", ((13, 7),), items=("elixir",)),
        ],
        arrivals=[("cavalier", (15, 10), 5, 0), ("cavalier", (14, 10), 5, 0)],
        k={"ai": "hold", "boss": True, "level": strength + 5, "items": ["steel lance", "javelin"]},
        a1={"ai": "guard", "group": "hall"},
        y={"ai": "guard", "group": "hall"},
        m={"ai": "guard"},
        s1={"ai": "guard"},
        h={"ai": "heal"},
    )


def bridge(strength):
    return chapter(
        """
        . . . . * . ~ . . . . * . s .
        . . . . . . = . . . f . . . a
        . . A . K . ~ . . * . . . . .
        . . H L . + ~ . . . . b . m .
        . . M . Y . ~ . . . . . . . .
        . . . C F . = . . s . . y . .
        . . * . . . = . . . . . . . c
        . . . . . . ~ . * . . a . . .
        """,
        strength,
        "defend",
        turns=8,
        places=[Place("defend", ((0, 3), (0, 4)))],
        arrivals=[("pegasus rider", (14, 0), 3, 3), ("fighter", (14, 3), 2, 2), ("cavalier", (14, 7), 3, 2)],
    )


def siege(strength):
    return chapter(
        """
        s . . . . . . * . . . . . . f
        . . . * . . . . . . . * . . .
        . . . . # # # . # # . . . . a
        a . . . # . A K . # . . . . .
        . . . . . Y L+ H . # . * . . .
        . . * . # . M . F . . . . . y
        . . . . # # C # # # . . . . .
        b . . . . . . . . . . . . . .
        . m . . . * . . . . . . c . .
        """,
        strength,
        "survive",
        turns=7,
        arrivals=[("soldier", (0, 0), 2, 2), ("brigand", (14, 8), 2, 2), ("mage", (14, 0), 3, 3)],
    )


def flight(strength):
    return chapter(
        """
        . . . . . * . . ^ ^ . . . . . * . . . .
        . C . . . . . . . ^ . . s . . . . a . .
        V L K . . * . f . . . . . . * . . . . .
        H M Y . . . . . . . * . . . . . k . . .
        . A F . . . . ~ ~ . . . m . . . . . . .
        . . . . * . . ~ ~ . b . . . ^ ^ . y . .
        . . . . . . . . . . . . . . ^ ^ . . . .
        """,
        strength,
        "escape",
        turns=11,
        places=[Place("escape", ((19, 2), (19, 3)))],
        arrivals=[("cavalier", (0, 0), 4, 2), ("cavalier", (0, 6), 5, 2)],
        V={"team": "ally", "ai": "flee"},
        **{letter: {"ai": "guard"} for letter in "skay"},
    )


def camp(strength):
    return chapter(
        """
        . . . * . . . . . . . * . . . ^ ^ ^
        . P . . . . . s . . . . . a . . y+ ^
        C L . . * . . . . * . . . . . h . .
        K Y N . . . . . f . . . k . . . m .
        A M H . . * . . . . . . . . * . . .
        . F . . . . . . a . c . . . . s . .
        . . . . . . * . . . . c . . . . p .
        """,
        strength,
        "boss",
        turns=14,
        y={"ai": "hold", "boss": True, "level": strength + 7, "items": ["steel sword"]},
        h={"ai": "heal"},
        **{name: {"ai": "guard", "group": "camp"} for name in ("a1", "k", "m", "s2", "p")},
    )


CHAPTERS = (villages, castle, bridge, siege, flight, camp)
