"""One game between agents, and the figures that are kept of it."""

from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from typing import cast

from msgspec import Struct, field

from srpg.ai.orders import Seat
from srpg.bots.notes import Digest
from srpg.bouts import last_turn_of
from srpg.catalog import Entrant, entrant
from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.match.history import History
from srpg.tactics import events as ev
from srpg.tactics.commands import Command
from srpg.tactics.game import TACTICS
from srpg.tactics.ledger import Step
from srpg.tactics.state import State

BattleHistory = History[State, Command, ev.Event]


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
    notes: Digest = field(default_factory=Digest)


def play_game(first: State, player: Entrant | str, enemy: Entrant | str) -> tuple[GameRecord, BattleHistory]:
    """Play from a state that `set_up` made. Allies follow their `ai`. The history's `state` is the last one."""
    history, last_turn, notes = History(TACTICS, first), last_turn_of(first), Digest()
    tally = _Tally(first)
    tally.add(first, history.opening)
    seats: dict[str, Seat] = {}
    with ExitStack() as stack:
        for place, (team, who) in enumerate({"player": player, "enemy": enemy, "ally": "enemy"}.items()):
            found = entrant(TACTICS.name, who) if isinstance(who, str) else who
            seats[team] = cast(Seat, stack.enter_context(found.seated(3 * first.seed + place, notes.add)))
        while (state := history.state).outcome is None and state.turn <= last_turn:
            tally.add(state, history.play(state.phase, seats[state.phase].choose(TACTICS.view(state, state.phase))))
    for unit in (*state.units, *state.fallen, *state.departed):
        record = tally.units[unit.id]
        record.team, record.job = unit.team, unit.job
    refusals = [refusal for seat in seats.values() for refusal in seat.refusals]
    figures = min(state.turn, last_turn), tally.units, tally.deaths, tally.traffic
    return GameRecord(first.seed, state.outcome, *figures, refusals, notes), history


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
