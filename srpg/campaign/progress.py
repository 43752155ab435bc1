"""How far an army has come through a campaign, and what each chapter does to it."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.campaign import lineup
from srpg.campaign.army import rested
from srpg.campaign.plan import Campaign, Chapter, at_level
from srpg.tactics import growth
from srpg.tactics.level import Army, Level, Setup, set_up
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.script import SetTeam
from srpg.tactics.state import State
from srpg.tactics.tables import Tables
from srpg.tactics.unit import Unit


class Record(Struct, frozen=True, kw_only=True):
    """A chapter that was won."""

    map: str
    title: str
    turns: int
    seconds: int
    joined: tuple[str, ...] = ()
    died: tuple[str, ...] = ()
    before: Army  # as it took the field, with those who stayed behind


class Progress(Struct, frozen=True, kw_only=True):
    setup: Setup  # its seed decides every level's growth
    army: Army  # a unit's `pos` is its place in the coming battle
    records: tuple[Record, ...] = ()
    read: tuple[str, ...] = ()  # the keys of bond conversations
    has_arrived: bool = False  # the coming chapter's scenes are over, and its preparations have begun

    @property
    def dead(self) -> list[str]:
        """The heroes who died. The rest of `army.absent` never joined, or left."""
        return [hero for record in self.records for hero in record.died]


def new_progress(campaign: Campaign, setup: Setup) -> Progress:
    return Progress(setup=setup, army=Army(gold=campaign.gold, absent=campaign.replacements))


def map_name(campaign: Campaign, chapter: Chapter) -> str:
    return chapter.map.relative_to(campaign.folder).as_posix()


def chapter_index(campaign: Campaign, progress: Progress) -> int:
    """Which chapter comes next; their number once all are won. It holds when others are added, removed or renamed."""
    names, done = [map_name(campaign, chapter) for chapter in campaign.chapters], len(progress.records)
    last = progress.records[-1].map if done else ""
    if last in names and names[done - 1 : done] != [last]:
        return names.index(last) + 1
    return min(done, len(names))


def arrive(campaign: Campaign, progress: Progress, level: Level) -> Progress:
    """At the start of a chapter's preparations: replacements join, and the deploy tiles are filled."""
    army = progress.army
    if not progress.has_arrived:
        waiting = [key for key in campaign.replacements if key in army.absent and key not in progress.dead]
        unreplaced = len(progress.dead) - (len(campaign.replacements) - len(waiting))
        room = len(level.deploy_tiles) - len(lineup.choosable(army, level, progress.setup.difficulty))
        joining = waiting[: max(0, min(unreplaced, room))]
        recruits = (_replacement(campaign.tables, campaign.heroes[key], army) for key in joining)
        absent = tuple(key for key in army.absent if key not in joining)
        army = replace(army, units=(*army.units, *recruits), absent=absent)
    army = lineup.settled(army, level, progress.setup.difficulty, fill=not progress.has_arrived)
    return replace(progress, army=army, has_arrived=True)


def first_state(progress: Progress, level: Level, seed: int) -> State:
    army, difficulty = progress.army, progress.setup.difficulty
    bound = lineup.required(army, level, difficulty)
    # One who was missed may be offered again, but is not simply handed over.
    offered = {spec.id for spec in level.units if spec.team != "player"} - set(progress.dead)
    fielded = replace(
        army,
        units=tuple(unit for unit in army.units if unit.pos or unit.id in bound),
        absent=tuple(key for key in army.absent if key not in offered),
    )
    return set_up(level, replace(progress.setup, seed=seed, growth_seed=progress.setup.seed), fielded)


def after_victory(progress: Progress, name: str, first: State, last: State, seconds: float = 0) -> Progress:
    """`first` and `last` are the battle's states, on the map called `name`."""
    veterans = {unit.id: unit for unit in progress.army.units}

    def is_ours(unit: Unit) -> bool:
        return unit.hero and (unit.team == "player" or (unit.team == "ally" and unit.id in veterans))

    spared = [unit for unit in last.fallen if last.terms.casual and is_ours(unit)]
    dead = [unit for unit in last.fallen if unit.hero and unit not in spared]
    met = {unit.id: unit for unit in (*last.units, *last.departed, *last.fallen) if unit.hero}
    fought = [rested(replace(unit, team="player")) for unit in met.values() if is_ours(unit) and unit not in dead]
    seniority = {key: place for place, key in enumerate(veterans)}
    fought.sort(key=lambda unit: (not last.is_lord(unit), seniority.get(unit.id, len(seniority))))
    units = (*fought, *(rested(unit) for unit in veterans.values() if unit.id not in met))
    gone = (*progress.army.absent, *veterans, *(unit.id for unit in dead), *_recruitable(first))
    present = {unit.id for unit in units}
    legacy = (item for unit in dead if is_ours(unit) for item in rested(unit).items)
    absent = tuple(key for key in dict.fromkeys(gone) if key not in present)
    record = Record(
        map=name,
        title=last.terms.title,
        turns=last.turn,
        seconds=round(seconds),
        joined=tuple(unit.id for unit in fought if unit.id not in veterans),
        died=tuple(unit.id for unit in dead),
        before=progress.army,
    )
    army = Army(units, (*last.convoy, *legacy), last.gold, last.flags, absent)
    return replace(progress, army=army, records=(*progress.records, record), has_arrived=False)


def as_it_stood(progress: Progress, index: int) -> Progress:
    """At the end of the preparations for the chapter of this record."""
    return replace(progress, army=progress.records[index].before, records=progress.records[:index], has_arrived=True)


def total_level(tables: Tables, unit: Unit) -> int:
    """A promoted unit counts the levels that promotion asks for."""
    return unit.level + growth.PROMOTION_LEVEL * tables.jobs[unit.job].promoted


def _replacement(tables: Tables, hero: UnitSpec, army: Army) -> Unit:
    average = sum(total_level(tables, unit) for unit in army.units) // max(1, len(army.units))
    level = average - growth.PROMOTION_LEVEL * tables.jobs[hero.job].promoted
    return muster(tables, at_level(tables, hero, max(hero.level, min(growth.TOP_LEVEL, level))))


def _recruitable(first: State) -> list[str]:
    """The heroes who could have joined, as opposed to those who only pass through the story."""
    effects = (effect for trigger in first.script.triggers for effect in trigger.effects)
    turned = {effect.who for effect in effects if isinstance(effect, SetTeam) and effect.team == "player"}
    units = (*first.units, *(reserve.unit for reserve in first.reserves))
    return [
        unit.id
        for unit in units
        if unit.hero and (unit.team == "player" or unit.talk or turned & {unit.id, unit.group})
    ]
