"""Finding the levels and campaigns under some paths, and gathering their faults."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from srpg.campaign.plan import Campaign
from srpg.check.field import field_faults
from srpg.check.script import flags_asked, flags_raised, script_faults, unset_flags
from srpg.core.errors import Fault, LevelError
from srpg.core.names import nearest
from srpg.files.campaigns import PLAN_FILE, campaign_folder, no_chapter, read_campaign
from srpg.files.fields import Report
from srpg.files.levels import LoadedLevel
from srpg.files.levels.loader import find_level, read_level
from srpg.files.levels.text_form import SUFFIX, lists_units
from srpg.files.reading import read_image, read_text
from srpg.files.setting import Setting, entries, installed_root
from srpg.files.tables import table_files
from srpg.files.tiled import is_tiled_map

_JSON_MAP = re.compile(r'"type"\s*:\s*"map"')
_TABLE = re.compile(r"\w+\.(toml|txt|toml\.txt)", re.IGNORECASE)


class Findings(Struct, frozen=True):
    levels: tuple[str, ...]
    faults: tuple[Fault, ...]


def check(targets: Iterable[str | Path]) -> Findings:
    """Each target is a level, a campaign, a folder of either, or a shipped name."""
    survey = _Survey()
    for target in targets:
        survey.visit(target)
    return Findings(tuple(survey.levels.values()), tuple(survey.faults))


def faults_in(loaded: LoadedLevel) -> list[Fault]:
    """What `check` finds in a level beyond the faults of loading it."""
    survey = _Survey()
    survey.inspect(loaded)
    return list(survey.faults)


class _Survey:
    def __init__(self) -> None:
        self.levels: dict[str, str] = {}
        self.faults: dict[Fault, None] = {}
        self._flags: dict[Path, set[str]] = {}

    def visit(self, target: str | Path) -> None:
        folder = campaign_folder(target) or Path(target)
        if not os.path.isdir(folder):  # noqa: PTH112
            with self._noting():
                self._level(find_level(target))
            return
        found = [path for path in _files(folder) if path.name == PLAN_FILE or _is_level(path)]
        if not found:
            self._note(
                [Fault(str(target), "", "the folder holds no level", "Name a map, or a folder with maps in it.")]
            )
        for path in sorted(found, key=lambda path: path.name != PLAN_FILE):
            with self._noting():
                if path.name == PLAN_FILE:
                    self._campaign(path.parent)
                else:
                    self._level(path)

    def inspect(self, loaded: LoadedLevel) -> None:
        with self._noting() as report:
            self._add_level_faults(loaded, report)

    def _add_level_faults(self, loaded: LoadedLevel, report: Report) -> None:
        report.add(*field_faults(loaded))
        report.add(*script_faults(loaded, lambda: self._campaign_flags(loaded.campaign)))

    def _campaign(self, folder: Path) -> None:
        file = str(folder / PLAN_FILE)
        with self._noting() as report:
            report.add(*_stray_tables(folder))
            setting = Setting(folder, report, confined=True)
            campaign = read_campaign(setting)
            if not campaign.chapters:
                report.add(no_chapter(folder))
            for picture in (path for path in _files(folder / "sprites") if path.suffix == ".png"):
                with self._noting():
                    read_image(picture, within=setting.within)
            for chapter in campaign.chapters:
                self._level(chapter.map)
            stories = {f"chapter {number}": chapter.scenes for number, chapter in enumerate(campaign.chapters, 1)}
            for place, scenes in (stories | {"ending": campaign.ending}).items():
                if asked := {flag for scene in scenes for flag in flags_asked(scene.conditions)}:
                    report.add(*unset_flags(asked, self._campaign_flags(campaign), file, place))

    def _level(self, path: Path) -> None:
        if (real := os.path.realpath(path)) in self.levels:
            return
        self.levels[real] = str(path)
        with self._noting() as report:
            loaded = read_level(path, report)
            self._add_level_faults(loaded, report)
            _ = loaded.art  # Damaged pixels show only when they are decoded.
            if loaded.campaign:
                read_level(path, report, confined=True)

    def _campaign_flags(self, campaign: Campaign | None) -> set[str]:
        if campaign and campaign.folder not in self._flags:
            self._flags[campaign.folder] = set(_flags_in(campaign))
        return self._flags[campaign.folder] if campaign else set()

    @contextmanager
    def _noting(self) -> Iterator[Report]:
        report = Report()
        try:
            yield report
        except LevelError as error:
            self._note(error.faults)
        self._note([*report.errors, *report.warnings])

    def _note(self, faults: Iterable[Fault]) -> None:
        self.faults |= dict.fromkeys(faults)


def _flags_in(campaign: Campaign) -> Iterator[str]:
    for chapter in campaign.chapters:
        with suppress(LevelError):
            yield from flags_raised(read_level(chapter.map, Report()).level.script)


def _stray_tables(folder: Path) -> Iterator[Fault]:
    """Files that look like tables, and are never read."""
    names = [path.name for path in table_files(folder)]
    strays = [path for path in entries(folder) if path.name in names]
    strays += [path for path in entries(folder / "tables") if path.name not in names and _TABLE.fullmatch(path.name)]
    for path in strays:
        remedy = f"If it is a table, make it tables/{nearest(path.name, names)}."
        yield Fault(str(path), "", "no table is read from this path", remedy, "warning")


def _files(folder: Path) -> Iterator[Path]:
    """Hidden folders and links to folders are left alone."""
    for path in entries(folder):
        if not path.is_dir():
            yield path
        elif not path.is_symlink() and not path.name.startswith("."):
            yield from _files(path)


def _is_level(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".json", SUFFIX):
        return is_tiled_map(path)
    try:
        root = installed_root(path.parent)
        text = read_text(path, within=[root] if root else None)
    except LevelError:
        return False
    return lists_units(text) if suffix == SUFFIX else bool(_JSON_MAP.search(text))
