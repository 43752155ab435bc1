"""What the editor asks about a map, a unit or a place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from srpg.core.names import canonical
from srpg.editor.document import Value
from srpg.editor.draft import NAME
from srpg.editor.revision import Revision, is_unit
from srpg.files.fields import Fields, Report
from srpg.files.levels.places import PLACE_PROPERTIES
from srpg.files.tiled import MapObject
from srpg.files.traits import ITEM_SLOTS
from srpg.tactics.board import PLACE_KINDS
from srpg.tactics.growth import TOP_LEVEL
from srpg.tactics.state import OBJECTIVES
from srpg.tactics.unit import ORDERS, TEAMS

ITEMS = "items"
_YES_OR_NO = (False, True)
_TURNS = range(100)


@dataclass(frozen=True)
class Entry:
    """One line of a form. With no choices it is text; `items` holds any number of its choices."""

    key: str
    label: str
    value: Value
    choices: Sequence[Value] = ()
    blank: str = ""
    """How an empty text or a zero reads."""
    tip: str = ""


def map_form(revision: Revision) -> list[Entry]:
    terms = revision.loaded.level.terms
    return [
        Entry("title", "Title", terms.title),
        Entry("objective", "Objective", terms.objective, OBJECTIVES),
        Entry("turns", "Turns", terms.turns, _TURNS, "no limit", "Survive and defend are won when these have passed."),
        Entry("fog", "Fog", terms.fog, _YES_OR_NO),
        Entry(
            "skirmish", "Skirmish", terms.skirmish, _YES_OR_NO, tip="Both sides gain levels, and fall with their lord."
        ),
    ]


def thing_form(revision: Revision, thing: MapObject) -> list[Entry]:
    tables, fields = revision.loaded.level.tables, _fields(thing.properties)
    carried = ", ".join(canonical(name) for key in (ITEMS, *ITEM_SLOTS) for name in fields.names(key))
    name = Entry(NAME, "Name", thing.name, blank="none", tip="A script calls it by this.")
    items = Entry(ITEMS, "Items", carried, list(tables.items), "the usual" if is_unit(thing) else "none")
    if not is_unit(thing):
        gold = Entry("gold", "Gold", fields.number("gold", 0, 10**9), range(0, 10_001, 100), "none")
        text = Entry("text", "Words", fields.text("text"), blank="none")
        known = PLACE_PROPERTIES[PLACE_KINDS[PLACE_KINDS.index(canonical(thing.kind))]]
        return [name, *(entry for entry in (items, gold, text) if entry.key in known)]
    heroes = revision.loaded.campaign.heroes if revision.loaded.campaign else {}
    hero = heroes.get(fields.name("hero"))
    return [
        name,
        Entry("team", "Team", fields.name("team") or "enemy", TEAMS),
        Entry("hero", "Hero", hero.id, list(heroes))
        if hero
        else Entry("job", "Job", fields.name("job"), [*tables.jobs]),
        Entry(
            "level", "Level", fields.number("level", 1, TOP_LEVEL, hero.level if hero else 1), range(1, TOP_LEVEL + 1)
        ),
        items,
        Entry("ai", "Orders", fields.name("ai") or ("patrol" if "route" in fields else "charge"), ORDERS),
        Entry("boss", "Boss", fields.flag("boss"), _YES_OR_NO),
        Entry("turn", "Arrives on turn", fields.number("turn", 0, 10**9), _TURNS, "at once"),
    ]


def changes(thing: MapObject | None, form: Sequence[Entry], values: Mapping[str, Value]) -> dict[str, Value]:
    """The properties to set. A new list of items replaces those that were in slots of their own."""
    changed = {entry.key: values[entry.key] for entry in form if values[entry.key] != entry.value}
    slots = [key for key in ITEM_SLOTS if thing and ITEMS in changed and key in _fields(thing.properties)]
    return changed | dict.fromkeys(slots, "")


def _fields(properties: Mapping[str, str]) -> Fields:
    """Their faults are reported with the level's."""
    return Fields(properties, Report(), "")
