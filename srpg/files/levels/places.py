"""The objects that are not units: villages, chests, doors, goals and regions."""

import difflib

from srpg.core.names import canonical, suggestion
from srpg.files.fields import LONGEST_TEXT
from srpg.files.levels.sheet import Sheet
from srpg.files.tables import MOST_GOLD
from srpg.files.tiled import MapObject
from srpg.files.tiled.flaws import quoted
from srpg.files.traits import ITEM_SLOTS, items_of
from srpg.tactics.board import PLACE_KINDS, Board, Place, PlaceKind
from srpg.tactics.tables import Tables

PLACE_PROPERTIES: dict[PlaceKind, tuple[str, ...]] = dict.fromkeys(PLACE_KINDS, ()) | {
    "village": ("items", *ITEM_SLOTS, "gold", "text"),
    "chest": ("items", *ITEM_SLOTS, "gold"),
    "shop": ("items", *ITEM_SLOTS, "gold"),
}
AREAS = ("deploy", "escape", "defend", "region")
_CLASSES = ("unit", *PLACE_KINDS)


def read_places(sheet: Sheet, tables: Tables) -> list[tuple[Place, str]]:
    """Each place, with where it was written."""
    places = []
    for thing in sheet.map.objects:
        name = canonical(thing.kind)
        if name not in _CLASSES:
            _doubt(sheet, thing)
        elif name != "unit":
            kind = PLACE_KINDS[PLACE_KINDS.index(name)]
            fields = sheet.fields_of(thing)
            fields.expect_properties(PLACE_PROPERTIES[kind])
            cells = thing.cells if kind in AREAS else (thing.cell,) if thing.cell else ()
            if not cells:
                fields.error(f"the {kind} is off the map", "Move it onto the map.")
                continue
            items, gold = items_of(fields, tables), fields.number("gold", 0, MOST_GOLD)
            ordered = tuple(sorted(cells, key=lambda pos: pos[::-1]))
            places.append(
                (
                    Place(kind, ordered, canonical(thing.name[:LONGEST_TEXT]), items, gold, fields.text("text")),
                    fields.place,
                )
            )
    return places


def painted_doors(board: Board, places: list[Place]) -> list[Place]:
    """A door for each cell of door terrain that has none."""
    kinds = {index for index, kind in enumerate(board.kinds) if kind.name == "door"}
    if not kinds:
        return []
    hung = {pos for place in places if place.kind == "door" for pos in place.cells}
    cells = zip(board.grid.cells, board.cells, strict=True)
    return [Place("door", (pos,)) for pos, kind in cells if kind in kinds and pos not in hung]


def _doubt(sheet: Sheet, thing: MapObject) -> None:
    """An object of no class of ours is scenery or a note, unless it looks like a slip."""
    is_like_unit = any(canonical(name) in ("job", "hero", "team") for name in thing.properties)
    if not thing.kind.strip():
        if is_like_unit:
            sheet.fields_of(thing).warn("this has a unit's properties but no class", "Set its class (type) to unit.")
    elif is_like_unit or sheet.report.has_room_for_warnings:
        fields = sheet.fields_of(thing)
        is_slip = is_like_unit or difflib.get_close_matches(canonical(thing.kind)[:80], _CLASSES, cutoff=0.82)
        note = fields.error if is_slip else fields.warn
        note(f"unknown class {quoted(thing.kind)}", suggestion(thing.kind, _CLASSES))
