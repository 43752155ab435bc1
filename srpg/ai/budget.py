"""How much thought `veteran` spends on each unit. A large army thinks less about each, to keep its phase short."""

from msgspec import Struct
from msgspec.structs import replace

_ALL = 1_000_000


class Budget(Struct, frozen=True):
    sieves: bool = False  # whether it passes over tiles that look no safer than a more tempting one
    tolerance: float = 0  # the search for a unit's order ends when no other could be better by more than this
    hunters: int = _ALL  # for how many of a foe's hunters the danger of striking is worked out
    strikes: int = _ALL  # and for how many strikes of each
    foes: int = _ALL  # how many foes a unit that the attack leaves out still thinks of striking
    refuge_stride: int = 3  # one in so many tiles is tried, to tell whether a unit is cornered
    ward_range: int = 7  # a friend who finishes farther off than this is taken to change nothing for a ward
    stale_one_in: int = 12  # the army's routes are found afresh once more than one in so many foes has fallen
    replans: bool = True  # whether the whole field is planned afresh after a rescue


FULL = Budget()
LEAN = Budget(sieves=True, tolerance=2, hunters=3, strikes=3, foes=1, refuge_stride=12, stale_one_in=4, replans=False)
MEAGRE = replace(LEAN, tolerance=4, hunters=2, refuge_stride=24, ward_range=3, stale_one_in=2)

_MOST_UNITS_IN_FULL, _MOST_UNITS_WHEN_LEAN = 15, 60


def budget_for(units: int) -> Budget:
    return FULL if units <= _MOST_UNITS_IN_FULL else LEAN if units <= _MOST_UNITS_WHEN_LEAN else MEAGRE
