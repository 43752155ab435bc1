"""Tile layers: their encodings, their groups and infinite maps."""

import pytest

from srpg.files.tiled import read_map
from srpg.paint.ground import Ground
from tests.tiled_maps import (
    ENCODINGS,
    HEX_STAGGERS,
    chunked,
    hexagonal,
    layer,
    needs_tiled,
    objects,
    read,
    run_tiled,
    tag,
    write_map,
)

CHUNKS = {(-2, -2): [0, 0, 0, 1], (0, 0): [2, 0, 3, 4], (900, 900): [0, 0, 0, 0]}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_with_every_flip_bit(tmp_path, encoding):
    tiled = read(tmp_path, layer([0, 1 | 1 << 28, 2 | 7 << 29, 1 << 31] * 3, encoding))
    assert tiled.layers[0].cells == (0, 1, 2, 0) * 3
    assert set(tiled.tiles) == {1, 2}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_infinite_map_is_as_large_as_its_painted_cells(tmp_path, encoding):
    tiled = read(tmp_path, chunked(CHUNKS, encoding), objects(tag("object", x=20, y=20)), infinite=1)
    assert (tiled.layout.width, tiled.layout.height, tiled.origin) == (3, 3, (-1, -1))
    assert tiled.layers[0].cells == (1, 0, 0, 0, 2, 0, 0, 3, 4)
    assert tiled.objects[0].cell == (2, 2)
    assert Ground(tiled.art).whole().size == (48, 48)


@needs_tiled
@pytest.mark.parametrize("encoding", ["csv", "base64", "base64 zlib", "base64 gzip"])
def test_an_infinite_map_as_tiled_exports_it_to_json(tmp_path, encoding):
    path = write_map(tmp_path, tag("group", chunked(CHUNKS, encoding), chunked({})), infinite=1)
    run_tiled("tiled", "--export-map", "json", path, tmp_path / "map.tmj")
    exported, original = read_map(tmp_path / "map.tmj"), read_map(path)
    assert (exported.layers, exported.art) == (original.layers, original.art)


@pytest.mark.parametrize(("name", "width"), [("sketch", 2), ("Terrain", 6)])
def test_of_hidden_layers_only_terrain_enlarges_an_infinite_map(tmp_path, name, width):
    hidden = chunked({(4, 0): [1] * 4}, name=name, visible=0)
    assert read(tmp_path, chunked({(0, 0): [1] * 4}), hidden, infinite=1).layout.width == width


@pytest.mark.parametrize(("axis", "index"), HEX_STAGGERS)
def test_an_infinite_hex_map_that_starts_on_an_odd_line_keeps_its_shape(tmp_path, axis, index):
    finite = read(tmp_path, layer(), **hexagonal(axis, index)).layout
    cells = [(1, 1), (2, 1), (1, 2), (2, 2)]
    points = objects(*(tag("object", x=finite.centre(cell)[0], y=finite.centre(cell)[1]) for cell in cells))
    tiled = read(tmp_path, chunked({(1, 1): [1] * 4}), points, infinite=1, **hexagonal(axis, index))
    assert not tiled.layout.stagger.startswith(index)
    assert [point.cell for point in tiled.objects] == [(0, 0), (1, 0), (0, 1), (1, 1)]


def test_a_script_may_write_tile_numbers_with_a_point(tmp_path):
    assert read(tmp_path, layer([1.0, 2.0] * 6)).layers[0].cells == (1, 2) * 6


def test_layers_keep_their_order_and_inherit_visibility(tmp_path):
    hidden = tag("group", tag("group", layer(name="b")), visible=0)
    tiled = read(tmp_path, layer(name="a"), hidden, tag("group", layer(name="a")), layer(name="c", visible=0))
    assert [(each.name, each.visible) for each in tiled.layers] == [("a", 1), ("b", 0), ("a", 1), ("c", 0)]


def test_a_layer_of_another_size_is_fitted_to_the_map(tmp_path):
    tiled = read(tmp_path, layer([1, 2, 3, 4, 5], width=5, height=1, x=1, y=1))
    assert tiled.layers[0].cells == (0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0)


@pytest.mark.parametrize(("looks", "cause"), [({"offsetx": 32}, "offset"), ({"mode": "color-burn"}, "blend mode")])
def test_looks_that_may_mislead_get_a_warning(tmp_path, looks, cause):
    (warning,) = read(tmp_path, layer(**looks)).warnings
    assert (warning.severity, warning.place) == ("warning", "layer 'ground'")
    assert cause in warning.cause
