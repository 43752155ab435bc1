"""Writing a file so that, whenever the process or the machine stops, it holds either the old bytes or the new."""

import errno
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from srpg.core.errors import Fault, FileError

_SCRATCH = ".srpg-{}.tmp"
_ABANDONED_AFTER_SECONDS = 3600
# On Windows a file cannot be replaced while a virus scanner, or another copy of the game, is reading it.
_PAUSES = (0.01, 0.05, 0.2) if sys.platform == "win32" else ()


def write_atomically(path: Path, data: bytes, *, keep_as: Path | None = None) -> None:
    """With `keep_as`, what the file held until now stays under that name. A failure changes neither."""
    with explained(path, "written"):
        _make_way(path)
        with _scratch_beside(path) as new, _scratch_beside(path) as old:
            with new.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if keep_as and path.exists():
                # Renaming it instead would leave a moment with no file at `path`.
                _duplicate(path, old)
                _replace(old, keep_as)
            _replace(new, path)
        _sync_folder(path.parent)


@contextmanager
def streamed(path: Path) -> Iterator[Path]:
    """A scratch file for what is too large to hold in memory. It takes the place of `path` only if all goes well."""
    with explained(path, "written"):
        _make_way(path)
        with _scratch_beside(path) as new:
            new.touch()
            yield new
            _replace(new, path)


def sweep(folder: Path) -> None:
    """Remove the scratch files of writers that were killed long ago."""
    with suppress(OSError):
        for path in folder.glob(_SCRATCH.format("*")):
            status = path.stat()  # A new hard link has its file's old mtime.
            if time.time() - max(status.st_mtime, status.st_ctime) > _ABANDONED_AFTER_SECONDS:
                path.unlink()


@contextmanager
def explained(path: Path, deed: str) -> Iterator[None]:
    """Turn the system's refusal into a FileError that says the file cannot be `deed`."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            why, remedy = "the disk is full", "Free some space, and try again."
        elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            why, remedy = "it or its folder is read-only", "Allow writing there, or use another folder."
        else:
            why, remedy = (error.strerror or "the system refuses").lower(), "Check its path and its folder."
        raise FileError(Fault(str(path), "", f"the file cannot be {deed}: {why}", remedy)) from None
    except ValueError:
        raise FileError(Fault(str(path), "", "no file can have this name", "Correct the path.")) from None


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    scratch = path.parent / _SCRATCH.format(secrets.token_hex(8))
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


def _make_way(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise FileError(Fault(str(path), "", "this is a folder or a device, not a file", "Choose another name."))
    path.parent.mkdir(parents=True, exist_ok=True)


def _duplicate(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:  # FAT and some network drives have no hard links.
        shutil.copyfile(source, target)


def _replace(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make the renaming survive a power cut, where the system allows it: Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
