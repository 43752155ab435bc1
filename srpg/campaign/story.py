"""Which parts of a campaign's story are told, given who lives."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from srpg.campaign.plan import Bond, Campaign, Scene
from srpg.campaign.progress import Progress
from srpg.tactics.muster import muster
from srpg.tactics.script import Conditions, Line, Say, Script, Trigger
from srpg.tactics.unit import Unit


class Epilogue(NamedTuple):
    hero: Unit
    text: str
    died_in: str = ""  # a chapter's title; empty for the living


def told(scenes: Iterable[Scene], progress: Progress) -> list[Say]:
    """The scenes whose conditions hold, without the lines of the dead and the absent."""
    says = [scene.say for scene in scenes if _holds(scene.conditions, progress)]
    spoken = (
        replace(say, lines=tuple(line for line in say.lines if line.unit not in progress.army.absent)) for say in says
    )
    return [say for say in spoken if say.lines]


def open_bonds(campaign: Campaign, progress: Progress) -> list[Bond]:
    """The conversations that can be read, the unread first."""
    units = {unit.id: unit for unit in progress.army.units}
    bonds = [
        bond
        for bond in campaign.bonds
        if units.keys() >= set(bond.between) and units[bond.between[0]].bond_with(units[bond.between[1]]) >= bond.level
    ]
    return sorted(bonds, key=lambda bond: (bond.key in progress.read, bond.level))


def having_read(progress: Progress, bond: Bond) -> Progress:
    return replace(progress, read=tuple(dict.fromkeys((*progress.read, bond.key))))


def epilogues(campaign: Campaign, progress: Progress) -> list[Epilogue]:
    """For each hero who served or died, with the lord's last."""
    living = {unit.id: unit for unit in progress.army.units}
    last_seen = {unit.id: unit for record in progress.records for unit in record.before.units}
    deaths = {key: record.title for record in progress.records for key in record.died}
    pages = []
    for key, words in campaign.farewells.items():
        if key in living and words.epilogue:
            pages.append(Epilogue(living[key], words.epilogue))
        elif key in deaths and words.epitaph:
            hero = last_seen.get(key) or muster(campaign.tables, campaign.heroes[key])
            pages.append(Epilogue(hero, words.epitaph, deaths[key]))
    return sorted(pages, key=lambda page: campaign.tables.jobs[page.hero.job].lord)


def with_last_lines(script: Script, campaign: Campaign) -> Script:
    """Each hero speaks on falling, unless the script has words of its own for that."""
    scripted = {
        trigger.unit
        for trigger in script.triggers
        if trigger.on == "death" and any(isinstance(effect, Say) for effect in trigger.effects)
    }
    triggers = []
    for key, hero in campaign.heroes.items():
        if (words := campaign.farewells[key].last_line) and key not in scripted:
            line = Line(words, hero.name, hero.portrait or hero.job, key, "sad")
            triggers.append(Trigger("death", (Say((line,)),), unit=key))
    return replace(script, triggers=(*script.triggers, *triggers))


def _holds(conditions: Conditions, progress: Progress) -> bool:
    flags, absent = set(progress.army.flags), set(progress.army.absent)
    return (
        flags.issuperset(conditions.flags)
        and flags.isdisjoint(conditions.not_flags)
        and absent.issuperset(conditions.dead)
        and absent.isdisjoint(conditions.alive)
        and (not conditions.difficulty or progress.setup.difficulty in conditions.difficulty)
    )
