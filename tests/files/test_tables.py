import pytest

from srpg.files.levels import load_level
from srpg.files.tables import shipped_tables
from tests.designs import faults_of, text_level, written


def modded(folder, **tables):
    for name, text in tables.items():
        written(folder, f"tables/{name}.toml", text)
    return text_level(folder)


def test_a_change_keeps_the_rest_of_its_row_and_leaves_our_tables_alone(tmp_path):
    forest = load_level(modded(tmp_path, terrain='[Forest]\nDefense = "3"\ncost.armor = 9')).level.tables.terrain[
        "forest"
    ]
    assert (forest.defence, forest.avoid, forest.cost.armour, forest.cost.horse) == (3, 20, 9, 3)
    assert shipped_tables().terrain["forest"].defence == 1


def test_new_rows_may_name_each_other(tmp_path):
    level = modded(
        tmp_path,
        jobs='[War_Monk]\nbases = { hp = 9, move = 5 }\narms = "Axe"\nweapon = "Big-Stick"\nskills = { Calm = 2 }',
        items='["big stick"]\narm = "axe"\nhit = 70\nrange = 2\nbrave = true',
        skills='[calm]\nwhen = "in_cover"\nbonus = { avoid = 5 }',
    )
    tables = load_level(level).level.tables
    monk, stick, calm = tables.jobs["war monk"], tables.items["big stick"], tables.skills["calm"]
    assert (monk.name, monk.arms, monk.weapon, monk.skills) == ("war monk", ("axe",), "big stick", {"calm": 2})
    assert (stick.range, stick.brave, calm.when, calm.bonus.avoid) == ((2, 2), True, "in cover", 5)


@pytest.mark.parametrize(
    ("table", "text", "message"),
    [
        ("items", "[salve]\nmihgt = 1", "items.toml: salve: unknown key 'mihgt'. Did you mean 'might'?"),
        ("items", "[dart]\nrange = [3, 1]", "[nearest, farthest]"),
        ("items", '[dart]\narm = "bwo"', "Did you mean 'bow'?"),
        ("items", "salve = 3", "Make it a table"),
        ("items", '[""]', "a row has no name"),
        ("jobs", "[monk]", "`bases` is missing"),
        ("jobs", '[lord]\nweapon = "iron swrod"', "Did you mean 'iron sword'?"),
        ("jobs", '[lord]\npromotion = "comander"', "Did you mean 'commander'?"),
        ("jobs", "[lord]\nskills = { cantor = 1 }", "Did you mean 'canter'?"),
        ("jobs", "[lord]\nbases.move = 51", "lord, bases: `move` cannot be '51'"),
        ("jobs", "[monk]\nbases = { hp = 18 }", "monk, bases: `move` is missing"),
        ("jobs", "[monk]\nbases = { move = 5 }", "monk, bases: `hp` is missing"),
        ("items", '[club]\narm = "axe"\nmight = 5', "club: `hit` is missing"),
        ("terrain", "[road]\ncost.foot = 0", "from 1 to"),
        ("skills", "[canter", "is not valid TOML"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, table, text, message):
    assert message in faults_of(modded(tmp_path, **{table: text}))
