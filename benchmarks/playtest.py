"""How fast the agents play: a whole phase, the same ten times as large, and whole games.

Run it with `python -m benchmarks.playtest`. The status is 1 if a figure misses its target.
"""

import gc
import random
import resource
import sys
import time
from functools import partial
from statistics import median

import srpg
from benchmarks.measure import MOSTLY_PLAIN, armies, battle_on, cost_rows, cpu_seconds, heapq_flood, verdict
from srpg.files.levels import load_level
from srpg.playtest.series import Trial, play_series
from srpg.spread import Workers
from srpg.tactics.battle import Battle

FLOODS = 400
GAMES = 20


def clash(side: int, players: int, enemies: int, seed: int, gap: int = 0) -> Battle:
    """Armies face to face, so that most units have a foe in reach. A larger map has more fronts, just as crowded."""
    dice = random.Random(seed)

    def ranks(first: int, count: int) -> list[tuple[int, int]]:
        columns = [front + x for front in range(15, side - 4, 30) for x in range(first, first + 4)]
        return dice.sample([(x, y) for x in columns for y in range(side)], count)

    return battle_on(side, MOSTLY_PLAIN, armies(ranks(-4 - gap, players), ranks(gap, enemies), dice), dice)


def play_phase(battle: Battle, name: str) -> Battle:
    agent, team = srpg.agent(name), battle.phase
    while battle.phase == team and not battle.outcome:
        battle = battle.play(agent.choose(battle.view(team)))
    return battle


def phase_seconds(battle: Battle) -> float:
    return cpu_seconds(lambda: play_phase(battle, "veteran"))


def in_floods(battle: Battle) -> float:
    rows, dice = cost_rows(battle), random.Random(0)
    starts = [(dice.randrange(5, 25), dice.randrange(5, 25)) for _ in range(FLOODS)]
    return FLOODS * phase_seconds(battle) / cpu_seconds(lambda: [heapq_flood(rows, start, 5) for start in starts])


def first_contact(seed: int) -> Battle:
    """Armies that start 10 tiles apart or more, as they stand when the player first has a blow to strike."""
    battle = clash(30, 20, 12, seed, gap=5)
    while not battle.danger("player") & {unit.pos for unit in battle.units if unit.team == "enemy"}:
        battle = play_phase(play_phase(battle, "chaser"), "enemy")
    return battle


def growth(seed: int) -> float:
    small = sum(phase_seconds(clash(30, 20, 12, 1000 * seed + n)) for n in range(100, 105)) / 5
    return phase_seconds(clash(95, 200, 120, seed)) / small


def games_a_second(level: str) -> float:
    loaded = load_level(level)
    return GAMES / cpu_seconds(lambda: list(play_series(loaded, Trial(), range(GAMES), Workers())))


def slice_milliseconds(name: str, commands: int = 20) -> float:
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
    met = []
    for moment, make in (("at first contact", first_contact), ("face to face", partial(clash, 30, 20, 12))):
        floods = median(in_floods(make(seed)) for seed in range(31))
        met.append(verdict(f"A veteran phase, 20 against 12, {moment}", floods, "floods", most=FLOODS))
    met += [
        verdict("Ten times the tiles and units", median(map(growth, range(5))), "times as long", most=15),
        verdict("Peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", most=300),
    ]
    met += [
        verdict(f"Playtest of {n}", games_a_second(n), "games a second", least=10) for n in ("ford", "pass", "causeway")
    ]
    gc.disable()
    for name in ("enemy", "veteran"):
        met.append(verdict(f"Longest slice of {name}, 2,000 units", slice_milliseconds(name), "ms", most=8))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
