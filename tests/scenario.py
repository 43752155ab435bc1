"""Battles drawn as text, so that a test reads like the situation that it checks."""

from collections import Counter

import pytest

from srpg.core.errors import IllegalCommand
from srpg.files.tables import shipped_tables
from srpg.tactics import rules
from srpg.tactics.battle import Battle, state_of
from srpg.tactics.board import Board, Place
from srpg.tactics.commands import parse
from srpg.tactics.evolve import with_unit
from srpg.tactics.level import Level, Setup, set_up
from srpg.tactics.muster import UnitSpec
from srpg.tactics.script import Conditions, Script, Trigger
from srpg.tactics.state import Terms
from srpg.tactics.stats import STAT_NAMES

TERRAIN = {".": "plain", "#": "wall", "~": "river", "=": "bridge", "*": "forest", "^": "mountain", "+": "fort"}
JOBS = {
    "l": "lord", "y": "mercenary", "s": "soldier", "f": "fighter", "k": "knight", "c": "cavalier", "a": "archer",
    "m": "mage", "h": "cleric", "t": "thief", "b": "brigand", "p": "pegasus rider", "n": "minstrel", "v": "villager",
}  # fmt: skip


def level(picture, *, places=(), triggers=(), gold=0, stagger="", extra=(), **changes):
    """Capitals are the player's units and small letters the enemy's. `L*` is a lord in a forest.

    Units are called `lord 1`, `brigand 2` and so on, in reading order. A keyword such as `b={"hp": 5}` changes every
    unit drawn with that letter, and `b2={...}` only the second. `extra` adds UnitSpecs, such as reinforcements. Other
    keywords, such as `objective`, `turns` and `fog`, are the terms.
    """
    tables = shipped_tables()
    rows = [line.split() for line in picture.strip().splitlines()]
    kinds = tuple(tables.terrain.values())
    cells, units, jobs, letters = [], [], Counter(), Counter()
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            cells.append(kinds.index(tables.terrain[TERRAIN.get(cell[-1], "plain")]))
            if (letter := cell[0]).isalpha():
                letters[letter] += 1
                fields = {"job": JOBS[letter.lower()], "team": "player" if letter.isupper() else "enemy"}
                fields |= changes.get(letter, {}) | changes.get(f"{letter}{letters[letter]}", {})
                jobs[fields["job"]] += 1
                name = f"{fields['job']} {jobs[fields['job']]}"
                figures = {stat: fields.pop(stat) for stat in STAT_NAMES if stat in fields}
                fields = {key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()}
                units.append(UnitSpec(id=name, name=name, pos=(x, y), figures=figures, **fields))
    board = Board(len(rows[0]), len(rows), kinds, tuple(cells), stagger)
    script = Script("scenario.toml", tuple(triggers))
    terms = Terms("Scenario", **{name: changes[name] for name in Terms.__struct_fields__ if name in changes})
    return Level(terms, board, tables, (*units, *extra), tuple(places), script, gold)


def scenario(picture, *, seed=1, luck=True, difficulty="normal", casual=False, **details):
    """The battle at its first player phase. See `level` for the picture."""
    state = set_up(level(picture, **details), Setup(seed, difficulty, casual, luck))
    return Battle(rules.start(state)[-1][1])


def play(battle, *commands):
    for command in commands:
        battle = battle.play(command)
    return battle


def events(battle, command):
    return [event for event, _ in rules.apply(state_of(battle), parse(command))]


def unit(battle, unit_id):
    return state_of(battle).by_id.get(unit_id)


def bag(battle, unit_id):
    return [item.name for item in unit(battle, unit_id).items]


def altered(battle, unit_id, **changes):
    """The battle with one unit's fields changed, such as `hp` for a wound."""
    return Battle(with_unit(state_of(battle), unit_id, **changes))


def refused(battle, command):
    """Why the command is illegal. It is not listed either, and trying it changes nothing."""
    before = repr(state_of(battle).units), state_of(battle).draws
    with pytest.raises(IllegalCommand) as error:
        battle.play(command)
    assert (repr(state_of(battle).units), state_of(battle).draws) == before
    assert parse(command) not in battle.legal_commands()
    return str(error.value).removeprefix(f"{parse(command)}: ")


def place(kind, *cells, **details):
    return Place(kind, cells, **details)


def reserve(unit_id, pos, job="brigand", **details):
    """A unit for `extra`."""
    return UnitSpec(id=unit_id, name=unit_id, job=job, pos=pos, **details)


def trigger(on, *effects, only_if=None, **details):
    return Trigger(on, effects, Conditions(**only_if or {}), **details)
