"""What makes a unit who it is, written alike on a map's object, a campaign's hero and a test army's member."""

from msgspec.structs import replace

from srpg.campaign.plan import at_level
from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.files.setting import Setting
from srpg.files.tables import FIGURE_BOUNDS
from srpg.tactics.growth import TOP_LEVEL
from srpg.tactics.muster import UnitSpec, bag_of
from srpg.tactics.tables import ARMS, RANK_POINTS, Arm, Rank, Tables
from srpg.tactics.unit import BAG_SIZE

TRAITS = ("job", "level", "items", "skills", "ranks", "portrait", *FIGURE_BOUNDS)
# A drop-down list in Tiled holds one item, so these add to `items`.
ITEM_SLOTS = tuple(f"item {slot}" for slot in range(1, BAG_SIZE + 1))


def recruit(fields: Fields, setting: Setting) -> UnitSpec:
    """A nameless unit of the job that the fields give."""
    fields.require("job", "Give it a job, such as soldier.")
    job = fields.choice("job", setting.tables.jobs, "soldier")
    return with_traits(UnitSpec(id="", name=job.title(), job=job), fields, setting)


def with_traits(spec: UnitSpec, fields: Fields, setting: Setting) -> UnitSpec:
    tables = setting.tables
    level = fields.number("level", 1, TOP_LEVEL, spec.level)
    if spec.hero and level != spec.level:
        spec = at_level(tables, spec, level)
    figures = {
        name: fields.number(name, *bounds, bounds[0]) for name, bounds in FIGURE_BOUNDS.items() if name in fields
    }
    return replace(
        spec,
        job=fields.choice("job", tables.jobs, spec.job),
        level=level,
        figures=spec.figures | figures,
        items=items_of(fields, tables) or (() if "items" in fields.keys else spec.items),
        skills=fields.choices("skills", tables.skills, "skill") if "skills" in fields.keys else spec.skills,
        ranks=spec.ranks | _ranks(fields),
        portrait=fields.choice("portrait", setting.portraits, "") if "portrait" in fields else spec.portrait,
    )


def items_of(fields: Fields, tables: Tables) -> tuple[str, ...]:
    keys = [key for key in ("items", *ITEM_SLOTS) if key in fields]
    return tuple(item for key in keys for item in fields.choices(key, tables.items, "item"))


def check_bag(spec: UnitSpec, fields: Fields, tables: Tables) -> None:
    if (count := len(bag_of(tables, spec))) > BAG_SIZE:
        cause = f"{spec.name} has {count} items, counting what it drops, and a unit carries {BAG_SIZE}"
        fields.error(cause, f"Remove {count - BAG_SIZE}.")


def _ranks(fields: Fields) -> dict[Arm, Rank]:
    """From `sword c, lance d`, or from `{ sword = "c", lance = "d" }`."""
    if fields.holds_table("ranks"):
        table = fields.table("ranks")
        entries = [f"{arm} {table.text(arm)}" for arm in table.keys]
    else:
        entries = fields.names("ranks")
    ranks: dict[Arm, Rank] = {}
    for entry in entries:
        words = canonical(entry.replace(":", " ").replace("=", " ")).split()
        if len(words) != 2:
            fields.error("`ranks` must pair each arm with a letter", "Write it like this: sword c, lance d.")
        elif (arm := fields.known(words[0], ARMS, "arm")) and (rank := fields.known(words[1], RANK_POINTS, "rank")):
            ranks[arm] = rank
    return ranks
