"""The best order for one unit, among all that it could do."""

from operator import attrgetter

from srpg.ai import aid, deeds
from srpg.ai.assault import Assault
from srpg.ai.brief import MARGIN, Heading
from srpg.ai.judge import MOST_BAIT, Judge, Order
from srpg.ai.orders import Sliced
from srpg.ai.personality import Personality
from srpg.ai.sieve import Sieve
from srpg.ai.strikes import Strike, danger_after, order_for, strikes
from srpg.ai.survey import Piece
from srpg.tactics.commands import Equip, references

_STEP = 0.01  # against walking for no reason
_ORDERS_A_SLICE = 4
_BAIT_TRIES = 10


def best_order(judge: Judge, assault: Assault, piece: Piece) -> Sliced[Order]:
    weights = judge.brief.personality(piece)
    stops = judge.stops(piece)
    heading = yield from judge.brief.heading(piece)
    progress = _progress(weights, piece, stops, heading)
    ground = _ground(judge, piece, progress)
    # With nowhere to go, only the timid move without something to do.
    idle = stops if heading or (weights.fear and piece.unit.ai != "guard") else [piece.cell]
    options: list[Order | Strike] = [Order(ground[cell], cell) for cell in idle]
    if piece.unit.can_act:
        options += yield from _deeds(judge, piece, ground, heading)
        for foe in assault.quarry(piece):
            for strike in strikes(judge, piece, foe, assault.posts(piece)[foe]):
                strike.value += progress[strike.cell]
                options.append(strike)
            yield
    order = (yield from _safest(judge, piece, options, float("-inf"))) or Order(0, piece.cell)
    if order.action is None and weights.fear and piece.unit.can_act:
        order.action = _change_of_weapon(judge, piece, order.cell)
    return order


def pressing_deed(judge: Judge, piece: Piece, least: float) -> Sliced[Order | None]:
    """The unit's best deed if that is worth at least so much, and so should come before the fighting."""
    survey, unit = judge.survey, piece.unit
    if not (unit.can_act and (piece.kit.staves or survey.position.places or judge.brief.wants(piece, "talk"))):
        return None
    heading = (yield from judge.brief.heading(piece)) if survey.place_cells("door") else None
    stops = dict.fromkeys(judge.stops(piece), 0.0)
    orders = [*deeds.at_places(judge, piece, stops, heading), *deeds.talks(judge, piece, stops)]
    orders += yield from aid.with_staves(judge, piece, stops)
    if not orders:
        return None
    ground = _ground(judge, piece, stops)
    for order in orders:
        order.value += ground[order.cell]
    return (yield from _safest(judge, piece, [*orders], least))


def _progress(weights: Personality, piece: Piece, stops: list[int], heading: Heading | None) -> dict[int, float]:
    """Nothing for the cell nearest to the goal, and less for the others."""
    if heading is None:
        return dict.fromkeys(stops, 0.0)
    left, slack = heading.route.left, heading.slack
    farthest = max(slack, left[piece.cell] + MARGIN)
    steps = [slack if (away := left[cell]) < slack else away if away < farthest else farthest for cell in stops]
    nearest, pull = min(steps), weights.pull
    return {cell: pull * (nearest - away) for cell, away in zip(stops, steps, strict=True)}


def _ground(judge: Judge, piece: Piece, progress: dict[int, float]) -> dict[int, float]:
    reach = judge.survey.reach(piece)
    values = judge.grounds(piece, judge.brief.personality(piece), list(progress))
    return {
        cell: gain + value - _STEP * reach[cell] for (cell, gain), value in zip(progress.items(), values, strict=True)
    }


def _deeds(judge: Judge, piece: Piece, ground: dict[int, float], heading: Heading | None) -> Sliced[list[Order]]:
    orders = yield from aid.with_staves(judge, piece, ground)
    orders += deeds.at_places(judge, piece, ground, heading)
    for propose in (deeds.with_bag, deeds.talks, deeds.with_neighbours, aid.by_carrying):
        orders += propose(judge, piece, ground)
    for order in orders:
        order.value += ground[order.cell]
    return orders


def _safest(judge: Judge, piece: Piece, options: list[Order | Strike], least: float) -> Sliced[Order | None]:
    """Danger is dear to work out and seldom a gain, so options are tried best first until none could win."""
    weights = judge.brief.personality(piece)
    bait = MOST_BAIT if weights.bait and judge.threats.near(piece) else 0
    best, budget = None, judge.survey.budget
    sieve = Sieve(judge, piece) if budget.sieves else None
    options.sort(key=attrgetter("value"), reverse=True)
    for tried, option in enumerate(options, 1):
        if option.value + (bait if tried <= _BAIT_TRIES else 0) <= least + (budget.tolerance if best else 0):
            break
        if tried % _ORDERS_A_SLICE == 0:
            yield
        if sieve and not sieve.passes(option):
            continue
        if isinstance(option, Strike):
            value = option.value - danger_after(judge, option, {option.target: option.duel.kill})
            if value > least:
                best, least = order_for(judge, option), value
        else:
            value = option.value - judge.danger_of(piece, weights, option)
            if value > least and (option.action is None or deeds.is_legal(judge, piece, option)):
                best, least = option, value
    return best


def _change_of_weapon(judge: Judge, piece: Piece, cell: int) -> Equip | None:
    """A unit that only waits should hold whatever meets the coming attack best."""
    if len(piece.kit.weapons) < 2 or not judge.threats.exposure(piece, cell):
        return None
    weights, weapons = judge.brief.personality(piece), piece.kit.weapons

    def cost(slot: int) -> float:
        return judge.danger(piece, weights, cell, slot) + weights.thrift * weapons[slot].price / weapons[slot].uses

    slot = min(weapons, key=cost)
    at = judge.survey.grid.cells[cell]
    return None if slot == piece.kit.equipped else Equip(at, references(piece.unit.items)[slot])
