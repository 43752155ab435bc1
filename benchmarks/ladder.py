"""Whether each tactics agent beats the one below it, on mirrored generated maps with the sides swapped.

Run it with `python -m benchmarks.ladder [AGENT...]`, naming the upper agents of the rungs wanted. The status is 1 if a
rate misses its target.
"""

import sys
import time
from collections import Counter
from collections.abc import Sequence

from benchmarks.measure import verdict
from srpg import catalog
from srpg.files.generated import generated_level
from srpg.playtest.game import play_game
from srpg.playtest.summary import wilson_interval
from srpg.tactics.level import Setup, set_up
from srpg.tactics.unit import SIDES

RUNGS = {"chaser": ("random", 95), "veteran": ("chaser", 85), "search": ("veteran", 65)}
SIZE = (16, 12)
# No agent is tuned or trained on these.
FRESH_SEEDS = range(800_000, 800_100)


def duel(upper: str, lower: str, least: float) -> bool:
    """Two games on each seed. One that is cut off is no win."""
    entrants = [catalog.entrant("tactics", name) for name in (upper, lower)]
    results, turns, start = Counter[str](), 0, time.process_time()
    for seed in FRESH_SEEDS:
        first = set_up(generated_level(seed, SIZE, mirror=True).level, Setup(seed))
        for side, order in zip(SIDES, (entrants, entrants[::-1]), strict=True):
            record, _ = play_game(first, *order)
            results["unfinished" if not record.outcome else "won" if record.outcome.winner == side else "lost"] += 1
            turns += record.turns
        print(dict(results), end="\r", file=sys.stderr)
    met = report(f"{upper} beats {lower}", results, least)
    print(f"    {(time.process_time() - start) / turns:.3f} s of CPU a turn, for both sides")
    return met


def report(claim: str, results: Counter[str], least: float) -> bool:
    """With no `least`, the rate is only shown."""
    rate = 100 * results["won"] / results.total()
    if least:
        verdict(claim, rate, "%", least=least)
    else:
        print(f"{claim}: {rate:.1f} %")
    low, high = wilson_interval(results["won"], results.total())
    counts = ", ".join(f"{count} {result}" for result, count in results.most_common())
    print(f"    {counts}; 95 % interval {100 * low:.1f} to {100 * high:.1f} %", flush=True)
    return rate >= least


def main(names: Sequence[str]) -> int:
    met = [duel(upper, *rung) for upper, rung in RUNGS.items() if upper in names or not names]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
