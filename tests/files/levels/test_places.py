from srpg.files.levels import load_level
from srpg.tactics.board import Place
from tests.designs import faults_of, map_of, text_level, thing


def test_an_area_covers_its_shape_but_a_chest_stands_on_one_tile(tmp_path):
    region, chest = thing("Region", 0, 0, size=(2, 2), name="West_Bank"), thing("chest", 1, 2, size=(3, 1), gold="50")
    assert load_level(map_of(tmp_path, region, chest)).level.places == (
        Place("region", ((0, 0), (1, 0), (0, 1), (1, 1)), "west bank"),
        Place("chest", ((2, 2),), gold=50),
    )


def test_a_village_has_gifts_and_words(tmp_path):
    village = thing("village", 0, 0, items="Salve,", item_1="gem", text="Take These.")
    (place,) = load_level(map_of(tmp_path, village)).level.places
    assert (place.items, place.text) == (("salve", "gem"), "Take These.")


def test_door_terrain_gets_a_door_once(tmp_path):
    places = load_level(text_level(tmp_path, "door 1 door\ndoor 0,0 name=front")).level.places
    assert places == (Place("door", ((0, 0),), "front"), Place("door", ((2, 0),)))


def test_a_misspelt_class_is_an_error_but_a_foreign_one_only_a_warning(tmp_path):
    assert "Did you mean 'village'?" in faults_of(map_of(tmp_path, thing("vilage", 0, 0)))
    assert "Did you mean 'unit'?" in faults_of(map_of(tmp_path, thing("unti", 0, 0, job="mage")))
    loaded = load_level(map_of(tmp_path, thing("lamp", 0, 0), thing("", 1, 0), thing("", 2, 0, job="mage")))
    assert [fault.cause for fault in loaded.warnings] == [
        "unknown class 'lamp'",
        "this has a unit's properties but no class",
    ]


def test_a_place_off_the_map_is_an_error(tmp_path):
    assert "the seize is off the map" in faults_of(map_of(tmp_path, thing("seize", 9, 9)))
