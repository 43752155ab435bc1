"""What a unit does to the one beside it, short of fighting: rescue, drop, steal, refresh and talk."""

from srpg.tactics import belongings, growth, roster, triggers
from srpg.tactics import events as ev
from srpg.tactics.actions.checks import actor, finish, neighbour, require, require_footing, require_room, slot_of
from srpg.tactics.commands import Drop, Refresh, Rescue, Steal, Talk, spell
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

KNACK_EXP = 10
_MOUNT_STRENGTH = 7


def is_mounted(position: Position, unit: Unit) -> bool:
    return position.kit(unit).job.movement in ("horse", "flier")


def carrying_limit(position: Position, unit: Unit) -> int:
    """The greatest build that the unit can carry."""
    return unit.stats.build + _MOUNT_STRENGTH if is_mounted(position, unit) else unit.stats.build - 1


def rescue(position: Position, command: Rescue) -> Deed:
    unit = actor(position, command.at)
    friend = neighbour(position, unit, command.target)
    require(not unit.is_foe_of(friend), f"{friend.name} is a foe")
    require(not (unit.carrying or friend.carrying), "one of the two is already carrying someone")
    require(not is_mounted(position, friend), f"{friend.name} is mounted, and cannot be carried")
    require(friend.stats.build <= carrying_limit(position, unit), f"{friend.name} is too heavy for {unit.name}")

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.Rescued(unit.id, friend.id))
        finish(ledger, unit.id)

    return deed


def drop(position: Position, command: Drop) -> Deed:
    unit = actor(position, command.at)
    require(unit.carrying, f"{unit.name} is carrying nobody")
    distance = position.board.grid.distance(command.at, command.target)
    require(distance == 1, f"{spell(command.target)} is not next to {unit.name}")
    require_footing(position, position.by_id[unit.carrying], command.target)

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.Dropped(unit.id, unit.carrying, command.target))
        finish(ledger, unit.id)

    return deed


def steal(position: Position, command: Steal) -> Deed:
    unit = actor(position, command.at)
    victim = neighbour(position, unit, command.target)
    require("steal" in position.kit(unit).abilities, f"{unit.name} cannot steal")
    require(unit.is_foe_of(victim), f"{victim.name} is not a foe")
    require(unit.stats.speed >= victim.stats.speed, f"{victim.name} is too quick for {unit.name}")
    slot = slot_of(victim.items, command.item, victim.name)
    require(position.tables.items[victim.items[slot].name].arm is None, "weapons and staves cannot be stolen")
    require_room(unit)

    def deed(ledger: Ledger) -> None:
        belongings.receive(ledger, unit.id, [belongings.remove(ledger, victim.id, slot, "lost")])
        roster.wake_group(ledger, victim)
        growth.gain_exp(ledger, unit.id, KNACK_EXP)
        finish(ledger, unit.id)

    return deed


def refresh(position: Position, command: Refresh) -> Deed:
    unit = actor(position, command.at)
    friend = neighbour(position, unit, command.target)
    require("refresh" in position.kit(unit).abilities, f"{unit.name} cannot refresh a friend")
    require(friend.team == unit.team, f"{friend.name} is not on {unit.name}'s team")
    require(not friend.sleep, f"{friend.name} is asleep")
    require(friend.stage in ("done", "cantering"), f"{friend.name} has not acted yet")
    # Otherwise two of them could keep a phase going for ever.
    require("refresh" not in position.kit(friend).abilities, "one refresher cannot refresh another")
    require(not friend.winded, f"{friend.name} has only just arrived")

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.Refreshed(unit.id, friend.id))
        growth.gain_exp(ledger, unit.id, KNACK_EXP)
        finish(ledger, unit.id, may_canter=False)

    return deed


def has_words_for(position: Position, unit: Unit, other: Unit) -> bool:
    return (unit.id in other.talk and unit.team != other.team) or (unit.id, other.id) in position.talks


def talk(position: Position, command: Talk) -> Deed:
    unit = actor(position, command.at)
    other = neighbour(position, unit, command.target)
    require(has_words_for(position, unit, other), f"{unit.name} has nothing to say to {other.name}")

    def deed(ledger: Ledger) -> None:
        ledger.emit(ev.Talked(unit.id, other.id))
        triggers.run(ledger)
        if unit.id in other.talk and ledger.find(other.id):
            roster.change_team(ledger, other.id, unit.team)
        finish(ledger, unit.id)

    return deed
