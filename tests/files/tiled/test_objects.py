import pytest

from tests.tiled_maps import layer, objects, properties, read, tag, tileset, write

SQUARE = {"width": 16, "height": 16}


def only(folder, *children, **attributes):
    (item,) = read(folder, objects(tag("object", *children, **attributes)), width=6, height=4).objects
    return item


def drawn(cells):
    return " ".join("".join("#" if (x, y) in cells else "." for x in range(6)) for y in range(4))


@pytest.mark.parametrize(
    ("shape", "attributes", "expected"),
    [
        ("", {"x": 16, "y": 0, "width": 48, "height": 32}, ".###.. .###.. ...... ......"),
        ("", {"x": 17, "y": 17, "width": 3, "height": 3}, "...... .#.... ...... ......"),
        ("", {"x": 48, "y": 0, "width": 48, "height": 16, "rotation": 90}, "..#... ..#... ..#... ......"),
        ("", {"x": 2, "y": -2, "width": 90, "height": 6, "rotation": 45}, "#..... .#.... ..#... ...#.."),
        ("<point/>", {"x": 40, "y": 40}, "...... ...... ..#... ......"),
        ("<text>Hello</text>", {"x": 0, "y": 0, "width": 32, "height": 16}, "##.... ...... ...... ......"),
        ("<ellipse/>", {"x": 0, "y": 0, "width": 64, "height": 64}, ".##... ####.. ####.. .##..."),
        ("<capsule/>", {"x": 0, "y": 0, "width": 96, "height": 64}, ".####. ###### ###### .####."),
        ('<polygon points="0,0 66,0 0,66"/>', {"x": 0, "y": 0}, "####.. ###... ###... #....."),
        ('<polyline points="0,0 64,0 64,32"/>', {"x": 8, "y": 8}, "...... ..#... ...... ......"),
        ("", {"x": -64, "y": 0, "width": 80, "height": 16}, "#..... ...... ...... ......"),
    ],
)
def test_the_cells_of_a_shape(tmp_path, shape, attributes, expected):
    assert drawn(only(tmp_path, shape, **attributes).cells) == expected


def test_an_object_off_the_map_has_no_cell(tmp_path):
    item = only(tmp_path, x=-20, y=0, **SQUARE)
    assert (item.cell, item.cells) == (None, ())


def test_a_route_follows_the_turned_vertices(tmp_path):
    assert only(tmp_path, '<polyline points="0,0 32,0 32,-32"/>', x=8, y=8, rotation=90).route == (
        (0, 0),
        (0, 2),
        (2, 2),
    )


def test_a_route_that_leaves_the_map_gets_a_warning(tmp_path):
    tiled = read(tmp_path, objects(tag("object", '<polyline points="0,0 500,0"/>', id=4, name="beat")))
    assert tiled.objects[0].route == ((0, 0),)
    assert [warning.place for warning in tiled.warnings] == ["layer 'things', object 4 'beat'"]


@pytest.mark.parametrize(
    ("alignment", "rotation", "cell"),
    [
        ("unspecified", 0, (2, 1)),
        ("unspecified", 90, (2, 2)),
        ("unspecified", 180, (1, 2)),
        ("topleft", 0, (2, 2)),
        ("bottomright", 0, (1, 1)),
        ("center", 0, (2, 2)),
        ("right", 0, (1, 2)),
    ],
)
def test_a_tile_object_stands_where_tiled_shows_it(tmp_path, alignment, rotation, cell):
    item = tag("object", gid=1 | 1 << 31, x=33, y=33, rotation=rotation, **SQUARE)
    assert read(tmp_path, tileset(objectalignment=alignment), objects(item)).objects[0].cell == cell


def test_offsets_of_layers_and_groups_move_objects(tmp_path):
    group = tag("group", objects(tag("object", **SQUARE), offsetx=16.5), offsety=32)
    assert read(tmp_path, group).objects[0].cell == (1, 2)


def test_hidden_objects_and_collision_shapes_are_left_out(tmp_path):
    solid = tileset(tag("tile", objects(tag("object", name="collider")), id=0))
    hidden = tag("group", objects(tag("object", name="in a hidden group")), visible=0)
    shown = objects(tag("object", name="z", id=9), tag("object", name="hidden", visible=0), tag("object", name="a"))
    tiled = read(tmp_path, solid, layer(), hidden, shown)
    assert [(item.id, item.name, item.layer) for item in tiled.objects] == [(9, "z", "things"), (0, "a", "things")]


def test_an_object_overrides_its_template_which_overrides_its_tile(tmp_path):
    tile = tag("tile", properties(a="tile", b="tile", c="tile"), id=2, class_="unit")
    write(tmp_path / "people.tsx", tileset(tile))
    template = tag("object", properties(b="template", c="template"), name="Guard", gid=7, **SQUARE)
    write(tmp_path / "t/guard.tx", tag("template", tag("tileset", firstgid=5, source="../people.tsx"), template))
    item = only(tmp_path, properties(C="object"), template="t/guard.tx", x=16, y=16)
    assert (item.name, item.kind, item.cell) == ("Guard", "unit", (1, 0))
    assert item.properties == {"a": "tile", "b": "template", "C": "object"}


def test_a_template_lends_its_shape(tmp_path):
    write(tmp_path / "beat.tx", tag("template", tag("object", '<polyline points="0,0 16,0"/>', type="route")))
    item = only(tmp_path, template="beat.tx", x=24, y=24, type="patrol")
    assert (item.kind, item.route) == ("patrol", ((1, 1), (2, 1)))
