"""A match at one moment, and the `View` that a fighter has of it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, get_args

from msgspec import Struct

from srpg.core.errors import SrpgError
from srpg.core.game import Outcome
from srpg.grid.shape import Pos

Direction = Literal["north", "east", "south", "west"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
STEPS: dict[Direction, Pos] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SEATS = ("blue", "red", "green", "gold", "violet", "teal", "rose", "white")
FEWEST_FIGHTERS = 2
NOBODY = "nobody"


class Order(StrEnum):
    MOVE = "move"
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    SHOOT = "shoot"
    WAIT = "wait"
    FORFEIT = "forfeit"


# A forfeit is accepted but never offered: it is what the referee enters for a bot that misses its deadline.
CHOICES = tuple(order for order in Order if order is not Order.FORFEIT)


class Settings(Struct, frozen=True, omit_defaults=True):
    size: int = 13
    rounds: int = 10
    round_points: int = 5
    kill_points: int = 1
    recoil: int = 0  # turns that a shooter misses
    patience: int = 26  # turns without a kill that make a round a draw
    fighters_to_ten_pickups: int = 13  # with fewer than that, pickups are scarce
    chance_if_scarce: int = 50
    chance_if_plenty: int = 15


class Fighter(Struct, frozen=True, array_like=True):
    seat: str
    pos: Pos
    direction: Direction
    ammo: int = 0
    alive: bool = True
    recoil: int = 0  # turns still to miss

    def aims_at(self, pos: Pos) -> bool:
        """Whether a shot would reach that tile."""
        return is_ahead(self.pos, self.direction, pos)

    def direction_to(self, pos: Pos) -> Direction:
        """The way to face to get nearer: the present one for as long as it does."""
        across, down = pos[0] - self.pos[0], pos[1] - self.pos[1]
        step = STEPS[self.direction]
        if step[0] * across + step[1] * down > 0 or across == down == 0:
            return self.direction
        if abs(across) > abs(down):
            return "east" if across > 0 else "west"
        return "south" if down > 0 else "north"

    def distance_to(self, pos: Pos) -> int:
        return abs(pos[0] - self.pos[0]) + abs(pos[1] - self.pos[1])


class Score(Struct, frozen=True, array_like=True):
    seat: str
    name: str
    points: int = 0
    wins: int = 0
    kills: int = 0
    streak: int = 0  # kills since it last fell
    best_streak: int = 0


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What everybody can see. `fighters` are shuffled each round; `scores` stay in the order of the seats."""

    settings: Settings
    scores: tuple[Score, ...]
    round: int = 0
    turn: int = 0  # of this round, from 1
    quiet: int = 0  # turns since the last kill
    fighters: tuple[Fighter, ...] = ()
    pickups: tuple[Pos, ...] = ()
    outcome: Outcome | None = None

    @property
    def size(self) -> int:
        return self.settings.size

    def name_of(self, seat: str) -> str:
        return next((score.name for score in self.scores if score.seat == seat), NOBODY)


class State(Field, frozen=True, kw_only=True):
    seed: int
    orders: dict[str, Order] = {}  # secret until all are in


class View(Field, frozen=True, kw_only=True):
    seat: str
    may_act: bool

    @property
    def me(self) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.seat == self.seat)

    @property
    def enemies(self) -> list[Fighter]:
        """The living others."""
        return [fighter for fighter in self.fighters if fighter.alive and fighter.seat != self.seat]

    def legal_commands(self) -> list[Order]:
        return list(CHOICES) if self.may_act else []


def set_up(seed: int, names: Sequence[str], settings: Settings | None = None) -> State:
    """A match before its first round, with a seat for each name."""
    if not FEWEST_FIGHTERS <= len(names) <= len(SEATS):
        raise SrpgError(f"The Arena takes {FEWEST_FIGHTERS} to {len(SEATS)} fighters, not {len(names)}.")
    return State(seed=seed, settings=settings or Settings(), scores=tuple(map(Score, SEATS, names)))


def is_ahead(start: Pos, direction: Direction, pos: Pos) -> bool:
    (east, south), across, down = STEPS[direction], pos[0] - start[0], pos[1] - start[1]
    return east * down == south * across and east * across + south * down > 0


def step_from(pos: Pos, direction: Direction, size: int) -> Pos:
    """Where a move leads: nowhere, at the wall."""
    x, y = pos[0] + STEPS[direction][0], pos[1] + STEPS[direction][1]
    return (x, y) if 0 <= x < size and 0 <= y < size else pos
