"""Tactics behind the shared `Game` protocol."""

from typing import assert_never

from msgspec.structs import replace

from srpg.core.errors import IllegalCommand
from srpg.core.game import Game, Outcome
from srpg.tactics import events as ev
from srpg.tactics import rules
from srpg.tactics.battle import Battle, View
from srpg.tactics.commands import Command, parse
from srpg.tactics.evolve import evolve
from srpg.tactics.ledger import Step
from srpg.tactics.legal import legal_commands
from srpg.tactics.state import State


class Tactics:
    name = "tactics"
    rules_version = rules.RULES_VERSION

    def start(self, state: State) -> list[Step]:
        return rules.start(state)

    def to_act(self, state: State) -> tuple[str, ...]:
        return () if state.outcome else (state.phase,)

    def legal_commands(self, state: State, seat: str) -> list[Command]:
        return legal_commands(state) if seat == state.phase else []

    def apply(self, state: State, seat: str, command: Command) -> list[Step]:
        if seat != state.phase:
            raise IllegalCommand(f"it is the {state.phase} phase")
        return rules.apply(state, command)

    def evolve(self, state: State, event: ev.Event) -> State:
        return evolve(state, event)

    def view(self, state: State, seat: str) -> View:
        return Battle(state).view(seat)

    def redact(self, event: ev.Event, seat: str) -> ev.Event | None:
        # Every event is named, so that a new one cannot become public by default.
        match event:
            case ev.Struck():
                return replace(event, draws=0)
            case ev.ReservesChanged() | ev.TriggerFired() | ev.FlagsChanged():
                return None
            case (
                ev.Moved() | ev.Warped() | ev.StageReached() | ev.FightBegan() | ev.StaffRaised() | ev.SceneEnded()
                | ev.Fell() | ev.HealthChanged() | ev.StatusChanged() | ev.BagChanged() | ev.PurseChanged()
                | ev.ExpGained() | ev.Grew() | ev.Practised() | ev.Bonded() | ev.Refreshed() | ev.Rescued()
                | ev.Dropped() | ev.Talked() | ev.Left() | ev.TeamChanged() | ev.OrdersChanged() | ev.PlaceChanged()
                | ev.Arrived() | ev.Announced() | ev.TilesChanged() | ev.GoldChanged() | ev.ConvoyChanged()
                | ev.PendingChanged() | ev.TalksChanged() | ev.Spoke() | ev.PhaseBegan() | ev.Ended()
            ):  # fmt: skip
                return event
            case _:
                assert_never(event)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def parse(self, text: str) -> Command:
        return parse(text)


TACTICS: Game[State, Command, ev.Event, View] = Tactics()
