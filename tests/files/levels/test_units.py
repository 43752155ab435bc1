import pytest

import srpg
from srpg.files.levels import load_level
from tests.designs import FIELD, PLAN, faults_of, map_of, text_level, thing, written
from tests.tiled_maps import tag


def units(folder, lines):
    return load_level(text_level(folder, FIELD + lines)).level.units


def test_a_unit_needs_only_a_job(tmp_path):
    (unit,) = srpg.load(map_of(tmp_path, thing("unit", 1, 2, job="Pegasus_Rider"))).units
    assert (unit.id, unit.name, unit.pos) == ("pegasus rider 1", "Pegasus Rider", (1, 2))
    assert (unit.team, unit.level, unit.ai, [item.name for item in unit.items]) == (
        "enemy",
        1,
        "charge",
        ["iron lance"],
    )


def test_ids_are_unique_and_written_names_come_first(tmp_path):
    lines = 'brigand 0,0\nbrigand 1,0 name="Brigand 1"\nmage 2,0 name=Guard\nmage 3,0 name=GUARD\nbrigand 0,1'
    assert [unit.id for unit in units(tmp_path, lines)] == ["brigand 2", "brigand 1", "guard", "guard 2", "brigand 3"]


def test_units_of_different_difficulties_share_an_id_and_a_tile(tmp_path):
    lines = "mage 0,0 name=Vex difficulty=easy,normal\nsage 0,0 name=Vex difficulty=hard"
    assert [unit.id for unit in units(tmp_path, lines)] == ["vex", "vex"]


def test_units_may_share_a_tile_only_if_they_arrive_later(tmp_path):
    assert len(units(tmp_path, "mage 0,0\nthief 0,0 turn=2")) == 2
    assert "line 5, tile 0,0: Thief is stacked" in faults_of(text_level(tmp_path, FIELD + "mage 0,0\nthief 0,0"))


def test_drops_ranks_and_figures(tmp_path):
    (unit,) = units(tmp_path, 'cavalier 0,0 drops="Gem, 500 Gold" ranks="sword: B, lance d" Defense=9.0 boss=yes')
    assert (unit.drops, unit.gold, unit.figures, unit.boss) == (("gem",), 500, {"defence": 9}, True)
    assert unit.ranks == {"sword": "b", "lance": "d"}


@pytest.mark.parametrize(
    ("typed", "items"),
    [("", None), ('items=""', ()), ("item_2=salve", ("salve",)), ('items="" item_1=fire item_2=""', ("fire",))],
)
def test_items_come_from_the_list_and_the_drop_downs(tmp_path, typed, items):
    assert units(tmp_path, f"mage 0,0 {typed}")[0].items == items


@pytest.mark.parametrize(
    ("typed", "ids"), [("true", ("ada",)), ("Lord", ("ada",)), ("false", ()), ("kin", ("mage 1", "thief 1"))]
)
def test_talk_names_the_recruiters(tmp_path, typed, ids):
    army = "player lord 0,0 name=Ada\nplayer mage 1,0 group=kin\nplayer thief 2,0 group=Kin\n"
    assert units(tmp_path, f"{army}archer 3,2 talk={typed}")[-1].talk == ids


@pytest.mark.parametrize("reference", ["7", "The_Beat"])
def test_a_route_is_a_reference_or_a_name(tmp_path, reference):
    line = tag("object", tag("polyline", points="0,0 32,0 32,16"), id=7, name="the beat", x=8, y=8)
    (unit,) = load_level(map_of(tmp_path, thing("unit", 0, 0, job="soldier", route=reference), line)).level.units
    assert (unit.ai, unit.route) == ("patrol", ((0, 0), (2, 0), (2, 1)))


def test_a_hero_comes_from_the_campaign_and_the_object_has_the_last_word(tmp_path):
    written(tmp_path, "campaign.toml", PLAN)
    level = text_level(
        tmp_path / "maps", FIELD + "player unit 0,0 hero=Wren level=4 luck=20\nunit 1,0 hero=kessa talk=lord"
    )
    wren, kessa = srpg.load(level).units
    assert (wren.id, wren.name, wren.job, wren.hp, wren.stats.luck, wren.hero) == ("wren", "Wren", "lord", 32, 20, True)
    assert (kessa.team, kessa.portrait, kessa.talk) == ("enemy", "kessa", ("wren",))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("player unit 0,0 hero=wren\nplayer unit 1,0 hero=wren", "Wren is on the map twice"),
        ("player unit 0,0 hero=wren repeat=2", "there is only one Wren"),
        ("unit 0,0 hero=when", "Did you mean 'wren'?"),
    ],
)
def test_there_is_exactly_one_of_each_hero(tmp_path, lines, message):
    written(tmp_path, "campaign.toml", PLAN)
    assert message in faults_of(text_level(tmp_path, FIELD + lines))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("unit 0,0", "`job` is missing"),
        ("night 0,0", "Did you mean 'knight'?"),
        ("mage 9,9", "off the map"),
        ("mage 0,0 level=21", "from 1 to 20"),
        ("mage 0,0 level=1.5", "whole number"),
        ("mage 0,0 hp=0", "from 1 to 999"),
        ("mage 0,0 move=51", "from 0 to 50"),
        ("mage 0,0 power=nan", "whole number"),
        ("mage 0,0 boss=maybe", "true or false"),
        ("mage 0,0 team=foe", "ally, enemy, player"),
        ("mage 0,0 ai=gaurd", "Did you mean 'guard'?"),
        ("mage 0,0 items=gem,gem,gem,gem,gem drops=salve", "has 6 items"),
        ("mage 0,0 ranks=tome", "pair each arm with a letter"),
        ("mage 0,0 portrait=odille", "Did you mean 'odile'?"),
        ("mage 0,0 route=beat", "not a visible polyline"),
        ("mage 0,0 talk=true", "the player has no lord"),
        ("unit 0,0 hero=wren", "in no campaign"),
    ],
)
def test_a_bad_value_is_explained(tmp_path, line, message):
    assert message in faults_of(text_level(tmp_path, FIELD + line))


def test_an_unknown_property_is_a_warning_with_the_nearest_name(tmp_path):
    (warning,) = load_level(map_of(tmp_path, thing("unit", 1, 2, name="Vex", job="mage", Levle="3"))).warnings
    assert warning.place == "layer 'things', object 1 'Vex', tile 1,2"
    assert (warning.cause, warning.remedy) == ("unknown property 'Levle'", "Did you mean 'level'?")


def test_too_many_units_are_refused(tmp_path):
    assert "the limit is 2,000" in faults_of(text_level(tmp_path, FIELD + "mage 0,0\n" * 2001))
