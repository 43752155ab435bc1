import pytest
from PIL import Image

import srpg
from srpg.core.map_art import check_art
from srpg.files.levels import load_level
from srpg.files.shipped import data_folder
from srpg.files.tmx_writer import art_of
from srpg.mapgen.sketch import Sketch
from srpg.paint.ground import Ground
from tests.designs import faults_of, text_level, written


@pytest.mark.parametrize(
    "grid",
    ["1 2 #\n1 1 3", "1,2,x\n1,1,3,", "1;2;X\n\n1;1;3", "1\t2\twall\n1.0\t1\t3", ".2#\n113", "// A map\n12#\n..3"],
)
def test_every_way_of_parting_cells_gives_the_same_ground(tmp_path, grid):
    assert load_level(text_level(tmp_path, grid)).level.board.costs["foot"] == bytes([1, 2, 99, 1, 1, 3])


def test_a_grid_with_a_list_of_units_is_a_battle(tmp_path):
    text = "Title = Gap: East\nturns: 4\n1 2 99\n1 1 fort\nPlayer Lord (0, 0) name = “Ada Vale”\npegasus rider 2,1 2,0"
    battle = srpg.load(text_level(tmp_path, text))
    lord, rider = battle.units
    assert "Gap: East" in repr(battle)
    assert (lord.name, lord.team, rider.team, rider.route) == ("Ada Vale", "player", "enemy", ((2, 1), (2, 0)))
    assert battle.reachable(lord) == {(0, 0): 0, (0, 1): 1, (1, 0): 2, (1, 1): 2}


def test_the_art_is_our_scenery_under_the_ground_sprites_that_a_campaign_adds(tmp_path):
    written(tmp_path, "tables/terrain.toml", "[lava]\n[void]")
    (tmp_path / "sprites/ground").mkdir(parents=True)
    Image.new("RGB", (32, 32), "red").save(tmp_path / "sprites/ground/lava.png")
    art = load_level(text_level(tmp_path, "forest void lava")).art
    check_art(art)
    picture = Ground(art).whole()
    expected = Ground(art_of(Sketch("countryside", "F.."))).whole()
    expected.paste("red", (32, 0, 48, 16))
    assert picture == expected


def test_a_very_large_level_is_drawn_with_one_ground_sprite_for_each_cell(tmp_path):
    written(tmp_path, "tables/terrain.toml", "[void]")
    picture = Ground(load_level(text_level(tmp_path, f"forest void{' .' * 63}\n" * 65)).art).region((0, 0, 32, 16))
    for x, name in ((0, "forest"), (16, "plain")):
        sprite = Image.open(data_folder() / f"sprites/ground/{name}.png").convert("RGBA")
        assert picture.crop((x, 0, x + 16, 16)).tobytes() == sprite.tobytes()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file has no grid"),
        ("1 1\n1 1 1\n1 1", "line 2: this row has 3 cells, and others have 2"),
        ("1 0", "tile 1,0 (line 1): `cost` cannot be '0'"),
        ("1 forst", "Did you mean 'forest'?"),
        ("1 1\nlord 0,0\nmage at home", "line 3: 'mage at home' is neither a unit nor a place"),
        ("1 1\nlord 0,0 items=iron sword", "'sword' is not a property"),
        ('1 1\nlord 0,0 name="Ada', "a quotation is not closed"),
        ("1 1\ndeploy 0,0 5,5", "a tile is off the map"),
        ("version: 2\n1 1", "Install a newer srpg"),
        ("1 " * 257, "limit of 256 cells"),
        ("1\n" * 257, "limit of 256 cells"),
        ("\n" * 1_000_001, "1,000,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_text_is_explained(tmp_path, text, message):
    assert message in faults_of(text_level(tmp_path, text))
