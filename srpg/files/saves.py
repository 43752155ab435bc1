"""The folder of saves."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from srpg.core.errors import Fault, FileError
from srpg.files.atomic import explained, sweep, write_atomically
from srpg.files.autosaver import Autosaver
from srpg.files.envelope import LaterRelease
from srpg.files.locks import claimed_in
from srpg.files.recording import RecordingEncoder
from srpg.files.save_format import Save, SaveHeader, encode_save, read_header, read_save
from srpg.files.slots import copy_before, file_stem, is_autosave, require_member

__all__ = ["Autosaver", "Save", "SaveFolder", "SaveHeader", "is_autosave", "load_save"]

QUICK_AUTOSAVES = 10
"""How many autosaves of battles outside a campaign are kept. No other save is ever deleted unasked."""


def load_save(path: Path) -> Save:
    """If the file is damaged, the copy before it, with a `notice` that says so."""
    try:
        return read_save(path)
    except LaterRelease:
        raise
    except FileError as error:
        try:
            save = read_save(copy_before(path))
        except FileError:
            raise error from None
        return replace(save, notice=f"{path.name} is damaged, so the save before it was opened. {save.notice}".strip())


class SaveFolder:
    """A running game keeps one of these. It treats any other as another copy of the game."""

    def __init__(self, home: Path) -> None:
        self.path = home / "saves"
        self._autosaver: Autosaver | None = None

    def list(self) -> tuple[list[SaveHeader], list[Fault]]:
        """The saves, newest first, and what is wrong with other files. A damaged save's copy before stands for it."""
        self._await_autosave()
        headers: list[SaveHeader] = []
        faults: list[Fault] = []
        for path in sorted(self.path.glob("*.save")):
            try:
                headers.append(read_header(path))
            except FileError as error:
                faults += error.faults
                if not isinstance(error, LaterRelease):
                    with suppress(FileError):
                        headers.append(replace(read_header(copy_before(path)), path=path))
        return sorted(headers, key=lambda header: header.date, reverse=True), faults

    def latest(self) -> SaveHeader | None:
        """What Continue opens."""
        return next(iter(self.list()[0]), None)

    def load(self, path: Path) -> Save:
        self._await_autosave()
        return load_save(path)

    def write(self, save: Save, slot: str) -> Path:
        """Save under a name of the player's choosing, in place of any save of that name."""
        path = self.path / f"{file_stem(slot)}.save"
        with explained(path, "written"):
            is_taken = path.exists()
        try:
            if is_taken:
                read_header(path)
        except FileError as error:
            raise FileError(replace(error.faults[0], remedy="It was left alone: save under another name.")) from None
        text = encode_save(path, replace(save, name=slot), RecordingEncoder())
        write_atomically(path, text, keep_as=copy_before(path))
        return path

    def delete(self, path: Path) -> None:
        require_member(path, self.path, ".save")
        if self._autosaver and self._autosaver.path.name == path.name:
            with suppress(FileError):
                self._autosaver.close()
        with explained(path, "deleted"):
            if self.path / path.name in claimed_in(self.path):
                raise FileError(Fault(str(path), "", "another copy of the game is saving here", "Close it first."))
            copy_before(path).unlink(missing_ok=True)
            path.unlink(missing_ok=True)

    def autosaver(self, resuming: Path | None = None) -> Autosaver:
        """For a new play-through, or for the one loaded from `resuming`. It ends the one before.

        Only a sound autosave is written again. A named save stays as the player left it.
        """
        if self._autosaver:
            with suppress(FileError):
                self._autosaver.close()
            self._autosaver = None
        own_file = self.path / resuming.name if resuming and self._is_resumable(resuming) else None
        self._tidy(sparing=own_file)
        self._autosaver = Autosaver(self.path, own_file)
        return self._autosaver

    def _is_resumable(self, path: Path) -> bool:
        try:
            require_member(path, self.path, ".save")
            return is_autosave(path) and not read_save(path).notice
        except FileError:
            return False

    def _tidy(self, sparing: Path | None) -> None:
        sweep(self.path)
        headers, faults = self.list()
        spared = {str(sparing), *(fault.file for fault in faults)}
        quick = [header.path for header in headers if is_autosave(header.path) and not header.in_campaign]
        for path in [path for path in quick if str(path) not in spared][QUICK_AUTOSAVES - 1 :]:
            with suppress(FileError):
                self.delete(path)

    def _await_autosave(self) -> None:
        if self._autosaver:
            with suppress(FileError):  # Its next `write` reports it.
                self._autosaver.flush()
