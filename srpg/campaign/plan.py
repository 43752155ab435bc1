"""A campaign as its designer wrote it: heroes, and chapters in order."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from srpg.tactics import growth
from srpg.tactics.level import Army
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.tables import Tables


class Chapter(Struct, frozen=True, kw_only=True):
    map: Path
    title: str = ""  # empty where the map's own title serves
    army: Army = Army()  # stands in for the player's when the chapter is played alone


class Campaign(Struct, frozen=True, kw_only=True):
    title: str
    folder: Path
    tables: Tables
    heroes: dict[str, UnitSpec] = {}
    about: dict[str, str] = {}  # a line on each hero
    chapters: tuple[Chapter, ...] = ()


def at_level(tables: Tables, hero: UnitSpec, level: int) -> UnitSpec:
    """The hero as average growth would leave it."""
    unit = muster(tables, hero)
    rates = replace(unit.growths, counter=unit.growths.power)
    gains = rates.combine(rates, lambda rate, _: (rate * (level - hero.level) + 50) // 100)
    figures = {
        name: max(value, 1 if name == "hp" else 0)
        for name, value in asdict(growth.capped(unit.stats, gains, tables.jobs[hero.job])).items()
    }
    return replace(hero, level=level, figures=figures)


def after_promotion(tables: Tables, hero: UnitSpec) -> UnitSpec:
    """The hero at level 1 of its next job, having been promoted as early as the rules allow."""
    ready = at_level(tables, hero, max(hero.level, growth.PROMOTION_LEVEL))
    unit = growth.promoted(tables, muster(tables, ready))
    return replace(hero, job=unit.job, level=1, figures=asdict(unit.stats), skills=unit.skills, ranks={})
