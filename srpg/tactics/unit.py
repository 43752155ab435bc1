"""A unit and what it carries."""

from typing import Literal, get_args

from msgspec import Struct

from srpg.grid.shape import Pos
from srpg.tactics.stats import Stats
from srpg.tactics.tables import Arm

Team = Literal["player", "enemy", "ally"]
Orders = Literal["charge", "guard", "hold", "patrol", "heal", "retreat", "loot", "flee", "escort"]
# How far a unit is through its phase. A cantering rider has acted, and may still use the rest of its move.
Stage = Literal["ready", "moved", "cantering", "done"]
Ranks = tuple[tuple[Arm, int], ...]

TEAMS: tuple[Team, ...] = get_args(Team)
SIDES: tuple[Team, ...] = ("player", "enemy")
ORDERS: tuple[Orders, ...] = get_args(Orders)
BAG_SIZE = 5
BOND_POINTS = (8, 20, 36)


class Item(Struct, frozen=True, omit_defaults=True):
    name: str
    uses: int
    drops: bool = False


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    id: str
    name: str
    team: Team
    job: str
    level: int = 1
    exp: int = 0
    hp: int
    pos: Pos | None
    stats: Stats
    growths: Stats = Stats()
    items: tuple[Item, ...] = ()
    skills: tuple[str, ...] = ()
    ranks: Ranks = ()
    bonds: tuple[tuple[str, int], ...] = ()
    gold: int = 0  # left to whoever defeats it
    hero: bool = False
    portrait: str = ""
    boss: bool = False
    talk: tuple[str, ...] = ()  # the ids of those who can recruit it
    ai: Orders = "charge"
    group: str = ""
    route: tuple[Pos, ...] = ()
    waypoint: int = 0
    stage: Stage = "ready"
    walked: int = 0
    poison: int = 0  # turns left
    sleep: int = 0
    winded: bool = False  # arrived in mid-turn, so it sits out until the player has had a phase
    carrying: str = ""
    torch: int = 0  # added to its sight, and one less each turn

    @property
    def tile(self) -> Pos:
        """`pos`, for a unit that is known not to be carried."""
        if self.pos is None:
            raise ValueError(f"{self.name} is being carried, and has no tile")
        return self.pos

    @property
    def can_move(self) -> bool:
        return self.pos is not None and not self.sleep and self.stage in ("ready", "cantering")

    @property
    def can_act(self) -> bool:
        return self.pos is not None and not self.sleep and self.stage in ("ready", "moved")

    def is_foe_of(self, other: "Unit") -> bool:
        return (self.team == "enemy") != (other.team == "enemy")

    def rank_points(self, arm: Arm) -> int:
        return dict(self.ranks).get(arm, 0)

    def bond_with(self, other: "Unit") -> int:
        """The bond's level, 0 to 3."""
        return bond_level(dict(self.bonds).get(other.id, 0))


def side_of(team: Team) -> Team:
    """Allies are on the player's side, and share its sight."""
    return "enemy" if team == "enemy" else "player"


def bond_level(points: int) -> int:
    return sum(points >= needed for needed in BOND_POINTS)
