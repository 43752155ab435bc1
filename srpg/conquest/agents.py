"""The built-in players. Like anybody, they are shown a view and answer with a command."""

from collections.abc import Callable, Iterator
from random import Random

from srpg.conquest.commands import Command, End, Raze
from srpg.conquest.game import View
from srpg.conquest.lookahead import Lookahead
from srpg.conquest.state import Board
from srpg.conquest.survey import Doctrine
from srpg.conquest.turn_plan import TurnPlan
from srpg.core.game import Agent
from srpg.grid.shape import Pos

_WHIM = 0.05
_TURNS_OF_A_DOCTRINE = 2


class _Player:
    def __init__(self, seed: int) -> None:
        self._dice = Random(seed)

    def think(self, view: View) -> Iterator[Command | None]:
        raise NotImplementedError

    def choose(self, view: View) -> Command:
        return next(filter(None, self.think(view)))


class Aimless(_Player):
    """Gives any order but a razing, which would lose it the game in its first turns. Then it ends its turn."""

    def think(self, view: View) -> Iterator[Command | None]:
        orders = [command for command in view.legal_commands() if not isinstance(command, Raze | End)]
        yield self._dice.choice(orders) if orders else End()


class Veteran(_Player):
    """Plans each turn afresh, and again whenever the board is not the one that it expected."""

    def __init__(self, seed: int, doctrine: Doctrine | None = None) -> None:
        super().__init__(seed)
        self._doctrine = doctrine or Doctrine()
        self._whims: dict[Pos, float] = {}
        self._plan: TurnPlan | None = None
        self._commands: Iterator[Command] = iter(())

    def think(self, view: View) -> Iterator[Command | None]:
        command = next(self._commands, None)
        if command is None or self._plan is None or self._plan.board != view:
            if len(self._whims) != len(view.pieces):
                self._whims = {tile: _WHIM * self._dice.random() for tile in view.geometry.tiles}
            trail = self._plan.trail if self._plan else {}
            yield from self._reconsider(view, trail)
            self._plan = TurnPlan(view, self._doctrine, self._whims, trail)
            self._commands = self._plan.commands()
            command = next(self._commands)
        yield command

    def _reconsider(self, board: Board, trail: dict[Pos, Pos]) -> Iterator[None]:
        """A chance to change the doctrine before a turn is planned."""
        return iter(())


class Searcher(Veteran):
    """A veteran that looks ahead to choose its doctrine, and keeps to it for a few turns."""

    _chosen_in = -_TURNS_OF_A_DOCTRINE

    def _reconsider(self, board: Board, trail: dict[Pos, Pos]) -> Iterator[None]:
        has_orders = board.ready_units() or board.player(board.mover).money >= board.settings.unit_cost
        if not has_orders or 0 <= board.turn - self._chosen_in < _TURNS_OF_A_DOCTRINE:
            return
        self._chosen_in = board.turn
        for doctrine in Lookahead(board, self._whims, trail).think():
            self._doctrine = doctrine
            yield None


AGENTS: dict[str, Callable[[int], Agent[View, Command]]] = {"random": Aimless, "veteran": Veteran, "search": Searcher}
