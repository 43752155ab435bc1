import json

import pytest

import srpg
from srpg.files.levels import load_level
from tests.designs import faults_of, map_of, thing
from tests.tiled_maps import SAVED_FORMS, layer, properties, tag, tileset, write_map

EXPECTED = json.loads((SAVED_FORMS / "expected.json").read_text(encoding="utf-8"))
FOREST, FORT, FLOWER, MUD, RIVER = range(1, 6)
TILES = tileset(
    tag("tile", properties(Terrain=" Forest"), id=0),
    tag("tile", id=1, type="Fort"),
    tag("tile", id=2, type="flower"),
    tag("tile", properties(cost="3", Cost_Armor="500", defense="-1"), id=3),
    tag("tile", properties(terrain="river", cost_horse="2"), id=4),
)


def corner(folder, *layers):
    """The terrain at 0,0 under layers of one tile each, given as (gid, attributes)."""
    painted = (layer([gid] + [0] * 11, **attributes) for gid, attributes in layers)
    return load_level(write_map(folder, TILES, *painted)).level.board.terrain_at((0, 0))


@pytest.mark.parametrize("path", sorted(SAVED_FORMS.glob("*.tm?")), ids=lambda path: path.name)
def test_every_saved_form_gives_the_same_battle(path):
    battle = srpg.load(path, seed=1)
    terrain = [[battle.terrain_at((x, y)).name for x in range(battle.width)] for y in range(battle.height)]
    units = [{key: getattr(unit, key) for key in EXPECTED["units"][0]} | {"pos": [*unit.pos]} for unit in battle.units]
    reachable = sorted([*pos, cost] for pos, cost in battle.reachable(battle.units[0]).items())
    assert {"terrain": terrain, "units": units, "reachable_by_lord": reachable} == EXPECTED
    assert battle == srpg.load(SAVED_FORMS / "clean.tmx", seed=1)


@pytest.mark.parametrize(
    ("layers", "name"),
    [
        ([(FLOWER, {})], "plain"),
        ([(FOREST, {}), (FLOWER, {})], "forest"),
        ([(FOREST, {}), (FORT, {})], "fort"),
        ([(FOREST, {}), (FORT, {"visible": 0})], "forest"),
        ([(FOREST, {"name": "Terrain", "visible": 0}), (FORT, {})], "forest"),
        ([(FORT, {}), (0, {"name": "terrain"})], "fort"),
        ([(FOREST, {}), (MUD, {})], "plain"),
    ],
)
def test_the_topmost_visible_tile_with_rules_decides_unless_the_terrain_layer_does(tmp_path, layers, name):
    assert corner(tmp_path, *layers).name == name


def test_a_general_cost_spares_fliers_and_yields_to_a_class_of_its_own(tmp_path):
    mud = corner(tmp_path, (MUD, {}))
    assert (mud.cost.foot, mud.cost.flier, mud.cost.armour, mud.defence) == (3, 1, 99, -1)


def test_an_override_keeps_the_rest_of_its_terrain(tmp_path):
    ford = corner(tmp_path, (RIVER, {}))
    assert (ford.name, ford.cost.horse, ford.cost.foot) == ("river", 2, 99)


def test_a_bad_tile_is_named_with_its_layer_and_its_first_cell(tmp_path):
    tiles = tileset(tag("tile", properties(terrain="forrest", cost="0"), id=0))
    message = faults_of(write_map(tmp_path, tiles, layer([0] * 6 + [1] * 6)))
    assert "layer 'ground', tile 2,1" in message
    assert "Did you mean 'forest'?" in message
    assert "`cost` cannot be '0'" in message


def test_a_door_object_makes_door_terrain(tmp_path):
    level = load_level(map_of(tmp_path, thing("door", 1, 1))).level
    assert level.board.terrain_at((1, 1)).name == "door"
    assert [(place.kind, place.cells) for place in level.places] == [("door", ((1, 1),))]
