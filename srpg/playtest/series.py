"""Many games of one level. The level travels with the work, and replays are written where the work was asked for."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from srpg.catalog import Entrant
from srpg.files.carried_assets import collect_assets
from srpg.files.levels import LoadedLevel
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.playtest.game import BattleHistory, GameRecord, play_game
from srpg.spread import Workers
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Level, Setup, set_up


class Trial(Struct, frozen=True):
    """All that the games of a series share. Each puts its own seed in `setup`."""

    setup: Setup = Setup()
    player: Entrant = Entrant(TACTICS.name, "veteran")
    enemy: Entrant = Entrant(TACTICS.name, "enemy")
    record: Path | None = None  # the folder for replays


def play_series(loaded: LoadedLevel, trial: Trial, seeds: Sequence[int], workers: Workers) -> Iterator[GameRecord]:
    """The records, in the order of the seeds."""
    for record, history in workers.spread(partial(_play, loaded.level, trial), seeds):
        keep_replay(loaded, trial, history)
        yield record


def keep_replay(loaded: LoadedLevel, trial: Trial, history: BattleHistory | None) -> None:
    if trial.record and history:
        first = history.first
        recording = Recording(history, loaded.art, collect_assets(loaded.asset_folders, first), first.terms.title)
        write_replay(trial.record / f"{loaded.path.stem}-{first.seed}.replay", recording)


def _play(level: Level, trial: Trial, seed: int) -> tuple[GameRecord, BattleHistory | None]:
    record, history = play_game(set_up(level, replace(trial.setup, seed=seed)), trial.player, trial.enemy)
    return record, history if trial.record else None
