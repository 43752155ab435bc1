"""A battle as `search` sees it: a move is a whole phase, played out at once under several throws of the dice."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from srpg.ai.brief import Brief
from srpg.ai.duties import by_orders
from srpg.ai.orders import Seat, Sliced
from srpg.ai.pace import Pace
from srpg.ai.planner import Planner
from srpg.ai.survey import Survey
from srpg.ai.temper import Temper, Tempered
from srpg.tactics import rules
from srpg.tactics.game import TACTICS
from srpg.tactics.movement import danger_bits
from srpg.tactics.state import Position, State
from srpg.tactics.unit import Team, Unit, side_of

_FIRM = Temper(death=0.4, harm=0.7, pull=3, bait=2)
USUAL_PLAN = "press"
_HUNT = "hunt the lord"
PLANS = {
    USUAL_PLAN: _FIRM,
    "storm": replace(_FIRM, zeal=4, death=0.08, harm=0.3),
    "hold": replace(_FIRM, death=1.5, harm=1.2, pull=1, bait=1, lord=2),
    _HUNT: replace(_FIRM, death=0.15, harm=0.3, regicide=4),
}
_CHARGE = "charge"
_PARRY = "parry"

# In units: one in full health is worth 1.
_VICTORY = 6
_STANDING = 0.5  # the part of a unit's worth that it keeps until it falls
_LORD = 3
_CHANGE_OF_PLAN = 0.15  # so few throws are tried that a smaller gain is likely to be luck


class Prospect(Struct, eq=False):
    """One moment, as it turns out under each throw of the dice."""

    states: tuple[State, ...]
    is_mine: bool = True
    doubt: float = 0
    sequels: dict[str, "Prospect"] = {}


class Phases:
    """The `Tree` of one team. `play_out` is its groundwork."""

    def __init__(self, team: Team, pace: Pace) -> None:
        self._team = team
        self._pace = pace

    def moves(self, position: Prospect) -> Sequence[str]:
        if all(state.outcome for state in position.states):
            return ()
        if position.is_mine:
            state = position.states[0]
            return [plan for plan in PLANS if plan != _HUNT or any(map(state.is_lord, foes_in_reach(state)))]
        # Only an army has a mind of its own. Other foes do as their `ai` says.
        has_mind = position.states[0].terms.is_army("player" if self._team == "enemy" else "enemy")
        return (_PARRY, _CHARGE) if has_mind else (_CHARGE,)

    def play_out(self, position: Prospect, move: str) -> Sliced[None]:
        if move in position.sequels:
            return
        before, states = position.states, list[State]()
        for state in before:
            if states and states[0].draws == before[0].draws and _is_same_field(state, before[0]):
                # No dice were thrown, so it goes the same way again.
                states.append(replace(states[0], seed=state.seed, growth_seed=state.growth_seed, draws=state.draws))
            else:
                states.append((yield from self._play(state, move)))
        doubt = position.doubt + _CHANGE_OF_PLAN * (position.is_mine and move != USUAL_PLAN)
        twins = (other for other in position.sequels.values() if all(map(_is_same_field, other.states, states)))
        position.sequels[move] = next(twins, None) or Prospect(tuple(states), not position.is_mine, doubt)

    def after(self, position: Prospect, move: str) -> Prospect:
        return position.sequels[move]

    def is_mine(self, position: Prospect) -> bool:
        return position.is_mine

    # A plan is judged only after the reply.
    is_settled = is_mine

    def value(self, position: Prospect) -> float:
        return sum(self._advantage(state) for state in position.states) / len(position.states) - position.doubt

    def key(self, position: Prospect) -> Prospect:
        return position

    def _advantage(self, state: State) -> float:
        if state.outcome:
            return _VICTORY if state.outcome.winner == side_of(self._team) else -_VICTORY
        return material(state, self._team)

    def _play(self, state: State, move: str) -> Sliced[State]:
        """Our own phase, or all the phases up to our next one."""
        while not state.outcome and (state.phase == self._team) == (move in PLANS):
            state = yield from _phase(state, self._briefing(state.phase, move))
        return state

    def _briefing(self, team: Team, move: str) -> Callable[[Survey], Sliced[Brief]]:
        if move in PLANS:
            return Tempered(PLANS[move], deepcopy(self._pace))
        return by_orders if move == _CHARGE or team == "ally" else Tempered(Temper())


def foes_in_reach(position: Position) -> list[Unit]:
    """Those whom the side to move could strike."""
    reach, grid = danger_bits(position, position.team(position.phase)), position.board.grid
    return [foe for foe in position.foes_of(position.phase) if reach >> grid.index(foe.tile) & 1]


def material(position: Position, team: Team) -> float:
    """By how many healthy units the team's side is ahead."""
    total = 0.0
    for unit in position.units:
        worth = (_STANDING + (1 - _STANDING) * unit.hp / unit.stats.hp) * (_LORD if position.is_lord(unit) else 1)
        total += worth if side_of(unit.team) == side_of(team) else -worth
    return total


def _phase(state: State, write_brief: Callable[[Survey], Sliced[Brief]]) -> Sliced[State]:
    seat, team = Seat(Planner(write_brief)), state.phase
    while state.phase == team and not state.outcome:
        for command in seat.think(TACTICS.view(state, team)):
            if command:
                state = rules.apply(state, command)[-1][1]
            yield
    return state


def _is_same_field(one: State, other: State) -> bool:
    return (one.units, one.places, one.outcome) == (other.units, other.places, other.outcome)
