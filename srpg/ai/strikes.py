"""The ways in which one unit could strike one foe."""

from operator import attrgetter

from msgspec import Struct

from srpg.ai.duels import Duel, duel
from srpg.ai.judge import Judge, Order
from srpg.ai.personality import Personality
from srpg.ai.survey import Piece
from srpg.tactics.commands import Attack, references
from srpg.tactics.growth import standing_level


class Strike(Struct, gc=False):
    """`value` includes `finish`, the part of it that comes from the chance of killing."""

    value: float
    finish: float
    piece: Piece
    target: Piece
    cell: int
    slot: int
    duel: Duel


def posts_against(judge: Judge, piece: Piece, target: Piece) -> list[tuple[int, int]]:
    """Each cell in reach from which the piece could strike the target, with the distance. Friends may stand on them."""
    survey = judge.survey
    reach = survey.reach(piece) if judge.brief.personality(piece).moves else (piece.cell,)
    rings = survey.rings
    return [(cell, distance) for distance in piece.distances for cell in rings[target.cell, distance] if cell in reach]


def kill_value(judge: Judge, weights: Personality, target: Piece) -> float:
    bounty = weights.loyalty * judge.wards.bounty(target) if weights.loyalty else 0
    return weights.kill * judge.brief.prize(target) + bounty


def strikes(judge: Judge, piece: Piece, target: Piece, posts: list[tuple[int, int]]) -> list[Strike]:
    """From every post that is free and with every weapon, the best first."""
    survey, unit, foe = judge.survey, piece.unit, target.unit
    free = [post for post in posts if survey.at.get(post[0], piece) is piece]
    if not free:
        return []
    weights, tables, luck = judge.brief.personality(piece), survey.position.tables, survey.position.terms.luck
    per_wound = weights.damage * judge.brief.prize(target) / foe.stats.hp
    per_harm = weights.harm / unit.stats.hp
    per_kill = kill_value(judge, weights, target)
    if weights.learning:
        per_kill += weights.learning * max(-15, min(10, standing_level(tables, foe) - standing_level(tables, unit)))
    guard = survey.stance(target, target.cell, target.kit.equipped, False)
    reach, found = survey.reach(piece), []
    for (cell, distance), ground in zip(free, judge.grounds(piece, weights, [cell for cell, _ in free]), strict=True):
        for slot, kind in piece.kit.weapons.items():
            if kind.range[0] <= distance <= kind.range[1]:
                odds = duel(survey.stance(piece, cell, slot, True), guard, distance, unit.hp, foe.hp, luck)
                gain = weights.zeal + per_wound * odds.dealt + per_kill * odds.kill + ground
                wear = weights.thrift * odds.strikes * kind.price / kind.uses
                loss = per_harm * odds.taken + weights.death * odds.death + wear + reach[cell] / 100
                found.append(Strike(gain - loss, per_kill * odds.kill, piece, target, cell, slot, odds))
    found.sort(key=attrgetter("value"), reverse=True)
    return found


def order_for(judge: Judge, strike: Strike) -> Order:
    cells, weapon = judge.survey.grid.cells, references(strike.piece.unit.items)[strike.slot]
    return Order(strike.value, strike.cell, Attack(cells[strike.cell], cells[strike.target.cell], weapon))


def danger_after(judge: Judge, strike: Strike, doom: dict[Piece, float]) -> float:
    weights = judge.brief.personality(strike.piece)
    if not (weights.fear and strike.duel.healths.chances):
        return 0
    return judge.danger(strike.piece, weights, strike.cell, strike.slot, strike.duel.healths, doom)
