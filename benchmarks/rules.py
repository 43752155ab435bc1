"""Reach, danger and paths through the public API, on fresh maps, beside a plain heapq Dijkstra.

Run it with `python -m benchmarks.rules`. The status is 1 if a ratio misses its target.
"""

import random
import sys
from collections.abc import Callable, Mapping
from functools import partial
from statistics import median
from time import process_time
from timeit import timeit

from msgspec.structs import replace

from benchmarks.measure import (
    EVENLY_MIXED,
    MOSTLY_PLAIN,
    armies,
    battle_on,
    cost_rows,
    cpu_seconds,
    heapq_flood,
    verdict,
)
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.tactics.battle import Battle, position_of, state_of
from srpg.tactics.movement import full_move
from srpg.tactics.tables import MOVEMENTS, Movement
from srpg.tactics.unit import Team

MAPS = 7
ROUNDS = 3
FAR = 1 << 30

Ground = Mapping[str, int]
Rows = list[list[int]]
Flood = tuple[Rows, Pos, int]


def crowd(side: int, ground: Ground, players: int, enemies: int, dice: random.Random) -> Battle:
    tiles = dice.sample([(x, y) for y in range(side) for x in range(side)], players + enemies)
    return battle_on(side, ground, armies(tiles[:players], tiles[players:], dice), dice)


def rows_against(battle: Battle, team: Team) -> dict[Movement, Rows]:
    """The costs that the baseline is handed, with the team's foes as walls."""
    rows = {movement: cost_rows(battle, movement) for movement in MOVEMENTS}
    for x, y in (foe.tile for foe in position_of(battle).foes_of(team)):
        for costs in rows.values():
            costs[y][x] = IMPASSABLE
    return rows


def floods_of(battle: Battle, team: Team) -> list[Flood]:
    position, rows = position_of(battle), rows_against(battle, team)
    return [(rows[position.kit(u).job.movement], u.tile, full_move(position, u)) for u in position.team(team)]


def race(baseline: Callable[[], object], subject: Callable[[Battle], object], battle: Battle) -> float:
    """How many times as fast the subject gives the same answer. It meets the battle afresh in each round."""
    rounds = []
    for _ in range(ROUNDS):
        state = state_of(battle)
        fresh = Battle(replace(state, board=replace(state.board)))
        rounds.append(
            (
                timeit(baseline, timer=process_time, number=1),
                timeit(partial(subject, fresh), timer=process_time, number=1),
            )
        )
    if baseline() != subject(battle):
        sys.exit("The answer differs from the baseline's.")
    return min(slow for slow, _ in rounds) / min(fast for _, fast in rounds)


def reach(ground: Ground, dice: random.Random) -> float:
    battle = crowd(30, ground, 50, 5, dice)
    units, floods = position_of(battle).team("player"), floods_of(battle, "player")
    friends = {unit.tile for unit in units}

    def stops(rows: Rows, start: Pos, move: int) -> dict[Pos, int]:
        found = heapq_flood(rows, start, move)
        for pos in friends.intersection(found) - {start}:
            del found[pos]
        return found

    return race(lambda: [stops(*flood) for flood in floods], lambda fresh: [fresh.reachable(u) for u in units], battle)


def danger(ground: Ground, dice: random.Random) -> float:
    battle = crowd(100, ground, 10, 500, dice)
    position, floods = position_of(battle), floods_of(battle, "enemy")
    grid, arms = position.board.grid, [position.kit(unit).ranges for unit in position.team("enemy")]
    spans = {span for ranges in arms for span in ranges}
    offsets = {span: [(x - 50, y - 50) for x, y in grid.ring((50, 50), *span)] for span in spans}
    tiles = set(grid.cells)

    def struck() -> set[Pos]:
        standing: dict[tuple[int, int], set[Pos]] = {span: set() for span in spans}
        for flood, ranges in zip(floods, arms, strict=True):
            found = heapq_flood(*flood)
            for span in ranges:
                standing[span].update(found)
        return tiles & {(x + dx, y + dy) for span in spans for x, y in standing[span] for dx, dy in offsets[span]}

    return race(struck, lambda fresh: fresh.danger("enemy"), battle)


def path(ground: Ground, dice: random.Random) -> float:
    battle = battle_on(100, ground, armies([(0, 0)], [(99, 99)], dice), dice)
    rows, lord = cost_rows(battle), battle.units[0]
    ratio = cpu_seconds(lambda: heapq_flood(rows, (0, 0), FAR)) / cpu_seconds(lambda: battle.path(lord, (99, 99)))
    found = battle.path(lord, (99, 99))
    if (found and sum(rows[y][x] for x, y in found[1:])) != heapq_flood(rows, (0, 0), FAR).get((99, 99)):
        sys.exit("A path is not the shortest.")
    return ratio


def main() -> int:
    met = []
    for work, measure, least in (
        ("reachable, move 4 to 7", reach, 2.5),
        ("danger, 500 units on 100 x 100", danger, 25),
        ("path across 100 x 100", path, 5),
    ):
        for name, ground in (("mostly plain", MOSTLY_PLAIN), ("evenly mixed", EVENLY_MIXED)):
            ratio = median(measure(ground, random.Random(seed)) for seed in range(MAPS))
            met.append(verdict(f"{work}, {name}", ratio, "times as fast", least=least))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
