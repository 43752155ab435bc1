"""The names of the files that hold saves and replays. What the user typed is kept inside the file."""

import re
import unicodedata
from hashlib import blake2b
from pathlib import Path

from srpg.core.errors import Fault, FileError

_AUTOSAVE = re.compile(r"autosave\.[0-9]+\.save")


def file_stem(text: str) -> str:
    """Safe on every system, and different for different texts even where letter case is ignored.

    The digest also keeps it from being a name that Windows reserves, such as `con`.
    """
    text = unicodedata.normalize("NFC", text)
    digest = blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()
    return "-".join((*re.findall(r"\w+", text[:40].lower()), digest))


def autosave_name(number: int) -> str:
    """No slot's file has this name, since a stem has no dot."""
    return f"autosave.{number}.save"


def is_autosave(path: Path) -> bool:
    return bool(_AUTOSAVE.fullmatch(path.name))


def copy_before(path: Path) -> Path:
    return path.with_name(f"{path.name}.before")


def require_member(path: Path, folder: Path, suffix: str) -> None:
    if path.suffix != suffix or path.parent.resolve() != folder.resolve():
        raise FileError(Fault(str(path), "", f"this is not a {suffix} file in {folder}", "Choose one from the list."))
