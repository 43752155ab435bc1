"""The Arena behind the shared `Game` protocol."""

from srpg.arena import events as ev
from srpg.arena import rules
from srpg.arena.state import CHOICES, Order, State, View
from srpg.core.errors import MalformedCommand, printable
from srpg.core.game import Game, Outcome

_ORDERS = {order.value: order for order in Order}


class Arena:
    name = "arena"
    rules_version = rules.RULES_VERSION

    start = staticmethod(rules.start)
    to_act = staticmethod(rules.to_act)
    evolve = staticmethod(ev.evolve)

    def legal_commands(self, state: State, seat: str) -> tuple[Order, ...]:
        return CHOICES if seat in rules.to_act(state) else ()

    def apply(self, state: State, seat: str, command: Order) -> list[ev.Step]:
        return rules.apply(state, seat, command)

    def view(self, state: State, seat: str) -> View:
        return View(
            settings=state.settings,
            scores=state.scores,
            round=state.round,
            turn=state.turn,
            quiet=state.quiet,
            fighters=state.fighters,
            pickups=state.pickups,
            outcome=state.outcome,
            seat=seat,
            may_act=seat in rules.to_act(state),
        )

    def redact(self, before: State, event: ev.Event, after: State, seat: str) -> ev.Event | None:
        return None if isinstance(event, ev.Ordered) and event.seat != seat else event

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def parse(self, text: str) -> Order:
        if order := _ORDERS.get(text.strip().lower()):
            return order
        raise MalformedCommand(f"'{printable(text[:80])}' is not an order. The orders are: {', '.join(CHOICES)}")


ARENA: Game[State, Order, ev.Event, View] = Arena()
