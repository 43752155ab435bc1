"""A campaign as its designer wrote it: heroes, chapters in order, and the story between them."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from srpg.tactics import growth
from srpg.tactics.level import Army
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.script import Conditions, Say
from srpg.tactics.tables import Tables

WORLD_SIZE = 640, 360


class Scene(Struct, frozen=True):
    say: Say
    conditions: Conditions = Conditions()


class Bond(Struct, frozen=True):
    """A conversation that opens when two heroes' bond reaches a level."""

    between: tuple[str, str]
    level: int
    say: Say

    @property
    def key(self) -> str:
        """What a save calls it."""
        return "/".join((*sorted(self.between), str(self.level)))


class Farewell(Struct, frozen=True):
    last_line: str = ""
    epilogue: str = ""
    epitaph: str = ""


class Chapter(Struct, frozen=True, kw_only=True):
    map: Path
    title: str = ""  # empty where the map's own title serves
    army: Army = Army()  # stands in for the player's when the chapter is played alone
    at: tuple[int, int] | None = None  # on the world map
    summary: str = ""
    shop: tuple[str, ...] = ()
    scenes: tuple[Scene, ...] = ()


class Campaign(Struct, frozen=True, kw_only=True):
    title: str
    folder: Path
    tables: Tables
    heroes: dict[str, UnitSpec] = {}
    about: dict[str, str] = {}  # a line on each hero
    chapters: tuple[Chapter, ...] = ()
    gold: int = 0
    world: str = ""
    replacements: tuple[str, ...] = ()
    farewells: dict[str, Farewell] = {}
    bonds: tuple[Bond, ...] = ()
    ending: tuple[Scene, ...] = ()
    credits: tuple[str, ...] = ()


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
