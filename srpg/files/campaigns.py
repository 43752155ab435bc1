"""Finding campaigns, and reading `campaign.toml`."""

import os
from pathlib import Path

from msgspec.structs import replace

from srpg.campaign.plan import WORLD_SIZE, Campaign, Chapter, after_promotion
from srpg.core.errors import Fault, LevelError
from srpg.core.wording import one
from srpg.files.atomic import write_atomically
from srpg.files.fields import Fields, Report
from srpg.files.home import home_folder
from srpg.files.reading import is_inside, read_text
from srpg.files.setting import Setting, entries, installed_folder, installed_root
from srpg.files.shipped import data_folder
from srpg.files.story import FAREWELL_KEYS, StoryReader, read_farewell
from srpg.files.tables import GROWTH_BOUNDS, MOST_GOLD
from srpg.files.tiled.flaws import quoted
from srpg.files.tiled.sources import rebase
from srpg.files.toml_files import read_toml
from srpg.files.traits import TRAITS, check_bag, recruit, with_traits
from srpg.tactics.level import Army
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.unit import Unit

PLAN_FILE = "campaign.toml"
CAMPAIGN_KEYS = (
    "title",
    "heroes",
    "chapters",
    "gold",
    "world",
    "replacements",
    "speakers",
    "bonds",
    "ending",
    "credits",
)
HERO_KEYS = ("name", "text", "growths", *FAREWELL_KEYS, *TRAITS)
CHAPTER_KEYS = ("map", "title", "army", "gold", "at", "summary", "shop", "scenes")
MEMBER_KEYS = ("hero", "promoted", *TRAITS)


def load_campaign(folder_or_name: str | Path) -> Campaign:
    """Raises LevelError with every fault in the plan and the tables. The maps are not opened."""
    folder = campaign_folder(folder_or_name)
    if folder is None:
        remedy = f"Name a folder that holds a {PLAN_FILE}, or make one with `srpg new`."
        raise LevelError(Fault(str(folder_or_name), "", "this is not a campaign", remedy))
    report = Report()
    campaign = read_campaign(Setting(folder, report))
    if not campaign.chapters:
        report.add(no_chapter(folder))
    report.stop_if_faulty()
    return campaign


def no_chapter(folder: Path) -> Fault:
    return Fault(str(folder / PLAN_FILE), "", "the campaign has no chapter", 'Add [[chapters]] with map = "NAME.tmx".')


def campaign_folder(folder_or_name: str | Path) -> Path | None:
    """The campaign that a folder, its plan or a shipped name stands for; None for anything else, such as a level."""
    path = Path(folder_or_name)
    candidates = [path.parent if path.name == PLAN_FILE else path]
    if path.name and str(folder_or_name) == path.name:
        candidates.append(shipped_campaign(path.name))
    return next(filter(_has_plan, candidates), None)


def shipped_campaign(name: str = "campaign") -> Path:
    return data_folder() / "levels" / name


def campaign_title(folder: Path) -> str:
    """Quick, and it never fails: opening the campaign says what is wrong with it."""
    try:
        return read_toml(folder / PLAN_FILE, Report(), [folder]).text("title", folder.resolve().name)
    except LevelError:
        return folder.name


def campaign_around(level: Path) -> Path | None:
    """The nearest folder, at or above a level's, that holds a plan."""
    folder = Path(os.path.abspath(level)).parent  # noqa: PTH100
    found = next(filter(_has_plan, (folder, *folder.parents)), None)
    if found is None or installed_root(found) != installed_root(folder):
        return None
    # On Windows, `D:map.tmx` is not absolute, yet no relative path leads to another drive.
    return found if level.anchor else Path(os.path.relpath(found))


def user_campaigns() -> list[Path]:
    """Those that are installed, then those that `srpg new` made and that are still there."""
    folders = {os.path.realpath(folder): folder for folder in (*_remembered(), *entries(installed_folder()))}
    return sorted(filter(_has_plan, folders.values()), key=lambda folder: installed_root(folder) is None)


def remember_campaign(folder: Path) -> None:
    """Raises FileError if the home folder cannot be written."""
    folders = dict.fromkeys([*filter(_has_plan, _remembered()), folder.resolve()])
    write_atomically(_list_file(), "".join(f"{line}\n" for line in ("version 1", *folders)).encode(errors="replace"))


def read_campaign(setting: Setting) -> Campaign:
    """Notes faults in the setting's report, and raises LevelError only if the plan cannot be parsed."""
    plan = read_toml(setting.folder / PLAN_FILE, setting.report, setting.within)
    plan.expect_keys(CAMPAIGN_KEYS)
    table = plan.table("heroes")
    written = {key: table.table(key) for key in table.keys if key}
    heroes = {key: _hero(key, fields, setting) for key, fields in written.items()}
    story, chapters = StoryReader(plan, heroes, setting), plan.tables("chapters", "chapter", "map")
    return Campaign(
        title=plan.text("title", setting.folder.resolve().name),
        folder=setting.folder,
        tables=setting.tables,
        heroes=heroes,
        about={key: fields.text("text") for key, fields in written.items()},
        chapters=tuple(filter(None, (_chapter(fields, heroes, setting, story) for fields in chapters))),
        gold=plan.number("gold", 0, MOST_GOLD),
        world=plan.choice("world", setting.scenes, "", "scene"),
        replacements=plan.choices("replacements", heroes, "hero"),
        farewells={key: read_farewell(fields) for key, fields in written.items()},
        bonds=story.bonds(plan),
        ending=story.scenes(plan, "ending", "ending"),
        credits=tuple(plan.texts("credits")),
    )


def _hero(key: str, fields: Fields, setting: Setting) -> UnitSpec:
    fields.expect_keys(HERO_KEYS)
    rates = fields.table("growths")
    rates.expect_keys(GROWTH_BOUNDS)
    spec = recruit(fields, setting)
    spec = replace(
        spec,
        id=key,
        name=fields.text("name", key.title()),
        team="player",
        hero=True,
        growths={name: rates.number(name, *bounds) for name, bounds in GROWTH_BOUNDS.items() if name in rates},
        portrait=spec.portrait or (key if key in setting.portraits else ""),
        label=fields.place,
    )
    check_bag(spec, fields, setting.tables)
    return spec


def _chapter(fields: Fields, heroes: dict[str, UnitSpec], setting: Setting, story: StoryReader) -> Chapter | None:
    """None if it has no map that may be opened."""
    fields.expect_keys(CHAPTER_KEYS)
    fields.require("map", 'Name the chapter\'s file, such as map = "chapter1.tmx".')
    reference = rebase("", fields.text("map").replace("\0", "?"))
    path = setting.folder / reference
    strays = reference.startswith(("../", "/")) or ":/" in reference
    if strays := strays or bool(setting.within and not is_inside(path, *setting.within)):
        cause = f"the map {quoted(reference)} is outside the campaign's folder"
        fields.error(cause, "Copy it into the folder, and refer to the copy.")
    units: dict[str, Unit] = {}
    for member in fields.tables("army", "army member", "hero"):
        if unit := _member(member, heroes, setting):
            if unit.id in units:
                member.error(f"{unit.name} is in the army twice", "Remove one.")
            units[unit.id] = unit
    army = Army(tuple(units.values()), gold=fields.number("gold", 0, MOST_GOLD))
    chapter = Chapter(
        map=path,
        title=fields.text("title"),
        army=army,
        at=_spot(fields),
        summary=fields.text("summary"),
        shop=fields.choices("shop", setting.tables.items, "item"),
        scenes=story.scenes(fields, "scenes", "scene"),
    )
    return chapter if "map" in fields and not strays else None


def _spot(fields: Fields) -> tuple[int, int] | None:
    width, height = WORLD_SIZE
    at = fields.numbers("at", 0, width)
    if len(at) == 2 and at[1] <= height:
        return at[0], at[1]
    if "at" in fields:
        fields.error("`at` is not a point on the world map", f"Give [x, y], from [0, 0] to [{width}, {height}].")
    return None


def _member(fields: Fields, heroes: dict[str, UnitSpec], setting: Setting) -> Unit | None:
    fields.expect_keys(MEMBER_KEYS)
    fields.require("hero", "Name one of the campaign's heroes.")
    spec, tables = heroes.get(fields.choice("hero", heroes, "")), setting.tables
    if spec is None:
        return None
    if fields.flag("promoted") and not tables.jobs[spec.job].promoted:
        if tables.jobs[spec.job].promotion:
            spec = after_promotion(tables, spec)
        else:
            fields.error(f"{one(spec.job)} has no promotion", "Remove `promoted`.")
    spec = with_traits(spec, fields, setting)
    check_bag(spec, fields, tables)
    return muster(tables, spec)


def _has_plan(folder: Path) -> bool:
    return os.path.lexists(folder / PLAN_FILE)


def _list_file() -> Path:
    return home_folder() / "my-campaigns.txt"


def _remembered() -> list[Path]:
    try:
        return [path for path in map(Path, read_text(_list_file()).split("\n")) if path.is_absolute()]
    except LevelError:
        return []
