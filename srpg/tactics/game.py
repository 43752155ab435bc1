"""Tactics behind the shared `Game` protocol."""

from srpg.core.errors import IllegalCommand
from srpg.core.game import Game, Outcome
from srpg.tactics import events as ev
from srpg.tactics import rules
from srpg.tactics.battle import Battle, View, team_called
from srpg.tactics.commands import Command, parse
from srpg.tactics.evolve import evolve
from srpg.tactics.ledger import Step
from srpg.tactics.legal import legal_commands
from srpg.tactics.redaction import redact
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

    def redact(self, before: State, event: ev.Event, after: State, seat: str) -> ev.Event | None:
        return redact(before, event, after, team_called(seat))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def parse(self, text: str) -> Command:
        return parse(text)


TACTICS: Game[State, Command, ev.Event, View] = Tactics()
