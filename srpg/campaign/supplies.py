"""Items and gold between battles. A holder is a unit's id, or CONVOY. What cannot be done raises IllegalCommand."""

from msgspec.structs import replace

from srpg.core.errors import IllegalCommand
from srpg.tactics import growth
from srpg.tactics.belongings import brought_forward, new_item, resale_price, without
from srpg.tactics.level import Army
from srpg.tactics.tables import ItemKind, Tables
from srpg.tactics.unit import BAG_SIZE, Item, Unit

CONVOY = ""


def member(army: Army, unit_id: str) -> Unit:
    return next(unit for unit in army.units if unit.id == unit_id)


def items_of(army: Army, holder: str) -> tuple[Item, ...]:
    return army.convoy if holder == CONVOY else member(army, holder).items


def has_room(army: Army, holder: str) -> bool:
    return holder == CONVOY or len(items_of(army, holder)) < BAG_SIZE


def hand_over(army: Army, giver: str, slot: int, taker: str) -> Army:
    return _added(_removed(army, giver, slot), taker, items_of(army, giver)[slot])


def equip(army: Army, holder: str, slot: int) -> Army:
    return _with_items(army, holder, brought_forward(items_of(army, holder), slot))


def buy(tables: Tables, army: Army, name: str, holder: str) -> Army:
    """What does not fit the bag goes to the convoy."""
    price = tables.items[name].price
    if price > army.gold:
        raise IllegalCommand(f"the {name} costs {price} gold, and the army has {army.gold}")
    paid = replace(army, gold=army.gold - price)
    return _added(paid, holder if has_room(army, holder) else CONVOY, new_item(tables, name))


def sell(tables: Tables, army: Army, holder: str, slot: int) -> Army:
    gold = army.gold + resale_price(tables, items_of(army, holder)[slot])
    return replace(_removed(army, holder, slot), gold=gold)


def improves(kind: ItemKind) -> bool:
    """Whether it is a booster or a seal, which can be used between battles."""
    return kind.arm is None and kind.does in ("boost", "promote")


def why_not_use(tables: Tables, unit: Unit, kind: ItemKind) -> str:
    if not improves(kind):
        return f"the {kind.name} is of no use between battles"
    if kind.does == "promote":
        return growth.why_not_promote(tables, unit)
    return f"{unit.name} is already at the cap" if growth.boosted(tables, unit, kind.boost) == unit else ""


def use(tables: Tables, army: Army, holder: str, slot: int, user: str) -> Army:
    item = items_of(army, holder)[slot]
    kind = tables.items[item.name]
    if reason := why_not_use(tables, member(army, user), kind):
        raise IllegalCommand(reason)
    army = _removed(army, holder, slot)
    if item.uses > 1:
        army = _added(army, holder, replace(item, uses=item.uses - 1))
    unit = member(army, user)
    grown = growth.promoted(tables, unit) if kind.does == "promote" else growth.boosted(tables, unit, kind.boost)
    return _with_unit(army, grown)


def seals(tables: Tables, army: Army, user: str) -> list[tuple[str, int]]:
    """The holder and slot of all that promotes: the user's own first, then the convoy's."""
    return [
        (holder, slot)
        for holder in dict.fromkeys((user, CONVOY, *(unit.id for unit in army.units)))
        for slot, item in enumerate(items_of(army, holder))
        if improves(kind := tables.items[item.name]) and kind.does == "promote"
    ]


def _removed(army: Army, holder: str, slot: int) -> Army:
    return _with_items(army, holder, without(items_of(army, holder), slot))


def _added(army: Army, holder: str, item: Item) -> Army:
    if not has_room(army, holder):
        raise IllegalCommand(f"{member(army, holder).name} already carries {BAG_SIZE} items")
    return _with_items(army, holder, (*items_of(army, holder), item))


def _with_items(army: Army, holder: str, items: tuple[Item, ...]) -> Army:
    if holder == CONVOY:
        return replace(army, convoy=items)
    return _with_unit(army, replace(member(army, holder), items=items))


def _with_unit(army: Army, changed: Unit) -> Army:
    return replace(army, units=tuple(changed if unit.id == changed.id else unit for unit in army.units))
