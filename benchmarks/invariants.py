"""The rules' invariants over many random battles, and the forecast against many fights.

Run it with `python -m benchmarks.invariants [BATTLES] [FIGHTS]`. The status is 1 if anything is amiss.
"""

import argparse
import sys
from collections import Counter

from tests.tactics.many_fights import DUELS, odds_and_frequencies, standard_errors
from tests.tactics.random_play import play_out

MOST_STANDARD_ERRORS = 4


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", type=int, nargs="?", default=300)
    parser.add_argument("fights", type=int, nargs="?", default=20_000)
    counts = parser.parse_args()

    played: Counter[str] = Counter()
    for seed in range(counts.battles):
        try:
            played += play_out(seed)
        except Exception as error:
            error.add_note(f"In the battle with seed {seed}.")
            raise
    print(f"{counts.battles} battles, {played.total()} commands of {len(played)} kinds, no invariant broken")

    worst = 0.0
    for duel in DUELS:
        pairs = odds_and_frequencies(duel, counts.fights)
        worst = max(worst, *(standard_errors(chance, share, counts.fights) for chance, share in pairs))
        print(f"{duel:24}", *(f"{chance:7.2%} forecast, {share:7.2%} seen;" for chance, share in pairs))
    print(f"the widest gap in {counts.fights} fights each: {worst:.1f} standard errors")
    return int(worst > MOST_STANDARD_ERRORS)


if __name__ == "__main__":
    sys.exit(main())
