"""What a unit does at a place: visit, burn, open, shop, seize and escape."""

from srpg.core.errors import IllegalCommand
from srpg.core.names import canonical
from srpg.grid.shape import Pos
from srpg.tactics import belongings, fog, objectives, roster
from srpg.tactics import events as ev
from srpg.tactics.actions.checks import actor, finish, require, require_room, settle, slot_of
from srpg.tactics.board import Place, PlaceKind, PlaceState
from srpg.tactics.commands import Burn, Buy, Escape, Open, Seize, Sell, Visit, spell
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.script import Line
from srpg.tactics.state import Position
from srpg.tactics.unit import BAG_SIZE, Unit


def _place(position: Position, pos: Pos, kind: PlaceKind) -> tuple[int, Place]:
    index = position.place_at(pos, kind)
    if index is None:
        raise IllegalCommand(f"no {kind} awaits at {spell(pos)}")
    return index, position.places[index]


def _change(ledger: Ledger, unit: Unit, index: int, state: PlaceState) -> None:
    """Both sides know how every place stands, so whoever changes one is seen to."""
    fog.reveal(ledger, [unit.tile])
    ledger.emit(ev.PlaceChanged(unit.id, index, state))


def _empty_into(ledger: Ledger, place: Place, unit: Unit) -> None:
    items = [belongings.new_item(ledger.state.tables, name) for name in place.items]
    belongings.receive(ledger, unit.id, items, place.gold)


def visit(position: Position, command: Visit) -> Deed:
    unit = actor(position, command.at)
    index, village = _place(position, command.at, "village")
    require(unit.team == "player", "villagers open their doors only to the player")

    def deed(ledger: Ledger) -> None:
        if village.text:
            ledger.emit(ev.Spoke((Line(village.text, "Villager", "villager"),)))
        _change(ledger, unit, index, "used")
        _empty_into(ledger, village, unit)
        finish(ledger, unit.id)

    return deed


def burns_villages(position: Position, unit: Unit) -> bool:
    return unit.team == "enemy" and (unit.ai == "loot" or position.kit(unit).job.movement == "bandit")


def burn(position: Position, command: Burn) -> Deed:
    unit = actor(position, command.at)
    index, _ = _place(position, command.at, "village")
    require(burns_villages(position, unit), "only the enemy's brigands and looters burn villages")

    def deed(ledger: Ledger) -> None:
        _change(ledger, unit, index, "ruined")
        finish(ledger, unit.id)

    return deed


def key_slot(position: Position, unit: Unit, lock: PlaceKind) -> int | None:
    return next((slot for slot, item in enumerate(unit.items) if position.tables.items[item.name].does == lock), None)


def can_unlock(position: Position, unit: Unit, lock: PlaceKind) -> bool:
    return "picklock" in position.kit(unit).abilities or key_slot(position, unit, lock) is not None


def open_lock(position: Position, command: Open) -> Deed:
    """Open a door or a chest that is beside the unit, or a chest under it."""
    unit = actor(position, command.at)
    lock: PlaceKind = "chest" if position.place_at(command.target, "door") is None else "door"
    index, place = _place(position, command.target, lock)
    require(position.board.grid.distance(command.at, command.target) <= 1, f"{unit.name} is not at the {lock}")
    require(can_unlock(position, unit, lock), f"{unit.name} has no {lock} key, and cannot pick locks")
    fits = unit.team != "enemy" or len(unit.items) + len(place.items) <= BAG_SIZE
    require(fits, f"{unit.name} has no room for what is inside")
    key = None if "picklock" in position.kit(unit).abilities else key_slot(position, unit, lock)

    def deed(ledger: Ledger) -> None:
        if key is not None:
            belongings.wear(ledger, unit.id, key, "used")
        _change(ledger, unit, index, "used")
        if lock == "door":
            ledger.emit(ev.TilesChanged(place.cells, position.tables.terrain["floor"]))
        _empty_into(ledger, place, unit)
        finish(ledger, unit.id)

    return deed


def _customer(position: Position, command: Buy | Sell) -> tuple[Unit, Place]:
    unit = actor(position, command.at)
    require(unit.team == "player", "shops serve only the player")
    return unit, _place(position, command.at, "shop")[1]


def buy(position: Position, command: Buy) -> Deed:
    unit, shop = _customer(position, command)
    name = canonical(command.item)
    require(name in shop.items, f"this shop sells only: {', '.join(shop.items) or 'nothing'}")
    price = position.tables.items[name].price
    require(price <= position.gold, f"the {name} costs {price} gold, and you have {position.gold}")
    require_room(unit)

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.GoldChanged(position.gold - price))
        belongings.add(ledger, unit.id, belongings.new_item(position.tables, name), "bought")
        settle(ledger, unit.id)

    return deed


def sell(position: Position, command: Sell) -> Deed:
    unit, _ = _customer(position, command)
    slot = slot_of(unit.items, command.item, unit.name)
    price = belongings.resale_price(position.tables, unit.items[slot])
    require(price, f"the shop will not buy the {unit.items[slot].name}")

    def deed(ledger: Ledger) -> None:
        belongings.remove(ledger, unit.id, slot, "sold")
        ledger.emit(ev.GoldChanged(position.gold + price))
        settle(ledger, unit.id)

    return deed


def seize(position: Position, command: Seize) -> Deed:
    unit = actor(position, command.at)
    index, _ = _place(position, command.at, "seize")
    require(objectives.aim_of(position).sought == "seize", "this battle is not won by seizing")
    require(objectives.leads(position, unit), "only the lord can seize")

    def deed(ledger: Ledger) -> None:
        _change(ledger, unit, index, "used")
        finish(ledger, unit.id, may_canter=False)

    return deed


def is_way_out(position: Position, unit: Unit, pos: Pos) -> bool:
    """The player and allies leave by `escape` tiles. Those ordered to loot or flee may also use the map's edge."""
    if unit.team == "player":
        return objectives.aim_of(position).sought == "escape" and position.place_at(pos, "escape") is not None
    if unit.ai not in ("loot", "flee"):
        return False
    by_edge = unit.team == "enemy" or not position.cells_of("escape")
    return position.place_at(pos, "escape") is not None or (by_edge and position.board.grid.on_edge(pos))


def escape(position: Position, command: Escape) -> Deed:
    unit = actor(position, command.at)
    require(is_way_out(position, unit, command.at), f"{unit.name} cannot leave by {spell(command.at)}")
    return lambda ledger: roster.leave(ledger, unit.id)
