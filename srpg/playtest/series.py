"""Many games of one level, in this process or in several, with the same results either way."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from srpg.files.carried_assets import collect_assets
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.playtest.game import GameRecord, play_game
from srpg.tactics.level import Setup, set_up

_GAMES_A_BATCH = 64


class Trial(Struct, frozen=True):
    """All that the games of a series share. Each puts its own seed in `setup`."""

    setup: Setup = Setup()
    player: str = "veteran"
    enemy: str = "enemy"
    record: Path | None = None  # the folder for replays


def play_series(loaded: LoadedLevel, trial: Trial, seeds: Sequence[int], jobs: int = 1) -> Iterator[GameRecord]:
    """The records, in the order of the seeds."""
    if jobs == 1 or len(seeds) == 1:
        yield from (_play(loaded, trial, seed) for seed in seeds)
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), context, _leave_interrupts_to_the_parent)
    try:
        for start in range(0, len(seeds), jobs * _GAMES_A_BATCH):
            batch = seeds[start : start + jobs * _GAMES_A_BATCH]
            yield from pool.map(_play_in_worker, [(loaded.path, trial, seed) for seed in batch])
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


_load_once = cache(load_level)


def _play_in_worker(task: tuple[Path, Trial, int]) -> GameRecord:
    path, trial, seed = task
    return _play(_load_once(path), trial, seed)


def _play(loaded: LoadedLevel, trial: Trial, seed: int) -> GameRecord:
    first = set_up(loaded.level, replace(trial.setup, seed=seed))
    record, history = play_game(first, trial.player, trial.enemy)
    if trial.record:
        recording = Recording(history, loaded.art, collect_assets(loaded.asset_folders, first), first.terms.title)
        write_replay(trial.record / f"{loaded.path.stem}-{seed}.replay", recording)
    return record
