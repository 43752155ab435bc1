"""Staves: heal, restore, sleep and warp."""

from srpg.core.errors import IllegalCommand
from srpg.tactics import belongings, fog, growth, roster
from srpg.tactics import events as ev
from srpg.tactics.actions.checks import actor, finish, forbid, require, require_footing, slot_of, unit_at
from srpg.tactics.commands import Staff, spell
from srpg.tactics.kit import why_not_wield
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.state import Position
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import Unit

_PRACTICE = 2


def staff(position: Position, command: Staff) -> Deed:
    unit, target = actor(position, command.at), unit_at(position, command.target)
    staves = position.kit(unit).staves
    if command.staff:
        slot = slot_of(unit.items, command.staff, unit.name)
        kind = position.tables.items[unit.items[slot].name]
        forbid("" if slot in staves else why_not_wield(position.tables, unit, kind) or "that is not a staff")
    else:
        require(staves, f"{unit.name} has no usable staff")
        suited = [slot for slot in staves if (staves[slot].does == "warp") == (command.to is not None)] or staves
        slot = min(suited, key=lambda slot: bool(why_not_cast(position, unit, staves[slot], target)))
        kind = staves[slot]
    forbid(why_not_cast(position, unit, kind, target))
    effect = _effect(position, unit, kind, target, command)

    def deed(ledger: Ledger) -> None:
        fog.reveal(ledger, (unit.tile, target.tile))
        ledger.emit(ev.StaffRaised(unit.id, target.id, kind.name))
        ledger.emit(effect)
        belongings.wear(ledger, unit.id, slot)
        growth.gain_exp(ledger, unit.id, kind.exp)
        growth.practise(ledger, unit.id, "staff", _PRACTICE)
        ledger.emit(ev.SceneEnded())
        if unit.is_foe_of(target):
            roster.wake_group(ledger, target)
        finish(ledger, unit.id, may_canter=False)

    return deed


def why_not_cast(position: Position, unit: Unit, kind: ItemKind, target: Unit) -> str:
    distance = position.board.grid.distance(unit.tile, target.tile)
    if not kind.range[0] <= distance <= kind.range[1]:
        return f"the {kind.name} staff does not work at range {distance}"
    return why_useless(unit, kind, target)


def why_useless(unit: Unit, kind: ItemKind, target: Unit) -> str:
    """Why the staff would do nothing to this target, wherever the two stand."""
    if unit.is_foe_of(target) != (kind.does == "sleep"):
        return f"the {kind.name} staff is for {'foes' if kind.does == 'sleep' else 'friends'}"
    match kind.does:
        case "heal" if target.hp == target.stats.hp:
            return f"{target.name} is not hurt"
        case "restore" if not (target.poison or target.sleep):
            return f"{target.name} is neither poisoned nor asleep"
        case "sleep" if target.boss or target.sleep:
            return f"{target.name} is {'already asleep' if target.sleep else 'a boss, and will not sleep'}"
    return ""


def healing(position: Position, unit: Unit, kind: ItemKind, target: Unit) -> int:
    amount = kind.might + unit.stats.power + sum(skill.healing for skill in position.kit(unit).skills)
    return min(amount, target.stats.hp - target.hp)


def _effect(position: Position, unit: Unit, kind: ItemKind, target: Unit, command: Staff) -> ev.Event:
    require(command.to is None or kind.does == "warp", f"the {kind.name} staff takes no destination")
    match kind.does:
        case "heal":
            return ev.HealthChanged(target.id, target.hp + healing(position, unit, kind, target), "staff")
        case "restore":
            return ev.StatusChanged(target.id, 0, 0)
        case "sleep":
            return ev.StatusChanged(target.id, target.poison, kind.might)
        case "warp" if command.to is not None:
            require_footing(position, target, command.to)
            require(position.sees(unit.team, command.to), f"{spell(command.to)} is out of sight")
            distance = position.board.grid.distance(target.tile, command.to)
            require(distance <= kind.might, f"the {kind.name} staff sends a friend at most {kind.might} tiles")
            return ev.Warped(target.id, command.to)
    raise IllegalCommand("name the tile to warp to" if kind.does == "warp" else "this staff does nothing")
