"""The story in a campaign's plan: scenes between chapters, bond conversations, and what is said of each hero."""

from collections.abc import Mapping

from srpg.campaign.plan import Bond, Farewell, Scene
from srpg.core.names import canonical
from srpg.files.dialogue import Cast
from srpg.files.fields import Fields
from srpg.files.setting import Setting
from srpg.tactics.muster import UnitSpec
from srpg.tactics.script import Conditions, Say
from srpg.tactics.unit import BOND_POINTS

SCENE_KEYS = ("say", "scene", "if")
SCENE_CONDITION_KEYS = ("flags", "not flags", "alive", "dead", "difficulty")
BOND_KEYS = ("between", "level", "say", "scene")
FAREWELL_KEYS = ("last line", "epilogue", "epitaph")


def read_farewell(hero: Fields) -> Farewell:
    return Farewell(*map(hero.text, FAREWELL_KEYS))


class StoryReader:
    def __init__(self, plan: Fields, heroes: Mapping[str, UnitSpec], setting: Setting) -> None:
        self._heroes, self._tables = heroes, setting.tables
        self._cast = Cast(setting, heroes.values(), plan.table("speakers"))

    def scenes(self, fields: Fields, key: str, each: str) -> tuple[Scene, ...]:
        return tuple(map(self._scene, fields.tables(key, each)))

    def bonds(self, plan: Fields) -> tuple[Bond, ...]:
        bonds: dict[str, Bond] = {}
        for fields in plan.tables("bonds", "bond"):
            fields.expect_keys(BOND_KEYS)
            pair = tuple(dict.fromkeys(fields.choices("between", self._heroes, "hero")))
            level, say = fields.number("level", 1, len(BOND_POINTS), 1), self._say(fields)
            if len(pair) != 2:
                fields.error("a bond is between two heroes", 'Name them, such as between = ["wren", "tam"].')
            elif (bond := Bond((pair[0], pair[1]), level, say)).key in bonds:
                fields.error(f"these two already have a conversation at level {level}", "Give this another `level`.")
            else:
                bonds[bond.key] = bond
        return tuple(bonds.values())

    def _scene(self, fields: Fields) -> Scene:
        fields.expect_keys(SCENE_KEYS)
        asked = fields.table("if")
        asked.expect_keys(SCENE_CONDITION_KEYS)
        conditions = Conditions(
            flags=tuple(map(canonical, asked.names("flags"))),
            not_flags=tuple(map(canonical, asked.names("not flags"))),
            alive=asked.choices("alive", self._heroes, "hero"),
            dead=asked.choices("dead", self._heroes, "hero"),
            difficulty=asked.choices("difficulty", self._tables.difficulty, "difficulty"),
        )
        return Scene(self._say(fields), conditions)

    def _say(self, fields: Fields) -> Say:
        fields.require("say", 'Give the lines, such as say = ["Wren: Hello."].')
        return self._cast.say(fields, "say")
