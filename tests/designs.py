"""Levels and campaigns for tests, written as a designer would write them."""

from textwrap import dedent

import pytest

from srpg.core.errors import LevelError
from srpg.files.levels import load_level
from tests.tiled_maps import objects, properties, tag, write, write_map

FIELD = "1 1 1 1\n1 1 1 1\n1 1 1 1\n"
DUEL = f"{FIELD}player lord 0,0 name=Ada\nbrigand 3,2 group=band\nregion 1,1 2,1 name=Ford\n"
PLAN = """
    [heroes.wren]
    job = "lord"
    level = 2
    hp = 30
    growths = { hp = 100, power = 50 }
    items = ["slim sword"]
    [heroes.kessa]
    job = "thief"
"""


def written(folder, name, text):
    return write(folder / name, dedent(text))


def text_level(folder, text=DUEL, script=None):
    if script is not None:
        written(folder, "script.toml", script)
    return written(folder, "level.txt", ("" if script is None else "script: script.toml\n") + dedent(text))


def thing(kind, x, y, *children, name="", id=1, size=(1, 1), **values):
    """A Tiled object that covers whole cells."""
    box = {"x": 16 * x, "y": 16 * y, "width": 16 * size[0], "height": 16 * size[1]}
    return tag("object", properties(**values), *children, id=id, type=kind, name=name, **box)


def map_of(folder, *things):
    return write_map(folder, objects(*things))


def faults_of(level, load=load_level):
    with pytest.raises(LevelError) as caught:
        load(level)
    assert all(fault.file and fault.cause and fault.remedy for fault in caught.value.faults)
    return str(caught.value)
