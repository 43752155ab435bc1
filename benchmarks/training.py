"""What the two shipped trained agents gained over their starting points, on seeds that training never uses.

Run it with `python -m benchmarks.training`. The status is 1 if a rate misses its target.
"""

import sys
from collections import Counter

from benchmarks.ladder import FRESH_SEEDS, duel, report
from srpg.catalog import Entrant, entrant
from srpg.spread import Workers
from srpg.tournament.round_robin import RoundRobin
from srpg.train.courses import COURSES
from srpg.train.run import Regime, Run, next_generation


def untrained_network() -> Entrant:
    """What the shipped network's run had after its first generation: the best of some random networks."""
    course = COURSES["arena"]
    run = Run(Regime("arena", 1, course.population, course.games))
    return Entrant(
        "arena", "its first generation", trained=next_generation(run, Workers(), lambda scores, _: scores).agent
    )


def matches(one: Entrant, other: Entrant, least: float = 0) -> bool:
    results = Counter[str]()
    for pair, result in RoundRobin([one, other], 2 * len(FRESH_SEEDS), FRESH_SEEDS[0]).play(Workers()):
        results["drawn" if result.winner is None else "lost" if pair[result.winner] else "won"] += 1
    return report(f"{one.name} beats {other.name}", results, least)


def main() -> int:
    network, random, untrained = entrant("arena", "network"), entrant("arena", "random"), untrained_network()
    met = [matches(network, random, 80), matches(network, untrained, 50)]
    matches(untrained, random)
    met.append(duel("evolved", "veteran", 50))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
