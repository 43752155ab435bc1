"""Reloading a level whenever its designer saves it, in one window however often Tiled starts the game."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from srpg.core.errors import FileError, SrpgError
from srpg.files.atomic import write_atomically
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.locks import claim
from srpg.files.watching import FileWatch
from srpg.gui.app import App


def _request_file(home: Path) -> Path:
    return home / "watch" / "level.txt"


def claim_or_hand_over(home: Path, level: Path) -> tuple[bool, BinaryIO | None]:
    """Whether another window is watching and has been asked to play this level; if not, the claim to keep."""
    try:
        held = claim(_request_file(home))
        write_atomically(_request_file(home), os.fsencode(level.absolute()))
    except (OSError, FileError):
        return False, None
    return held is None, held


class Watcher:
    """A broken save shows its error, and leaves the last good level running."""

    def __init__(self, app: App, level: Path, play: Callable[[LoadedLevel], None]) -> None:
        self._app, self._level, self._play = app, level, play
        self._request = _request_file(app.home)
        self._watch = FileWatch((level, self._request))
        self._reload()

    def update(self, seconds: float) -> None:
        if saved := self._watch.saved(seconds):
            if self._request in saved:
                with suppress(OSError, ValueError):
                    self._level = Path(os.fsdecode(self._request.read_bytes()))
            self._reload()

    def _reload(self) -> None:
        try:
            loaded = load_level(self._level)
            self._play(loaded)
        except SrpgError as error:
            faults = error.faults if isinstance(error, FileError) else ()
            self._watch.follow({*self._watch.paths, self._level, *(Path(fault.file) for fault in faults)})
            self._app.notices.standing = str(error)
        else:
            self._watch.follow({self._level, self._request, *loaded.sources})
            self._app.notices.standing = ""
            for warning in loaded.warnings[:2]:
                self._app.inform(str(warning))
