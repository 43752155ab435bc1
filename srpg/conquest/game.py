"""Conquest behind the shared `Game` protocol."""

from srpg.conquest import events as ev
from srpg.conquest import rules
from srpg.conquest.commands import Command, parse
from srpg.conquest.state import Board, State
from srpg.core.errors import IllegalCommand
from srpg.core.game import Game, Outcome


class View(Board, frozen=True, kw_only=True):
    """The whole board, and who is looking at it."""

    seat: str

    def legal_commands(self) -> list[Command]:
        return rules.legal_commands(self) if self.seat == self.mover else []

    def after(self, command: Command | str) -> "View":
        """What the mover's command would lead to. Raises IllegalCommand."""
        return rules.apply(self, parse(command) if isinstance(command, str) else command)[-1][1]


def view_of(board: Board, seat: str) -> View:
    return View(seat=seat, **{name: getattr(board, name) for name in Board.__struct_fields__})


class Conquest:
    name = "conquest"
    rules_version = rules.RULES_VERSION

    def start(self, state: State) -> list[tuple[ev.Event, State]]:
        return [(ev.TurnBegan(state.turn, state.mover), state)]

    def to_act(self, state: State) -> tuple[str, ...]:
        return () if state.outcome else (state.mover,)

    def legal_commands(self, state: State, seat: str) -> list[Command]:
        return view_of(state, seat).legal_commands()

    def apply(self, state: State, seat: str, command: Command) -> list[tuple[ev.Event, State]]:
        if seat != state.mover and not state.outcome:
            raise IllegalCommand(f"it is {state.mover}'s turn")
        return rules.apply(state, command)

    def evolve(self, state: State, event: ev.Event) -> State:
        return ev.evolve(state, event)

    def view(self, state: State, seat: str) -> View:
        return view_of(state, seat)

    def redact(self, before: State, event: ev.Event, after: State, seat: str) -> ev.Event:
        return event

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def parse(self, text: str) -> Command:
        return parse(text)


CONQUEST: Game[State, Command, ev.Event, View] = Conquest()
