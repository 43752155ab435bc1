"""The objects of class `unit`."""

import re
from collections import Counter, defaultdict

from msgspec.structs import replace

from srpg.core import limits
from srpg.core.errors import Fault, LevelError
from srpg.core.names import canonical, suggestion
from srpg.files.fields import LONGEST_TEXT, Fields
from srpg.files.levels.names import Names
from srpg.files.levels.sheet import Sheet
from srpg.files.setting import Setting
from srpg.files.tables import MOST_GOLD
from srpg.files.tiled import MapObject
from srpg.files.tiled.flaws import quoted
from srpg.files.traits import ITEM_SLOTS, TRAITS, check_bag, recruit, with_traits
from srpg.grid.shape import Pos
from srpg.tactics.level import Level
from srpg.tactics.muster import UnitSpec
from srpg.tactics.unit import ORDERS, TEAMS

UNIT_PROPERTIES = (
    *("team", "hero", "ai", "group", "boss", "turn", "repeat", "difficulty", "drops", "talk", "route"),
    *TRAITS,
    *ITEM_SLOTS,
)
LAST_TURN = 999

_GOLD = re.compile(r"([0-9]{1,6}) ?gold")


class UnitReader:
    def __init__(self, sheet: Sheet, setting: Setting, heroes: dict[str, UnitSpec]) -> None:
        self._sheet, self._setting, self._heroes = sheet, setting, heroes
        lines = [thing for thing in sheet.map.objects if thing.route]
        self._named_routes = {canonical(line.name): line.route for line in lines if canonical(line.name)}
        self._routes = self._named_routes | {str(line.id): line.route for line in lines}

    def read(self) -> tuple[UnitSpec, ...]:
        things = [thing for thing in self._sheet.map.objects if canonical(thing.kind) == "unit"]
        if len(things) > limits.UNITS:
            cause = f"the map has {len(things):,} units: the limit is {limits.UNITS:,}"
            raise LevelError(Fault(self._sheet.file, "", cause, "Remove some."))
        written = []
        for thing in things:
            fields = self._sheet.fields_of(thing)
            if thing.cell is None:
                fields.error("the unit is off the map", "Move it onto the map.")
            written.append((self._unit(thing, fields), fields))
        units = self._with_ids(written)
        names = Names(self._setting.tables, [*self._heroes.values(), *units])
        talkers = (_recruiters(fields, names) for _, fields in written)
        return tuple(replace(unit, talk=talk) for unit, talk in zip(units, talkers, strict=True) if unit.pos)

    def _unit(self, thing: MapObject, fields: Fields) -> UnitSpec:
        fields.expect_properties(UNIT_PROPERTIES)
        tables = self._setting.tables
        spec = self._person(fields)
        name, route = thing.name.strip()[:LONGEST_TEXT], self._route(fields)
        gold = [int(match[1]) for drop in fields.names("drops") if (match := _GOLD.fullmatch(canonical(drop)))]
        drops = (drop for drop in fields.names("drops") if not _GOLD.fullmatch(canonical(drop)))
        spec = replace(
            spec,
            id=spec.id or canonical(name),
            name=name or spec.name,
            pos=thing.cell,
            team=fields.choice("team", TEAMS, "enemy"),
            ai=fields.choice("ai", ORDERS, "patrol" if route else "charge"),
            group=fields.name("group"),
            boss=fields.flag("boss"),
            turn=fields.number("turn", 0, LAST_TURN),
            repeat=fields.number("repeat", 0, LAST_TURN),
            difficulty=fields.choices("difficulty", tables.difficulty, "difficulty"),
            drops=tuple(filter(None, (fields.known(drop, tables.items, "item") for drop in drops))),
            gold=min(sum(gold), MOST_GOLD),
            route=route,
            label=fields.place,
        )
        check_bag(spec, fields, tables)
        if spec.hero and spec.repeat:
            fields.error(f"there is only one {spec.name}, who cannot arrive again", "Remove `repeat`.")
        return spec

    def _person(self, fields: Fields) -> UnitSpec:
        if "hero" not in fields:
            return recruit(fields, self._setting)
        if not self._heroes:
            cause = f"unknown hero {quoted(fields.text('hero'))}: the level is in no campaign that has heroes"
            fields.error(cause, "Describe the hero in a campaign.toml beside the map, or give the unit a `job`.")
        elif hero := self._heroes.get(fields.choice("hero", self._heroes, "")):
            if "team" not in fields and "talk" not in fields:
                fields.warn(f"{hero.name} has no `team`, and so is an enemy", "Set `team` to player, ally or enemy.")
            return with_traits(hero, fields, self._setting)
        return UnitSpec(id="", name="Lord", job="lord")

    def _route(self, fields: Fields) -> tuple[Pos, ...]:
        name = fields.name("route")
        if name and name not in self._routes:
            guess = f"{suggestion(name, self._named_routes)} " if self._named_routes else ""
            cause = f"the route {quoted(fields.text('route'))} is not a visible polyline on the map"
            fields.error(cause, f"{guess}Draw one with the polygon tool, and give its name.")
        return self._routes.get(name, ())

    def _with_ids(self, written: list[tuple[UnitSpec, Fields]]) -> list[UnitSpec]:
        """Units that never appear at the same difficulty may share an id, so that one script serves them all."""
        holders: defaultdict[str, list[UnitSpec]] = defaultdict(list)
        reserved = {spec.id for spec, _ in written} | set(self._heroes)
        counts: Counter[str] = Counter()
        units = []
        for spec, fields in written:
            is_taken = any(_appear_together(spec, other) for other in holders[spec.id])
            if spec.hero and is_taken:
                fields.error(f"{spec.name} is on the map twice", "Remove one, or give each its own `difficulty`.")
            elif not spec.hero and (not spec.id or is_taken or spec.id in self._heroes):
                stem = spec.id or spec.job
                counts[stem] = max(counts[stem], bool(spec.id)) + 1
                while f"{stem} {counts[stem]}" in reserved:
                    counts[stem] += 1
                spec = replace(spec, id=f"{stem} {counts[stem]}")
            holders[spec.id].append(spec)
            units.append(spec)
        return units


def check_stacking(level: Level, sheet: Sheet) -> None:
    """Units that arrive later may share a tile, since each takes the nearest free one."""
    standing: defaultdict[Pos | None, list[UnitSpec]] = defaultdict(list)
    for spec in level.units:
        if not level.is_reserve(spec):
            if other := next((other for other in standing[spec.pos] if _appear_together(spec, other)), None):
                cause = f"{spec.name} is stacked on the same tile as {other.name} ({other.label})"
                sheet.fields({}, spec.label).error(cause, "Move one of them.")
            standing[spec.pos].append(spec)


def _appear_together(one: UnitSpec, other: UnitSpec) -> bool:
    return not one.difficulty or not other.difficulty or not set(one.difficulty).isdisjoint(other.difficulty)


def _recruiters(fields: Fields, names: Names) -> tuple[str, ...]:
    ids: list[str] = []
    for typed in fields.names("talk"):
        if canonical(typed) != "false":
            ids += names.members(fields, "lord" if canonical(typed) == "true" else typed)
    return tuple(dict.fromkeys(ids))
