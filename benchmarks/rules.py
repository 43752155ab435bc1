"""Reach, danger and paths through the public API, on fresh maps, beside a plain heapq Dijkstra.

Run it with `python -m benchmarks.rules`. The status is 1 if a ratio misses its target.
"""

import random
import sys
from collections.abc import Callable, Mapping
from statistics import median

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
from srpg.tactics.battle import Battle, position_of
from srpg.tactics.tables import MOVEMENTS
from srpg.tactics.unit import Unit

MAPS = 15
FAR = 1 << 30

Ground = Mapping[str, int]


def crowd(side: int, ground: Ground, players: int, enemies: int, dice: random.Random) -> Battle:
    tiles = dice.sample([(x, y) for y in range(side) for x in range(side)], players + enemies)
    return battle_on(side, ground, armies(tiles[:players], tiles[players:], dice), dice)


def flood_each(battle: Battle, units: list[Unit]) -> Callable[[], object]:
    rows = {movement: cost_rows(battle, movement) for movement in MOVEMENTS}
    jobs = position_of(battle).tables.jobs
    floods = [(rows[jobs[unit.job].movement], unit.tile, unit.stats.move) for unit in units]
    return lambda: [heapq_flood(*flood) for flood in floods]


def reach(ground: Ground, dice: random.Random) -> float:
    battle = crowd(30, ground, 50, 5, dice)
    units = [unit for unit in battle.units if unit.team == "player"]
    return cpu_seconds(flood_each(battle, units)) / cpu_seconds(lambda: [battle.reachable(unit) for unit in units])


def danger(ground: Ground, dice: random.Random) -> float:
    battle = crowd(100, ground, 10, 500, dice)
    units = [unit for unit in battle.units if unit.team == "enemy"]
    return cpu_seconds(flood_each(battle, units)) / cpu_seconds(lambda: battle.danger("enemy"))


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
