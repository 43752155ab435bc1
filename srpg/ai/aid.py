"""Staves and rescues, and what each is worth."""

from collections.abc import Collection, Iterator

from srpg.ai.judge import Judge, Order
from srpg.ai.orders import Sliced
from srpg.ai.survey import Piece, within
from srpg.tactics import commands as cmd
from srpg.tactics.actions.neighbours import carrying_limit, is_mounted
from srpg.tactics.actions.staves import healing, why_useless
from srpg.tactics.tables import ItemKind

_WAKING = 16
_SLEEP = 14
_WARP_STEP = 2.5
_SHORTEST_WARP = 4
_BURDEN = 12  # a rescue costs two units their next turn
_SETTING_DOWN = 25
_RIDING_OFF = 0.4


def with_staves(judge: Judge, piece: Piece, stops: Collection[int]) -> Sliced[list[Order]]:
    survey, unit, orders = judge.survey, piece.unit, []
    cells, thrift = survey.grid.cells, judge.brief.personality(piece).thrift
    for slot, kind in piece.kit.staves.items():
        name, distances = cmd.references(unit.items)[slot], range(kind.range[0], kind.range[1] + 1)
        side = survey.foes if kind.does == "sleep" else survey.friends
        for target in within(side, piece, piece.move + kind.range[1]):
            if target is piece or why_useless(unit, kind, target.unit):
                continue
            posts = [cell for distance in distances for cell in survey.rings[target.cell, distance] if cell in stops]
            if not posts:
                continue
            value, to = _staff_value(judge, piece, kind, target), None
            if kind.does == "warp":
                value, to = yield from _warp(judge, kind, target, posts)
            value -= thrift * kind.price / kind.uses
            removes = target if target.is_foe else None
            for cell in posts if value > 0 else ():
                action = cmd.Staff(cells[cell], cells[target.cell], name, None if to is None else cells[to])
                orders.append(Order(value, cell, action, removes=removes))
            yield
    return orders


def _staff_value(judge: Judge, piece: Piece, kind: ItemKind, target: Piece) -> float:
    weights, other = judge.brief.personality(piece), target.unit
    match kind.does:
        case "heal":
            cured = healing(judge.survey.position, piece.unit, kind, other)
            saved = judge.stake(target) - judge.stake(target, other.hp + cured)
            need = 2 - other.hp / other.stats.hp
            return 1 + weights.care * cured * need + weights.loyalty * saved * (0.2 if target.is_ready else 1)
        case "restore":
            return _WAKING * bool(other.sleep) + 2 * weights.care * other.poison
        case "sleep" if target.span:
            bounty = weights.loyalty * judge.wards.bounty(target) if weights.loyalty else 0
            return _SLEEP + other.stats.power / 2 + bounty
    return 0


def _warp(judge: Judge, kind: ItemKind, friend: Piece, posts: list[int]) -> Sliced[tuple[float, int | None]]:
    """Send a fighter who has yet to move as far along its way as is safe."""
    survey, weights = judge.survey, judge.brief.personality(friend)
    heading = (yield from judge.brief.heading(friend)) if friend.is_ready and friend.span else None
    if heading is None or heading.route.left[friend.cell] <= friend.move + friend.span:
        return 0, None
    left, grid = heading.route.left, survey.grid
    landings = [
        grid.index(pos)
        for pos in grid.ring(friend.unit.tile, 1, min(kind.might, 20))
        if survey.board.passable(pos, friend.kit.job.movement)
    ]
    free = [cell for cell in landings if cell not in survey.at and cell not in posts]
    to = min(free, key=left.__getitem__, default=friend.cell)
    gain = left[friend.cell] - left[to]
    if gain < _SHORTEST_WARP:
        return 0, None
    danger = judge.danger(friend, weights, to, friend.kit.equipped) if weights.fear else 0
    return _WARP_STEP * gain - danger, to


def by_carrying(judge: Judge, piece: Piece, stops: Collection[int]) -> Iterator[Order]:
    """Lift a friend who would likely die where it stands, or set one down where it is safe."""
    survey, unit = judge.survey, piece.unit
    position, cells, adjacent = survey.position, survey.grid.cells, survey.grid.adjacent
    if passenger := survey.piece(unit.carrying):
        passenger.x, passenger.y = piece.x, piece.y
        weights = judge.brief.personality(passenger)
        spots = {spot for cell in stops for spot in adjacent[cell] if survey.at.get(spot, piece) is piece}
        for spot in sorted(spots):
            if survey.board.passable(cells[spot], passenger.kit.job.movement):
                value = _SETTING_DOWN - judge.danger(passenger, weights, spot, passenger.kit.equipped)
                yield from (Order(value, c, cmd.Drop(cells[c], cells[spot])) for c in adjacent[spot] if c in stops)
    elif judge.brief.personality(piece).loyalty:
        for friend in within(judge.wards.friends(), piece, piece.move + 1):
            if friend.unit.stats.build <= carrying_limit(position, unit) and not is_mounted(position, friend.unit):
                value = judge.stake(friend) - _BURDEN
                for cell in (cell for cell in adjacent[friend.cell] if cell in stops and value > 0):
                    rides_off = "canter" in piece.kit.abilities and survey.reach(piece)[cell] + 2 <= piece.move
                    action = cmd.Rescue(cells[cell], cells[friend.cell])
                    yield Order(value, cell, action, exposure=_RIDING_OFF if rides_off else 1.5)
