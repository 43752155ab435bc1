"""The settings file."""

from itertools import count
from pathlib import Path

import msgspec

from srpg.controls.settings import Settings
from srpg.core.errors import Fault, FileError
from srpg.files.atomic import explained, write_atomically
from srpg.files.reading import read_text

FILE_NAME = "settings.json"


def load_settings(home: Path) -> tuple[Settings, Fault | None]:
    """A file that cannot be read is set aside under another name, and the defaults are used."""
    path = home / FILE_NAME
    if not path.exists():
        return Settings(), None
    try:
        return msgspec.json.decode(read_text(path), type=Settings, strict=False), None
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = str(error)
    except FileError as error:
        cause = error.faults[0].cause
    aside = next(aside for number in count(1) if not (aside := home / f"settings.damaged-{number}.json").exists())
    try:
        with explained(path, "set aside"):
            path.rename(aside)
    except FileError as error:
        return Settings(), error.faults[0]
    return Settings(), Fault(str(path), "", cause, f"It was kept as {aside.name}, and the defaults are in use.")


def save_settings(home: Path, settings: Settings) -> None:
    write_atomically(home / FILE_NAME, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
