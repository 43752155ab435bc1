"""What happens between one side's phase and the next."""

from msgspec.structs import replace

from srpg.tactics import events as ev
from srpg.tactics import fog, objectives, roster, triggers, waves
from srpg.tactics.commands import End
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.movement import danger_bits
from srpg.tactics.state import Position
from srpg.tactics.unit import BOND_POINTS, Team, Unit

POISON_DAMAGE = 3


def end(_position: Position, _command: End) -> Deed:
    def deed(ledger: Ledger) -> None:
        position = ledger.state
        _close_phase(ledger, position)
        fog.close_in(ledger, position.phase)
        if position.phase == "player":
            open_phase(ledger, position.turn, "enemy")
        elif position.phase == "enemy" and position.team("ally"):
            open_phase(ledger, position.turn, "ally")
        elif position.turn == position.terms.turns:
            ledger.emit(ev.Ended(objectives.at_time_limit(ledger.state)))
        else:
            open_phase(ledger, position.turn + 1, "player")

    return deed


def _close_phase(ledger: Ledger, position: Position) -> None:
    for unit in position.units:
        if unit.team != position.phase:
            continue
        if unit.sleep:
            ledger.emit(ev.StatusChanged(unit.id, unit.poison, unit.sleep - 1))
        if position.terms.is_army(unit.team) and unit.pos is not None:
            for other in position.beside(unit.pos):
                points = dict(unit.bonds).get(other.id, 0)
                if other.team == unit.team and unit.id < other.id and points < BOND_POINTS[-1]:
                    ledger.emit(ev.Bonded(unit.id, other.id, points + 1))


def open_phase(ledger: Ledger, turn: int, team: Team) -> None:
    ledger.emit(ev.PhaseBegan(turn, team))
    if team == "player":
        waves.call_next(ledger)
        _bring_reserves(ledger)
    _upkeep(ledger, team)
    fog.burn_down(ledger, team)
    triggers.run(ledger)
    _wake_groups(ledger, team)


def _bring_reserves(ledger: Ledger) -> None:
    """Arrivals come as the player's phase opens, so nobody is struck by a foe that they could not answer."""
    turn, reserves = ledger.state.turn, ledger.state.reserves
    if due := [reserve.unit for reserve in reserves if reserve.turn == turn]:
        reserves = tuple(
            replace(reserve, turn=turn + reserve.repeat) if reserve.turn == turn else reserve
            for reserve in reserves
            if reserve.turn != turn or reserve.repeat
        )
        ledger.emit(ev.ReservesChanged(reserves))
        roster.arrive(ledger, due, winded=False)
    coming = tuple(
        reserve.unit.tile for reserve in reserves if (reserve.turn, reserve.unit.team) == (turn + 1, "enemy")
    )
    if coming and turn != ledger.state.terms.turns:
        ledger.emit(ev.Announced(coming))


def _upkeep(ledger: Ledger, team: Team) -> None:
    state = ledger.state
    for unit in state.team(team):
        hp = unit.hp
        if hp < unit.stats.hp:
            percent = state.board.terrain_at(unit.tile).heal + sum(skill.recovery for skill in state.kit(unit).skills)
            hp = min(unit.stats.hp, hp + percent * unit.stats.hp // 100)
            if hp > unit.hp:
                ledger.emit(ev.HealthChanged(unit.id, hp, "rest"))
        if unit.poison:
            ledger.emit(ev.HealthChanged(unit.id, max(1, hp - POISON_DAMAGE), "poison"))
            ledger.emit(ev.StatusChanged(unit.id, unit.poison - 1, unit.sleep))
        if unit.winded:
            ledger.emit(ev.StageReached(unit.id, "done"))


def _wake_groups(ledger: Ledger, team: Team) -> None:
    state = ledger.state.public(team) if ledger.state.terms.fog else ledger.state
    groups: dict[str, list[Unit]] = {}
    for unit in state.team(team):
        if unit.group and unit.ai in ("guard", "patrol") and not unit.winded:
            groups.setdefault(unit.group, []).append(unit)
    foes = state.board.grid.bits(state.held[team != "enemy"]) if groups else 0
    for members in groups.values():
        if danger_bits(state, members) & foes:
            roster.wake_group(ledger, members[0])
