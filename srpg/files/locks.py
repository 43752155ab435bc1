"""A claim on a file that other copies of the game respect, and that the system drops if its holder dies."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def claim(path: Path) -> BinaryIO | None:
    """The claim lasts until what is returned is closed. None if somebody else holds it."""
    # A lock file is never deleted, or two claimants could each lock a different file of one name.
    lock_path = _folder_of_locks(path.parent) / path.name
    lock_path.parent.mkdir(parents=True, exist_ok=True)
    file = lock_path.open("ab")
    try:
        _lock(file)
    except OSError as error:
        # Any other error means a drive with no locks, where saving unguarded beats not saving.
        if error.errno in (errno.EAGAIN, errno.EACCES):
            file.close()
            return None
    return file


def claimed_in(folder: Path) -> list[Path]:
    """The files of this folder that somebody holds."""
    held = []
    for lock_path in sorted(_folder_of_locks(folder).glob("*")):
        if free := claim(folder / lock_path.name):
            free.close()
        else:
            held.append(folder / lock_path.name)
    return held


def _folder_of_locks(folder: Path) -> Path:
    return folder / ".locks"
