"""Many games of one level, in this process or in several, with the same results either way."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from srpg.files.carried_assets import collect_assets
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.playtest.game import GameRecord, play_game
from srpg.tactics.level import Setup, set_up
from srpg.tactics.state import State

T = TypeVar("T")

_GAMES_A_BATCH = 64


class Trial(Struct, frozen=True):
    """All that the games of a series share. Each puts its own seed in `setup`."""

    setup: Setup = Setup()
    player: str = "veteran"
    enemy: str = "enemy"
    record: Path | None = None  # the folder for replays


def play_series(loaded: LoadedLevel, trial: Trial, seeds: Sequence[int], jobs: int = 1) -> Iterator[GameRecord]:
    """The records, in the order of the seeds."""
    is_alone = jobs == 1 or len(seeds) == 1
    play = partial(_play, loaded, trial) if is_alone else partial(_play_in_worker, loaded.path, trial)
    return shared_out(play, seeds, jobs)


def shared_out(play: Callable[[int], T], seeds: Sequence[int], jobs: int) -> Iterator[T]:
    """The result for each seed, in order. `play` is sent to other processes if there are several jobs."""
    if jobs == 1 or len(seeds) == 1:
        yield from map(play, seeds)
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), context, _leave_interrupts_to_the_parent)
    try:
        for start in range(0, len(seeds), jobs * _GAMES_A_BATCH):
            batch = seeds[start : start + jobs * _GAMES_A_BATCH]
            yield from pool.map(play, batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


_load_once = cache(load_level)


def _play_in_worker(path: Path, trial: Trial, seed: int) -> GameRecord:
    return _play(_load_once(path), trial, seed)


def _play(loaded: LoadedLevel, trial: Trial, seed: int) -> GameRecord:
    return play_recorded(loaded, trial, set_up(loaded.level, replace(trial.setup, seed=seed)))[0]


def play_recorded(loaded: LoadedLevel, trial: Trial, first: State) -> tuple[GameRecord, State]:
    """One game and its last state. Its replay is written if the trial asks for that."""
    record, history = play_game(first, trial.player, trial.enemy)
    if trial.record:
        recording = Recording(history, loaded.art, collect_assets(loaded.asset_folders, first), first.terms.title)
        write_replay(trial.record / f"{loaded.path.stem}-{first.seed}.replay", recording)
    return record, history.state
