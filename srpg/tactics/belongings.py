"""How items and gold change hands, for every rule that moves them."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from srpg.tactics.events import BagCause, BagChanged, ConvoyChanged, GoldChanged, PendingChanged, PurseChanged
from srpg.tactics.ledger import Ledger
from srpg.tactics.state import Overflow
from srpg.tactics.tables import Tables
from srpg.tactics.unit import BAG_SIZE, Item

T = TypeVar("T")


def new_item(tables: Tables, name: str) -> Item:
    return Item(name, tables.items[name].uses)


def resale_price(tables: Tables, item: Item) -> int:
    kind = tables.items[item.name]
    return kind.price * item.uses // kind.uses // 2


def without(items: tuple[T, ...], slot: int) -> tuple[T, ...]:
    return items[:slot] + items[slot + 1 :]


def brought_forward(items: tuple[Item, ...], slot: int) -> tuple[Item, ...]:
    return (items[slot], *without(items, slot))


def remove(ledger: Ledger, unit_id: str, slot: int, cause: BagCause) -> Item:
    items = ledger[unit_id].items
    ledger.emit(BagChanged(unit_id, without(items, slot), cause, items[slot].name))
    return items[slot]


def add(ledger: Ledger, unit_id: str, item: Item, cause: BagCause) -> None:
    ledger.emit(BagChanged(unit_id, (*ledger[unit_id].items, item), cause, item.name))


def wear(ledger: Ledger, unit_id: str, slot: int, when_spent: BagCause = "broke") -> None:
    items = ledger[unit_id].items
    item = items[slot]
    if item.uses == 1:
        remove(ledger, unit_id, slot, when_spent)
    else:
        worn = (*items[:slot], replace(item, uses=item.uses - 1), *items[slot + 1 :])
        ledger.emit(BagChanged(unit_id, worn, "wore", item.name))


def send_to_convoy(ledger: Ledger, item: Item) -> None:
    ledger.emit(ConvoyChanged((*ledger.state.convoy, replace(item, drops=False)), item.name))


def settle_overflow(ledger: Ledger) -> None:
    """Nobody is asked about an item for which there is room by now, or once the battle is over."""
    for overflow in ledger.state.pending:
        pending, has_room = ledger.state.pending, len(ledger[overflow.unit].items) < BAG_SIZE
        if has_room or ledger.state.outcome:
            ledger.emit(PendingChanged(without(pending, pending.index(overflow))))
            if has_room:
                add(ledger, overflow.unit, overflow.item, "got")
            else:
                send_to_convoy(ledger, overflow.item)


def receive(ledger: Ledger, unit_id: str, items: Iterable[Item], gold: int = 0) -> None:
    """Hand over spoils. A foe keeps them until it falls; an ally passes them to the player."""
    for item in items:
        state, unit = ledger.state, ledger[unit_id]
        item = replace(item, drops=unit.team == "enemy")
        if unit.team != "ally" and len(unit.items) < BAG_SIZE:
            add(ledger, unit_id, item, "got")
        elif unit.team == state.phase == "player":
            ledger.emit(PendingChanged((*state.pending, Overflow(unit_id, item))))
        elif unit.team != "enemy":
            send_to_convoy(ledger, item)
    if gold and ledger[unit_id].team == "enemy":
        ledger.emit(PurseChanged(unit_id, ledger[unit_id].gold + gold))
    elif gold:
        ledger.emit(GoldChanged(ledger.state.gold + gold))
