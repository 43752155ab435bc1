"""The content tables: terrain, jobs, items, skills and difficulties. Their figures come from TOML."""

from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from srpg.tactics.stats import Stats

Movement = Literal["foot", "armour", "horse", "flier", "mage", "bandit"]
Arm = Literal["sword", "lance", "axe", "bow", "tome", "staff"]
Rank = Literal["e", "d", "c", "b", "a"]
Ability = Literal["canter", "steal", "picklock", "refresh", "forestall", "wary"]
Circumstance = Literal["always", "attacking", "defending", "wounded", "in cover", "aura"]
Power = Literal["heal", "restore", "sleep", "warp", "boost", "promote", "door", "chest", "light"]

MOVEMENTS: tuple[Movement, ...] = get_args(Movement)
ARMS: tuple[Arm, ...] = get_args(Arm)
RANK_POINTS: dict[Rank, int] = {"e": 0, "d": 15, "c": 40, "b": 75, "a": 120}

Cost = Annotated[int, Meta(ge=1)]
Amount = Annotated[int, Meta(ge=0, le=999)]
Change = Annotated[int, Meta(ge=-999, le=999)]
Range = Annotated[int, Meta(ge=1, le=20)]


class Row(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str


class Costs(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    foot: Cost = 1
    armour: Cost = 1
    horse: Cost = 1
    flier: Cost = 1
    mage: Cost = 1
    bandit: Cost = 1


class Terrain(Row, frozen=True):
    defence: Change = 0
    avoid: Change = 0
    heal: Amount = 0
    cost: Costs = Costs()
    opaque: bool = False  # under fog, it hides what lies behind it


class Job(Row, frozen=True):
    bases: Stats
    growths: Stats = Stats()
    caps: Stats = Stats(60, 20, 24, 20, 20, 30, 20, 20, 20, 15)
    movement: Movement = "foot"
    sight: Range = 3
    arms: tuple[Arm, ...] = ()
    weapon: str = ""
    skills: dict[str, Amount] = {}  # the level at which each is learned
    promotion: str = ""
    promoted: bool = False
    lord: bool = False
    looks_like: str = ""  # the job whose sprites stand in for missing ones
    text: str = ""


class ItemKind(Row, frozen=True):
    arm: Arm | None = None
    rank: Rank = "e"
    might: Amount = 0
    hit: Amount = 0
    crit: Amount = 0
    weight: Amount = 0
    uses: Annotated[int, Meta(ge=1, le=999)] = 1
    range: tuple[Range, Range] = (1, 1)
    price: Annotated[int, Meta(ge=0)] = 0
    effective: tuple[Movement, ...] = ()
    brave: bool = False
    reverses: bool = False
    siege: bool = False
    poisons: bool = False
    drains: bool = False
    does: Power | None = None
    boost: Stats = Stats()
    exp: Amount = 0
    text: str = ""

    def __post_init__(self) -> None:
        if self.range[0] > self.range[1]:
            raise ValueError("the range must be [nearest, farthest]")

    @property
    def is_weapon(self) -> bool:
        return self.arm is not None and self.arm != "staff"


class Bonus(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a skill or a bond adds in a fight. `guard` and `ward` come off physical and magical damage taken."""

    damage: Change = 0
    hit: Change = 0
    avoid: Change = 0
    crit: Change = 0
    guard: Change = 0
    ward: Change = 0
    pierce: Change = 0

    def __add__(self, other: "Bonus") -> "Bonus":
        return Bonus(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))


class Skill(Row, frozen=True):
    when: Circumstance = "always"
    bonus: Bonus | None = None
    ability: Ability | None = None
    move: Annotated[int, Meta(ge=0, le=10)] = 0
    bow_range: Annotated[int, Meta(ge=0, le=5)] = 0
    healing: Amount = 0
    recovery: Amount = 0  # percent of full health, each turn
    learning: Amount = 0  # percent more experience
    text: str = ""


class Difficulty(Row, frozen=True):
    enemy_levels: Change = 0
    learning: Amount = 0
    extra_turns: Amount = 0  # where running out of turns loses
    rewinds: Amount = 0
    text: str = ""


class Tables(Struct, frozen=True, dict=True):
    terrain: dict[str, Terrain]
    jobs: dict[str, Job]
    items: dict[str, ItemKind]
    skills: dict[str, Skill]
    difficulty: dict[str, Difficulty]

    @cached_property
    def kits(self) -> dict[Any, Any]:
        """Where `kit_of` remembers its answers, which hold only for these tables."""
        return {}


def rank_at(points: int) -> Rank:
    return next(rank for rank in reversed(RANK_POINTS) if points >= RANK_POINTS[rank])
