"""Turning any level into a skirmish or an endless battle."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.skirmish.camps import camps_of, front_to_back
from srpg.skirmish.market import Recruit
from srpg.tactics.level import Army, Level, Setup, set_up
from srpg.tactics.muster import UnitSpec
from srpg.tactics.script import Script
from srpg.tactics.state import State, Terms
from srpg.tactics.unit import SIDES, Team

_NAMES = {
    "player": ("Arlen", "Briar", "Corin", "Darby", "Emery", "Fenn", "Hollis", "Ives", "Kerr", "Lark", "Merrit", "Noll"),
    "enemy": (
        "Orrin",
        "Perry",
        "Quill",
        "Reeve",
        "Sorrel",
        "Tamsy",
        "Ulric",
        "Vesper",
        "Wick",
        "Yarrow",
        "Zell",
        "Ash",
    ),
}


class Rules(Struct, frozen=True):
    fog: bool = False
    luck: bool = True
    endless: bool = False


def arrange(level: Level, rules: Rules, armies: Mapping[Team, Sequence[Recruit]] | None, seed: int) -> State:
    """The first state. With no `armies`, each side has the units that the map gives it.

    The story is left out, with its allies, reinforcements and rewards, which would serve only one side.
    """
    doors = tuple(replace(place, state="used") for place in level.places if place.kind == "door")
    board = level.board.with_terrain((pos for door in doors for pos in door.cells), level.tables.terrain["floor"])
    level = replace(level, board=board if doors else level.board)
    terms = Terms(level.terms.title, fog=rules.fog, skirmish=not rules.endless)
    if rules.endless:
        terms = replace(terms, objective="survive", gates=tuple(camps_of(level)["enemy"]))
    sides = SIDES[:1] if rules.endless else SIDES
    if armies is None:
        drawn = (spec for spec in level.units if spec.team in sides and not level.is_reserve(spec))
        units = [replace(spec, ai="charge", group="", route=(), talk=(), repeat=0) for spec in drawn]
        places, army = (*doors, *(place for place in level.places if place.kind == "deploy")), level.test_army
    else:
        units = [spec for team in sides for spec in _deployed(level, team, armies[team], seed)]
        places, army = doors, Army()
    bare = replace(level, terms=terms, units=tuple(units), places=places, script=Script(), gold=0)
    return set_up(bare, Setup(seed, luck=rules.luck), army)


def _deployed(level: Level, team: Team, army: Sequence[Recruit], seed: int) -> list[UnitSpec]:
    """The sturdy stand in front. Each has a name of its own, so that under fog no id tells of another unit."""
    camps, tables = camps_of(level), level.tables
    tiles = front_to_back(level.board, camps[team][: len(army)], camps["enemy" if team == "player" else "player"])
    names = sorted(_NAMES[team], key=lambda name: roll(seed, name))

    def shyness(recruit: Recruit) -> tuple[bool, int]:
        job = tables.jobs[recruit.job]
        return job.lord, -job.bases.defence - job.bases.hp // 2

    ranks = zip(sorted(army, key=shyness), names, tiles, strict=False)
    return [
        replace(recruit.spec(f"Lord {name}" if tables.jobs[recruit.job].lord else name, team), pos=pos)
        for recruit, name, pos in ranks
    ]
