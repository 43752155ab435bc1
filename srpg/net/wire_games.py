"""The games that can be played over a network. A new game adds one row to `WIRE_GAMES`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from srpg.ai.orders import lighten_bag
from srpg.arena import soundness as arena_soundness
from srpg.arena import state as arena
from srpg.arena.game import ARENA
from srpg.conquest import commands as conquest_commands
from srpg.conquest import game as conquest
from srpg.conquest import soundness as conquest_soundness
from srpg.files.stored_games import GAMES, StoredGame
from srpg.grid.layout import Layout
from srpg.match.history import S
from srpg.tactics import soundness
from srpg.tactics.battle import View, position_of, team_called
from srpg.tactics.commands import End
from srpg.tactics.game import TACTICS
from srpg.tactics.state import Position

V = TypeVar("V")
W = TypeVar("W")


@dataclass(frozen=True)
class WireGame(Generic[S, V, W]):
    """A view V travels as a W: anything that msgspec encodes. The checks raise ValueError at what cannot be shown."""

    stored: StoredGame[S, Any, Any]
    wire_type: type[W]
    pack: Callable[[V], W]
    unpack: Callable[[W, str], V]
    """Is given the seat whose view it is."""
    check_view: Callable[[W, Layout], None]
    check_steps: Callable[[W, Sequence[tuple[Any, W]]], None]
    """Is given a sound view, and each event of one action with the view after it."""
    idle_command: Callable[[S, str], object]
    """What is played, again and again until its turn ends, for a seat that has run out of time."""
    public_seat: Callable[[S], str]
    """A seat whose view spectators may share, since it never holds a secret. Empty if there is none."""
    has_secrets: Callable[[S], bool] = lambda _state: True
    """False if every seat is told the same."""


WIRE_GAMES: dict[str, WireGame[Any, Any, Any]] = {
    TACTICS.name: WireGame(
        GAMES[TACTICS.name],
        Position,
        pack=position_of,
        unpack=lambda position, seat: View(position, team_called(seat)),
        check_view=soundness.check_view,
        check_steps=soundness.check_told,
        idle_command=lambda state, _seat: lighten_bag(state) if state.pending else End(),
        public_seat=lambda state: "" if state.terms.fog else "player",
        has_secrets=lambda state: state.terms.fog,
    ),
    ARENA.name: WireGame(
        GAMES[ARENA.name],
        arena.View,
        pack=lambda view: view,
        unpack=lambda view, _seat: view,
        check_view=lambda view, _layout: arena_soundness.check_view(view),
        check_steps=arena_soundness.check_told,
        idle_command=lambda _state, _seat: arena.Order.WAIT,
        public_seat=lambda _state: arena.NOBODY,
    ),
    conquest.CONQUEST.name: WireGame(
        GAMES[conquest.CONQUEST.name],
        conquest.View,
        pack=lambda view: view,
        unpack=conquest.view_of,
        check_view=conquest_soundness.check_board,
        check_steps=conquest_soundness.check_told,
        idle_command=lambda _state, _seat: conquest_commands.End(),
        public_seat=lambda state: state.players[0].seat,
        has_secrets=lambda _state: False,
    ),
}
