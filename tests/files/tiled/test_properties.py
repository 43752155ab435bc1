import json

from srpg.files.tiled import read_map
from tests.tiled_maps import layer, objects, properties, read, tag, tileset, write, write_map

RESERVED = dict.fromkeys(
    ["name", "type", "id", "x", "visible", "version", "height", "path", "source", "frames", "properties", "gid"], "mine"
)
FLAT = {
    "items": "iron sword,3",
    "hp": "19",
    "luck": "2",
    "boss": "true",
    "route": "12",
    "talk": "",
    "empty": "",
    "text": "one\ntwo",
    "script": "story/one.toml",
}


def entry(name, kind, *children, **attributes):
    return tag("property", *children, name=name, type=kind, **attributes)


def test_names_that_pytmx_reserves_are_ordinary(tmp_path):
    mine = properties(**RESERVED)
    tiles = tileset(mine, tag("tile", mine, id=0, type="forest"))
    tiled = read(tmp_path, mine, tiles, layer(), objects(mine, tag("object", mine, name="Bram")))
    assert tiled.properties == tiled.tiles[1].properties == tiled.objects[0].properties == RESERVED
    assert (tiled.tiles[1].kind, tiled.objects[0].name) == ("forest", "Bram")


def test_every_type_of_xml_property_becomes_a_string(tmp_path):
    written = properties(
        entry("items", "list", tag("item", value="iron sword"), tag("item", type="int", value=3)),
        entry("stats", "class", properties(entry("more", "class", properties(luck=2)), hp=19), propertytype="Stats"),
        entry("defaults", "class", propertytype="Stats"),
        entry("boss", "bool", value="true"),
        entry("route", "object", value=12),
        entry("talk", "object", value=0),
        entry("text", "string", "one\r\ntwo"),
        entry("script", "file", value=".\\story\\one.toml"),
        empty="",
    )
    tiled = read(tmp_path, written, objects(tag("object", written)))
    assert tiled.properties == tiled.objects[0].properties == FLAT


def test_every_type_of_json_property_becomes_the_same_string(tmp_path):
    values = [
        ("items", "list", [{"type": "string", "value": "iron sword"}, {"type": "int", "value": 3}]),
        ("stats", "class", {"hp": 19, "more": {"luck": 2.0}}),
        ("boss", "bool", True),
        ("route", "object", 12),
        ("talk", "object", 0),
        ("empty", "string", ""),
        ("text", "string", "one\ntwo"),
        ("script", "file", "story/one.toml"),
    ]
    written = [{"name": name, "type": kind, "value": value} for name, kind, value in values]
    document = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [], "properties": written}
    assert read_map(write(tmp_path / "map.json", json.dumps(document))).properties == FLAT


def test_json_from_before_tiled_1_2(tmp_path):
    write_map(tmp_path)
    old = {"image": "../sheet.png", "tilewidth": 16, "tileheight": 16, "tiles": {"1": {"type": "fort"}}}
    old |= {"tileproperties": {"0": {"sound": "step.wav"}, "1": {"heal": 20}}}
    write(tmp_path / "tiles/old.json", json.dumps(old | {"tilepropertytypes": {"0": {"sound": "file"}}}))
    document = {"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "properties": {"fog": True}}
    document |= {"tilesets": [{"firstgid": 1, "source": "tiles/old.json"}]}
    document |= {"layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]}
    tiled = read_map(write(tmp_path / "map.json", json.dumps(document)))
    assert tiled.properties == {"fog": "true"}
    assert [(tile.kind, tile.properties) for tile in tiled.tiles.values()] == [
        ("", {"sound": "tiles/step.wav"}),
        ("fort", {"heal": "20"}),
    ]


def test_a_file_named_in_a_json_template_is_found_from_the_map(tmp_path):
    portrait = [{"name": "portrait", "type": "file", "value": "../faces/bram.png"}]
    write(tmp_path / "a/b/bram.tj", json.dumps({"type": "template", "object": {"properties": portrait}}))
    (item,) = read(tmp_path, objects(tag("object", template="a/b/bram.tj"))).objects
    assert item.properties == {"portrait": "a/faces/bram.png"}
