import base64
import tracemalloc

import numpy as np
import pytest
from PIL import Image

from srpg.core.errors import SrpgError
from srpg.core.map_art import BLEND_MODES, DRAWING_ORDERS, MapArt
from srpg.files.tiled import read_map
from srpg.grid.layout import Layout
from srpg.paint.ground import Ground
from tests.tiled_maps import (
    HEX_STAGGERS,
    SAVED_FORMS,
    hexagonal,
    layer,
    needs_tiled,
    objects,
    read,
    run_tiled,
    speckled,
    tag,
    tileset,
    write_map,
)

FLIPS = [1 + turn + (turn % 8 << 29) for turn in range(12)]
OVER = [5, 0, 6, 7] * 3
TALL = tileset(tilewidth=20, tileheight=32)
ANIMATED = tileset(
    tag("tile", tag("animation", tag("frame", tileid=5, duration=100), tag("frame", tileid=6, duration=50)), id=0)
)


def image_layer(**attributes):
    return tag("imagelayer", tag("image", source="small.png"), **attributes)


def thing(**attributes):
    return tag("object", **{"gid": 6, "x": 20, "y": 30, "width": 16, "height": 16} | attributes)


def scene(*children, **attributes):
    return children, attributes


SCENES = {
    "plain": scene(layer(), layer(OVER)),
    "flips": scene(layer(FLIPS)),
    "flips of tall tiles": scene(TALL, layer([gid & ~15 | 2 for gid in FLIPS])),
    "margin and spacing": scene(tileset(margin=9, spacing=3), layer()),
    "odd tile size": scene(tileset(tilewidth=7, tileheight=9), layer(FLIPS), tilewidth=7, tileheight=9),
    "small tiles": scene(tileset(tilewidth=8, tileheight=8), layer()),
    "tile offset": scene(tileset(tag("tileoffset", x=-5, y=7)), layer()),
    "hidden layer": scene(layer(), layer(OVER, visible=0, offsetx=9)),
    "offsets": scene(layer(), layer(OVER, offsetx=5, offsety=-3)),
    "fractional offsets": scene(layer(), layer(OVER, offsetx=2.25, offsety=3.75)),
    "opacity": scene(layer(), layer(OVER, opacity=0.4)),
    "tint": scene(layer(tintcolor="#ff8040"), layer(OVER, tintcolor="#8040ff80")),
    "groups": scene(layer(), tag("group", layer(OVER, opacity=0.8, offsetx=2), opacity=0.5, offsety=4)),
    "tinted group": scene(tag("group", layer(tintcolor="#ff80ff"), tintcolor="#80c0ff")),
    "background colour": scene(layer(OVER), backgroundcolor="#336699"),
    "clear colour": scene(tileset(image="keyed.png", trans="ff00ff"), layer()),
    "animation": scene(ANIMATED, layer()),
    "image layer": scene(layer(), image_layer(offsetx=7, offsety=5, opacity=0.7)),
    "overhanging image": scene(image_layer(offsetx=55, offsety=-6), layer(OVER)),
    "repeated image": scene(image_layer(offsetx=7, offsety=5, repeatx=1, repeaty=1), layer(OVER)),
    "image repeated across": scene(layer(), image_layer(offsetx=7, offsety=5, repeatx=1)),
    "empty image layer": scene(layer(), tag("imagelayer", name="none")),
    "collection": scene(tileset(tag("tile", tag("image", source="small.png"), id=7), image=""), layer([8, 0, 0] * 4)),
    "tile objects": scene(layer(), objects(thing(y=36), thing(gid=7 | 1 << 31, x=25), thing(visible=0, x=0))),
    "objects in file order": scene(layer(), objects(thing(y=36), thing(gid=7, x=25), draworder="index")),
    "shifted objects": scene(layer(), objects(thing(), offsetx=6, offsety=-4, opacity=0.5, tintcolor="#ff0000")),
    "aligned object": scene(tileset(tag("tileoffset", x=3, y=1), objectalignment="center"), objects(thing())),
    "turned object": scene(layer(), objects(thing(rotation=90))),
    "unsized object": scene(layer(), objects(tag("object", gid=6, x=20, y=30))),
    **{order: scene(TALL, layer(), renderorder=order) for order in DRAWING_ORDERS},
    **{f"hex {axis} {index}": scene(layer(), **hexagonal(axis, index)) for axis, index in HEX_STAGGERS},
    **{f"tall hex {axis} {index}": scene(TALL, layer(), **hexagonal(axis, index, 6)) for axis, index in HEX_STAGGERS},
}
RESAMPLED = {
    "stretched object": scene(layer(), objects(thing(width=32, height=24))),
    "slanted object": scene(layer(), objects(thing(rotation=30))),
    "turned hexagons": scene(layer([1 + n + (n << 28) for n in range(12)]), **hexagonal("y", "odd")),
}


@pytest.fixture
def folder(tmp_path):
    speckled((20, 12), seed=1).save(tmp_path / "small.png")
    keyed = Image.new("RGBA", (64, 64), "#ff00ff")
    Image.alpha_composite(keyed, speckled((64, 64))).convert("RGB").save(tmp_path / "keyed.png")
    return tmp_path


def difference_from_tiled(picture, path, folder, *options):
    """For each pixel, the largest difference in any channel."""
    run_tiled("tmxrasterizer", *options, path, folder / "tiled.png")
    theirs = Image.open(folder / "tiled.png").convert("RGBA")
    assert picture.size == theirs.size
    first, second = (np.asarray(image.convert("RGBa"), dtype=int) for image in (picture, theirs))
    return abs(first - second).max(axis=2)


@needs_tiled
@pytest.mark.parametrize("name", SCENES | RESAMPLED)
def test_the_whole_picture_matches_tmxrasterizer(folder, name):
    children, attributes = (SCENES | RESAMPLED)[name]
    path = write_map(folder, *children, **attributes)
    difference = difference_from_tiled(Ground(read_map(path).art).whole(), path, folder)
    if name in RESAMPLED:
        assert (difference > 16).mean() < 0.01
    else:
        assert difference.max() <= 2  # The two round translucent colours differently.


@needs_tiled
def test_units_are_drawn_only_on_request(tmp_path):
    path = SAVED_FORMS / "tile-objects.tmx"
    tiled = read_map(path)
    assert not difference_from_tiled(Ground(tiled.art).whole(), path, tmp_path, "--hide-layer", "units").any()
    assert not difference_from_tiled(Ground(tiled.art_with_units).whole(), path, tmp_path).any()


def test_regions_agree_with_the_whole_across_the_seams_of_chunks(folder):
    gids = [gid & ~15 | 1 + gid % 5 for gid in FLIPS] * 25
    scenery = objects(thing(x=120, y=140, width=50, height=40, rotation=20))
    layers = (layer(gids, width=20, height=15), scenery, image_layer(offsety=122, repeatx=1))
    for grid in ({}, hexagonal("x", "even"), hexagonal("y", "odd")):
        ground = Ground(read(folder, TALL, *layers, width=20, height=15, **grid).art)
        box = (-9, 30, 400, 300)
        assert ground.region(box).tobytes() == ground.whole().crop(box).tobytes()


def test_a_region_is_the_callers_to_draw_on(folder):
    ground = Ground(read(folder, layer()).art)
    ground.region((0, 0, 64, 48)).paste("red", (0, 0, 64, 48))
    assert ground.region((0, 0, 64, 48)) == ground.whole()


def test_a_region_beyond_the_map_is_transparent(folder):
    ground = Ground(read(folder, layer()).art)
    assert [ground.region(box).getbbox() for box in [(-500, -500, -1, -1), (64, 0, 90, 48)]] == [None, None]


@pytest.mark.parametrize(("time_ms", "tile"), [(0, 6), (99, 6), (100, 7), (149, 7), (150, 6), (1_600, 7)])
def test_an_animated_tile_shows_the_frame_for_the_time(folder, time_ms, tile):
    moving, still = Ground(read(folder, ANIMATED, layer()).art), Ground(read(folder, layer([tile] * 12)).art)
    moving.region((0, 0, 16, 16), 0)
    assert moving.region((0, 0, 16, 16), time_ms) == still.region((0, 0, 16, 16))


def test_a_screenful_of_the_largest_map_takes_little_memory(folder):
    art = read(folder, layer([1, 2] * 2**15, width=256, height=256), width=256, height=256).art
    tracemalloc.start()
    picture = Ground(art).region((2000, 2000, 2430, 2240))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert picture.getbbox() == (0, 0, 430, 240)
    assert peak < 2**21


def test_a_picture_past_the_limit_is_refused_but_can_be_seen_in_parts():
    ground = Ground(MapArt(Layout(256, 256, 64, 64)))
    assert ground.region((0, 0, 10, 10)).size == (10, 10)
    with pytest.raises(SrpgError, match=r"16384 x 16384 pixels.*64 megapixels"):
        ground.whole()


def plain_tileset(folder, colour, size=(16, 16), **attributes):
    Image.new("RGBA", size, colour).save(folder / "plain.png")
    png = base64.b64encode((folder / "plain.png").read_bytes()).decode()
    return tileset(tag("tile", tag("image", tag("data", png, encoding="base64")), id=0), image="", **attributes)


def test_layers_blend(folder):
    grey = plain_tileset(folder, (100, 100, 100))
    pictures = {
        mode: Ground(read(folder, grey, layer([1, 0] * 6), layer([1] * 12, mode=mode)).art).whole()
        for mode in BLEND_MODES
    }
    levels = {mode: picture.getpixel((0, 0))[0] for mode, picture in pictures.items()}
    assert levels.items() >= {"normal": 100, "add": 200, "multiply": 39, "difference": 0}.items()
    assert {picture.getpixel((16, 0)) for picture in pictures.values()} == {(100, 100, 100, 255)}


@pytest.mark.parametrize(("fill", "box"), [("stretch", (0, 0, 16, 16)), ("preserve-aspect-fit", (0, 4, 16, 12))])
def test_a_tileset_may_fit_its_tiles_to_the_grid(folder, fill, box):
    wide = plain_tileset(folder, "red", (64, 32), tilerendersize="grid", fillmode=fill)
    assert Ground(read(folder, wide, layer([1] + [0] * 11)).art).whole().getbbox() == box


def test_a_tile_may_be_a_part_of_its_own_image(folder):
    part = tileset(tag("tile", tag("image", source="sheet.png"), id=0, x=16, y=16, width=16, height=16), image="")
    expected = Ground(read(folder, layer([6] * 12)).art).whole()
    assert Ground(read(folder, part, layer([1] * 12)).art).whole() == expected


def test_an_object_has_its_own_opacity(folder):
    art = read(folder, plain_tileset(folder, "red"), objects(thing(gid=1, opacity=0.5), opacity=0.5)).art
    assert Ground(art).whole().getpixel((25, 25)) == (255, 0, 0, 64)
