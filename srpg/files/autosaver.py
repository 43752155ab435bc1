"""Saving after every action without making the player wait."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from srpg.core.errors import FileError
from srpg.files.atomic import explained, write_atomically
from srpg.files.locks import claim, claimed_in
from srpg.files.recording import RecordingEncoder
from srpg.files.save_format import Save, encode_save
from srpg.files.slots import autosave_name, copy_before


class Autosaver:
    """The autosave of one play-through, in a file that no other play-through or running copy writes.

    Waiting for the disk takes longer than a frame, so a thread does it. Python waits for that thread before it exits.
    """

    def __init__(self, folder: Path, resuming: Path | None = None) -> None:
        self.path = resuming or folder / autosave_name(1)
        self.notice = ""
        """What to tell the player if another copy of the game is running; else empty."""
        self._is_resuming = resuming is not None
        self._claim: BinaryIO | None = None
        self._encoder = RecordingEncoder()
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._job: Future[None] | None = None
        self._failure: FileError | None = None
        with suppress(OSError):  # The first `write` tries again, and reports it.
            if claimed_in(folder):
                self.notice = "Another copy of the game is running. This one keeps an autosave of its own."
            self._choose_file()

    def write(self, save: Save) -> None:
        """Returns before the save is on the disk. Raises FileError if it, or the one before, could not be written."""
        if not self._claim:
            with explained(self.path, "written"):
                self._choose_file()
        text = encode_save(self.path, save, self._encoder)
        failure = self._failure
        if self._job:
            self._job.cancel()  # If it has not begun, this save makes it needless.
        self._job = self._writer.submit(self._store, text)
        if failure:
            raise failure

    def flush(self) -> None:
        """Wait until the last save is on the disk. Raises FileError if it could not be written."""
        if self._job:
            self._job.result()
        if self._failure:
            raise self._failure

    def close(self) -> None:
        """`flush`, and let go of the file. Writing again would begin a new one."""
        try:
            self.flush()
        finally:
            self._job = self._failure = None
            if self._claim:
                self._claim.close()
                self._claim, self._is_resuming = None, False

    def _store(self, text: bytes) -> None:
        try:
            write_atomically(self.path, text, keep_as=copy_before(self.path))
            self._failure = None
        except FileError as error:
            self._failure = error

    def _choose_file(self) -> None:
        self._claim = claim(self.path) if self._is_resuming else None
        numbers = count(1)
        while not self._claim:
            path = self.path.with_name(autosave_name(next(numbers)))
            if held := claim(path):
                if path.exists() or copy_before(path).exists():
                    held.close()
                else:
                    self.path, self._claim = path, held
