"""A tiny game in which both seats choose at once and in secret, to show that nothing shared is made for tactics."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.core.errors import IllegalCommand, MalformedCommand
from srpg.core.game import Outcome
from srpg.files.stored_games import StoredGame

SEATS = ("odds", "evens")
ROUNDS = 21


class State(Struct, frozen=True):
    seed: int
    round: int = 0
    hands: dict[str, int] = {}
    lead: int = 0  # of odds


class Show(Struct, frozen=True):
    fingers: int

    def __str__(self):
        return f"show {self.fingers}"


class Chose(Struct, frozen=True, tag=True):
    seat: str
    fingers: int


class RoundBegan(Struct, frozen=True, tag=True):
    round: int
    lead: int


class OddsAndEvens:
    name = "odds and evens"
    rules_version = 1

    def start(self, state):
        return [self._step(state, RoundBegan(1, 0))]

    def to_act(self, state):
        return () if self.outcome(state) else tuple(seat for seat in SEATS if seat not in state.hands)

    def legal_commands(self, state, seat):
        return [Show(1), Show(2)] if seat in self.to_act(state) else []

    def apply(self, state, seat, command):
        if command not in self.legal_commands(state, seat):
            raise IllegalCommand("wait for the next round, and show one finger or two")
        chose, state = self._step(state, Chose(seat, command.fingers))
        if self.to_act(state):
            return [(chose, state)]
        stake = (1 + roll(state.seed, state.round)) * (1 if sum(state.hands.values()) % 2 else -1)
        return [(chose, state), self._step(state, RoundBegan(state.round + 1, state.lead + stake))]

    def evolve(self, state, event):
        if isinstance(event, Chose):
            return replace(state, hands=state.hands | {event.seat: event.fingers})
        return replace(state, round=event.round, lead=event.lead, hands={})

    def view(self, state, seat):
        return state.round, state.lead, state.hands.get(seat)

    def redact(self, before, event, after, seat):
        return None if isinstance(event, Chose) and event.seat != seat else event

    def outcome(self, state):
        return Outcome(SEATS[state.lead <= 0], "more points") if state.round > ROUNDS else None

    def parse(self, text):
        if text not in ("show 1", "show 2"):
            raise MalformedCommand("write `show 1` or `show 2`")
        return Show(int(text[-1]))

    def _step(self, state, event):
        return event, self.evolve(state, event)


ODDS_AND_EVENS = StoredGame(
    OddsAndEvens(),
    State,
    Chose | RoundBegan,
    turn=lambda state: state.round,
    check_state=lambda state, layout: None,
    check_action=lambda state, events: None,
    effort_of=lambda state, events: len(events),
)
