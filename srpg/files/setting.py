"""What a campaign's folder, or a lone level's, gives to the levels in it: tables, pictures and leave to read files."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from srpg.core.errors import Fault
from srpg.core.names import canonical
from srpg.files.fields import Report
from srpg.files.home import home_folder
from srpg.files.reading import is_inside
from srpg.files.shipped import data_folder
from srpg.files.tables import read_tables


class Setting:
    def __init__(self, folder: Path, report: Report, *, confined: bool = False) -> None:
        """What is installed is always confined."""
        self.folder, self.report = folder, report
        self.within: Sequence[Path] | None = None
        if root := installed_root(folder) or (folder if confined else None):
            self.within = [root, *(data_folder() / name for name in ("levels", "sprites", "sounds"))]
            self._check_asset_links(self.within)
        self.tables = read_tables(folder, report, self.within)

    @cached_property
    def portraits(self) -> set[str]:
        return self._pictures("portraits")

    @cached_property
    def scenes(self) -> set[str]:
        return self._pictures("scenes")

    def _pictures(self, kind: str) -> set[str]:
        folders = (root / "sprites" / kind for root in (self.folder, data_folder()))
        return {canonical(path.stem) for folder in folders for path in entries(folder) if path.suffix == ".png"}

    def _check_asset_links(self, allowed: Sequence[Path]) -> None:
        """Sprites and sounds are read later, by name, so a link among them must be caught now."""
        waiting, seen = [self.folder / "sprites", self.folder / "sounds"], set()
        while waiting:
            path = waiting.pop()
            if path.is_symlink() and not is_inside(path, *allowed):
                cause = f"this link leads to {os.path.realpath(path)}, outside the campaign's folder"
                self.report.add(Fault(str(path), "", cause, "Copy the file in, in place of the link."))
            elif (children := entries(path)) and (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                waiting += children


def installed_folder() -> Path:
    return home_folder() / "campaigns"


def installed_root(folder: Path) -> Path | None:
    """The installed campaign that holds this folder, whether it is reached by a link or not."""
    shelf = installed_folder()
    if not os.path.lexists(shelf):
        return None
    for resolve in (os.path.abspath, os.path.realpath):
        path = Path(resolve(folder))
        for base in (os.path.abspath(shelf), os.path.realpath(shelf)):  # noqa: PTH100
            if path.is_relative_to(base):
                return Path(base, *path.relative_to(base).parts[:1])
    return None


def entries(folder: Path) -> list[Path]:
    """What a folder holds, in order; nothing if it cannot be listed."""
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
