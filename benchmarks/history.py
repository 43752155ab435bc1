"""What seeking, autosaving and verifying cost, and how much memory a long history takes.

Run it with `python -m benchmarks.history`. The status is 1 if a figure is past its target.
"""

import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks.recorded import begin, long_battle, play
from srpg.files.recording import Recording
from srpg.files.replays import read_replay, write_replay
from srpg.files.saves import Save, SaveFolder

FRAME_MS = 5
MOST_MEGABYTES = 100
PLAYTEST_GAMES = 10


def cpu_milliseconds(job: Callable[[], object]) -> float:
    """Of every thread."""
    start = time.process_time()
    job()
    return (time.process_time() - start) * 1000


def slowest_seek(battle: Recording) -> float:
    seeks = (partial(battle.history.steps_of, index) for index in range(len(battle.history.actions)))
    return max(min(cpu_milliseconds(seek) for _ in range(3)) for seek in seeks)


def autosaves(battle: Recording, home: Path) -> tuple[float, float]:
    """The medians over the last 100 actions: the wait of the caller, and the CPU time with the writer's."""
    actions = battle.history.actions
    growing = replace(battle, history=battle.history.fork(len(actions) - 100))
    autosaver, waits = SaveFolder(home).autosaver(), []

    def save() -> None:
        start = time.perf_counter()
        autosaver.write(Save(battle=growing))
        waits.append((time.perf_counter() - start) * 1000)
        autosaver.flush()

    costs = []
    for action in actions[-100:]:
        growing.history.append(action)
        costs.append(cpu_milliseconds(save))
    autosaver.close()
    return statistics.median(waits), statistics.median(costs)


def verifying_over_playing(path: Path) -> float:
    """Verifying includes reading the file and checking that it is sound."""
    playing = verifying = 0.0
    for seed in range(PLAYTEST_GAMES):
        battle = begin("ford", seed)
        playing += cpu_milliseconds(partial(play, battle, "veteran", "enemy", seed, 2_000))
        write_replay(path, battle)
        verifying += cpu_milliseconds(partial(read_replay, path))
    return verifying / playing


def megabytes_of(actions: int) -> float:
    tracemalloc.start()
    battle = long_battle(actions)
    with_it, _ = tracemalloc.get_traced_memory()
    del battle
    without_it, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (with_it - without_it) / 10**6


def main() -> int:
    battle = long_battle(1_000)
    with tempfile.TemporaryDirectory() as folder:
        wait, cost = autosaves(battle, Path(folder))
        figures = [
            ("slowest seek in 1,000 actions, ms", slowest_seek(battle), FRAME_MS),
            ("autosave at 1,000 actions, the caller's wait, ms", wait, FRAME_MS),
            ("autosave at 1,000 actions, CPU of both threads, ms", cost, FRAME_MS),
            ("verifying / playing", verifying_over_playing(Path(folder, "game.replay")), 1),
            ("history of 10,000 actions, MB", megabytes_of(10_000), MOST_MEGABYTES),
        ]
    for name, figure, target in figures:
        print(f"{name:52}{figure:6.2f}  (target: under {target})")
    return int(any(figure >= target for _, figure, target in figures))


if __name__ == "__main__":
    sys.exit(main())
