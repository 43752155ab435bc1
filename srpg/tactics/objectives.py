"""When a battle is won or lost."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from srpg.core.game import Outcome
from srpg.tactics.board import PlaceKind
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


class Aim(NamedTuple):
    """All that the rules, the agents, the screens and `srpg check` know of an objective."""

    words: str  # may hold {turns}
    won: Callable[[State], str] | None = None  # why it is won, if it is. With none, it is won by lasting the turns
    place: PlaceKind | None = None  # what the map must have
    prey: Literal["foes", "bosses"] | None = None  # who must fall

    @property
    def outlasts(self) -> bool:
        return self.won is None

    @property
    def sought(self) -> PlaceKind | None:
        """The place that the lord must reach."""
        return None if self.outlasts else self.place

    @property
    def guarded(self) -> PlaceKind | None:
        """The place on which no foe may stop."""
        return self.place if self.outlasts else None

    def hunts(self, foe: Unit) -> bool:
        return self.prey == "foes" or (self.prey == "bosses" and foe.boss)


AIMS: dict[Objective, Aim] = {
    "rout": Aim("Defeat every foe", _routed, prey="foes"),
    "boss": Aim("Defeat every boss", _bosses_fell, prey="bosses"),
    "seize": Aim("Seize the marked tile", _seized, "seize"),
    "survive": Aim("Survive {turns} turns"),
    "defend": Aim("Defend for {turns} turns", place="defend"),
    "escape": Aim("Lead the lord to the exit", _escaped, "escape"),
}


def aim_of(position: Position) -> Aim:
    return AIMS[position.terms.objective]


def turns_left(position: Position) -> int | None:
    """Until the player loses on time, this turn included. None if that cannot happen."""
    if not position.terms.turns or aim_of(position).outlasts:
        return None
    return position.terms.turns - max(1, position.turn) + 1


def _has_army(state: State) -> bool:
    return any(unit.team == "player" for unit in state.units)


def verdict(state: State, before: State) -> Outcome | None:
    """The outcome, if the command given in `before` decided one. Running out of turns is judged by `at_time_limit`."""
    for unit in state.fallen:
        if state.is_lord(unit):
            return Outcome("player" if unit.team == "enemy" else "enemy", f"{unit.name} has fallen")
    aim = aim_of(state)
    if aim.won and (reason := aim.won(state)):
        return Outcome("player", reason)
    if aim.prey == "bosses" and not _bosses_remain(state):
        for unit in _bosses(before.units):
            if unit.id in state.by_id:
                return Outcome("player", f"{unit.name} has changed sides")
    if not _has_army(state) and _has_army(before):
        return Outcome("enemy", "nobody is left of the army")
    if aim.guarded and state.phase == "enemy":
        for pos in state.cells_of(aim.guarded):
            intruder = state.by_pos.get(pos)
            if intruder and intruder.team == "enemy" and intruder.stage != "ready" and not intruder.winded:
                return Outcome("enemy", f"{intruder.name} has broken through")
    return None


def at_time_limit(state: State) -> Outcome:
    if aim_of(state).outlasts:
        return Outcome("player", f"the army held for {state.terms.turns} turns")
    return Outcome("enemy", f"all {state.terms.turns} turns have passed")


def describe(position: Position) -> str:
    """The objective in a few words."""
    terms = position.terms
    if terms.gates:
        return f"Outlast wave {max(1, position.wave)}"
    if terms.goal:
        return terms.goal
    if terms.objective == "rout" and terms.skirmish:
        return "Defeat their lord or army"
    if terms.objective == "boss" and not terms.fog and len(bosses := _bosses(position.units)) == 1:
        return f"Defeat {bosses[0].name}"
    return aim_of(position).words.format(turns=terms.turns)
