"""The games that saves and replays can hold. A new game adds one row to `GAMES`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from srpg.arena import events as arena_events
from srpg.arena import soundness as arena_soundness
from srpg.arena import state as arena
from srpg.arena.game import ARENA
from srpg.conquest import events as conquest_events
from srpg.conquest import soundness as conquest_soundness
from srpg.conquest import state as conquest
from srpg.conquest.game import CONQUEST
from srpg.core.game import Game
from srpg.grid.layout import Layout
from srpg.match.history import C, E, S
from srpg.tactics import soundness
from srpg.tactics.events import Event
from srpg.tactics.game import TACTICS
from srpg.tactics.state import State


@dataclass(frozen=True)
class StoredGame(Generic[S, C, E]):
    """What a file needs to know beyond the rules. The checks raise ValueError at whatever could not be shown."""

    game: Game[S, C, E, object]
    state_type: type[S]
    event_type: object
    turn: Callable[[S], int]
    check_state: Callable[[S, Layout], None]
    check_action: Callable[[S, Sequence[E]], None]
    """Is given a sound state, and the events of one action from it."""
    effort_of: Callable[[S, Sequence[E]], int]
    """About how many values `evolve` would copy for them."""


GAMES: dict[str, StoredGame[Any, Any, Any]] = {
    TACTICS.name: StoredGame(
        TACTICS,
        State,
        Event,
        turn=lambda state: state.turn,
        check_state=soundness.check_state,
        check_action=soundness.check_action,
        effort_of=soundness.effort_of,
    ),
    ARENA.name: StoredGame(
        ARENA,
        arena.State,
        arena_events.Event,
        turn=lambda state: state.round,
        check_state=lambda state, _layout: arena_soundness.check_field(state),
        check_action=arena_soundness.check_action,
        effort_of=lambda _state, events: len(events),
    ),
    CONQUEST.name: StoredGame(
        CONQUEST,
        conquest.State,
        conquest_events.Event,
        turn=lambda state: state.turn,
        check_state=conquest_soundness.check_board,
        check_action=conquest_soundness.check_action,
        effort_of=conquest_soundness.effort_of,
    ),
}
