import re
from pathlib import Path
from typing import get_args

import pytest

from srpg.check import check
from srpg.files import campaigns, story
from srpg.files.fields import spelt
from srpg.files.levels import ground, loader, places, script, units
from srpg.files.tables import keys_of, shipped_tables
from srpg.tactics import tables
from srpg.tactics.script import OCCASIONS
from srpg.tactics.state import OBJECTIVES
from srpg.tactics.unit import ORDERS
from tests.designs import text_level, written

PAGE = (Path(__file__).parents[2] / "docs/reference.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", PAGE, re.MULTILINE | re.DOTALL))
LISTS = {
    "Map properties": loader.MAP_PROPERTIES,
    "Objectives": OBJECTIVES,
    "Tile properties": ground.TILE_PROPERTIES,
    "Unit properties": units.UNIT_PROPERTIES,
    "Orders": ORDERS,
    "Places": places.PLACE_PROPERTIES,
    "Script keys": script.SCRIPT_KEYS,
    "Trigger keys": {*script.TRIGGER_KEYS, *(key for keys in script.OCCASION_KEYS.values() for key in keys)},
    "Occasions": OCCASIONS,
    "Conditions": script.CONDITION_KEYS,
    "Effects": script.EFFECT_KEYS,
    "Campaign keys": campaigns.CAMPAIGN_KEYS,
    "Hero keys": campaigns.HERO_KEYS,
    "Chapter keys": campaigns.CHAPTER_KEYS,
    "Scene keys": story.SCENE_KEYS,
    "Bond keys": story.BOND_KEYS,
    "Army members": campaigns.MEMBER_KEYS,
    "Terrain keys": keys_of(tables.Terrain),
    "Job keys": keys_of(tables.Job),
    "Item keys": keys_of(tables.ItemKind),
    "Skill keys": keys_of(tables.Skill),
    "Difficulty keys": keys_of(tables.Difficulty),
}


def column(section, index):
    """For each row of the section's table, the names in one column."""
    rows = [line.split("|") for line in SECTIONS[section].splitlines() if line.startswith("|")][2:]
    return [tuple(re.findall("`([^`]+)`", row[index])) for row in rows]


def example(section):
    return re.search(r"```\w+\n(.*?)```", SECTIONS[section], re.DOTALL)[1]


@pytest.mark.parametrize("section", LISTS)
def test_each_table_lists_exactly_what_is_read(section):
    assert {name for names in column(section, 1) for name in names} == set(map(spelt, LISTS[section]))


@pytest.mark.parametrize(
    ("section", "index", "keys"), [("Occasions", 3, script.OCCASION_KEYS), ("Effects", 2, script.EFFECT_KEYS)]
)
def test_the_keys_that_go_with_each_occasion_and_effect_are_right(section, index, keys):
    rows = zip(column(section, 1), column(section, index), strict=True)
    assert {name: others for names, others in rows for name in names} == keys


def test_every_word_that_a_table_may_use_is_given():
    kinds = tables.Movement, tables.Arm, tables.Ability, tables.Circumstance, tables.Power
    words = [*(word for kind in kinds for word in get_args(kind)), *keys_of(tables.Bonus)]
    assert [word for word in words if f"`{word}`" not in PAGE] == []
    assert [name for name in shipped_tables().terrain if name not in SECTIONS["Tile properties"]] == []


def test_the_examples_make_a_sound_level(tmp_path):
    written(tmp_path, "tables/terrain.toml", example("Tables"))
    assert check([text_level(tmp_path, example("Text levels"), example("Scripts"))]).faults == ()
