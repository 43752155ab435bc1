"""Writing a new campaign's folder."""

import os
from importlib.resources import files
from pathlib import Path

from srpg.core.errors import Fault, FileError
from srpg.files.fields import Report
from srpg.files.setting import Setting
from srpg.files.shipped import data_folder
from srpg.kit.maps import map_files
from srpg.kit.project import PROJECT_FILE, project_files
from srpg.kit.templates import template_files
from srpg.kit.tilesets import tileset_files


def create_campaign(folder: Path) -> Path:
    """Returns the path of the Tiled project. Raises FileError, having written nothing, if any file is in the way."""
    setting = Setting(data_folder() / "levels", Report())
    tilesets = tileset_files(setting.tables)
    contents = _starter_files(folder) | project_files(setting) | tilesets | template_files(setting.tables)
    contents |= map_files(setting.tables, tilesets)
    if obstacle := next(filter(None, (_obstacle(folder, name) for name in contents)), None):
        remedy = "Choose a new folder: nothing is ever overwritten."
        raise FileError(Fault(str(obstacle), "", "this already exists", remedy))
    try:
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        cause = f"it cannot be written ({error.strerror})"
        raise FileError(Fault(str(error.filename or folder), "", cause, "Choose another folder.")) from None
    return folder / PROJECT_FILE


def _starter_files(folder: Path) -> dict[str, bytes]:
    """The files that are copied as they are, but for the campaign's title."""
    contents = {file.name: file.read_bytes() for file in files(__package__).joinpath("starter").iterdir()}
    words = "".join(char if char.isalnum() or char == "'" else " " for char in folder.resolve().name).split()
    title = " ".join(word[0].upper() + word[1:] for word in words) or "My Campaign"
    contents["campaign.toml"] = contents["campaign.toml"].replace(b"My Campaign", title.encode())
    return contents


def _obstacle(folder: Path, name: str) -> Path | None:
    path = folder / name
    blocked = (parent for parent in path.parents if os.path.lexists(parent) and not os.path.isdir(parent))  # noqa: PTH112
    return path if os.path.lexists(path) else next(blocked, None)
