"""How fast the agents play: a whole phase, the same ten times as large, and whole games.

Run it with `python -m benchmarks.playtest`. The status is 1 if a figure misses its target.
"""

import gc
import random
import resource
import sys
import time
from statistics import median

import srpg
from benchmarks.measure import MOSTLY_PLAIN, armies, battle_on, cost_rows, cpu_seconds, heapq_flood, verdict
from srpg.files.levels import load_level
from srpg.playtest.series import Trial, play_series
from srpg.tactics.battle import Battle

FLOODS = 400
GAMES = 40


def clash(side: int, players: int, enemies: int, seed: int) -> Battle:
    """Two armies face to face across the map, so that many units have a foe in reach."""
    dice, middle = random.Random(seed), side // 2
    depth = round(2 * players / side) + 3

    def ranks(first: int, count: int) -> list[tuple[int, int]]:
        return dice.sample([(x, y) for x in range(first, first + depth) for y in range(side)], count)

    return battle_on(side, MOSTLY_PLAIN, armies(ranks(middle - depth, players), ranks(middle, enemies), dice), dice)


def phase_seconds(battle: Battle) -> float:
    def play(battle: Battle = battle) -> None:
        agent = srpg.agent("veteran")
        while battle.phase == "player" and not battle.outcome:
            battle = battle.play(agent.choose(battle.view("player")))

    return cpu_seconds(play)


def phase_in_floods(seed: int) -> float:
    battle = clash(30, 20, 12, seed)
    rows, dice = cost_rows(battle), random.Random(seed)
    starts = [(dice.randrange(5, 25), dice.randrange(5, 25)) for _ in range(FLOODS)]
    return FLOODS * phase_seconds(battle) / cpu_seconds(lambda: [heapq_flood(rows, start, 5) for start in starts])


def growth(seed: int) -> float:
    small = sum(phase_seconds(clash(30, 20, 12, 1000 * seed + n)) for n in range(100, 105)) / 5
    return phase_seconds(clash(95, 200, 120, seed)) / small


def games_a_second(level: str) -> float:
    loaded = load_level(level)
    return GAMES / cpu_seconds(lambda: list(play_series(loaded, Trial(), range(GAMES))))


def slice_milliseconds(name: str, commands: int = 60) -> float:
    """The longest slice of thinking over the first commands of a phase with 2,000 units, the collector's aside."""
    battle, agent, longest = clash(256, 1000, 1000, 0), srpg.agent(name), 0.0
    battle.reachable(battle.units[0])
    for _ in range(commands):
        start = time.process_time()
        for command in agent.think(battle.view("player")):  # noqa: B007
            longest, start = max(longest, time.process_time() - start), time.process_time()
        battle = battle.play(command or "end")
    return 1000 * longest


def main() -> int:
    met = [
        verdict(
            "A veteran phase, 20 against 12 on 30 x 30", median(map(phase_in_floods, range(31))), "floods", most=400
        ),
        verdict("Ten times the tiles and units", median(map(growth, range(5))), "times as long", most=15),
        verdict("Peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", most=300),
    ]
    met += [
        verdict(f"Playtest of {n}", games_a_second(n), "games a second", least=9) for n in ("ford", "pass", "causeway")
    ]
    gc.disable()
    for name in ("enemy", "veteran"):
        met.append(verdict(f"Longest slice of {name}, 2,000 units", slice_milliseconds(name), "ms", most=8))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
