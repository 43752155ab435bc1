"""The odds of a fight, from the rules' own resolver, remembered for as long as the same two figures meet."""

from collections.abc import Hashable
from functools import cache, lru_cache

from msgspec import Struct

from srpg.tactics import combat
from srpg.tactics.kit import Kit
from srpg.tactics.unit import Unit

_MOST_STRIKES = 4


class Spread(Struct, frozen=True, eq=False, gc=False):
    """The chance of each amount of health that a unit may be left with. The rest is its death."""

    chances: dict[int, float]
    survival: float


class Stance(Struct, frozen=True, eq=False, gc=False):
    """A fighter that is compared by identity, which makes it a cheap key."""

    fighter: combat.Fighter


class Duel(Struct, frozen=True, eq=False, gc=False):
    """An exchange as its attacker sees it."""

    kill: float
    death: float
    dealt: float
    taken: float
    strikes: int
    wounds: dict[int, float]  # the chance of each amount of damage dealt
    healths: Spread  # the attacker's afterwards


def stances_of(unit: Unit, kit: Kit) -> dict[Hashable, Stance]:
    """Where the stances of every unit that fights just like this one are kept."""
    weapons = tuple([(slot, kind, min(unit.items[slot].uses, _MOST_STRIKES)) for slot, kind in kit.weapons.items()])
    condition = combat.is_wounded(unit), bool(unit.carrying), bool(unit.sleep)
    return _stances((kit.job.movement, unit.stats, weapons, kit.skills, condition))


@lru_cache(maxsize=5_000)
def _stances(_likeness: Hashable) -> dict[Hashable, Stance]:
    return {}


@lru_cache(maxsize=50_000)
def duel(attacker: Stance, target: Stance, distance: int, hp: int, target_hp: int, luck: bool) -> Duel:
    fight = combat.exchange(attacker.fighter, target.fighter, distance, luck)
    wounds: dict[int, float] = {}
    healths: dict[int, float] = {}
    dealt = taken = 0.0
    for (own, other), chance in combat.endings(fight, (hp, target_hp)):
        wound = target_hp - other
        wounds[wound] = wounds.get(wound, 0.0) + chance
        healths[own] = healths.get(own, 0.0) + chance
        dealt += wound * chance
        taken += (hp - own) * chance
    kill, death = wounds.get(target_hp, 0.0), healths.pop(0, 0.0)
    return Duel(kill, death, dealt, taken, fight.order.count(0), wounds, Spread(healths, sum(healths.values())))


@cache
def exactly(hp: int) -> Spread:
    return Spread({hp: 1.0}, 1.0)


@lru_cache(maxsize=2_000)
def after_blow(healths: Spread, attack: Duel, presence: float = 1.0) -> Spread:
    """A target's health after an attack that is made with the chance `presence`."""
    after: dict[int, float] = {}
    wounds, absence = attack.wounds.items(), 1 - presence
    for hp, chance in healths.chances.items():
        if absence:
            after[hp] = after.get(hp, 0.0) + chance * absence
        struck = chance * presence
        for wound, share in wounds:
            if (left := hp - wound) > 0:
                after[left] = after.get(left, 0.0) + struck * share
    return Spread(after, sum(after.values()))
