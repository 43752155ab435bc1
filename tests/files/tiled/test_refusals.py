"""Any input gives a map or a LevelError."""

import base64
import json
import shutil
import tracemalloc
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srpg.core.errors import LevelError
from srpg.files.tiled import read_map
from srpg.paint.ground import Ground
from tests.tiled_maps import (
    ENCODINGS,
    PACKERS,
    SAVED_FORMS,
    chunked,
    data,
    hexagonal,
    layer,
    objects,
    properties,
    refusal,
    tag,
    tileset,
    write,
    write_map,
)

LARGEST = {"width": 256, "height": 256}
BAD_FILES = {
    "file is empty": " \n",
    "not a Tiled map": "hello",
    "a Tiled tileset, not a map": tileset(),
    "this is a Tiled tileset": '{"type": "tileset"}',
    "JSON is not a Tiled map": "{}",
    "line 2: the XML is damaged or cut short": "<map>\n<layer",
    "JSON is damaged or cut short": '{"layers": [',
    "entities": '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>',
    "defines XML entities": '<!DOCTYPE map [<!ENTITY a SYSTEM "sheet.png">]><map>&a;</map>',
    "nested too deeply": '{"layers":' + "[" * 50_000 + "]" * 50_000 + "}",
    "too many parts": "<map>" + "<a/>" * 800_000 + "</map>",
    "must be a list": '{"layers": 3}',
    "'value' must be a list": '{"layers": [], "properties": {"items": [1, 1, 1]}}',
    "has no width": "<map/>",
}
BAD_MAPS = {
    "'isometric', and only orthogonal and hexagonal": ([], {"orientation": "isometric"}),
    "'staggered isometric', and only": ([], {"orientation": "staggered"}),
    "1000000 x 1000000 cells": ([], {"width": 10**6, "height": 10**6}),
    "width is 'wide', which is not a number": ([], {"width": "wide"}),
    "tiles are 0 x 16": ([], {"tilewidth": 0}),
    "hexagon's side": ([], hexagonal("x", "odd", 99)),
    "too many layers: the limit is 64": ([layer()] * 65, {}),
    "too many groups": (["<group>" * 50_000 + "</group>" * 50_000], {}),
    "too many painted tiles": ([layer([1] * 2**16, "base64 zlib", **LARGEST)] * 8, LARGEST),
    "too many cells in its layers": ([layer(width=10**6, height=10**6)], {}),
    "too many objects": ([objects("<object/>" * 10_001)], {}),
    "properties are nested": (['<properties><property type="class">' * 40 + "</property></properties>" * 40], {}),
    "layer 'ground', tile 2,1: tile number 99": ([layer([1] * 6 + [99] * 6)], {}),
    "not a tile number": ([layer([-1] * 12)], {}),
    "has no data": ([tag("layer")], {}),
    "compression 'rar'": ([tag("layer", data("", "base64 rar"), width=4, height=3)], {}),
    "compressed data is damaged": ([tag("layer", data("AAAA", "base64 zstd"), width=4, height=3)], {}),
    "not a colour": ([layer(tintcolor="red")], {}),
    "object 3 'Bram': x is 'nan'": ([objects(tag("object", id=3, name="Bram", x="nan"))], {}),
    "a vertex's y": ([objects(tag("object", '<polygon points="0,0 1"/>'))], {}),
    "no painted tile": ([chunked({})], {"infinite": 1}),
    "1000002 x 2 cells": ([chunked({(0, 0): [1] * 4, (10**6, 0): [1] * 4})], {"infinite": 1}),
    "image is damaged": ([tileset(image="map.tmx")], {}),
    "a Tiled map, not a tileset": ([tag("tileset", firstgid=1, source="map.tmx")], {}),
    "a Tiled map, not a template": ([objects(tag("object", template="map.tmx"))], {}),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file(tmp_path, message):
    assert message in refusal(write(tmp_path / "map.tmx", BAD_FILES[message]))


@pytest.mark.parametrize("message", BAD_MAPS)
def test_a_bad_map(tmp_path, message):
    children, attributes = BAD_MAPS[message]
    assert message in refusal(write_map(tmp_path, *children, **attributes))


def test_the_doctype_of_old_versions_is_accepted(tmp_path):
    path = write_map(tmp_path, layer())
    write(path, f'<!DOCTYPE map SYSTEM "map.dtd">{path.read_text(encoding="utf-8")}')
    assert len(read_map(path).layers) == 1


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(("count", "message"), [(11, "holds 11 of its 12 cells"), (13, "too large")])
def test_a_layer_must_fill_its_size_exactly(tmp_path, encoding, count, message):
    assert message in refusal(write_map(tmp_path, layer([1] * count, encoding)))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_swollen_layer_data_is_refused_before_it_is_inflated(tmp_path, compression):
    swollen = base64.b64encode(PACKERS[compression](bytes(2**24))).decode()
    path = write_map(tmp_path, tag("layer", data(swollen, f"base64 {compression}"), width=4, height=3))
    tracemalloc.start()
    message = refusal(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "too large" in message
    assert peak < 2**22


def test_a_template_cannot_multiply_its_bulk(tmp_path):
    write(tmp_path / "big.tx", tag("template", tag("object", properties(text="a" * 10**6))))
    assert "too many properties" in refusal(write_map(tmp_path, objects('<object template="big.tx"/>' * 99)))


fuzz = settings(max_examples=150, derandomize=True, deadline=None, database=None)
awkward = st.sampled_from(["", "0", "1", "-1", "2.5", "7", "255", "1e9", "inf", "nan", "4294967295", "x", "/", "é"])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | awkward,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["type", "value", "x", "0"]), inner),
    max_leaves=4,
)
XML_FILES = ["templates.tmx", "infinite.tmx", "zstd.tmx", "group.tmx", "tiles/ground.tsx", "units/lord.tx"]
TAGS = "layer group imagelayer image object tile chunk data polygon animation frame tileoffset properties"
NAMES = "x y width height gid id rotation offsetx opacity source type margin tilewidth firstgid points tileid infinite"


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    return shutil.copytree(SAVED_FORMS, tmp_path_factory.mktemp("fuzz") / "forms")


def assert_drawn_or_refused(forms, name, content):
    (forms / name).write_bytes(content)
    try:
        tiled = read_map(forms / ("templates.tmx" if "/" in name else name), within=[forms])
        assert Ground(tiled.art_with_units).region((0, 0, 32, 32)).size == (32, 32)
    except LevelError as error:
        assert all(fault.cause and fault.remedy for fault in error.faults)
    finally:
        shutil.copyfile(SAVED_FORMS / name, forms / name)


@fuzz
@given(st.sampled_from([*XML_FILES, "json.tmj", "tiles/ground.png"]), st.data())
def test_damaged_bytes(forms, name, choices):
    content = (SAVED_FORMS / name).read_bytes()
    start = choices.draw(st.integers(0, len(content)))
    end = start + choices.draw(st.sampled_from([0, 1, 20, len(content)]))
    assert_drawn_or_refused(forms, name, content[:start] + choices.draw(st.binary(max_size=4)) + content[end:])


@fuzz
@given(st.sampled_from(XML_FILES), st.data())
def test_altered_xml(forms, name, choices):
    root = ElementTree.parse(SAVED_FORMS / name).getroot()
    elements = [element for element in root.iter() if element.tag not in ("property", "properties")]
    for _ in range(choices.draw(st.integers(1, 3))):
        element = elements[choices.draw(st.integers(0, len(elements) - 1))]
        if choices.draw(st.booleans()):
            element = ElementTree.SubElement(element, choices.draw(st.sampled_from(TAGS.split())))
            elements.append(element)
        element.set(choices.draw(st.sampled_from([*element.attrib, *NAMES.split()])), choices.draw(awkward))
    assert_drawn_or_refused(forms, name, ElementTree.tostring(root))


def json_objects(value):
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from json_objects(child)


@fuzz
@given(st.data())
def test_altered_json(forms, choices):
    document = json.loads((SAVED_FORMS / "json.tmj").read_bytes())
    targets = list(json_objects(document))
    target = targets[choices.draw(st.integers(0, len(targets) - 1))]
    keys = [*target, "properties", "chunks", "polygon", "tiles", "image", "gid", "template"]
    target[choices.draw(st.sampled_from(keys))] = choices.draw(json_values)
    assert_drawn_or_refused(forms, "json.tmj", json.dumps(document).encode())
