"""The choke points through which foes must come."""

from srpg.ai.brief import heading_to
from srpg.ai.orders import Sliced
from srpg.ai.survey import Piece, Survey
from srpg.grid.search import IMPASSABLE

_FARTHEST = 8  # steps from what is guarded
_FOES_FOLLOWED = 24


def gaps_before(survey: Survey, guarded: tuple[int, ...]) -> Sliced[list[int]]:
    """The last narrow cell on each foe's cheapest way to the guarded cells, the busiest first."""
    traffic: dict[int, int] = {}
    coming = [foe for foe in survey.foes if foe.span and foe.unit.ai not in ("hold", "guard")]
    for foe in coming[:_FOES_FOLLOWED]:
        if heading := (yield from heading_to(survey, foe, guarded)):
            left = heading.route.left
            way = _way_down(survey, foe, left)
            narrow = [cell for cell in way if 0 < left[cell] <= _FARTHEST and _is_narrow(survey, foe, cell)]
            if narrow:
                traffic[narrow[-1]] = traffic.get(narrow[-1], 0) + 1
        yield
    return sorted(traffic, key=lambda cell: -traffic[cell])


def _way_down(survey: Survey, foe: Piece, left: list[int]) -> list[int]:
    way, costs = [foe.cell], foe.costs
    while left[way[-1]]:
        steps = (step for step in survey.grid.adjacent[way[-1]] if costs[step] < IMPASSABLE or not left[step])
        way.append(min(steps, key=lambda step: left[step] and left[step] + costs[step]))
    return way[1:]


def _is_narrow(survey: Survey, foe: Piece, cell: int) -> bool:
    """Whether the cell's open neighbours meet only through it, as on a bridge or in a doorway."""
    adjacent, costs = survey.grid.adjacent, foe.costs
    sides = [{step, *adjacent[step]} - {cell} for step in adjacent[cell] if costs[step] < IMPASSABLE]
    return len(sides) == 2 and not any(costs[shared] < IMPASSABLE for shared in sides[0] & sides[1])
