"""From a level's path to everything that is needed to play it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from srpg.campaign.plan import Campaign, Chapter
from srpg.campaign.story import with_last_lines
from srpg.core.errors import Fault, LevelError
from srpg.core.map_art import MapArt
from srpg.core.names import canonical, suggestion
from srpg.files.campaigns import PLAN_FILE, campaign_around, campaign_folder, read_campaign
from srpg.files.fields import Report
from srpg.files.levels.ground import read_board
from srpg.files.levels.places import painted_doors, read_places
from srpg.files.levels.script import ScriptReader
from srpg.files.levels.sheet import Sheet, tile_label
from srpg.files.levels.text_form import SUFFIX, read_text_level
from srpg.files.levels.units import LAST_TURN, UnitReader, check_stacking
from srpg.files.setting import Setting, entries
from srpg.files.shipped import data_folder
from srpg.files.tables import MOST_GOLD, table_files
from srpg.files.tiled import read_map
from srpg.files.tiled.sources import rebase
from srpg.files.toml_files import read_toml
from srpg.grid.shape import Pos
from srpg.tactics.board import Place
from srpg.tactics.level import Army, Level
from srpg.tactics.script import Script
from srpg.tactics.state import OBJECTIVES, Terms

MAP_PROPERTIES = ("title", "objective", "goal", "turns", "gold", "fog", "skirmish", "script")


@dataclass(frozen=True)
class LoadedLevel:
    level: Level
    path: Path
    campaign: Campaign | None
    asset_folders: tuple[Path, ...]
    """Their `sprites/` and `sounds/` override ours."""
    sources: tuple[Path, ...]
    """Every file whose change would change the level, including tables that do not exist yet."""
    warnings: tuple[Fault, ...]
    origin: Pos
    """What Tiled calls our tile (0, 0)."""
    place_labels: tuple[str, ...]
    """Where each of the level's places was written."""
    _gather_art: Callable[[], MapArt] = field(repr=False, compare=False)

    @cached_property
    def art(self) -> MapArt:
        """Pixels are decoded on first use. Raises LevelError if they are damaged."""
        return self._gather_art()


def load_level(level: str | Path) -> LoadedLevel:
    """Load a path, or the name of a shipped level. Raises LevelError with every fault that can be found."""
    report = Report()
    loaded = read_level(find_level(level), report)
    report.stop_if_faulty()
    return loaded


def load_tiles(level: str | Path) -> MapArt:
    """A map's art as Tiled shows it, whether or not the map is a sound level."""
    path, report = find_level(level), Report()
    return _read_sheet(path, Setting(campaign_around(path) or path.parent, report)).map.art_with_units


def find_level(level: str | Path) -> Path:
    path = Path(level)
    if os.path.isfile(path) and path.name != PLAN_FILE:  # noqa: PTH113
        return path
    if campaign_folder(level):
        raise LevelError(Fault(str(level), "", "this is a campaign, not a level", "Name one of its maps."))
    if str(level) == path.name:
        shipped = shipped_levels()
        if found := shipped.get(canonical(path.name.removesuffix(".tmx"))):
            return found
        if not path.suffix and not os.path.lexists(path):
            raise LevelError(
                Fault(str(level), "", "no file or shipped level has this name", suggestion(path.name, shipped))
            )
    return path


def shipped_levels() -> dict[str, Path]:
    paths = (path for folder in entries(data_folder() / "levels") for path in entries(folder))
    return {canonical(path.stem): path for path in paths if path.suffix == ".tmx"}


def read_level(path: Path, report: Report, *, confined: bool = False, data: bytes | None = None) -> LoadedLevel:
    """Notes faults in the report and carries on, with stand-ins. Raises LevelError only where it cannot.

    `confined` holds a campaign's level to the rule for installed ones. `data` stands in for what a map's file holds.
    """
    try:
        folder = campaign_around(path)
        setting = Setting(folder or path.parent, report, confined=confined and folder is not None)
        campaign = read_campaign(setting) if folder else None
        return _assemble(path, _read_sheet(path, setting, data), setting, campaign)
    except LevelError as error:
        report.add(*error.faults)
        raise LevelError(*report.errors) from None


def _read_sheet(path: Path, setting: Setting, data: bytes | None = None) -> Sheet:
    if path.suffix.lower() == SUFFIX:
        return read_text_level(path, setting)
    return Sheet(read_map(path, within=setting.within, data=data), setting.report, str(path))


def _assemble(path: Path, sheet: Sheet, setting: Setting, campaign: Campaign | None) -> LoadedLevel:
    report, tables, heroes = setting.report, setting.tables, campaign.heroes if campaign else {}
    report.add(*sheet.map.warnings)
    properties = sheet.fields(sheet.map.properties, "map properties")
    properties.expect_properties(MAP_PROPERTIES)
    written = read_places(sheet, tables)
    places = [place for place, _ in written]
    chapter = _chapter_of(path, campaign, places)
    terms = Terms(
        properties.text("title", chapter.title or path.stem),
        properties.choice("objective", OBJECTIVES, "rout"),
        properties.number("turns", 0, LAST_TURN),
        skirmish=properties.flag("skirmish"),
        fog=properties.flag("fog"),
        goal=properties.text("goal", ""),
    )

    board = read_board(sheet, tables, (place.cells[0] for place in places if place.kind == "door"))
    written += [(door, tile_label(door.cells[0], sheet.map.origin)) for door in painted_doors(board, places)]
    units = UnitReader(sheet, setting, heroes).read()

    sources = [*sheet.map.sources, setting.folder / PLAN_FILE, *table_files(setting.folder)]
    script = Script()
    if "script" in properties:
        sources.append(Path(os.path.normpath(path.parent / rebase("", properties.text("script")))))
        try:
            file = read_toml(sources[-1], report, setting.within)
            script = ScriptReader(file, sheet, setting, [*heroes.values(), *units], places).read()
        except LevelError as error:
            report.add(*error.faults)
    if campaign:
        script = with_last_lines(script, campaign)

    gold = properties.number("gold", 0, MOST_GOLD)
    level = Level(terms, board, tables, units, tuple(place for place, _ in written), script, gold, chapter.army)
    check_stacking(level, sheet)
    return LoadedLevel(
        level=level,
        path=path,
        campaign=campaign,
        asset_folders=(setting.folder,),
        sources=tuple(dict.fromkeys(source.absolute() for source in sources)),
        warnings=tuple(report.warnings),
        origin=sheet.map.origin,
        place_labels=tuple(label for _, label in written),
        _gather_art=lambda: sheet.map.art,
    )


def _chapter_of(path: Path, campaign: Campaign | None, places: list[Place]) -> Chapter:
    """A map that is not listed yet borrows the last chapter's army, so that it can be tried at once."""
    if campaign is None or not campaign.chapters:
        return Chapter(map=path)
    real = os.path.realpath(path)
    listed = (chapter for chapter in campaign.chapters if os.path.realpath(chapter.map) == real)
    needs_army = any(place.kind == "deploy" for place in places)
    return next(listed, Chapter(map=path, army=campaign.chapters[-1].army if needs_army else Army()))
