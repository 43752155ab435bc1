"""A new campaign's two maps, painted with its own tilesets on few layers, as a person would paint them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from srpg.files.tile_kits import kits_for
from srpg.files.tmx_writer import csv_text, xml_bytes
from srpg.grid.shape import Pos
from srpg.kit.markup import Value, element, properties
from srpg.kit.templates import place_template, unit_template
from srpg.kit.tilesets import FOLDER
from srpg.mapgen.lattice import TILE, Lattice
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.scenery import Scenery
from srpg.tactics.tables import Tables

_TILESETS = ("countryside", "basics", "terrain", "units")
_BRUSHED = ("ground", "roads", "water")
_STAMPED = "FmMVHOB"


class _Thing(NamedTuple):
    template: str
    pos: Pos
    values: Mapping[str, Value] = {}
    name: str = ""
    size: Pos = (1, 1)


class _Sketch(NamedTuple):
    rows: str
    values: Mapping[str, Value]
    units: list[_Thing]
    places: list[_Thing]


_SKETCHES = {
    "chapter1": _Sketch(
        """
        MmmFF..~..FFmmM
        mFF....~...FFmM
        F..V...~~....Om
        ...=....~....=.
        ...=F...~.F..=.
        ========B=====.
        ...F....~......
        .H.....~~..F...
        F......~..FF..F
        FF..F..~...FFFF
        """,
        {"title": "The Toll Bridge", "objective": "boss", "turns": 0, "script": "chapter1.toml"},
        [
            _Thing(unit_template("player", ""), (2, 5), {"hero": "wren"}),
            _Thing(unit_template("player", ""), (1, 4), {"hero": "bram"}),
            _Thing(unit_template("player", ""), (1, 6), {"hero": "isa"}),
            _Thing(unit_template("enemy", "brigand"), (9, 5)),
            _Thing(unit_template("enemy", "fighter"), (11, 6)),
            _Thing(unit_template("enemy", "archer"), (12, 4), {"ai": "guard"}),
            _Thing(unit_template("enemy", "brigand"), (14, 6), {"group": "latecomers"}),
            _Thing(
                unit_template("enemy", "brigand"),
                (13, 2),
                {"boss": True, "ai": "hold", "level": 3, "item_1": "hand axe", "drops": "500 gold"},
                "Tollman",
            ),
        ],
        [_Thing(place_template("village"), (3, 2), {"item_1": "salve", "text": "Take this, and mind his axe."})],
    ),
    "chapter2": _Sketch(
        """
        FF...........mM
        F.............m
        ...............
        ...............
        ...............
        .............O.
        ...............
        ...............
        F.............F
        FF...........FF
        """,
        {"title": "The Open Field", "objective": "rout", "turns": 0, "script": "chapter2.toml"},
        [_Thing(unit_template("enemy", "soldier"), (11, 5), {"level": 2})],
        [_Thing(place_template("deploy"), (1, 4), size=(2, 3))],
    ),
}


def map_files(tables: Tables, tileset_files: Mapping[str, bytes]) -> dict[str, bytes]:
    tilesets = {name: ElementTree.fromstring(tileset_files[f"{FOLDER}/{name}.tsx"]) for name in _TILESETS}
    painter = _Painter(tilesets, list(tables.terrain))
    return {f"{name}.tmx": xml_bytes(painter.paint(sketch)) for name, sketch in _SKETCHES.items()}


class _Painter:
    """Rounded bends and overhanging props would take a dozen more layers, so it does without them."""

    def __init__(self, tilesets: Mapping[str, Element], terrains: list[str]) -> None:
        self._first_gids, gid = {}, 1
        for name, tileset in tilesets.items():
            self._first_gids[name] = gid
            gid += int(tileset.attrib["tilecount"])
        self._basics = {name: gid for gid, name in enumerate(terrains, self._first_gids["basics"])}
        kit = kits_for("countryside")[0]
        self._kit = replace(kit, patches={name: replace(patch, bends=()) for name, patch in kit.patches.items()})

    def paint(self, sketch: _Sketch) -> Element:
        rows = sketch.rows.split()
        size = {"width": len(rows[0]), "height": len(rows)}
        layers = [element("layer", _csv(gids, size["width"]), name=name, **size) for name, gids in self._layers(rows)]
        layers[-1].attrib |= {"visible": "0", "opacity": "0.6"}
        places = element("objectgroup", *(_object(thing, 0) for thing in sketch.places), name="places")
        units = element("objectgroup", *(_object(thing, TILE) for thing in sketch.units), name="units")
        layers += [places, units]
        for numbered in (layers, [*places, *units]):
            for number, node in enumerate(numbered, 1):
                node.set("id", str(number))
        tilesets = (
            element("tileset", firstgid=gid, source=f"{FOLDER}/{name}.tsx") for name, gid in self._first_gids.items()
        )
        root = element(
            "map", properties(sketch.values), *tilesets, *layers, version="1.8", orientation="orthogonal", **size
        )
        counters = {"nextlayerid": len(layers) + 1, "nextobjectid": len(places) + len(units) + 1}
        root.attrib |= {key: str(value) for key, value in {"tilewidth": TILE, "tileheight": TILE, **counters}.items()}
        return root

    def _layers(self, rows: list[str]) -> Iterator[tuple[str, list[int]]]:
        cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
        composed = Scenery(rows, Lattice(""), [self._kit], seed=0).compose()
        for name in _BRUSHED:
            tops = {pos: self._first_gids[stack[-1][0]] + stack[-1][1] for pos, stack in composed[name].items()}
            yield name, [tops.get(pos, 0) for pos in cells]
        yield "scenery", [self._basics[LEGEND[char].terrain] if char in _STAMPED else 0 for char in cells.values()]
        yield "terrain", [0] * len(cells)


def _csv(gids: list[int], width: int) -> Element:
    data = element("data", encoding="csv")
    data.text = csv_text(gids, width)
    return data


def _object(thing: _Thing, drop: int) -> Element:
    """Tiled places a shape by its top, and a tile by its bottom, which is `drop` lower."""
    node = element("object", template=thing.template, x=thing.pos[0] * TILE, y=thing.pos[1] * TILE + drop)
    if thing.name:
        node.set("name", thing.name)
    if thing.size != (1, 1):
        node.attrib |= {"width": str(thing.size[0] * TILE), "height": str(thing.size[1] * TILE)}
    if thing.values:
        node.append(properties(thing.values))
    return node
