"""How many locks the player's side could open, if it gathered every key within its reach."""

import math
from collections.abc import Iterable, Iterator, Sequence

from srpg.tactics import script as sc
from srpg.tactics.belongings import new_item
from srpg.tactics.board import Place, PlaceKind
from srpg.tactics.state import State
from srpg.tactics.unit import Item, Unit

Keys = dict[PlaceKind, float]
"""For each kind of lock. The count is infinite if there is a thief, or a source that never runs dry."""

LOCKS: tuple[PlaceKind, ...] = ("door", "chest")


def count_keys(state: State, friends: Sequence[Unit], foes: Iterable[Unit], places: Iterable[Place]) -> Keys:
    abilities = {ability for unit in friends for ability in state.kit(unit).abilities}
    keys: Keys = dict.fromkeys(LOCKS, math.inf if "picklock" in abilities else 0)
    for item, is_endless in (*_carried(state, friends, foes, "steal" in abilities), *_given(state, places)):
        for lock in LOCKS:
            if state.tables.items[item.name].does == lock:
                keys[lock] += math.inf if is_endless else item.uses
    return keys


def _carried(
    state: State, friends: Iterable[Unit], foes: Iterable[Unit], can_steal: bool
) -> Iterator[tuple[Item, bool]]:
    returning = {reserve.unit.id for reserve in state.reserves if reserve.repeat}
    yield from ((item, False) for item in state.convoy)
    yield from ((item, unit.id in returning) for unit in friends for item in unit.items)
    yield from ((item, foe.id in returning) for foe in foes for item in foe.items if item.drops or can_steal)


def _given(state: State, places: Iterable[Place]) -> Iterator[tuple[Item, bool]]:
    sources = [(place.items, place.kind == "shop") for place in places]
    for trigger in state.script.triggers:
        sources += [(effect.items, trigger.repeat) for effect in trigger.effects if isinstance(effect, sc.Give)]
    return ((new_item(state.tables, name), is_endless) for names, is_endless in sources for name in names)
