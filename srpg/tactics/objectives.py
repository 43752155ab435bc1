"""When a battle is won or lost."""

from collections.abc import Callable, Iterable

from srpg.core.game import Outcome
from srpg.tactics.state import Objective, Position, State
from srpg.tactics.unit import Unit


def leads(position: Position, unit: Unit) -> bool:
    """Whether the unit may do what the objective asks of the lord. In an army with no lord, anyone may."""
    lords = [other for other in position.units if other.team == "player" and position.is_lord(other)]
    return unit.team == "player" and (position.is_lord(unit) or not lords)


def _routed(state: State) -> str:
    if any(unit.team == "enemy" for unit in state.units):
        return ""
    return "every foe is gone" if state.foes_appeared else ""


def _bosses(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.boss and unit.team == "enemy"]


def _bosses_remain(state: State) -> bool:
    waiting = (reserve.unit for reserve in state.reserves if reserve.turn and not reserve.repeat)
    return bool(_bosses((*state.units, *waiting)))


def _bosses_fell(state: State) -> str:
    return "every boss has fallen" if _bosses(state.fallen) and not _bosses_remain(state) else ""


def _seized(state: State) -> str:
    return (
        "the goal is seized" if any(place.kind == "seize" and place.state == "used" for place in state.places) else ""
    )


def _escaped(state: State) -> str:
    gone = [unit for unit in state.departed if unit.team == "player"]
    lord = next(filter(state.is_lord, gone), None)
    if lord:
        return f"{lord.name} has escaped"
    return "the army has escaped" if gone and not state.team("player") else ""


_WINS: dict[Objective, Callable[[State], str]] = {
    "rout": _routed,
    "boss": _bosses_fell,
    "seize": _seized,
    "escape": _escaped,
}


def _has_army(state: State) -> bool:
    return any(unit.team == "player" for unit in state.units)


def verdict(state: State, before: State) -> Outcome | None:
    """The outcome, if the command given in `before` decided one. Running out of turns is judged by `at_time_limit`."""
    for unit in state.fallen:
        if state.is_lord(unit):
            return Outcome("player" if unit.team == "enemy" else "enemy", f"{unit.name} has fallen")
    objective = state.terms.objective
    if objective in _WINS and (reason := _WINS[objective](state)):
        return Outcome("player", reason)
    if objective == "boss" and not _bosses_remain(state):
        for unit in _bosses(before.units):
            if unit.id in state.by_id:
                return Outcome("player", f"{unit.name} has changed sides")
    if not _has_army(state) and _has_army(before):
        return Outcome("enemy", "nobody is left of the army")
    if objective == "defend" and state.phase == "enemy":
        for pos in state.cells_of("defend"):
            intruder = state.by_pos.get(pos)
            if intruder and intruder.team == "enemy" and intruder.stage != "ready" and not intruder.winded:
                return Outcome("enemy", f"{intruder.name} has broken through")
    return None


def at_time_limit(state: State) -> Outcome:
    if state.terms.objective in ("survive", "defend"):
        return Outcome("player", f"the army held for {state.terms.turns} turns")
    return Outcome("enemy", f"all {state.terms.turns} turns have passed")


def describe(position: Position) -> str:
    """The objective in a few words."""
    terms = position.terms
    if terms.gates:
        return f"Outlast wave {max(1, position.wave)}"
    bosses = [unit.name for unit in _bosses(position.units)]
    goals: dict[Objective, str] = {
        "rout": "Defeat their lord or army" if terms.skirmish else "Defeat every foe",
        "boss": f"Defeat {bosses[0]}" if len(bosses) == 1 and not terms.fog else "Defeat every boss",
        "seize": "Seize the marked tile",
        "survive": f"Survive {terms.turns} turns",
        "defend": f"Defend for {terms.turns} turns",
        "escape": "Lead the lord to the exit",
    }
    return terms.goal or goals[terms.objective]
