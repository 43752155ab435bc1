"""What can happen in the Arena. Events carry their results, so `evolve` knows no rule."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.arena.state import Fighter, Order, Score, State
from srpg.core.game import Outcome
from srpg.grid.shape import Pos


class _Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class RoundBegan(_Event, frozen=True):
    round: int
    fighters: tuple[Fighter, ...]
    pickups: tuple[Pos, ...]


class Ordered(_Event, frozen=True):
    seat: str
    order: Order


class Shot(Struct, frozen=True, array_like=True):
    seat: str
    victims: tuple[str, ...]


class Clashed(_Event, frozen=True):
    """A whole turn, since all of it happens at once. `scores` is empty unless they changed."""

    fighters: tuple[Fighter, ...]
    pickups: tuple[Pos, ...]
    quiet: int
    shots: tuple[Shot, ...] = ()
    forfeits: tuple[str, ...] = ()
    scores: tuple[Score, ...] = ()


class RoundEnded(_Event, frozen=True):
    winner: str
    scores: tuple[Score, ...]


class MatchEnded(_Event, frozen=True):
    outcome: Outcome


Event = RoundBegan | Ordered | Clashed | RoundEnded | MatchEnded
Step = tuple[Event, State]


def evolve(state: State, event: Event) -> State:
    match event:
        case Ordered():
            return replace(state, orders=state.orders | {event.seat: event.order})
        case Clashed():
            return replace(
                state,
                turn=state.turn + 1,
                quiet=event.quiet,
                fighters=event.fighters,
                pickups=event.pickups,
                scores=event.scores or state.scores,
                orders={},
            )
        case RoundBegan():
            return replace(state, round=event.round, turn=1, quiet=0, fighters=event.fighters, pickups=event.pickups)
        case RoundEnded():
            return replace(state, scores=event.scores)
        case MatchEnded():
            return replace(state, outcome=event.outcome)
