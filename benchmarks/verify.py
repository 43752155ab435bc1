"""Record 1,000 seeded games in some processes, and verify them in others that hash strings differently.

Run it with `python -m benchmarks.verify`. The status is 1 if any replay fails.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.recorded import begin, play
from srpg.core.errors import FileError
from srpg.files.levels.loader import shipped_levels
from srpg.files.replays import read_replay, write_replay

GAMES = 1_000
GAMES_IN_A_PROCESS = 100
MOST_ACTIONS = 600
PAIRINGS = (("chaser", "chaser"), ("random", "chaser"), ("chaser", "random"), ("random", "random"))


def record(folder: Path, seeds: range) -> None:
    levels = sorted(shipped_levels())
    for seed in seeds:
        pairing, level = divmod(seed, len(levels))
        battle = play(begin(levels[level], seed), *PAIRINGS[pairing % len(PAIRINGS)], seed, MOST_ACTIONS)
        write_replay(folder / f"{seed}.replay", battle)


def check(folder: Path, seeds: range) -> None:
    for seed in seeds:
        try:
            read_replay(folder / f"{seed}.replay")
        except FileError as error:
            print(error)


def failures_across_processes(folder: Path, seeds: range) -> list[str]:
    failures = []
    for hash_seed, job in enumerate((record, check), 2 * seeds.start + 1):
        program = f"from benchmarks.verify import *; {job.__name__}(Path({str(folder)!r}), {seeds})"
        environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
        command = [sys.executable, "-c", program]
        output = subprocess.check_output(command, cwd=Path(__file__).parents[1], env=environment, text=True)
        failures += output.splitlines()
    return failures


def main() -> int:
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, GAMES, GAMES_IN_A_PROCESS):
            failures += failures_across_processes(Path(folder), range(first, first + GAMES_IN_A_PROCESS))
        largest = max(path.stat().st_size for path in Path(folder).iterdir())
    print(*failures, f"{GAMES - len(failures):,} of {GAMES:,} games verify", sep="\n")
    print(f"on {len(shipped_levels())} levels; the largest replay is {largest / 1000:.0f} kB")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
