"""What a person means by pointing and choosing. It knows nothing of the window."""

from collections.abc import Collection
from typing import NamedTuple

from srpg.conquest import rules
from srpg.conquest.commands import Buy, Command, Found, Move, Raze, spell
from srpg.conquest.forecast import Forecast, forecast
from srpg.conquest.routes import Routes
from srpg.conquest.state import NOBODY, Board
from srpg.core.wording import counted
from srpg.grid.shape import Pos


class Intent(NamedTuple):
    """What confirming on a tile would do: give a command, perhaps on the way to a `goal`, or choose a piece."""

    told: Forecast
    command: Command | None = None
    goal: Pos | None = None
    choice: Pos | None = None


class Orders:
    def __init__(self) -> None:
        self.selected: Pos | None = None
        self.goals: dict[Pos, Pos] = {}
        """Standing orders: where the unit on each tile is walking to."""

    def intent(self, board: Board, tile: Pos) -> Intent:
        piece, chosen = board.at(tile), self.selected
        is_own = piece is not None and piece.seat == board.mover
        if chosen == tile:
            return intent_of(board, Found(tile) if board.is_ready(tile) else Raze(tile))
        if chosen and board.is_ready(chosen) and not board.is_ready(tile):
            return _journey(board, chosen, tile)
        if piece is None and board.owner(tile) == NOBODY:
            return Intent(Forecast("open land. A unit that walks here can found a city"))
        if piece is None:
            return intent_of(board, Buy(tile))
        if not is_own:
            return Intent(Forecast(f"{piece.seat}'s {piece.kind}. Choose a unit of yours to strike at it"))
        if piece.kind == "city":
            age = counted(board.turn - piece.since, "turn")
            return Intent(Forecast(f"your city, {age} old. Choose it to see what razing it would do"), choice=tile)
        if board.is_ready(tile):
            bound = f", bound for {spell(self.goals[tile])}" if tile in self.goals else ""
            return Intent(Forecast(f"your unit{bound}. Choose it to give an order"), choice=tile)
        return intent_of(board, Found(tile))

    def hint(self, board: Board) -> str:
        """What a newcomer might do next."""
        if self.selected and board.is_ready(self.selected):
            return "Choose a tile to step or walk to. On land that nobody owns, choose the unit again to found a city."
        if self.selected:
            return "Choose the city again to raze it, or step back to keep it."
        if set(board.ready_units()) - self.goals.keys():
            return "Choose a unit that can act."
        if board.player(board.mover).money >= board.settings.unit_cost:
            return f"Choose a tile with a coin to buy a unit for {board.settings.unit_cost}."
        return "End your turn to collect your income."

    def next_step(self, board: Board) -> Intent | None:
        """Of a standing order of the mover's. One that is blocked waits, and no unit attacks unless it was told to."""
        for unit, goal in self.goals.items():
            if board.is_ready(unit) and not board.at(goal) and (intent := _journey(board, unit, goal)).command:
                return intent
        return None

    def note(self, board: Board, intent: Intent) -> None:
        """The intent's command is about to be played on this board."""
        self.selected = None
        self.goals = {unit: goal for unit, goal in self.goals.items() if unit != getattr(intent.command, "tile", None)}
        if isinstance(intent.command, Move) and intent.goal:
            step = rules.path_of(board, board.mover, intent.command.tile, intent.command.direction)
            self.goals[step[-1]] = intent.goal

    def tidy(self, board: Board, seats: Collection[str]) -> None:
        """Forget orders for units that are gone, or whose goal has been taken: those ask for new ones."""
        self.goals = {
            unit: goal
            for unit, goal in self.goals.items()
            if (piece := board.at(unit)) and piece.kind == "unit" and piece.seat in seats
            if not (board.is_ready(unit) and board.at(goal))
        }


def intent_of(board: Board, command: Command) -> Intent:
    told = forecast(board, command)
    return Intent(told, None if told.is_refused else command)


def _journey(board: Board, unit: Pos, tile: Pos) -> Intent:
    """Pointing at any city of a chain means the way through it."""
    for way, first in board.geometry.beside[unit].items():
        if tile == first or tile in rules.path_of(board, board.mover, unit, way):
            return intent_of(board, Move(unit, way))
    piece = board.at(tile)
    if piece and piece.seat == board.mover:
        return Intent(Forecast(f"your own {piece.kind} stands there", is_refused=True))
    if not (moves := Routes(board, board.mover).walk(unit, tile)):
        return Intent(Forecast("every way there is blocked", is_refused=True))
    path = [unit, *(pos for move in moves for pos in rules.path_of(board, board.mover, move.tile, move.direction)[1:])]
    if piece:  # It halts within reach, since by then the blow may be another matter.
        moves.pop()
    goal = rules.path_of(board, board.mover, moves[-1].tile, moves[-1].direction)[-1]
    words = f"walk to {spell(goal)}{', ready to strike,' if piece else ''} in {counted(len(moves), 'turn')}"
    return Intent(Forecast(words, path=path[: path.index(goal) + 1]), moves[0], goal if moves[1:] else None)
