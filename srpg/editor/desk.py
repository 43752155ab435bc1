"""Where a draft comes from, and where it is saved."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from srpg.core.errors import Fault, LevelError
from srpg.editor.draft import Draft
from srpg.files.atomic import explained, write_atomically
from srpg.files.levels.loader import find_level
from srpg.files.levels.text_form import SUFFIX
from srpg.files.reading import is_inside, read_bytes
from srpg.files.setting import entries
from srpg.files.shipped import data_folder
from srpg.files.tiled import is_tiled_map
from srpg.files.tmx_writer import painted_map, xml_bytes
from srpg.mapgen.frame import USUAL_SIZE
from srpg.mapgen.sketch import Sketch, Stagger

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")  # On Windows no file has such a name, whatever its suffix.


class Desk:
    """A draft and its file. A shipped level, or a map in JSON, is saved as a new file."""

    def __init__(self, home: Path, path: Path, unsaved: bytes | None = None) -> None:
        """`unsaved` is the content of a map that has no file yet."""
        self._shelf = own_levels_folder(home)
        self._on_disk = read_bytes(path) if unsaved is None else None
        self.is_shipped = is_inside(path, data_folder() / "levels")
        self.draft = Draft(path, unsaved or self._on_disk or b"")
        if self.is_shipped:
            self.draft = Draft(path, _with_whole_paths(self.draft.now.data, path.parent))
        self._saved = self.draft.now.data

    @classmethod
    def open(cls, home: Path, level: str | Path) -> "Desk":
        """A path, which need not exist if it ends in .tmx, or the name of a shipped level."""
        path = find_level(level)
        if path.suffix.lower() == SUFFIX:
            raise LevelError(Fault(str(path), "", "this level is text, not a Tiled map", "Open it in a text editor."))
        is_new = path.suffix.lower() == ".tmx" and not os.path.lexists(path)
        return cls(home, path, blank_map(path.stem.replace("_", " ").title()) if is_new else None)

    @classmethod
    def start(cls, home: Path, title: str, data: bytes) -> "Desk":
        """A new map among the player's own, in a file named after its title."""
        stem = "_".join(re.findall(r"\w+", title.lower().replace("'", "")))[:60] or "map"
        stem += "_map" * bool(_DEVICE.fullmatch(stem))
        return cls(home, _unused(own_levels_folder(home) / f"{stem}.tmx"), data)

    @property
    def has_unsaved_work(self) -> bool:
        return self.draft.now.data != self._saved

    def save(self) -> str:
        """Returns what to tell the designer. Raises FileError, and leaves the file as it was, if that fails."""
        now = self.draft.now
        path, backup = self._destination(now.path), None
        if path == now.path and os.path.isfile(path) and read_bytes(path) != self._on_disk:  # noqa: PTH113
            backup = _unused(path.with_name(f"{path.name}.bak"))
        write_atomically(Path(os.path.realpath(path)), now.data, keep_as=backup)
        self._on_disk = self._saved = now.data
        self.is_shipped = False
        if path != now.path:
            self.draft.move_to(path)
            return f"Saved a copy as {path}."
        return f"Saved. Something else had changed the file; its version is now {backup.name}." if backup else "Saved."

    def rescue(self) -> Path:
        """Write the draft to a new file, when there is no time to ask whether it is wanted."""
        now = self.draft.now
        path = self._destination(now.path)
        path = _unused(path.with_name(f"{path.stem}_rescued.tmx"))
        write_atomically(path, now.data)
        return path

    def _destination(self, path: Path) -> Path:
        campaign = self.draft.now.loaded.campaign
        if self.is_shipped and campaign:
            # A chapter needs its campaign's heroes and its script.
            copy = _unused(self._shelf / campaign.folder.name)
            with explained(copy, "written"):
                shutil.copytree(campaign.folder, copy, copy_function=shutil.copyfile)
            return copy / path.resolve().relative_to(campaign.folder.resolve())
        if self.is_shipped:
            return _unused(self._shelf / path.name)
        return path if path.suffix.lower() not in (".tmj", ".json") else _unused(path.with_suffix(".tmx"))


def blank_map(title: str, stagger: Stagger = "") -> bytes:
    width, height = USUAL_SIZE
    return painted_map(Sketch("countryside", f"{'.' * width} " * height, stagger=stagger, properties={"title": title}))


def own_levels_folder(home: Path) -> Path:
    return home / "levels"


def own_levels(home: Path) -> list[Path]:
    """The maps in the player's folder, and in the folders there."""
    paths = (path for entry in entries(own_levels_folder(home)) for path in (entry, *entries(entry)))
    return [path for path in paths if is_tiled_map(path)]


def _with_whole_paths(data: bytes, folder: Path) -> bytes:
    """So that Tiled finds a shipped level's tilesets from its copy."""
    root = ElementTree.fromstring(data)
    for tileset in root.iterfind("tileset[@source]"):
        tileset.set("source", (folder / tileset.attrib["source"]).resolve().as_posix())
    return xml_bytes(root)


def _unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}_{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
