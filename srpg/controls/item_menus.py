"""The menus that list items: bag, trade, convoy, shop, theft and a full bag."""

from collections.abc import Callable, Sequence

from srpg.controls.menu import Column, Entry, Menu, item_entry
from srpg.controls.phase import Orders, Phase, Reply, Stance
from srpg.controls.words import title
from srpg.grid.shape import Pos
from srpg.tactics import commands as cmd
from srpg.tactics.belongings import new_item, resale_price
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position
from srpg.tactics.unit import BAG_SIZE, Item

Reopen = Callable[[Stance], Phase]


def _column(
    stance: Stance,
    heading: str,
    items: Sequence[Item],
    command_for: Callable[[str], cmd.Command],
    reopen: Reopen | None = None,
    detail: Callable[[Item], str] = lambda _: "",
) -> Column:
    """Each item gives one command."""

    def entry(item: Item, name: str) -> Entry:
        command = command_for(name)
        why_not = refusal(stance.supposed, command)
        return item_entry(stance.position.tables, item, lambda _: stance.order(command, reopen), why_not, detail(item))

    return Column(heading, tuple(map(entry, items, cmd.references(items))))


def bag_menu(stance: Stance, actions: Reopen) -> Phase:
    unit = stance.unit
    if not unit.items:
        return actions(stance)

    def entry(item: Item, name: str) -> Entry:
        return item_entry(stance.position.tables, item, lambda menu: _item_menu(menu, item, name, actions))

    entries = tuple(map(entry, unit.items, cmd.references(unit.items)))
    return Menu(stance, "Items", (Column(unit.name, entries),), actions(stance))


def _item_menu(bag: Menu, item: Item, name: str, actions: Reopen) -> Menu:
    stance = bag.actor
    kind, origin = stance.position.tables.items[item.name], stance.path[0]

    def free(command: cmd.Command) -> Callable[[Menu], Reply]:
        return lambda _: stance.order_before_walking(command, lambda after: bag_menu(after, actions))

    def ask_first(menu: Menu) -> Menu:
        answers = Entry("Keep it", lambda _: menu), Entry("Throw it away", free(cmd.Discard(origin, name)))
        return Menu(stance, "Discard", (Column(title(item.name), answers),), menu)

    entries = []
    if kind.is_weapon:
        equip = cmd.Equip(origin, name)
        entries.append(Entry("Equip", free(equip), refusal=refusal(stance.position, equip)))
    elif kind.arm is None and kind.does not in (None, "door", "chest"):
        use = cmd.Use(stance.at, name)
        entries.append(Entry("Use", lambda _: stance.order(use), refusal=refusal(stance.supposed, use)))
    return Menu(stance, "Item", (Column(title(item.name), (*entries, Entry("Discard", ask_first))),), bag)


def trade_menu(stance: Stance, pos: Pos, actions: Reopen) -> Phase:
    """Choosing an item hands it across. If the other bag is full, the next question is what comes back."""
    partner = stance.supposed.by_pos.get(pos)
    if partner is None:
        return actions(stance)
    pair = stance.unit, partner

    def reopen(after: Stance) -> Phase:
        return trade_menu(after, pos, actions)

    def trade(side: int, name: str, in_return: str = "") -> cmd.Trade:
        return cmd.Trade(stance.at, pos, *((in_return, name) if side else (name, in_return)))

    def column(side: int) -> Column:
        owner, other = pair[side], pair[1 - side]
        if len(other.items) < BAG_SIZE:
            return _column(stance, owner.name, owner.items, lambda name: trade(side, name), reopen)

        def entry(item: Item, name: str) -> Entry:
            swaps = _column(
                stance, f"For {title(item.name)}", other.items, lambda back: trade(side, name, back), reopen
            )
            return item_entry(stance.position.tables, item, lambda menu: Menu(stance, "Swap", (swaps,), menu))

        return Column(owner.name, tuple(map(entry, owner.items, cmd.references(owner.items))))

    return Menu(stance, "Trade", (column(0), column(1)), actions(stance))


def convoy_menu(stance: Stance, actions: Reopen) -> Menu:
    def reopen(after: Stance) -> Phase:
        return convoy_menu(after, actions)

    bag = _column(stance, stance.unit.name, stance.unit.items, lambda name: cmd.Store(stance.at, name), reopen)
    convoy = _column(stance, "Convoy", stance.position.convoy, lambda name: cmd.Fetch(stance.at, name), reopen)
    return Menu(stance, "Convoy", (bag, convoy), actions(stance))


def shop_menu(stance: Stance, shop: int, actions: Reopen) -> Menu:
    position, tables = stance.position, stance.position.tables

    def reopen(after: Stance) -> Phase:
        return shop_menu(after, shop, actions)

    def price(item: Item) -> str:
        return f"{tables.items[item.name].price} g"

    def offer(item: Item) -> str:
        return f"{resale_price(tables, item)} g"

    stock = [new_item(tables, name) for name in dict.fromkeys(position.places[shop].items)]
    buy = _column(stance, f"Buy ({position.gold} gold)", stock, lambda name: cmd.Buy(stance.at, name), reopen, price)
    sell = _column(stance, "Sell", stance.unit.items, lambda name: cmd.Sell(stance.at, name), reopen, offer)
    return Menu(stance, "Shop", (buy, sell), actions(stance))


def steal_menu(stance: Stance, pos: Pos, back: Phase) -> Menu:
    victim = stance.supposed.by_pos[pos]
    loot = _column(stance, victim.name, victim.items, lambda name: cmd.Steal(stance.at, pos, name))
    return Menu(stance, "Steal", (loot,), back)


def full_bag_menu(position: Position, acting_unit: str) -> Menu:
    overflow = position.pending[0]
    owner = position.by_id[overflow.unit]
    items = (*owner.items, overflow.item)

    def entry(item: Item, name: str) -> Entry:
        return item_entry(position.tables, item, lambda _: Orders((cmd.Send(name),), acting_unit))

    # A passenger has no tile, so the menu opens by whoever carries it.
    anchor = next((unit for unit in position.units if unit.carrying == owner.id), owner)
    column = Column("Bag full: send one to the convoy", tuple(map(entry, items, cmd.references(items))))
    return Menu(Stance.in_place(position, anchor.id), "Full bag", (column,))
