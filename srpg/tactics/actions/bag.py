"""Using, equipping, trading and storing items."""

from msgspec.structs import replace

from srpg.core.errors import IllegalCommand
from srpg.tactics import belongings, growth
from srpg.tactics import events as ev
from srpg.tactics.actions.checks import actor, finish, forbid, neighbour, require, require_room, settle, slot_of
from srpg.tactics.commands import Discard, Equip, Fetch, Send, Store, Trade, Use
from srpg.tactics.kit import why_not_wield
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.state import Position
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import BAG_SIZE, Unit


def use(position: Position, command: Use) -> Deed:
    unit = actor(position, command.at)
    slot = slot_of(unit.items, command.item, unit.name)
    effect = _effect_of(position, unit, position.tables.items[unit.items[slot].name])

    def deed(ledger: Ledger) -> None:
        belongings.wear(ledger, unit.id, slot, "used")
        ledger.emit(effect)
        finish(ledger, unit.id)

    return deed


def _effect_of(position: Position, unit: Unit, kind: ItemKind) -> ev.Event:
    match None if kind.arm else kind.does:
        case "heal":
            require(unit.hp < unit.stats.hp, f"{unit.name} is not hurt")
            return ev.HealthChanged(unit.id, min(unit.stats.hp, unit.hp + kind.might), "item")
        case "restore":
            require(unit.poison, f"{unit.name} is not poisoned")
            return ev.StatusChanged(unit.id, 0, 0)
        case "light":
            require(position.terms.fog, "there is no fog to light")
            require(unit.torch < kind.might, f"{unit.name} already has a light")
            return ev.TorchChanged(unit.id, kind.might)
        case "boost":
            boosted = growth.boosted(position.tables, unit, kind.boost)
            require(boosted != unit, f"{unit.name} is already at the cap")
            return growth.growth_into(boosted, "boost")
        case "promote":
            forbid(growth.why_not_promote(position.tables, unit))
            return growth.growth_into(growth.promoted(position.tables, unit), "promotion")
    raise IllegalCommand("that item cannot be used by itself")


def equip(position: Position, command: Equip) -> Deed:
    unit = actor(position, command.at)
    slot = slot_of(unit.items, command.item, unit.name)
    kind = position.tables.items[unit.items[slot].name]
    require(kind.is_weapon, f"the {kind.name} is not a weapon")
    forbid(why_not_wield(position.tables, unit, kind))
    items = belongings.brought_forward(unit.items, slot)
    return lambda ledger: ledger.emit(ev.BagChanged(unit.id, items, "equipped", kind.name))


def discard(position: Position, command: Discard) -> Deed:
    unit = actor(position, command.at)
    slot = slot_of(unit.items, command.item, unit.name)

    def deed(ledger: Ledger) -> None:
        belongings.remove(ledger, unit.id, slot, "discarded")

    return deed


def trade(position: Position, command: Trade) -> Deed:
    unit = actor(position, command.at)
    partner = neighbour(position, unit, command.target)
    require(partner.team == unit.team, f"{partner.name} is not on {unit.name}'s team")
    require(command.give or command.take, "name an item to give or take")
    own, theirs = list(unit.items), list(partner.items)
    given = [own.pop(slot_of(own, command.give, unit.name))] if command.give else []
    taken = [theirs.pop(slot_of(theirs, command.take, partner.name))] if command.take else []
    for owner, items in ((unit, own + taken), (partner, theirs + given)):
        require(len(items) <= BAG_SIZE, f"{owner.name} already carries {BAG_SIZE} items")

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.BagChanged(unit.id, (*own, *taken), "traded", taken[0].name if taken else ""))
        ledger.emit(ev.BagChanged(partner.id, (*theirs, *given), "traded", given[0].name if given else ""))
        settle(ledger, unit.id)

    return deed


def at_convoy(position: Position, unit: Unit) -> bool:
    company = (unit, *position.beside(unit.tile))
    return unit.team == "player" and any(other.team == "player" and position.is_lord(other) for other in company)


def _convoy_user(position: Position, command: Store | Fetch) -> Unit:
    unit = actor(position, command.at)
    require(at_convoy(position, unit), f"the convoy travels with the lord, and {unit.name} is not beside it")
    return unit


def store(position: Position, command: Store) -> Deed:
    unit = _convoy_user(position, command)
    slot = slot_of(unit.items, command.item, unit.name)

    def deed(ledger: Ledger) -> None:
        item = belongings.remove(ledger, unit.id, slot, "stored")
        ledger.emit(ev.ConvoyChanged((*position.convoy, replace(item, drops=False))))
        settle(ledger, unit.id)

    return deed


def fetch(position: Position, command: Fetch) -> Deed:
    unit = _convoy_user(position, command)
    slot = slot_of(position.convoy, command.item, "the convoy")
    require_room(unit)

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.ConvoyChanged(belongings.without(position.convoy, slot)))
        belongings.add(ledger, unit.id, position.convoy[slot], "fetched")
        settle(ledger, unit.id)

    return deed


def send(position: Position, command: Send) -> Deed:
    require(position.pending, "nobody's bag is overflowing")
    overflow = position.pending[0]
    unit = position.by_id[overflow.unit]
    items = (*unit.items, overflow.item)
    slot = slot_of(items, command.item, unit.name)

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.PendingChanged(position.pending[1:]))
        if slot < len(unit.items):
            ledger.emit(ev.BagChanged(unit.id, belongings.without(items, slot), "got", overflow.item.name))
        belongings.send_to_convoy(ledger, items[slot])

    return deed
