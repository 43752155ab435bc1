"""Where units can go, and what they can strike from there."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from srpg.grid.search import IMPASSABLE, cheapest_path, flood_bits, flood_rings
from srpg.grid.shape import Pos
from srpg.tactics.kit import Kit, kit_of
from srpg.tactics.state import Position
from srpg.tactics.tables import Movement
from srpg.tactics.unit import Unit


def full_move(position: Position, unit: Unit) -> int:
    return kit_of(position.tables, unit).move


def move_left(position: Position, unit: Unit) -> int:
    left = full_move(position, unit) - unit.walked
    return left if left > 0 and unit.can_move else 0


def costs_for(position: Position, unit: Unit) -> bytes:
    return position.board.costs[position.tables.jobs[unit.job].movement]


def reachable(position: Position, unit: Unit, budget: int | None = None) -> dict[Pos, int]:
    """The cost of every tile where the unit may stop, with the move that it has left unless `budget` is given."""
    if unit.pos is None:
        return {}
    grid, held = position.board.grid, position.held
    is_enemy = unit.team == "enemy"
    friends, foes = held[is_enemy], held[not is_enemy]
    budget = move_left(position, unit) if budget is None else budget
    rings = flood_rings(grid, costs_for(position, unit), grid.index(unit.pos), budget, foes)
    cells, stops = grid.cells, {unit.pos: 0}
    for cost, ring in enumerate(rings):
        for cell in ring:
            if cell not in friends:
                stops[cells[cell]] = cost
    return stops


def path(position: Position, unit: Unit, goal: Pos) -> list[Pos] | None:
    """The cheapest way to `goal` at any distance, both ends included. A foe on the goal itself does not block."""
    grid = position.board.grid
    if unit.pos is None or goal not in grid:
        return None
    blocked = position.held[unit.team != "enemy"]
    found = cheapest_path(grid, costs_for(position, unit), grid.index(unit.pos), grid.index(goal), blocked)
    return None if found is None else [grid.cells[index] for index in found]


def walk_cost(position: Position, unit: Unit, tiles: Sequence[Pos]) -> int | None:
    """The cost of walking exactly these tiles, the first being the unit's own, or None if it cannot."""
    grid, costs = position.board.grid, costs_for(position, unit)
    total = 0
    for previous, pos in pairwise(tiles):
        other = position.by_pos.get(pos)
        if pos not in grid or grid.distance(previous, pos) != 1 or (other and other.is_foe_of(unit)):
            return None
        if (cost := costs[grid.index(pos)]) >= IMPASSABLE:
            return None
        total += cost
    return total


def danger_bits(position: Position, units: Sequence[Unit], *, obey_hold: bool = False) -> int:
    """The cells that these units, all of one side, could strike in their next phase.

    Units that move and strike alike share one flood. With `obey_hold`, those ordered never to move stay put.
    """
    board, tables = position.board, position.tables
    grid, width = board.grid, board.width
    roaming: defaultdict[Kit, list[int]] = defaultdict(list)
    holding: defaultdict[Kit, list[int]] = defaultdict(list)
    for unit in units:
        if (pos := unit.pos) and not ((unit.winded or unit.sleep) and sits_out(position, unit)):
            cells_of = holding if obey_hold and unit.ai == "hold" else roaming
            cells_of[kit_of(tables, unit)].append(pos[1] * width + pos[0])
    alike: defaultdict[tuple[Movement, tuple[tuple[int, int], ...]], dict[int, list[int]]] = defaultdict(dict)
    for cells_of in (roaming, holding):
        for kit, cells in cells_of.items():
            if kit.ranges:
                move = kit.move if cells_of is roaming else 0
                alike[kit.job.movement, kit.ranges].setdefault(move, []).extend(cells)
    if not alike:
        return 0
    blocked = grid.bits(grid.index(foe.tile) for foe in position.foes_of(units[0].team))
    standing: defaultdict[int, int] = defaultdict(int)  # by the distance at which they strike
    for (movement, ranges), by_move in alike.items():
        starts = {move: grid.bits(cells) for move, cells in by_move.items()}
        reached = flood_bits(grid, board.cells_by_cost[movement], starts, blocked)
        for nearest, farthest in ranges:
            for distance in range(nearest, farthest + 1):
                standing[distance] |= reached
    struck = 0
    for distance, posts in standing.items():
        struck |= grid.spread(posts, distance, distance)
    return struck


def danger(position: Position, units: Sequence[Unit], *, obey_hold: bool = False) -> set[Pos]:
    return position.board.grid.positions(danger_bits(position, units, obey_hold=obey_hold))


def sits_out(position: Position, unit: Unit) -> bool:
    """Whether the unit will miss its next phase."""
    return (unit.winded and position.phase == "player") or sleeps_through(position, unit)


def sleeps_through(position: Position, unit: Unit) -> bool:
    """Whether the unit will be asleep in its next phase. Sleep wears off as its own phases end."""
    return unit.sleep > (unit.team == position.phase)


def nearest_free(position: Position, pos: Pos, movement: Movement, taken: Iterable[Pos] = ()) -> Pos | None:
    """The closest empty tile on which this movement class can stand."""
    board = position.board
    occupied = {*position.by_pos, *taken}
    if pos not in occupied and board.passable(pos, movement):
        return pos
    free = (cell for cell in board.grid.cells if cell not in occupied and board.passable(cell, movement))
    return min(free, key=lambda cell: board.grid.distance(pos, cell), default=None)
