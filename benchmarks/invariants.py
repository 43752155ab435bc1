"""The rules' invariants over many random battles, and the forecast against many fights.

Run it with `python -m benchmarks.invariants [--battles N] [--fights N] [--jobs N]`.
The status is 1 if anything is amiss.
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial

from srpg.spread import Workers
from srpg.tactics.state import State
from tests.tactics.many_fights import DUELS, odds_and_frequencies, standard_errors
from tests.tactics.random_battles import crowded, generated, shipped
from tests.tactics.random_play import LAST_TURN, play_out

MOST_STANDARD_ERRORS = 4


def _play(source: Callable[[int], State], seed: int) -> tuple[bool, Counter[str]]:
    try:
        last, played = play_out(source(seed), seed)
    except Exception as error:
        error.add_note(f"In the {source.__name__} battle with seed {seed}.")
        raise
    return last.outcome is not None, played


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000, help="of each of the three sorts")
    parser.add_argument("--fights", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    counts = parser.parse_args()

    with Workers(counts.jobs) as workers:
        for source in (crowded, shipped, generated):
            ended, each = zip(*workers.spread(partial(_play, source), range(counts.battles)), strict=True)
            played = sum(each, Counter())
            print(
                f"{counts.battles} {source.__name__} battles, {sum(ended)} of them over by turn {LAST_TURN}: "
                f"{played.total()} commands of {len(played)} kinds, {played['attack']} attacks, no invariant broken",
                flush=True,
            )

    worst = 0.0
    for duel in DUELS:
        pairs = odds_and_frequencies(duel, counts.fights)
        worst = max(worst, *(standard_errors(chance, share, counts.fights) for chance, share in pairs))
        print(f"{duel:24}", *(f"{chance:7.2%} forecast, {share:7.2%} seen;" for chance, share in pairs))
    print(f"the widest gap in {counts.fights} fights each: {worst:.1f} standard errors")
    return int(worst > MOST_STANDARD_ERRORS)


if __name__ == "__main__":
    sys.exit(main())
