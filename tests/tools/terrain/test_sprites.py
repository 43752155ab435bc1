import tomllib
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from srpg.files.shipped import data_folder
from srpg.mapgen.pieces import TILESETS
from tools.terrain.hexagons import MIDDLE
from tools.terrain.samples import symbols
from tools.terrain.tileset import tileset, write

SPRITES = data_folder() / "sprites"
TERRAINS = set(tomllib.loads((data_folder() / "levels/tables/terrain.toml").read_text(encoding="utf-8"))) - {"version"}
PLACES = {"chest", "chest_open", "door", "door_open", "village_shut", "village_ruin", "shop"}
MARKERS = {"seize", "escape", "defend", "deploy"}


def pixels(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def described(name):
    return ElementTree.parse(SPRITES / "tiles" / f"{name}.tsx").getroot()


def terrain_by_id(root):
    return {tile.get("id"): entry.get("value") for tile in root.iter("tile") for entry in tile.iter("property")}


@pytest.mark.parametrize("name", [*TILESETS, "terrain"])
def test_the_committed_tileset_is_what_the_tool_draws(name, tmp_path):
    write(symbols() if name == "terrain" else tileset(name), tmp_path)
    assert (tmp_path / f"{name}.tsx").read_text(encoding="utf-8") == (SPRITES / "tiles" / f"{name}.tsx").read_text(
        encoding="utf-8"
    )
    fresh, committed = pixels(tmp_path / f"{name}.png"), pixels(SPRITES / "tiles" / f"{name}.png")
    # Another machine's sines may round a pixel here and there the other way.
    assert (fresh != committed).any(axis=2).mean() < 0.001


@pytest.mark.parametrize(
    "names", [("countryside", "castle", "highlands"), ("hex_pointy",), ("hex_flat",), ("terrain",)]
)
def test_every_terrain_can_be_painted(names):
    assert {terrain for name in names for terrain in terrain_by_id(described(name)).values()} == TERRAINS


@pytest.mark.parametrize("name", TILESETS)
def test_each_brush_paints_one_terrain_in_every_shape(name):
    root = described(name)
    terrains = terrain_by_id(root)
    for brush in root.iter("wangset"):
        tiles = brush.findall("wangtile")
        assert len({tile.get("wangid") for tile in tiles}) == {"edge": 15, "mixed": 46}[brush.get("type")]
        assert len({terrains.get(tile.get("tileid")) for tile in tiles}) == 1


@pytest.mark.parametrize("name", TILESETS)
def test_a_tile_shows_its_terrain_at_its_centre(name):
    x, y = MIDDLE if name.startswith("hex") else (8, 8)
    centres = (tile.frames[0].crop((x - 2, y - 2, x + 2, y + 2)) for tile in tileset(name).frames if tile.terrain)
    assert all(centre.getbbox() for centre in centres)


@pytest.mark.parametrize("name", TILESETS)
def test_rivers_move(name):
    rivers = [tile for tile in tileset(name).frames if tile.terrain == "river"]
    assert rivers
    assert all(len({frame.tobytes() for frame in tile.frames}) > 1 for tile in rivers)


def test_every_terrain_has_an_opaque_ground_tile():
    tiles = {path.stem: pixels(path) for path in (SPRITES / "ground").iterdir()}
    assert tiles.keys() == TERRAINS
    assert all(tile.shape == (16, 16, 4) and tile[..., 3].min() == 255 for tile in tiles.values())


def test_every_place_has_a_picture_of_one_tile():
    shapes = {path.stem: pixels(path).shape for path in (SPRITES / "places").iterdir()}
    assert shapes == dict.fromkeys(PLACES | MARKERS, (16, 16, 4))
