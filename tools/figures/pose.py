"""What an animation is made of. A frame pairs a `Body` with `Arms`, so that any footwork goes with any blow."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

Face = Literal["calm", "fierce", "shut", "pained"]


class Trail(Enum):
    """The smear that a moving weapon leaves."""

    ARC = auto()
    LEVEL = auto()
    THRUST = auto()
    TWIRL = auto()


@dataclass(frozen=True)
class Gait:
    """A horse's pose. A leg is the headings of its two bones; the near leg comes first."""

    fore: tuple[tuple[int, int], tuple[int, int]]
    hind: tuple[tuple[int, int], tuple[int, int]]
    pitch: int = 0
    lift: int = 0
    neck: int = 0
    flap: float = 1
    shift: int = 0


@dataclass(frozen=True)
class Body:
    """Hip and soles are measured from the anchor. `wind` lifts cloth: 0 hangs, 1 streams behind."""

    hip: complex = 0
    lean: int = 0
    rear: complex = 0
    front: complex = 0
    wind: float = 0.1
    gait: Gait | None = None
    turned: bool = False
    tumble: int = 0


@dataclass(frozen=True)
class Arms:
    """Hands are measured from the top of the chest. With no `off`, the far hand holds the weapon too."""

    hand: complex
    aim: int
    off: complex | None = None
    behind: bool = False
    backhand: bool = False
    slide: int = 0
    trail: Trail | None = None
    sweep: int = 0
    held: bool = True
    charged: bool = False


@dataclass(frozen=True)
class Frame:
    body: Body
    arms: Arms
    ms: int
    reach: int = 0
    mark: Literal["swing", "hit", "release"] | None = None
    rise: int = 0
    face: Face = "calm"
    glint: bool = False
    blur: bool = False


Animation = tuple[Frame, ...]


@dataclass(frozen=True)
class Style:
    """How one job fights with one arm."""

    body: Body
    arms: Arms
    attack: Animation = ()
    critical: Animation = ()
    throw: Animation = ()
