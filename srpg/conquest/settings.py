"""The figures and options of a game of Conquest."""

from msgspec import Struct

from srpg.core.errors import SrpgError

SEATS = ("blue", "red", "green", "gold")
RANGES = {
    "size": range(6, 41),
    "players": range(2, len(SEATS) + 1),
    "turns": range(10, 401),
    "unit_cost": range(1, 1001),
    "raze_pay": range(1001),
    "late_pay": range(1001),
}
HANDICAPS = range(4)


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    size: int = 10
    players: int = 2
    turns: int = 200
    torus: bool = False
    richer: bool = False
    growing: bool = False
    handicap: tuple[int, ...] = ()  # extra cities, in the order of the seats
    unit_cost: int = 24
    raze_pay: int = 12
    late_pay: int = 2  # money at the start, for each player who moves earlier

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.players]

    def check(self) -> None:
        """Raises SrpgError, naming the first setting that is impossible."""
        figures = [(name, getattr(self, name), allowed) for name, allowed in RANGES.items()]
        for name, value, allowed in (*figures, *(("handicap", extra, HANDICAPS) for extra in self.handicap)):
            if value not in allowed:
                raise SrpgError(f"Conquest's {name} must be from {allowed[0]} to {allowed[-1]}, not {value}.")
        if len(self.handicap) > self.players:
            raise SrpgError(f"Conquest's handicap takes one figure for each player: at most {self.players}.")
