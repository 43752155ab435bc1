"""Reloading a level whenever its designer saves it, in one window however often Tiled starts the game."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from srpg.core.errors import FileError, SrpgError
from srpg.files.atomic import write_atomically
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.locks import claim
from srpg.gui.app import App

# Asking for a few files' times works on every drive, and sees editors that save by renaming.
_LOOK_EVERY = 0.2

_Stamps = dict[Path, tuple[int, int] | None]


def _request_file(home: Path) -> Path:
    return home / "watch" / "level.txt"


def claim_or_hand_over(home: Path, level: Path) -> tuple[bool, BinaryIO | None]:
    """Whether another window is watching and has been asked to play this level; if not, the claim to keep."""
    try:
        held = claim(_request_file(home))
        write_atomically(_request_file(home), str(level.absolute()).encode(errors="surrogateescape"))
    except (OSError, FileError):
        return False, None
    return held is None, held


class Watcher:
    """A broken save shows its error, and leaves the last good level running."""

    def __init__(self, app: App, level: Path, play: Callable[[LoadedLevel], None]) -> None:
        self._app, self._level, self._play = app, level, play
        self._request = _request_file(app.home)
        self._sources: set[Path] = {level, self._request}
        self._seen = self._loaded = self._stamps()
        self._wait = 0.0
        self.reload()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        self._wait, before, self._seen = _LOOK_EVERY, self._seen, self._stamps()
        # A file that changed since the last look may be only half written.
        if self._seen == before != self._loaded:
            if self._seen[self._request] != self._loaded[self._request]:
                with suppress(OSError):
                    self._level = Path(self._request.read_bytes().decode(errors="surrogateescape"))
            self.reload()

    def reload(self) -> None:
        stamps = self._stamps()
        try:
            loaded = load_level(self._level)
            self._play(loaded)
        except SrpgError as error:
            faults = error.faults if isinstance(error, FileError) else ()
            self._sources |= {self._level, *(Path(fault.file) for fault in faults)}
            self._app.notices.standing = str(error)
        else:
            self._sources = {self._level, self._request, *loaded.sources}
            self._app.notices.standing = ""
            for warning in loaded.warnings[:2]:
                self._app.inform(str(warning))
        self._seen = self._loaded = {path: stamps.get(path, now) for path, now in self._stamps().items()}

    def _stamps(self) -> _Stamps:
        return stamps_of(self._sources)


def stamps_of(paths: Iterable[Path]) -> _Stamps:
    """What changes when a file is saved."""
    stamps: _Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
