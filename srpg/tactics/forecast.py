"""What a fight would bring, for people to read."""

from msgspec import Struct

from srpg.tactics import combat
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


class Odds(Struct, frozen=True):
    """One side of a forecast. `strikes` is the count if nobody dies, and `death_chance` is this side's own."""

    damage: int
    hit: int
    crit: int
    strikes: int
    true_hit: float
    death_chance: float


class Forecast(Struct, frozen=True):
    attacker: Odds
    defender: Odds


def face_off(
    position: Position, attacker: Unit, target: Unit, slot: int | None = None
) -> tuple[combat.Fighter, combat.Fighter, combat.Exchange]:
    """The two where they stand. With no `slot`, the attacker takes its first weapon that reaches."""
    distance = position.board.grid.distance(attacker.tile, target.tile)
    kit = position.kit(attacker)
    if slot is None:
        slot = kit.slot_reaching(distance)
    first = combat.fighter(position, attacker, attacker.tile, kit.equipped if slot is None else slot, attacking=True)
    second = combat.defender(position, target)
    return first, second, combat.exchange(first, second, distance, position.terms.luck)


def forecast(position: Position, attacker: Unit, target: Unit, slot: int | None = None) -> Forecast:
    fight = face_off(position, attacker, target, slot)[2]
    endings = combat.endings(fight, (attacker.hp, target.hp))

    def odds(side: int) -> Odds:
        blow, strikes = fight.blows[side], fight.order.count(side)
        true_hit = blow.chance / combat.TRUE_HIT[100]
        if blow.wears_on_miss or true_hit == 1:
            strikes = min(strikes, blow.uses)
        death = sum(chance for hp, chance in endings if hp[side] == 0)
        return Odds(blow.damage, blow.hit, blow.crit, strikes, true_hit, min(1.0, float(death)))

    return Forecast(odds(0), odds(1))


def if_all_hit(fight: combat.Exchange, hp: tuple[int, int]) -> tuple[int, int]:
    """Both healths after the exchange, if every strike that can hit does, and none is critical."""
    standing = combat.opening(fight, hp)
    for side in fight.order:
        if combat.can_strike(standing, side):
            blow = fight.blows[side]
            standing = combat.land(standing, side, blow, "hit" if blow.chance else "miss")
    return standing.hp
