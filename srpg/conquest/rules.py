"""What may be done, and what comes of it. Nothing is hidden, so a view can be played on just as a state can."""

from msgspec.structs import replace

from srpg.conquest import events as ev
from srpg.conquest.commands import Buy, Command, End, Found, Move, Raze, spell
from srpg.conquest.events import B
from srpg.conquest.geometry import STEPS
from srpg.conquest.state import NOBODY, Board, Piece
from srpg.conquest.territory import Claims, claims_among, claims_of_growth, covered_by
from srpg.core.errors import IllegalCommand
from srpg.core.game import Outcome
from srpg.grid.shape import Pos

RULES_VERSION = 1


def path_of(board: Board, seat: str, start: Pos, direction: str) -> tuple[Pos, ...]:
    """From `start` through any chain of that seat's cities to the tile beyond. Empty if it leads off the board."""
    beside, path = board.geometry.beside, [start]
    while tile := beside[path[-1]].get(direction):
        path.append(tile)
        piece = board.at(tile)
        if not piece or piece.kind == "unit" or piece.seat != seat or board.settings.growing or tile == start:
            return tuple(path)
    return ()


def refusal(board: Board, command: Command) -> str:
    """Why the mover may not do this; empty if it may."""
    if board.outcome:
        return "the game is over"
    if isinstance(command, End):
        return ""
    if command.tile not in board.geometry.beside:
        return f"{spell(command.tile)} is off the board"
    piece, owner = board.at(command.tile), board.owner(command.tile)
    if isinstance(command, Buy):
        return _why_not_buy(board, piece, owner)
    kind = "city" if isinstance(command, Raze) else "unit"
    if not piece or piece.seat != board.mover or piece.kind != kind:
        return f"you have no {kind} there"
    if isinstance(command, Raze):
        return ""
    if piece.since >= board.turn:
        return "this unit is new, or has acted: it is ready next turn"
    if isinstance(command, Found):
        return "" if owner == NOBODY else "a city needs a tile that nobody owns"
    return _why_not_step(board, path_of(board, board.mover, command.tile, command.direction))


def legal_commands(board: Board) -> list[Command]:
    commands: list[Command] = [Buy(tile) for tile in board.geometry.tiles if board.owner(tile) == board.mover]
    for tile in board.ready_units():
        commands += [Found(tile), *(Move(tile, direction) for direction in STEPS)]
    commands += [*map(Raze, board.cities(board.mover)), End()]
    return [command for command in commands if not refusal(board, command)]


def apply(board: B, command: Command) -> list[tuple[ev.Event, B]]:
    """The steps of the mover's command, or IllegalCommand."""
    if reason := refusal(board, command):
        raise IllegalCommand(reason)
    steps: list[tuple[ev.Event, B]] = []

    def happen(event: ev.Event) -> B:
        steps.append((event, ev.evolve(steps[-1][1] if steps else board, event)))
        return steps[-1][1]

    after = happen(deed := _deed(board, command))
    for seat in _losers(board, deed):
        if not any(piece and piece.seat == seat for piece in after.pieces):
            after = happen(ev.Ousted(seat))
    if sum(not player.is_out for player in after.players) < 2:
        happen(ev.Ended(_last_standing(after)))
    elif isinstance(command, End) or after.player(after.mover).is_out:
        happen(_handing_on(after))
    return steps


def claims_if(board: Board, tile: Pos, city: Piece | None) -> Claims:
    """What would change hands if this city, or none, stood on the tile."""
    covering = city or board.at(tile)
    assert covering is not None, "only a tile with a city on it can lose one"
    return claims_among(ev.with_pieces(board, {tile: city}), covered_by(board, tile, covering))


def _why_not_buy(board: Board, piece: Piece | None, owner: str) -> str:
    cost, money = board.settings.unit_cost, board.player(board.mover).money
    if owner != board.mover:
        return "a unit is bought on a tile of your own"
    if piece:
        return f"a {piece.kind} stands there"
    return f"a unit costs {cost}, and you have {money}" if money < cost else ""


def _why_not_step(board: Board, path: tuple[Pos, ...]) -> str:
    if not path:
        return "that way leads off the board"
    piece = board.at(path[-1])
    return f"your own {piece.kind} is in the way" if piece and piece.seat == board.mover else ""


def _deed(board: Board, command: Command) -> ev.Event:
    seat, money = board.mover, board.player(board.mover).money
    match command:
        case Move():
            path = path_of(board, seat, command.tile, command.direction)
            if (met := board.at(path[-1])) and met.kind == "city":
                return ev.Captured(path, claims_if(board, path[-1], replace(met, seat=seat)))
            return ev.Clashed(path) if met else ev.Moved(path)
        case Buy():
            return ev.Bought(command.tile, money - board.settings.unit_cost)
        case Found():
            return ev.Founded(command.tile, claims_if(board, command.tile, Piece(seat, "city", board.turn)))
        case Raze():
            return ev.Razed(command.tile, money + board.settings.raze_pay, claims_if(board, command.tile, None))
        case End():
            return ev.Paid(money + board.income(seat))


def _losers(before: Board, deed: ev.Event) -> list[str]:
    """Those who lose a piece by it."""
    met = before.at(deed.path[-1]) if isinstance(deed, ev.Clashed | ev.Captured) else None
    return [*([met.seat] if met else []), *([before.mover] if isinstance(deed, ev.Clashed | ev.Razed) else [])]


def _last_standing(board: Board) -> Outcome:
    standing = [player.seat for player in board.players if not player.is_out]
    return Outcome(standing[0], "every rival is out") if standing else Outcome(NOBODY, "the last two units fell")


def _handing_on(board: Board) -> ev.Event:
    seats = board.settings.seats
    standing = [seat for seat in seats if not board.player(seat).is_out]
    if later := [seat for seat in standing if seats.index(seat) > seats.index(board.mover)]:
        return ev.TurnBegan(board.turn, later[0])
    if board.turn < board.settings.turns:
        return ev.TurnBegan(board.turn + 1, standing[0], claims_of_growth(replace(board, turn=board.turn + 1)))
    most = max(map(board.tile_count, standing))
    first, *level = (seat for seat in standing if board.tile_count(seat) == most)
    if level:
        return ev.Ended(Outcome(NOBODY, f"the lead is shared at turn {board.turn}"))
    return ev.Ended(Outcome(first, f"the most tiles at turn {board.turn}"))
