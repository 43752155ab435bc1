"""What the foe could do to a unit in its next phase, if the unit stood on a given tile.

It assumes that every foe in reach attacks this unit, the hardest hitters first and each from a tile of its own, with
its most harmful weapon; that the unit counters with its equipped weapon; and that nobody else moves, falls or heals.
"""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.search import flood
from srpg.grid.shape import Pos
from srpg.tactics import combat
from srpg.tactics.belongings import brought_forward
from srpg.tactics.evolve import with_unit
from srpg.tactics.movement import costs_for, danger_bits, full_move
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


class Threat(Struct, frozen=True):
    foe: Unit
    slot: int
    tiles: tuple[Pos, ...]  # where it can strike from with that weapon, at one distance
    damage: int  # if every strike hits, with no criticals
    hit: int
    can_crit: bool
    damage_terms: tuple[int, ...]


class Risk(Struct, frozen=True):
    threats: tuple[Threat, ...] = ()  # everyone who can strike here, whether or not there is room for all
    striking: tuple[Threat, ...] = ()
    death_chance: float = 0.0

    @property
    def damage(self) -> int:
        return sum(threat.damage for threat in self.striking)

    @property
    def damage_with_criticals(self) -> int:
        return sum(threat.damage * (combat.CRITICAL_FACTOR if threat.can_crit else 1) for threat in self.striking)


def risk_at(position: Position, unit: Unit, pos: Pos, slot: int | None = None) -> Risk:
    """`slot` is the weapon that the unit would be holding, if not its equipped one."""
    items = unit.items if slot is None else brought_forward(unit.items, slot)
    position = with_unit(position, unit.id, pos=pos, items=items)
    unit = position.by_id[unit.id]
    options = [found for foe in position.foes_of(unit.team) if (found := _threats_of(position, foe, unit))]
    options.sort(key=lambda threats: (-threats[0].damage, -threats[0].hit, threats[0].foe.id))
    healths, seated = {unit.hp: 1.0}, _seat(options)
    for threat, tile in seated:
        healths = _after(position, threat, tile, unit, healths)
    striking = tuple(threat for threat, _ in seated)
    return Risk(tuple(threats[0] for threats in options), striking, min(1.0, healths.get(0, 0.0)))


def _threats_of(position: Position, foe: Unit, unit: Unit) -> list[Threat]:
    """Each way in which the foe can strike the unit, the most harmful first."""
    grid, kit = position.board.grid, position.kit(foe)
    move = 0 if foe.ai == "hold" else full_move(position, foe)
    if not kit.ranges or grid.distance(foe.tile, unit.tile) > move + max(far for _, far in kit.ranges):
        return []
    if not danger_bits(position, [foe], obey_hold=True) >> grid.index(unit.tile) & 1:
        return []
    # As in the danger zone, a tile held by the foe's friend counts, since the friend may move first.
    reached = flood(grid, costs_for(position, foe), grid.index(foe.tile), move, position.held[foe.team != "enemy"])
    threats = []
    for slot, weapon in kit.weapons.items():
        for distance in range(weapon.range[0], weapon.range[1] + 1):
            if tiles := tuple(pos for pos in grid.ring(unit.tile, distance, distance) if grid.index(pos) in reached):
                fight = _exchange(position, foe, slot, tiles[0], unit)
                blow = fight.blows[0]
                damage = blow.damage * fight.order.count(0) * bool(blow.chance)
                striker = combat.fighter(position, foe, tiles[0], slot, attacking=True)
                terms = combat.sums(striker, weapon, combat.defender(position, unit)).damage
                threats.append(Threat(foe, slot, tiles, damage, blow.hit, blow.crit > 0, terms))
    return sorted(
        threats, key=lambda threat: (-threat.damage, -threat.hit, threat.tiles[0] in grid.neighbours(unit.tile))
    )


def _seat(options: list[list[Threat]]) -> list[tuple[Threat, Pos]]:
    """Give tiles to as many foes as possible, moving one already placed aside where that lets another strike."""
    seated: dict[Pos, tuple[int, Threat]] = {}

    def place(index: int, tried: set[Pos]) -> bool:
        for threat in options[index]:
            for tile in sorted(threat.tiles, key=lambda tile: tile in seated):
                if tile not in tried:
                    tried.add(tile)
                    if tile not in seated or place(seated[tile][0], tried):
                        seated[tile] = index, threat
                        return True
        return False

    for index in range(len(options)):
        place(index, set())
    return [(threat, tile) for tile, (_, threat) in sorted(seated.items(), key=lambda entry: entry[1][0])]


def _exchange(position: Position, foe: Unit, slot: int, tile: Pos, unit: Unit) -> combat.Exchange:
    attacker = combat.fighter(position, foe, tile, slot, attacking=True)
    distance = position.board.grid.distance(tile, unit.tile)
    return combat.exchange(attacker, combat.defender(position, unit), distance, position.terms.luck)


def _after(position: Position, threat: Threat, tile: Pos, unit: Unit, healths: dict[int, float]) -> dict[int, float]:
    """The chance of each health after one more attack."""
    after: defaultdict[int, float] = defaultdict(float, {0: healths.get(0, 0.0)})
    for hp, chance in healths.items():
        if hp:
            fight = _exchange(position, threat.foe, threat.slot, tile, replace(unit, hp=hp))
            for (_, left), share in combat.endings(fight, (threat.foe.hp, hp)):
                after[left] += chance * share
    return after
