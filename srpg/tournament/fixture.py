"""One game between entrants, whichever game it is."""

from collections.abc import Sequence
from contextlib import ExitStack

from msgspec import Struct

from srpg.bots.notes import Digest
from srpg.catalog import GAMES, Entrant
from srpg.files.recording import Recording
from srpg.match.history import History


class Result(Struct, frozen=True):
    """Entrants go by their place in the game. `winner` is None for a draw."""

    winner: int | None
    notes: list[Digest]
    recording: Recording | None = None


def play_fixture(entrants: Sequence[Entrant], seed: int, *, record: bool = False) -> Result:
    """The seed decides the ground, the dice and the agents' own random numbers."""
    entry, names = GAMES[entrants[0].game], [entrant.name for entrant in entrants]
    game, bout, notes = entry.game, entry.bout(seed, names), [Digest() for _ in entrants]
    history = History(game, bout.first)
    with ExitStack() as stack:
        agents = {
            seat: stack.enter_context(entrant.seated(seed * len(entrants) + place, notes[place].add))
            for place, (seat, entrant) in enumerate(zip(bout.seats, entrants, strict=True))
        }
        while (seats := game.to_act(history.state)) and not bout.is_overdue(history.state):
            history.play(seats[0], agents[seats[0]].choose(game.view(history.state, seats[0])))
    outcome = game.outcome(history.state)
    winner = bout.seats.index(outcome.winner) if outcome and outcome.winner in bout.seats else None
    return Result(winner, notes, Recording(history, bout.art(), title=" v ".join(names)) if record else None)
