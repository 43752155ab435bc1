"""Noticing that files have been saved.

Asking for a few files' times works on every drive, and sees editors that save by renaming.
"""

from collections.abc import Iterable
from pathlib import Path

_LOOK_EVERY = 0.2

_Stamp = tuple[int, int] | None


class FileWatch:
    """The files need not exist yet."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._reported: dict[Path, _Stamp] = {}
        self._wait = 0.0
        self.follow(paths)

    @property
    def paths(self) -> set[Path]:
        return set(self._reported)

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch these instead. A save is not lost if its file was watched already."""
        self._seen = self._reported = {path: self._reported.get(path, _stamp(path)) for path in paths}

    def saved(self, seconds: float) -> set[Path]:
        """Let time pass, and give the files that have been saved since the last answer."""
        self._wait -= seconds
        if self._wait > 0:
            return set()
        self._wait, before, self._seen = _LOOK_EVERY, self._seen, {path: _stamp(path) for path in self._seen}
        if self._seen != before:  # A file that changed since the last look may be only half written.
            return set()
        earlier, self._reported = self._reported, self._seen
        return {path for path, stamp in self._seen.items() if stamp != earlier[path]}


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
