"""The odds of a fight, from the rules' own resolver, remembered for as long as the same two figures meet."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from msgspec import Struct

from srpg.tactics import combat
from srpg.tactics.kit import Kit
from srpg.tactics.unit import Unit

# Amounts of health, each with its chance.
Spread = tuple[tuple[int, float], ...]

_MOST_STRIKES = 4


class Stance(Struct, frozen=True, eq=False):
    """A fighter that is compared by identity, which makes it a cheap key."""

    fighter: combat.Fighter


class Duel(Struct, frozen=True, eq=False, gc=False):
    """An exchange as its attacker sees it."""

    kill: float
    death: float
    dealt: float
    taken: float
    strikes: int
    wounds: Spread  # the damage dealt
    healths: Spread  # the attacker's afterwards, if it lives


def stances_of(unit: Unit, kit: Kit) -> dict[Hashable, Stance]:
    """Where the stances of every unit that fights just like this one are kept."""
    weapons = tuple((slot, kind, min(unit.items[slot].uses, _MOST_STRIKES)) for slot, kind in kit.weapons.items())
    condition = combat.is_wounded(unit), bool(unit.carrying), bool(unit.sleep)
    return _stances((kit.job.movement, unit.stats, weapons, kit.skills, condition))


@lru_cache(maxsize=5_000)
def _stances(_likeness: Hashable) -> dict[Hashable, Stance]:
    return {}


@lru_cache(maxsize=50_000)
def duel(attacker: Stance, target: Stance, distance: int, hp: int, target_hp: int, luck: bool) -> Duel:
    fight = combat.exchange(attacker.fighter, target.fighter, distance, luck)
    return _summary(combat.endings(fight, (hp, target_hp)), hp, target_hp, fight.order.count(0))


def _summary(endings: tuple[tuple[tuple[int, int], float], ...], hp: int, target_hp: int, strikes: int) -> Duel:
    wounds: defaultdict[int, float] = defaultdict(float)
    healths: defaultdict[int, float] = defaultdict(float)
    dealt = taken = 0.0
    for (own, other), chance in endings:
        wounds[target_hp - other] += chance
        healths[own] += chance
        dealt += (target_hp - other) * chance
        taken += (hp - own) * chance
    death = healths.pop(0, 0.0)
    return Duel(wounds.get(target_hp, 0.0), death, dealt, taken, strikes, tuple(wounds.items()), tuple(healths.items()))


@lru_cache(maxsize=50_000)
def after_blows(healths: Spread, blows: tuple[tuple[Duel, float], ...]) -> Spread:
    """A living target's health after some attacks, each with the chance that it is made. The rest is its death."""
    if not blows:
        return healths
    attack, presence = blows[-1]
    after: defaultdict[int, float] = defaultdict(float)
    for hp, chance in after_blows(healths, blows[:-1]):
        if presence < 1:
            after[hp] += chance * (1 - presence)
        for wound, share in attack.wounds:
            if wound < hp:
                after[hp - wound] += chance * presence * share
    return tuple(after.items())


def survival(healths: Spread) -> float:
    return sum([chance for _, chance in healths])
