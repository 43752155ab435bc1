"""The one combat resolver. Real fights, forecasts and agents all build an `Exchange` and step it with `land`."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.shape import Pos
from srpg.tactics.events import Result
from srpg.tactics.kit import Kit
from srpg.tactics.state import Position
from srpg.tactics.stats import Stats
from srpg.tactics.tables import Bonus, ItemKind
from srpg.tactics.unit import Unit

DOUBLING_LEAD = 4
CRITICAL_FACTOR = 3
EFFECTIVE_FACTOR = 3
TRIANGLE_HIT = 15
BOND_BONUSES = (Bonus(), Bonus(hit=5, avoid=5), Bonus(hit=10, avoid=10), Bonus(damage=1, hit=10, avoid=10, guard=1))

# Of the 10,000 pairs of draws, how many average below each shown hit.
TRUE_HIT = tuple(sum(min(100, max(0, 2 * shown - a)) for a in range(100)) for shown in range(101))

DAMAGE_TERMS = ("Power", "Weapon", "Triangle", "Effective", "Skills and bonds", "Defence", "Terrain", "Foe's skills")
HIT_TERMS = ("Weapon", "Skill x 2", "Luck / 2", "Triangle", "Skills and bonds", "Foe's avoid")
CRIT_TERMS = ("Weapon", "Skill / 2", "Skills", "Foe's luck")
AVOID_TERMS = ("Attack speed x 2", "Luck", "Terrain", "Skills and bonds")

_BEATS = {"sword": "axe", "axe": "lance", "lance": "sword"}


class Fighter(Struct, frozen=True, gc=False):
    """A unit on a given tile with a given weapon, before its foe is known."""

    unit: Unit
    kit: Kit
    weapon: ItemKind | None
    uses: int
    attacking: bool
    skill: int
    speed: int  # attack speed
    cover: int
    avoid_terms: tuple[int, ...]
    bonus: Bonus


class Sums(Struct, frozen=True, gc=False):
    """The terms of each figure, in the order of DAMAGE_TERMS, HIT_TERMS and CRIT_TERMS."""

    damage: tuple[int, ...]
    hit: tuple[int, ...]
    crit: tuple[int, ...]


class Blow(Struct, frozen=True, gc=False):
    """What one side's strikes do."""

    damage: int = 0
    hit: int = 0  # as shown
    chance: int = 0  # of hitting, out of 10,000
    crit: int = 0
    uses: int = 0
    wears_on_miss: bool = False
    drains_to: int = 0  # the health up to which damage dealt heals the striker


class Exchange(Struct, frozen=True, gc=False):
    blows: tuple[Blow, Blow]  # the attacker's, the defender's
    order: tuple[int, ...]  # who strikes when, as indices into `blows`


class Standing(Struct, frozen=True, gc=False, cache_hash=True):
    """Both sides' health and weapon uses, part-way through an exchange."""

    hp: tuple[int, int]
    uses: tuple[int, int]


def fighter(position: Position, unit: Unit, pos: Pos, slot: int | None, *, attacking: bool) -> Fighter:
    kit, stats = position.kit(unit), unit.stats
    weapon, uses = (None, 0) if slot is None else (kit.weapons[slot], unit.items[slot].uses)
    terrain = position.board.terrain_at(pos)
    cover, shelter = (0, 0) if kit.job.movement == "flier" else (terrain.defence, terrain.avoid)
    skill, speed = (stats.skill // 2, stats.speed // 2) if unit.carrying else (stats.skill, stats.speed)
    speed = max(0, speed - max(0, (weapon.weight if weapon else 0) - stats.build))
    bonus = _bonus(position, unit, kit, pos, attacking, shelter > 0)
    return Fighter(
        unit, kit, weapon, uses, attacking, skill, speed, cover, (2 * speed, stats.luck, shelter, bonus.avoid), bonus
    )


def defender(position: Position, unit: Unit, pos: Pos | None = None) -> Fighter:
    return fighter(position, unit, pos or unit.tile, position.kit(unit).equipped, attacking=False)


def is_wounded(unit: Unit) -> bool:
    return unit.hp * 2 <= unit.stats.hp


def _bonus(position: Position, unit: Unit, kit: Kit, pos: Pos, attacking: bool, in_cover: bool) -> Bonus:
    bond, auras = 0, []
    for other in position.beside(pos):
        if other.team == unit.team and other.id != unit.id:
            bond = max(bond, unit.bond_with(other)) if unit.bonds else 0
            if other.skills:
                auras += [bonus for when, bonus in position.kit(other).bonuses if when == "aura"]
    total = BOND_BONUSES[bond]
    for aura in dict.fromkeys(auras):
        total += aura
    if kit.bonuses:
        holds = {
            "always": True,
            "attacking": attacking,
            "defending": not attacking,
            "wounded": is_wounded(unit),
            "in cover": in_cover,
            "aura": False,
        }
        total = sum((bonus for when, bonus in kit.bonuses if holds[when]), total)
    return total


def triangle(own: ItemKind | None, other: ItemKind | None) -> int:
    """1 if `own` has the advantage, -1 if `other` has, else 0."""
    if own is None or other is None:
        return 0
    edge = (_BEATS.get(own.arm or "") == other.arm) - (_BEATS.get(other.arm or "") == own.arm)
    return -edge if own.reverses != other.reverses else edge


def is_effective(weapon: ItemKind, target: Kit) -> bool:
    return target.job.movement in weapon.effective and "wary" not in target.abilities


def avoid(target: Fighter) -> int:
    return 0 if target.unit.sleep else max(0, sum(target.avoid_terms))


def sums(striker: Fighter, weapon: ItemKind, target: Fighter) -> Sums:
    own, other, bonus = striker.unit.stats, target.unit.stats, striker.bonus
    edge = triangle(weapon, target.weapon)
    power = own.power if striker.attacking else own.counter
    effective = (weapon.might + edge) * (EFFECTIVE_FACTOR - 1) if is_effective(weapon, target.kit) else 0
    if weapon.arm == "tome":
        armour, cover, guard = other.resistance, 0, target.bonus.ward
    else:
        armour, cover, guard = other.defence, target.cover, target.bonus.guard
    return Sums(
        (power, weapon.might, edge, effective, bonus.damage + min(bonus.pierce, armour), -armour, -cover, -guard),
        (weapon.hit, 2 * striker.skill, own.luck // 2, TRIANGLE_HIT * edge, bonus.hit, -avoid(target)),
        (weapon.crit, striker.skill // 2, bonus.crit, -other.luck),
    )


def unopposed_sums(striker: Fighter, weapon: ItemKind) -> Sums:
    """Before any foe is counted."""
    blank = replace(striker.unit, stats=Stats())
    nobody = replace(striker, unit=blank, weapon=None, cover=0, avoid_terms=(), bonus=Bonus())
    return sums(striker, replace(weapon, effective=()), nobody)


def _percent(figure: int) -> int:
    return 0 if figure < 0 else 100 if figure > 100 else figure


def _blow(striker: Fighter, target: Fighter, luck: bool) -> Blow:
    weapon = striker.weapon
    if weapon is None:
        return Blow()
    terms = sums(striker, weapon, target)
    damage, hit = max(0, sum(terms.damage)), _percent(sum(terms.hit))
    drains_to = striker.unit.stats.hp if weapon.drains else 0
    if not luck:
        return Blow(damage * hit // 100, hit, TRUE_HIT[100], 0, striker.uses, True, drains_to)
    return Blow(damage, hit, TRUE_HIT[hit], _percent(sum(terms.crit)), striker.uses, weapon.arm == "tome", drains_to)


def _volley(side: int, striker: Fighter, distance: int) -> tuple[int, ...]:
    weapon = striker.weapon
    if weapon is None or striker.unit.sleep or not weapon.range[0] <= distance <= weapon.range[1]:
        return ()
    if weapon.siege and not striker.attacking:
        return ()
    return (side, side) if weapon.brave else (side,)


def exchange(attacker: Fighter, target: Fighter, distance: int, luck: bool) -> Exchange:
    attack, counter = _volley(0, attacker, distance), _volley(1, target, distance)
    forestalls = "forestall" in target.kit.abilities and is_wounded(target.unit)
    order = counter + attack if forestalls else attack + counter
    lead = attacker.speed - target.speed
    if lead >= DOUBLING_LEAD and not (attacker.weapon and attacker.weapon.siege):
        order += attack
    elif lead <= -DOUBLING_LEAD:
        order += counter
    return Exchange((_blow(attacker, target, luck), _blow(target, attacker, luck)), order)


def opening(fight: Exchange, hp: tuple[int, int]) -> Standing:
    return Standing(hp, (fight.blows[0].uses, fight.blows[1].uses))


def can_strike(standing: Standing, side: int) -> bool:
    return standing.uses[side] > 0 and 0 not in standing.hp


def damage_of(blow: Blow, result: Result) -> int:
    return 0 if result == "miss" else blow.damage * (CRITICAL_FACTOR if result == "critical" else 1)


def land(standing: Standing, side: int, blow: Blow, result: Result) -> Standing:
    """How things stand after one strike."""
    hp, uses = standing.hp, standing.uses
    if result != "miss":
        own, other = hp[side], hp[1 - side]
        damage = damage_of(blow, result)
        left = other - damage if damage < other else 0
        if own < blow.drains_to:
            own = min(blow.drains_to, own + other - left)
        hp = (left, own) if side else (own, left)
    elif not blow.wears_on_miss:
        return standing
    return Standing(hp, (uses[0], uses[1] - 1) if side else (uses[0] - 1, uses[1]))


@cache
def _branches(chance: int, crit_percent: int) -> tuple[tuple[Result, float], ...]:
    hit, crit = chance / TRUE_HIT[100], crit_percent / 100
    every: list[tuple[Result, float]] = [("miss", 1 - hit), ("hit", hit * (1 - crit)), ("critical", hit * crit)]
    return tuple((result, share) for result, share in every if share)


def endings(fight: Exchange, hp: tuple[int, int]) -> Collection[tuple[tuple[int, int], float]]:
    """Every pair of healths in which the exchange can end, with its exact chance."""
    standings = {opening(fight, hp): 1.0}
    for side in fight.order:
        blow = fight.blows[side]
        results = _branches(blow.chance, blow.crit)
        after: dict[Standing, float] = {}
        for standing, chance in standings.items():
            if can_strike(standing, side):
                for result, share in results:
                    landed = land(standing, side, blow, result)
                    after[landed] = after.get(landed, 0.0) + chance * share
            else:
                after[standing] = after.get(standing, 0.0) + chance
        standings = after
    totals: dict[tuple[int, int], float] = {}
    for standing, chance in standings.items():
        totals[standing.hp] = totals.get(standing.hp, 0.0) + chance
    return totals.items()
