"""A chapter's script, as data: triggers with conditions and effects."""

from typing import Literal, get_args

from msgspec import Struct

from srpg.grid.shape import Pos
from srpg.tactics.unit import Orders, Team

Occasion = Literal["start", "turn", "enter", "talk", "fight", "death", "leave", "visit", "flag", "victory"]
OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)

Expression = Literal["neutral", "happy", "angry", "sad", "surprised"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
"""In the order of the rows of a portrait's sheet."""


class Line(Struct, frozen=True, omit_defaults=True):
    """One speech. With no speaker it is narration."""

    text: str
    speaker: str = ""
    portrait: str = ""
    unit: str = ""  # the speaker's id: the dead and the absent do not speak
    expression: Expression = "neutral"


class Conditions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    flags: tuple[str, ...] = ()
    not_flags: tuple[str, ...] = ()
    alive: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    present: tuple[str, ...] = ()
    difficulty: tuple[str, ...] = ()
    from_turn: int = 0
    until_turn: int = 0


class _Effect(Struct, frozen=True, omit_defaults=True, tag_field="effect", tag=str.lower):
    pass


class Say(_Effect, frozen=True):
    lines: tuple[Line, ...]
    scene: str = ""
    hint: bool = False


class Reinforce(_Effect, frozen=True):
    who: str


class SetTeam(_Effect, frozen=True):
    who: str
    team: Team


class SetOrders(_Effect, frozen=True):
    who: str
    ai: Orders


class Remove(_Effect, frozen=True):
    who: str


class SetTiles(_Effect, frozen=True):
    cells: tuple[Pos, ...]
    terrain: str


class Give(_Effect, frozen=True):
    items: tuple[str, ...] = ()
    gold: int = 0
    who: str = ""


class SetFlag(_Effect, frozen=True):
    flag: str
    on: bool = True


class Finish(_Effect, frozen=True):
    won: bool
    reason: str


Effect = Say | Reinforce | SetTeam | SetOrders | Remove | SetTiles | Give | SetFlag | Finish


class Trigger(Struct, frozen=True, omit_defaults=True):
    """Fires on its occasion if every field that is set matches. `unit` and `other` name a unit or a group."""

    on: Occasion
    effects: tuple[Effect, ...]
    conditions: Conditions = Conditions()
    turn: int = 0
    team: Team | None = None
    unit: str = ""
    other: str = ""
    place: str = ""
    flag: str = ""
    repeat: bool = False


class Script(Struct, frozen=True, omit_defaults=True):
    file: str = ""
    triggers: tuple[Trigger, ...] = ()
