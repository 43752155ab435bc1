"""A level as plain text: properties, a grid of movement costs, then a line for each unit and place."""

import re
import shlex
from functools import partial
from pathlib import Path

from srpg.core import limits
from srpg.core.errors import Fault, LevelError
from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.files.levels.sheet import Sheet
from srpg.files.levels.text_art import text_art
from srpg.files.reading import read_text
from srpg.files.setting import Setting
from srpg.files.tiled import MapObject, Tile, TiledMap, TileLayer
from srpg.files.tiled.flaws import quoted
from srpg.files.toml_files import check_version
from srpg.grid.layout import Layout
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.mapgen.lattice import TILE
from srpg.tactics.board import PLACE_KINDS
from srpg.tactics.unit import TEAMS

SUFFIX = ".txt"
_MOST_CHARACTERS = 1_000_000
_SIGNS = {".": "plain", "#": "wall", "x": "wall"}

_TILE = r"\(?([0-9]{1,9}) *, *([0-9]{1,9})\)?"
_PROPERTY = re.compile(r"([^\W\d][\w-]*+) *[:=](.*)")
_THING = re.compile(rf"(?P<what>[^\W\d][\w -]{{0,80}}?)(?P<tiles>(?:\s++{_TILE})++)(?:\s(?P<rest>.*))?")
_CELL = re.compile(r"[^\s,;]+")
_PACKED_ROW = re.compile(r"[0-9.#xX]{2,}")
_COST = re.compile(r"[0-9]{1,9}(?:\.0*)?")


class _TextSheet(Sheet):
    def whereabouts(self, thing: MapObject) -> str:
        return f"line {thing.id}"


def lists_units(text: str) -> bool:
    """Whether a text looks like a level, and not like a note."""
    return any(_THING.fullmatch(line.strip()) for line in text[:_MOST_CHARACTERS].split("\n"))


def read_text_level(path: Path, setting: Setting) -> Sheet:
    """Makes the map that Tiled would have saved, so that one reader gives meaning to both."""
    return _TextReader(path, setting).read()


class _TextReader:
    def __init__(self, path: Path, setting: Setting) -> None:
        self._path, self._setting = path, setting

    def read(self) -> Sheet:
        properties: dict[str, str] = {}
        rows: dict[int, list[str]] = {}
        things: dict[int, re.Match[str]] = {}
        is_past_grid = False
        for number, line in self._lines():
            if match := _PROPERTY.fullmatch(line):
                properties[canonical(match[1])] = match[2].strip().strip('"')
            elif match := _THING.fullmatch(line):
                things[number], is_past_grid = match, bool(rows)
            elif not (cells := _CELL.findall(line)):
                continue
            elif is_past_grid:
                remedy = "Write a job or a place, then its tile, then any properties: player lord 1,2 level=3"
                self._at(number).error(f"{quoted(line)} is neither a unit nor a place", remedy)
            else:
                rows[number] = cells
                if len(rows) > limits.MAP_SIDE:
                    break
        check_version(Fields(properties, self._setting.report, str(self._path)))
        properties.pop("version", None)
        layout, tiles, layer = self._grid(rows)
        objects = tuple(self._thing(number, match, layout) for number, match in things.items())
        art = partial(text_art, layout, tiles, layer, self._setting)
        tiled = TiledMap(layout, properties, (layer,), tiles, objects, (0, 0), (self._path,), (), lambda _: art())
        return _TextSheet(tiled, self._setting.report, str(self._path))

    def _lines(self) -> list[tuple[int, str]]:
        text = read_text(self._path, within=self._setting.within)
        if len(text) > _MOST_CHARACTERS:
            cause = f"the file is too large: the limit for a text level is {_MOST_CHARACTERS:,} characters"
            raise self._refusal(cause, "Make the level smaller.")
        lines = text.split("\n")
        return [(number, line.strip()) for number, line in enumerate(lines, 1) if not line.lstrip().startswith("//")]

    def _grid(self, rows: dict[int, list[str]]) -> tuple[Layout, dict[int, Tile], TileLayer]:
        if not rows:
            raise self._refusal("the file has no grid", "Write rows of movement costs, such as 1 1 2 #.")
        if all(len(row) == 1 and _PACKED_ROW.fullmatch(row[0]) for row in rows.values()):
            rows = {number: list(row[0]) for number, row in rows.items()}
        lengths = [len(row) for row in rows.values()]
        width = max(lengths, key=lengths.count)
        if max(len(rows), *lengths) > limits.MAP_SIDE:
            raise self._refusal(f"the grid is past the limit of {limits.MAP_SIDE} cells a side", "Make it smaller.")
        gids: dict[str, int] = {}
        tiles, cells = {}, []
        for number, row in rows.items():
            if len(row) != width:
                self._at(number).error(f"this row has {len(row)} cells, and others have {width}", "Make them alike.")
            for word in [*row, *"1" * width][:width]:
                if word not in gids:
                    gids[word] = len(gids) + 1
                    tiles[gids[word]] = Tile(f"line {number}", "", _rules_of(word))
                cells.append(gids[word])
        return Layout(width, len(rows), TILE, TILE), tiles, TileLayer("grid", True, cells)

    def _thing(self, number: int, match: re.Match[str], layout: Layout) -> MapObject:
        properties = self._properties(number, match["rest"] or "")
        what = canonical(match["what"])
        team, _, rest = what.partition(" ")
        if team in TEAMS:
            properties["team"], what = team, rest
        if what not in ("", "unit", *PLACE_KINDS):
            properties["job"] = what
        written = [(int(x), int(y)) for x, y in re.findall(_TILE, match["tiles"])]
        cells = tuple(pos for pos in written if pos[0] < layout.width and pos[1] < layout.height)
        if cells and len(cells) < len(written):
            self._at(number).error("a tile is off the map", "Count x from the left and y from the top, both from 0.")
        kind = what if what in PLACE_KINDS else "unit"
        route: tuple[Pos, ...] = cells if kind == "unit" and len(cells) > 1 else ()
        if route:
            properties["route"] = str(number)
        name = properties.pop("name", "")
        return MapObject(number, name, kind, "", properties, cells[0] if cells else None, cells, route)

    def _properties(self, number: int, text: str) -> dict[str, str]:
        lexer = shlex.shlex(re.sub(r"(?<=\w) ?= ?", "=", text.translate({0x201C: '"', 0x201D: '"'})), posix=True)
        lexer.whitespace_split, lexer.quotes, lexer.commenters, lexer.escape = True, '"', "", ""
        try:
            pairs = [word.partition("=") for word in lexer]
        except ValueError:
            self._at(number).error("a quotation is not closed", 'Add the second ".')
            return {}
        for key, equals, _ in pairs:
            if not equals:
                remedy = 'Write key=value, with quotes if there are spaces: items="iron axe, salve"'
                self._at(number).error(f"{quoted(key)} is not a property", remedy)
        return {canonical(key): value for key, equals, value in pairs if equals}

    def _at(self, number: int) -> Fields:
        return Fields({}, self._setting.report, str(self._path), f"line {number}")

    def _refusal(self, cause: str, remedy: str) -> LevelError:
        return LevelError(Fault(str(self._path), "", cause, remedy))


def _rules_of(word: str) -> dict[str, str]:
    if not _COST.fullmatch(word):
        return {"terrain": _SIGNS.get(word.lower(), word)}
    return {"terrain": "cliff"} if float(word) >= IMPASSABLE else {"terrain": "plain", "cost": word}
