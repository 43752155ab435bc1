"""A level as its designer wrote it, and how it becomes a battle's first state."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.grid.shape import Pos
from srpg.tactics.board import Board, Place
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.objectives import AIMS
from srpg.tactics.script import Reinforce, Script
from srpg.tactics.state import Reserve, State, Terms
from srpg.tactics.tables import Tables
from srpg.tactics.unit import Item, Unit


class Army(Struct, frozen=True, omit_defaults=True):
    """What the player brings to a level. Units fill its `deploy` tiles in order, unless they have a `pos`."""

    units: tuple[Unit, ...] = ()
    convoy: tuple[Item, ...] = ()
    gold: int = 0
    flags: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()  # heroes who died or never joined


class Setup(Struct, frozen=True, omit_defaults=True):
    seed: int = 0
    difficulty: str = "normal"
    casual: bool = False
    luck: bool = True
    growth_seed: int | None = None  # the campaign's; the battle's own if None


class Level(Struct, frozen=True):
    terms: Terms
    board: Board
    tables: Tables
    units: tuple[UnitSpec, ...] = ()
    places: tuple[Place, ...] = ()
    script: Script = Script()
    gold: int = 0
    test_army: Army = Army()

    @property
    def deploy_tiles(self) -> list[Pos]:
        taken = {spec.pos for spec in self.units if not self.is_reserve(spec)}
        tiles = (pos for place in self.places if place.kind == "deploy" for pos in place.cells)
        return [pos for pos in dict.fromkeys(tiles) if pos not in taken]

    def is_reserve(self, spec: UnitSpec) -> bool:
        """Whether the unit starts off the map, to arrive on its turn or at the script's call."""
        return spec.turn > 1 or any(
            isinstance(effect, Reinforce) and effect.who in (spec.id, spec.group)
            for trigger in self.script.triggers
            for effect in trigger.effects
        )


def set_up(level: Level, setup: Setup, army: Army | None = None) -> State:
    """The state before the first turn, which `rules.start` then opens."""
    army = level.test_army if army is None else army
    veterans = {unit.id: unit for unit in army.units}
    units, reserves = [], []
    for spec in level.units:
        if (spec.difficulty and setup.difficulty not in spec.difficulty) or (spec.hero and spec.id in army.absent):
            continue
        if spec.hero and spec.id in veterans:
            part = {name: getattr(spec, name) for name in ("pos", "team", "ai", "group", "route", "talk", "boss")}
            unit = replace(veterans.pop(spec.id), **part)
        else:
            unit = muster(level.tables, spec, None if level.terms.skirmish else setup.difficulty)
        if level.is_reserve(spec):
            reserves.append(Reserve(unit, spec.turn if spec.turn > 1 else 0, spec.repeat))
        else:
            units.append(unit)
            if spec.repeat:
                reserves.append(Reserve(unit, 1 + spec.repeat, spec.repeat))
    return State(
        terms=_terms_under(level, setup),
        units=(*_deploy(list(veterans.values()), level.deploy_tiles), *units),
        gold=level.gold + army.gold,
        convoy=army.convoy,
        places=level.places,
        board=level.board,
        tables=level.tables,
        seed=setup.seed,
        growth_seed=setup.seed if setup.growth_seed is None else setup.growth_seed,
        foes_appeared=any(unit.team == "enemy" for unit in units),
        reserves=tuple(reserves),
        script=level.script,
        flags=army.flags,
        absent=army.absent,
    )


def _terms_under(level: Level, setup: Setup) -> Terms:
    terms, turns = level.terms, level.terms.turns
    if turns and not AIMS[terms.objective].outlasts:
        turns += level.tables.difficulty[setup.difficulty].extra_turns
    return replace(terms, turns=turns, difficulty=setup.difficulty, casual=setup.casual, luck=setup.luck)


def _deploy(units: list[Unit], tiles: list[Pos]) -> list[Unit]:
    placed = {unit.pos: unit for unit in units if unit.pos in tiles}
    waiting = [unit for unit in units if unit.pos is None or placed.get(unit.pos) is not unit]
    free = [pos for pos in tiles if pos not in placed]
    return [*placed.values(), *(replace(unit, pos=pos) for unit, pos in zip(waiting, free, strict=False))]
