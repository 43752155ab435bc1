"""What the speed benchmarks share: a clock, random battles, and the plain flood that ratios are taken against."""

import gc
import heapq
import random
import time
from collections.abc import Callable, Mapping, Sequence

from srpg.files.tables import shipped_tables
from srpg.grid.shape import Pos
from srpg.tactics import rules
from srpg.tactics.battle import Battle
from srpg.tactics.board import Board
from srpg.tactics.level import Level, Setup, set_up
from srpg.tactics.muster import UnitSpec
from srpg.tactics.state import Terms
from srpg.tactics.unit import TEAMS

# On foot these cost 1, 2 and 3 to enter, and a wall cannot be entered.
MOSTLY_PLAIN = {"plain": 76, "forest": 12, "swamp": 4, "wall": 8}
EVENLY_MIXED = {"plain": 31, "forest": 31, "swamp": 31, "wall": 7}
JOBS = (
    "lord", "mercenary", "soldier", "fighter", "knight", "cavalier", "archer", "mage", "cleric", "thief", "brigand",
    "pegasus rider",
)  # fmt: skip


def cpu_seconds(job: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def battle_on(side: int, ground: Mapping[str, int], units: Sequence[UnitSpec], dice: random.Random) -> Battle:
    """A new square map, of which nothing has been worked out yet. Units start on plains, with plains beside them."""
    tables = shipped_tables()
    cells = dice.choices(range(len(ground)), list(ground.values()), k=side * side)
    for x, y in (unit.pos for unit in units if unit.pos):
        cells[y * side + x] = cells[y * side + (x or 2) - 1] = 0
    board = Board(side, side, tuple(tables.terrain[name] for name in ground), tuple(cells))
    level = Level(Terms("Benchmark"), board, tables, tuple(units))
    return Battle(rules.start(set_up(level, Setup(dice.randrange(1 << 30))))[-1][1])


def armies(players: Sequence[Pos], enemies: Sequence[Pos], dice: random.Random) -> list[UnitSpec]:
    """Every job in turn, at random levels. The player has one lord."""
    return [
        UnitSpec(id=f"{team} {n}", name=job, job=job, pos=pos, team=team, level=dice.randint(3, 8))
        for team, tiles in zip(TEAMS, (players, enemies), strict=False)
        for n, pos in enumerate(tiles)
        for job in [JOBS[1 + n % (len(JOBS) - 1)] if n else JOBS[0]]
    ]


def cost_rows(battle: Battle, movement: str = "foot") -> list[list[int]]:
    rows, columns = range(battle.height), range(battle.width)
    return [[getattr(battle.terrain_at((x, y)).cost, movement) for x in columns] for y in rows]


def heapq_flood(rows: list[list[int]], start: Pos, budget: int) -> dict[Pos, int]:
    """Dijkstra's search as a textbook has it."""
    width, height = len(rows[0]), len(rows)
    best, heap = {start: 0}, [(0, start)]
    while heap:
        spent, (x, y) = heapq.heappop(heap)
        if spent > best[x, y]:
            continue
        for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= step[0] < width and 0 <= step[1] < height and (cost := rows[step[1]][step[0]]) < 99:
                total = spent + cost
                if total <= budget and total < best.get(step, total + 1):
                    best[step] = total
                    heapq.heappush(heap, (total, step))
    return best


def verdict(work: str, figure: float, unit: str, *, least: float = 0, most: float = float("inf")) -> bool:
    """Print a figure beside its target, and say whether it is met."""
    met = least <= figure <= most
    target = f"{least:g} at least" if least else f"{most:g} at most"
    print(f"{work:<58}{figure:8.1f} {unit} (target: {target}){'' if met else '  MISSED'}")
    return met
