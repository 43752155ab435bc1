"""Listing legal commands. This only proposes; the rules themselves decide."""

from collections.abc import Iterator

from srpg.tactics import commands as cmd
from srpg.tactics.actions.bag import at_convoy
from srpg.tactics.movement import reachable
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


def legal_commands(position: Position) -> list[cmd.Command]:
    if position.outcome:
        return []
    if position.terms.fog:
        position = position.public(position.phase)
    if position.pending:
        overflow = position.pending[0]
        return [cmd.Send(name) for name in cmd.references((*position.by_id[overflow.unit].items, overflow.item))]
    commands: list[cmd.Command] = []
    for unit in position.team(position.phase):
        if unit.can_move:
            commands += [cmd.Move(unit.tile, pos) for pos in reachable(position, unit) if pos != unit.pos]
        commands += actions_of(position, unit)
    return [*commands, cmd.End()]


def actions_of(position: Position, unit: Unit) -> list[cmd.Command]:
    """Everything but moving that the unit may do where it stands."""
    if not unit.can_act:
        return [cmd.Wait(unit.tile)] if unit.can_move else []
    proposals = (*_at_range(position, unit), *_with_neighbours(position, unit), *_in_place(position, unit))
    return [command for command in proposals if not refusal(position, command)]


def _at_range(position: Position, unit: Unit) -> Iterator[cmd.Command]:
    at, kit, names = unit.tile, position.kit(unit), cmd.references(unit.items)
    grid = position.board.grid
    for slot, kind in (kit.weapons | kit.staves).items():
        for pos in grid.ring(at, *kind.range):
            if pos not in position.by_pos:
                continue
            if kind.is_weapon:
                is_default = slot == kit.slot_reaching(grid.distance(at, pos))
                yield cmd.Attack(at, pos, "" if is_default else names[slot])
            elif kind.does == "warp":
                reach = min(kind.might, grid.width + grid.height)
                yield from (cmd.Staff(at, pos, names[slot], to) for to in grid.ring(pos, 1, reach))
            else:
                yield cmd.Staff(at, pos, names[slot])


def _with_neighbours(position: Position, unit: Unit) -> Iterator[cmd.Command]:
    at, abilities = unit.tile, position.kit(unit).abilities
    for other in position.beside(at):
        pos, theirs = other.tile, cmd.references(other.items)
        yield cmd.Talk(at, pos)
        yield cmd.Rescue(at, pos)
        if "refresh" in abilities:
            yield cmd.Refresh(at, pos)
        if "steal" in abilities:
            yield from (cmd.Steal(at, pos, name) for name in theirs)
        if other.team == unit.team:
            own = cmd.references(unit.items)
            yield from (cmd.Trade(at, pos, give, take) for give in ("", *own) for take in ("", *theirs))
    if unit.carrying:
        yield from (cmd.Drop(at, pos) for pos in position.board.grid.neighbours(at))


def _in_place(position: Position, unit: Unit) -> Iterator[cmd.Command]:
    at, names = unit.tile, cmd.references(unit.items)
    if position.places:
        yield from (cmd.Seize(at), cmd.Visit(at), cmd.Burn(at))
        yield from (cmd.Open(at, pos) for pos in position.board.grid.ring(at, 0, 1))
    yield cmd.Escape(at)
    for slot, name in enumerate(names):
        yield from (cmd.Use(at, name), cmd.Discard(at, name))
        if slot != position.kit(unit).equipped:
            yield cmd.Equip(at, name)
    if at_convoy(position, unit):
        yield from (cmd.Store(at, name) for name in names)
        yield from (cmd.Fetch(at, name) for name in cmd.references(position.convoy))
    if (shop := position.place_at(at, "shop")) is not None:
        yield from (cmd.Buy(at, name) for name in dict.fromkeys(position.places[shop].items))
        yield from (cmd.Sell(at, name) for name in names)
    yield cmd.Wait(at)
