"""One game between agents, and the figures that are kept of it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from srpg import catalog
from srpg.ai.orders import Seat
from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.match.history import History
from srpg.tactics import events as ev
from srpg.tactics.commands import Command
from srpg.tactics.game import TACTICS
from srpg.tactics.ledger import Step
from srpg.tactics.state import State

# A game is cut off after this turn, unless the level's own limit is later.
LAST_TURN = 60


class UnitRecord(Struct):
    name: str
    team: str
    job: str
    died: bool = False
    kills: int = 0
    damage: int = 0
    exp: int = 0


class GameRecord(Struct):
    """`outcome` is None for a game that was cut off. Tiles are counted by team."""

    seed: int
    outcome: Outcome | None = None
    turns: int = 0
    units: dict[str, UnitRecord] = {}
    deaths: dict[tuple[str, Pos], int] = {}
    traffic: dict[tuple[str, Pos], int] = {}
    refusals: list[str] = []


def play_game(first: State, player: str, enemy: str) -> tuple[GameRecord, History[State, Command, ev.Event]]:
    """Play from a state that `set_up` made. Allies follow their `ai`. The history's `state` is the last one."""
    names = {"player": player, "enemy": enemy, "ally": "enemy"}
    seats = {team: Seat(catalog.agent(name, 3 * first.seed + n)) for n, (team, name) in enumerate(names.items())}
    history, last_turn = History(TACTICS, first), max(LAST_TURN, first.terms.turns)
    tally = _Tally(first)
    tally.add(first, history.opening)
    while (state := history.state).outcome is None and state.turn <= last_turn:
        tally.add(state, history.play(state.phase, seats[state.phase].choose(TACTICS.view(state, state.phase))))
    for unit in (*state.units, *state.fallen, *state.departed):
        record = tally.units[unit.id]
        record.team, record.job = unit.team, unit.job
    refusals = [refusal for seat in seats.values() for refusal in seat.refusals]
    turns = min(state.turn, last_turn)
    return GameRecord(first.seed, state.outcome, turns, tally.units, tally.deaths, tally.traffic, refusals), history


class _Tally:
    def __init__(self, first: State) -> None:
        self.units = {unit.id: UnitRecord(unit.name, unit.team, unit.job) for unit in first.units}
        self.deaths: Counter[tuple[str, Pos]] = Counter()
        self.traffic: Counter[tuple[str, Pos]] = Counter()

    def add(self, before: State, steps: Iterable[Step]) -> None:
        units = self.units
        for event, after in steps:
            if isinstance(event, ev.Moved):
                self.traffic.update([(before.phase, pos) for pos in event.path[1:]])
            elif isinstance(event, ev.Struck) and event.damage:
                hp = next(unit.hp for unit in before.units if unit.id == event.target)
                units[event.unit].damage += hp - event.target_hp
            elif isinstance(event, ev.ExpGained):
                units[event.unit].exp += event.amount
            elif isinstance(event, ev.Fell):
                units[event.unit].died = True
                if event.killer in units:
                    units[event.killer].kills += 1
                if (fallen := after.fallen[-1]).pos:
                    self.deaths[fallen.team, fallen.pos] += 1
            elif isinstance(event, ev.Arrived):
                units |= {unit.id: UnitRecord(unit.name, unit.team, unit.job) for unit in event.units}
            before = after
