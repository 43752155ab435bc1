"""Games of Conquest drawn as text."""

from msgspec.structs import replace

from srpg.conquest.events import with_claims, with_pieces
from srpg.conquest.game import CONQUEST
from srpg.conquest.opening import set_up
from srpg.conquest.settings import Settings
from srpg.conquest.state import Piece, Player
from srpg.conquest.territory import claims_among

SEAT_OF = {"b": "blue", "r": "red", "g": "green"}


def realm(picture, *, money=0, turn=2, size=8, **settings):
    """The top left of a board. Capitals are cities and small letters units, all from turn 1. Blue is to move."""
    first = set_up(0, Settings(size, players=2 + ("G" in picture.upper()), **settings))
    pieces = {
        (x, y): Piece(SEAT_OF[char.lower()], "city" if char.isupper() else "unit", 1)
        for y, row in enumerate(picture.strip().splitlines())
        for x, char in enumerate(row.split())
        if char != "."
    }
    players = tuple(Player(seat, money * (seat == "blue")) for seat in first.settings.seats)
    state = with_pieces(replace(first, turn=turn, players=players), dict.fromkeys(first.placed()) | pieces)
    return with_claims(state, claims_among(state, state.geometry.tiles))


def after(state, *commands):
    for command in commands:
        state = CONQUEST.apply(state, state.mover, CONQUEST.parse(command))[-1][1]
    return state


def turn_of(agent, state):
    """The commands of one turn, as text, and the state that they lead to."""
    seat, turn, commands = state.mover, state.turn, []
    while (state.mover, state.turn) == (seat, turn) and not state.outcome:
        commands.append(str(agent.choose(CONQUEST.view(state, seat))))
        state = after(state, commands[-1])
    return commands, state
