"""Replays: one small file each, and the folder that keeps them."""

import gzip
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from srpg.core.errors import Fault, FileError
from srpg.core.game import Outcome
from srpg.core.map_art import MapArt
from srpg.files.atomic import explained, sweep, write_atomically
from srpg.files.envelope import LONGEST_NAME, Count, Name, Unsound, blamed_on, check_date, check_size, seal, unseal
from srpg.files.reading import read_bytes
from srpg.files.recording import Recording, RecordingEncoder, StoredRecording
from srpg.files.slots import file_stem, require_member
from srpg.files.stored_games import GAMES
from srpg.match.verification import Difference, first_difference

B = TypeVar("B")


class ReplayHeader(Struct, frozen=True):
    """What a list of replays shows. `result` is None for a battle that was left unfinished."""

    path: Path
    title: str
    date: datetime
    result: Outcome | None
    turns: int


class _Caption(Struct):
    title: Name
    date: datetime

    def __post_init__(self) -> None:
        check_date(self.date)


class _Result(Struct):
    winner: Name
    reason: Name


class _File(Struct, Generic[B]):
    """A list reads only the battle's caption."""

    result: _Result | None
    turns: Count
    battle: B


def write_replay(path: Path, recording: Recording) -> None:
    write_atomically(path, encode_replay(path, recording))


def encode_replay(path: Path, recording: Recording) -> bytes:
    """`path` is only named in the FileError for a replay that is past the limits."""
    result, turns = _ending(recording)
    text = seal("replay", {"result": result, "turns": turns, "battle": RecordingEncoder().encode(recording)})
    stored = gzip.compress(text, compresslevel=6, mtime=0)
    check_size(path, text, stored)
    return stored


def read_replay(path: Path) -> Recording:
    """What was played under these rules is verified as it is read: a FileError names the first step that differs."""
    file = unseal(path, "replay", _File[StoredRecording])
    stored = file.battle
    with blamed_on(path, "replay"):
        stored.check_setting(path)
        recording = stored.with_history(stored.history(verified=True))
        # Other rules may have kept a state in another way.
        if not recording.notice and recording.history.state != stored.snapshot().state:
            raise Unsound("the present state", "it is not where the actions lead")
        if (file.result, file.turns) != _ending(recording):
            raise Unsound("the result", "it is not how the battle ends")
    return recording


def read_art(path: Path) -> MapArt:
    """The picture of its map, without the cost of reading the battle."""
    stored = unseal(path, "replay", _File[StoredRecording]).battle
    with blamed_on(path, "replay"):
        stored.check_setting(path)
    return stored.art


def verify(recording: Recording) -> Difference | None:
    """The first step at which the rules disagree with the record. `recording.notice` tells what was not checked."""
    return first_difference(recording.history)


def _ending(recording: Recording) -> tuple[_Result | None, int]:
    game, state = recording.history.game, recording.history.state
    outcome = game.outcome(state)
    return _Result(outcome.winner, outcome.reason[:LONGEST_NAME]) if outcome else None, GAMES[game.name].turn(state)


class ReplayFolder:
    def __init__(self, home: Path) -> None:
        self.path = home / "replays"

    def list(self) -> tuple[list[ReplayHeader], list[Fault]]:
        """The replays, newest first, and what is wrong with other files."""
        headers: list[ReplayHeader] = []
        faults: list[Fault] = []
        for path in sorted(self.path.glob("*.replay")):
            try:
                cover = unseal(path, "replay", _File[_Caption])
            except FileError as error:
                faults += error.faults
            else:
                result = Outcome(cover.result.winner, cover.result.reason) if cover.result else None
                headers.append(ReplayHeader(path, cover.battle.title, cover.battle.date, result, cover.turns))
        return sorted(headers, key=lambda header: header.date, reverse=True), faults

    def store(self, recording: Recording) -> Path:
        """Always in a new file."""
        sweep(self.path)
        path = self._new_path(recording)
        write_replay(path, recording)
        return path

    def rename(self, path: Path, title: str) -> None:
        """Change the title. The file keeps its name."""
        require_member(path, self.path, ".replay")
        write_replay(path, replace(read_replay(path), title=title))

    def delete(self, path: Path) -> None:
        require_member(path, self.path, ".replay")
        with explained(path, "deleted"):
            path.unlink(missing_ok=True)

    def export(self, path: Path, target: Path) -> None:
        write_atomically(target, read_bytes(path))

    def import_file(self, source: Path) -> Path:
        """Check a replay from elsewhere and keep a copy, unless the folder has it already."""
        recording, data = read_replay(source), read_bytes(source)
        path = self._new_path(recording, unless_it_holds=data)
        write_atomically(path, data)
        return path

    def _new_path(self, recording: Recording, unless_it_holds: bytes | None = None) -> Path:
        stem = f"{recording.date:%Y-%m-%d-%H%M%S}-{file_stem(recording.title)}"
        path, copies = self.path / f"{stem}.replay", 1
        with explained(path, "written"):
            while path.exists() and path.read_bytes() != unless_it_holds:
                copies += 1
                path = self.path / f"{stem}-{copies}.replay"
        return path
