"""Checks on a game that comes from a file or another machine. They raise ValueError at what could not be shown."""

from collections.abc import Sequence

from srpg.conquest import events as ev
from srpg.conquest.state import MARKS, NOBODY, Board
from srpg.core.errors import SrpgError
from srpg.grid.layout import Layout

_MOST_MONEY = 10**9
_LONGEST_REASON = 200


def layout_of(board: Board) -> Layout:
    return Layout(board.settings.size, board.settings.size, 16, 16)


def check_board(board: Board, layout: Layout) -> None:
    try:
        board.settings.check()
    except SrpgError as error:
        raise ValueError(str(error).rstrip(".")) from None
    seats, area = board.settings.seats, board.settings.size**2
    marks = {MARKS[owner] for owner in (*seats, NOBODY)}
    faults = {
        "the art does not fit the board": layout != layout_of(board),
        "the board is not of its stated size": not len(board.pieces) == len(board.land) == area,
        "the players are not those of the seats": tuple(player.seat for player in board.players) != seats,
        "the mover has no seat": board.mover not in seats,
        "a tile's owner has no seat": not set(board.land) <= marks,
        "the turn is out of range": not 1 <= board.turn <= board.settings.turns,
        "a sum of money is out of range": not all(0 <= player.money <= _MOST_MONEY for player in board.players),
        "a piece has no seat, or an impossible age": not all(
            piece.seat in seats and 0 <= piece.since <= board.turn for piece in board.pieces if piece
        ),
    }
    if outcome := board.outcome:
        faults["the result cannot be shown"] = outcome.winner not in (*seats, NOBODY) or bool(
            outcome.reason[_LONGEST_REASON:]
        )
    for fault in filter(faults.get, faults):
        raise ValueError(fault)


def check_action(board: Board, events: Sequence[ev.Event]) -> None:
    for event in events:
        _check_event(board, event)
        check_board(board := ev.evolve(board, event), layout_of(board))


def check_told(board: Board, steps: Sequence[tuple[ev.Event, Board]]) -> None:
    check_action(board, [event for event, _ in steps])
    for event, after in steps:
        if after != (board := ev.evolve(board, event)):
            raise ValueError("the board does not follow from what happened")


def effort_of(board: Board, events: Sequence[ev.Event]) -> int:
    """A tile is copied far faster than a unit of the main game, which is the measure."""
    return len(events) * len(board.pieces) // 8 + sum(
        len(each.claims) for each in events if isinstance(each, ev.Claiming)
    )


def _check_event(board: Board, event: ev.Event) -> None:
    """That it names only tiles, pieces and seats that are there."""
    claims = event.claims if isinstance(event, ev.Claiming) else ()
    path = event.path if isinstance(event, ev.Walk) else ()
    tiles = [*path, *(tile for tile, _ in claims), *filter(None, [getattr(event, "tile", None)])]
    if len(tiles) > 2 * len(board.pieces) or not all(tile in board.geometry.beside for tile in tiles):
        raise ValueError("it names a tile that is off the board")
    seats = {getattr(event, "seat", board.mover), *(seat for _, seat in claims if seat != NOBODY)}
    if not seats <= set(board.settings.seats):
        raise ValueError("it names a player who is not there")
    if isinstance(event, ev.Walk) and not (1 < len(path) <= board.settings.size + 1 and board.at(path[0])):
        raise ValueError("nobody walks that path")
    if isinstance(event, ev.Clashed | ev.Captured) and not board.at(path[-1]):
        raise ValueError("there is nothing to attack")
