"""First states for random play, each from a seed."""

import random
from functools import cache

from msgspec.structs import replace

from srpg.files.generated import generated_level
from srpg.files.levels import load_level
from srpg.files.levels.loader import shipped_levels
from srpg.grid.layout import STAGGERS
from srpg.skirmish.arrangement import Rules, arrange
from srpg.tactics import rules
from srpg.tactics import script as sc
from srpg.tactics.battle import state_of
from srpg.tactics.level import Setup, set_up
from srpg.tactics.state import OBJECTIVES
from srpg.tactics.unit import ORDERS, TEAMS
from tests.scenario import altered, place, reserve, scenario, trigger

SHIPPED = sorted(shipped_levels().values())
FIELD = """
    L H N . * b . #
    C T Y . + t . .
    P M K V = y h n
    . A . . ~ c m a
"""
PLACES = [
    place("village", (3, 0), items=("boots", "gem"), gold=100, text="Welcome.", name="mill"),
    place("village", (5, 0), items=("seal",), gold=20),
    place("chest", (0, 3), items=("elixir", "brave sword"), gold=50, name="chest"),
    place("chest", (6, 1), items=("life charm",), gold=70),
    place("door", (7, 0)),
    place("shop", (2, 1), (2, 3), items=("salve", "javelin")),
    place("region", (3, 1), (4, 1), (4, 2), name="gap"),
    *(place(kind, (6, 0), (3, 3)) for kind in ("seize", "escape")),
    place("defend", (0, 0)),
]
UNITS = {
    "L": {"items": ["iron sword", "killer sword", "salve", "chest key", "door key"], "hp": 60},
    "H": {"items": ["heal", "far heal", "restore", "sleep", "warp"], "level": 10},
    "Y": {"items": ["venom sword", "seal", "power charm"], "level": 10, "skills": ["forestall"]},
    "M": {"items": ["leech", "starfall", "fire"]},
    "K": {"items": ["brave lance", "javelin", "gem", "gem", "salve"]},
    "A": {"items": ["longbow", "arbalest", "chest key"]},
    "V": {"job": "cavalier", "team": "ally", "ai": "flee"},
    "b": {"items": ["venom axe", "hand axe", "salve"], "drops": ["gem", "boots"], "gold": 30, "group": "band"},
    "t": {"ai": "loot", "drops": ["door key"]},
    "y": {"talk": ["lord 1", "knight 1", "mercenary 1"], "gold": 10, "drops": ["elixir"], "group": "band"},
    "h": {"items": ["heal", "sleep", "warp"]},
    "c": {"boss": True, "ai": "guard", "group": "band", "drops": ["seal"]},
    "a": {"ai": "patrol", "route": [(6, 1), (7, 3)]},
}
RESERVES = [reserve("wave", (6, 0), turn=2, repeat=2, gold=5), reserve("called", (4, 1), "thief", drops=("gem",))]
GIFT = "antidote"
# A script may answer these again and again, since none of its effects brings them about.
_ACTIONS = ("turn", "talk", "fight", "death", "visit")


def crowded(seed):
    """A small field where every command soon comes up. On odd seeds a script meddles at every chance."""
    dice = random.Random(seed)
    script = [_random_trigger(dice) for _ in range(14 * (seed % 2))]
    battle = scenario(
        FIELD, seed=seed, luck=dice.random() < 0.8, casual=dice.random() < 0.5, stagger=dice.choice(STAGGERS),
        difficulty=dice.choice(("easy", "normal", "hard")), objective=dice.choice(OBJECTIVES), turns=5, gold=900,
        places=PLACES, extra=RESERVES, triggers=script, **UNITS,
    )  # fmt: skip
    for unit in battle.units:
        worn = tuple(replace(item, uses=dice.choice((1, 2, item.uses))) for item in unit.items)
        battle = altered(battle, unit.id, items=worn, exp=dice.randrange(100), hp=dice.randint(unit.hp // 2, unit.hp))
    return state_of(battle)


def _random_trigger(dice):
    names = ("band", "called", "wave", "lord 1", "knight 1", "cavalier 1", "mercenary 1", "mercenary 2", "thief 1")

    def effect():
        who, tiles = dice.choice(names), tuple((dice.randrange(8), dice.randrange(4)) for _ in range(3))
        return dice.choice(
            (
                sc.Remove(who), sc.SetTeam(who, dice.choice(TEAMS)), sc.SetOrders(who, dice.choice(ORDERS)),
                sc.SetTiles(tiles, dice.choice(("wall", "sea", "plain"))), sc.Reinforce("called"),
                sc.Give((GIFT, GIFT)), sc.Give((GIFT,), who=who), sc.SetFlag("a", dice.random() < 0.5),
                sc.Say((sc.Line("Hold.", unit=who),)),
            )
        )  # fmt: skip

    on = dice.choice((*sc.OCCASIONS, "fight", "fight", "enter"))
    team = dice.choice((None, "enemy")) if on in ("turn", "enter") else None
    return trigger(on, effect(), effect(), team=team, repeat=on in _ACTIONS and dice.random() < 0.5)


_loaded = cache(load_level)


def shipped(seed):
    """Each map in turn, with its own script and army, in any mode."""
    dice = random.Random(seed)
    setup = Setup(seed, dice.choice(("easy", "normal", "hard")), dice.random() < 0.5, dice.random() < 0.8)
    return rules.start(set_up(_loaded(SHIPPED[seed % len(SHIPPED)]).level, setup))[-1][1]


def generated(seed):
    """A skirmish on a map of its own, of squares or hexes, in the clear or under fog."""
    dice = random.Random(seed)
    level = generated_level(seed, hexes=dice.random() < 0.5, mirror=dice.random() < 0.5).level
    return rules.start(arrange(level, Rules(fog=dice.random() < 0.5, luck=dice.random() < 0.8), None, seed))[-1][1]
