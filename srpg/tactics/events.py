"""What happens in a battle. Each event carries its resulting values, so `evolve` needs no rule and no table."""

from typing import Literal

from msgspec import Struct

from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.tactics.board import PlaceState
from srpg.tactics.script import Line
from srpg.tactics.state import Overflow, Reserve
from srpg.tactics.stats import Stats
from srpg.tactics.tables import Arm, Terrain
from srpg.tactics.unit import Item, Orders, Ranks, Stage, Team, Unit

Result = Literal["miss", "hit", "critical"]
GrowthCause = Literal["level", "promotion", "boost"]
BagCause = Literal[
    "equipped", "wore", "broke", "used", "discarded", "traded", "stored", "fetched", "bought", "sold", "got", "lost"
]


class _Event(Struct, frozen=True, omit_defaults=True, tag_field="event", tag=True):
    pass


class _UnitEvent(_Event, frozen=True):
    unit: str


class Moved(_UnitEvent, frozen=True):
    path: tuple[Pos, ...]
    walked: int
    stage: Stage


class Ambushed(_UnitEvent, frozen=True):
    """The unit's walk has just been cut short by a foe that it did not see."""

    target: str


class Revealed(_Event, frozen=True):
    revealed: tuple[tuple[Team, Pos], ...]


class TorchChanged(_UnitEvent, frozen=True):
    torch: int


class Glimpsed(_Event, frozen=True):
    """Told in place of a foe's walk that is partly in the dark. It brings the walker, who may be in neither view."""

    walker: Unit
    stretches: tuple[tuple[Pos, ...], ...]


class FogShifted(_Event, frozen=True):
    """Told in place of an unseen event that changes the view, as when a foe is carried off into the dark."""


class Warped(_UnitEvent, frozen=True):
    pos: Pos


class StageReached(_UnitEvent, frozen=True):
    stage: Stage


class FightBegan(_UnitEvent, frozen=True):
    target: str


class Struck(_UnitEvent, frozen=True):
    target: str
    weapon: str
    result: Result
    damage: int
    hp: int
    target_hp: int
    chance: int  # of hitting, in hundredths of a percent
    draws: int


class StaffRaised(_UnitEvent, frozen=True):
    target: str
    staff: str


class SceneEnded(_Event, frozen=True):
    """Closes what FightBegan or StaffRaised opened, after the experience."""


class Fell(_UnitEvent, frozen=True):
    killer: str


class HealthChanged(_UnitEvent, frozen=True):
    hp: int
    cause: Literal["staff", "item", "rest", "poison"]


class StatusChanged(_UnitEvent, frozen=True):
    poison: int
    sleep: int


class BagChanged(_UnitEvent, frozen=True):
    items: tuple[Item, ...]
    cause: BagCause
    item: str


class PurseChanged(_UnitEvent, frozen=True):
    gold: int


class ExpGained(_UnitEvent, frozen=True):
    amount: int
    exp: int


class Grew(_UnitEvent, frozen=True):
    cause: GrowthCause
    job: str
    level: int
    exp: int
    hp: int
    stats: Stats
    skills: tuple[str, ...]
    ranks: Ranks


class Practised(_UnitEvent, frozen=True):
    arm: Arm
    ranks: Ranks


class Bonded(_UnitEvent, frozen=True):
    other: str
    points: int


class Refreshed(_UnitEvent, frozen=True):
    target: str


class Rescued(_UnitEvent, frozen=True):
    target: str


class Dropped(_UnitEvent, frozen=True):
    target: str
    pos: Pos


class Talked(_UnitEvent, frozen=True):
    target: str


class Left(_UnitEvent, frozen=True):
    pass


class TeamChanged(_UnitEvent, frozen=True):
    team: Team
    items: tuple[Item, ...]


class OrdersChanged(_UnitEvent, frozen=True):
    ai: Orders
    waypoint: int


class PlaceChanged(_UnitEvent, frozen=True):
    place: int
    state: PlaceState


class Arrived(_Event, frozen=True):
    units: tuple[Unit, ...]


class Announced(_Event, frozen=True):
    expected: tuple[Pos, ...]


class WaveCalled(_Event, frozen=True):
    wave: int


class ReservesChanged(_Event, frozen=True):
    reserves: tuple[Reserve, ...]


class TilesChanged(_Event, frozen=True):
    cells: tuple[Pos, ...]
    terrain: Terrain


class GoldChanged(_Event, frozen=True):
    gold: int


class ConvoyChanged(_Event, frozen=True):
    convoy: tuple[Item, ...]
    sent: str = ""


class PendingChanged(_Event, frozen=True):
    pending: tuple[Overflow, ...]


class TalksChanged(_Event, frozen=True):
    talks: tuple[tuple[str, str], ...]


class Spoke(_Event, frozen=True):
    lines: tuple[Line, ...]
    scene: str = ""
    hint: bool = False


class TriggerFired(_Event, frozen=True):
    trigger: int


class FlagsChanged(_Event, frozen=True):
    flags: tuple[str, ...]
    raised: str = ""


class PhaseBegan(_Event, frozen=True):
    turn: int
    phase: Team


class Ended(_Event, frozen=True):
    outcome: Outcome


Event = (
    Moved | Warped | StageReached | FightBegan | Struck | StaffRaised | SceneEnded | Fell | HealthChanged
    | StatusChanged | BagChanged | PurseChanged | ExpGained | Grew | Practised | Bonded | Refreshed | Rescued | Dropped
    | Talked | Left | TeamChanged | OrdersChanged | PlaceChanged | Arrived | Announced | ReservesChanged | TilesChanged
    | GoldChanged | ConvoyChanged | PendingChanged | TalksChanged | Spoke | TriggerFired | FlagsChanged | PhaseBegan
    | Ended | Ambushed | Revealed | TorchChanged | Glimpsed | FogShifted | WaveCalled
)  # fmt: skip
