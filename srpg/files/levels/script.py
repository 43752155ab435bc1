"""A level's script: a TOML file of triggers, each with conditions and effects."""

import re
from collections.abc import Sequence

from srpg.core.names import canonical
from srpg.files.dialogue import Cast
from srpg.files.fields import Fields
from srpg.files.levels.names import Names
from srpg.files.levels.sheet import Sheet
from srpg.files.levels.units import LAST_TURN
from srpg.files.setting import Setting
from srpg.files.tables import MOST_GOLD
from srpg.grid.shape import Pos
from srpg.tactics import script as sc
from srpg.tactics.board import Place
from srpg.tactics.muster import UnitSpec
from srpg.tactics.unit import ORDERS, TEAMS

SCRIPT_KEYS = ("trigger", "speakers")
TRIGGER_KEYS = ("on", "if", "do", "repeat")
# What else a trigger may say about each occasion.
OCCASION_KEYS: dict[sc.Occasion, tuple[str, ...]] = {
    "start": (),
    "turn": ("turn", "team"),
    "enter": ("turn", "team", "unit", "place"),
    "talk": ("unit", "other"),
    "fight": ("turn", "unit", "other"),
    "death": ("turn", "team", "unit", "other"),
    "leave": ("turn", "team", "unit"),
    "visit": ("turn", "team", "unit", "place"),
    "flag": ("turn", "flag"),
    "victory": (),
}
CONDITION_KEYS = tuple(map(canonical, sc.Conditions.__struct_fields__))
# The key that names each effect, and the others that go with it.
EFFECT_KEYS = {
    "say": ("scene",),
    "hint": (),
    "reinforce": (),
    "team": ("who",),
    "ai": ("who",),
    "remove": (),
    "tile": ("at",),
    "give": ("gold", "who"),
    "gold": ("who",),
    "set": (),
    "clear": (),
    "win": (),
    "lose": (),
}

_TILE = re.compile(r"(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})")


class ScriptReader:
    def __init__(
        self, file: Fields, sheet: Sheet, setting: Setting, units: Sequence[UnitSpec], places: Sequence[Place]
    ) -> None:
        """`units` are the campaign's heroes, then the map's units."""
        self._file, self._map, self._tables = file, sheet.map, setting.tables
        self._names = Names(setting.tables, units)
        self._cast = Cast(setting, units, file.table("speakers"))
        self._places: dict[str, list[Pos]] = {}
        for place in places:
            if place.name:
                self._places.setdefault(place.name, []).extend(place.cells)

    def read(self) -> sc.Script:
        self._file.expect_keys(SCRIPT_KEYS)
        return sc.Script(self._file.file, tuple(map(self._trigger, self._file.tables("trigger", "trigger"))))

    def _trigger(self, fields: Fields) -> sc.Trigger:
        fields.require("on", f"Say when it fires. The choices are: {', '.join(sc.OCCASIONS)}.")
        fields.require("do", 'Say what happens, such as do = [{ say = "Hello." }].')
        on = fields.choice("on", sc.OCCASIONS, "death", "occasion")
        fields.expect_keys((*TRIGGER_KEYS, *OCCASION_KEYS[on]))
        return sc.Trigger(
            on=on,
            effects=tuple(effect for table in fields.tables("do", "effect") for effect in self._effects(table)),
            conditions=self._conditions(fields.table("if")),
            turn=fields.number("turn", 1, LAST_TURN),
            team=fields.known(fields.text("team"), TEAMS, "team"),
            unit=self._names.resolve(fields, fields.text("unit")),
            other=self._names.resolve(fields, fields.text("other")),
            place=fields.choice("place", self._places, ""),
            flag=fields.name("flag"),
            repeat=fields.flag("repeat"),
        )

    def _conditions(self, fields: Fields) -> sc.Conditions:
        fields.expect_keys(CONDITION_KEYS)
        return sc.Conditions(
            flags=_flags(fields, "flags"),
            not_flags=_flags(fields, "not flags"),
            alive=self._units(fields, "alive"),
            dead=self._units(fields, "dead"),
            present=self._units(fields, "present"),
            difficulty=fields.choices("difficulty", self._tables.difficulty, "difficulty"),
            from_turn=fields.number("from turn", 1, LAST_TURN),
            until_turn=fields.number("until turn", 1, LAST_TURN),
        )

    def _effects(self, fields: Fields) -> Sequence[sc.Effect]:
        verbs = [verb for verb in EFFECT_KEYS if verb in fields.keys and (verb != "gold" or "give" not in fields.keys)]
        if len(verbs) != 1:
            if verbs:
                fields.error(f"`{verbs[0]}` and `{verbs[1]}` share a table", "Give each effect its own { }.")
            elif fields.keys:
                fields.known(fields.keys[0] or "?", EFFECT_KEYS, "effect")
            return []
        (verb,) = verbs
        fields.expect_keys((verb, *EFFECT_KEYS[verb]))
        return self._effects_of(verb, fields) if fields.require(verb, "Give it a value.") else []

    def _effects_of(self, verb: str, fields: Fields) -> Sequence[sc.Effect]:
        match verb:
            case "say":
                return [self._cast.say(fields, "say")]
            case "hint":
                return [sc.Say(tuple(map(sc.Line, fields.texts("hint"))), hint=True)]
            case "reinforce":
                return [sc.Reinforce(who) for who in self._units(fields, "reinforce")]
            case "remove":
                return [sc.Remove(who) for who in self._units(fields, "remove")]
            case "team":
                return [sc.SetTeam(who, fields.choice("team", TEAMS, "player")) for who in self._who(fields)]
            case "ai":
                return [sc.SetOrders(who, fields.choice("ai", ORDERS, "charge")) for who in self._who(fields)]
            case "tile":
                return [
                    sc.SetTiles(self._cells(fields), fields.choice("tile", self._tables.terrain, "plain", "terrain"))
                ]
            case "give" | "gold":
                items, gold = fields.choices("give", self._tables.items, "item"), fields.number("gold", 0, MOST_GOLD)
                return [sc.Give(items, gold, self._names.resolve(fields, fields.text("who")))]
            case "set" | "clear":
                return [sc.SetFlag(flag, on=verb == "set") for flag in _flags(fields, verb)]
            case _:
                return [sc.Finish(won=verb == "win", reason=fields.text(verb))]

    def _units(self, fields: Fields, key: str) -> tuple[str, ...]:
        return tuple(filter(None, (self._names.resolve(fields, typed) for typed in fields.names(key))))

    def _who(self, fields: Fields) -> tuple[str, ...]:
        fields.require("who", "Name a unit or a group.")
        return self._units(fields, "who")

    def _cells(self, fields: Fields) -> tuple[Pos, ...]:
        fields.require("at", 'Name a region, or a tile such as "3,4".')
        layout, (left, top) = self._map.layout, self._map.origin
        cells: list[Pos] = []
        for typed in fields.texts("at"):
            if match := _TILE.fullmatch(typed):
                x, y = int(match[1]) - left, int(match[2]) - top
                if 0 <= x < layout.width and 0 <= y < layout.height:
                    cells.append((x, y))
                else:
                    fields.error(f"tile {typed} is off the map", "Tiled shows a tile's position at the bottom left.")
            else:
                cells += self._places.get(fields.known(typed, self._places, "place") or "", ())
        return tuple(dict.fromkeys(cells))


def _flags(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(filter(None, map(canonical, fields.names(key))))
