"""A new campaign's two maps, painted with its own tilesets on few layers, as a person would paint them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from srpg.grid.shape import Pos
from srpg.kit.markup import TILE, Value, document, element, properties
from srpg.kit.templates import place_template, unit_template
from srpg.kit.tilesets import FOLDER
from srpg.tactics.tables import Tables

_TILESETS = ("countryside", "basics", "terrain", "units")
_SCENERY = {"F": "forest", "m": "mountain", "M": "peak", "V": "village", "H": "house", "O": "fort", "B": "bridge"}
# For each layer that is drawn with a brush: the brush, and the cells that it covers.
_LINES = {"roads": ("road, one cell wide", "=B"), "water": ("river, one cell wide", "~B")}
_CLOCKWISE = ((0, -1), (1, 0), (0, 1), (-1, 0))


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
    return {f"{name}.tmx": document(painter.paint(sketch)) for name, sketch in _SKETCHES.items()}


class _Painter:
    """Looks tiles up by their terrain and their brush, so that it does not depend on how a sheet is laid out."""

    def __init__(self, tilesets: Mapping[str, Element], terrains: list[str]) -> None:
        self._first_gids, gid = {}, 1
        for name, tileset in tilesets.items():
            self._first_gids[name] = gid
            gid += int(tileset.attrib["tilecount"])
        self._basics = {name: gid for gid, name in enumerate(terrains, self._first_gids["basics"])}
        art = tilesets["countryside"]
        grass = (tile for tile in art.iter("tile") if tile.find("properties/property[@value='plain']") is not None)
        self._grass = [
            1 + int(tile.attrib["id"]) for tile in grass if int(tile.attrib["id"]) < int(art.attrib["columns"])
        ]
        self._brushes = {
            (brush.get("name"), tile.get("wangid")): 1 + int(tile.attrib["tileid"])
            for brush in art.iter("wangset")
            for tile in brush.iter("wangtile")
        }

    def paint(self, sketch: _Sketch) -> Element:
        rows = sketch.rows.split()
        size = {"width": len(rows[0]), "height": len(rows)}
        layers = [element("layer", _csv(gids), name=name, **size) for name, gids in self._layers(rows)]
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

    def _layers(self, rows: list[str]) -> Iterator[tuple[str, list[list[int]]]]:
        cells = [[(x, y) for x in range(len(row))] for y, row in enumerate(rows)]
        yield "ground", [[self._grass[(x * x + 7 * y + x * y) % len(self._grass)] for x, y in row] for row in cells]
        for name, (brush, covered) in _LINES.items():
            yield name, [[self._line(rows, pos, brush, covered) for pos in row] for row in cells]
        yield "scenery", [[self._basics.get(_SCENERY.get(char, ""), 0) for char in row] for row in rows]
        yield "terrain", [[0] * len(row) for row in rows]

    def _line(self, rows: list[str], pos: Pos, brush: str, covered: str) -> int:
        """The brush's tile that joins its neighbours. A line runs on past the map's edge, and up to a building."""
        x, y = pos
        if rows[y][x] not in covered:
            return 0
        near = (
            rows[min(max(y + dy, 0), len(rows) - 1)][min(max(x + dx, 0), len(rows[0]) - 1)] for dx, dy in _CLOCKWISE
        )
        return self._brushes[brush, ",".join(f"{int(char in covered + 'VO')},0" for char in near)]


def _csv(rows: list[list[int]]) -> Element:
    data = element("data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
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
