"""What each game makes of a bot's answers and mishaps."""

from srpg.ai.orders import instead_of
from srpg.ai.simple import Idle
from srpg.arena import state as arena
from srpg.arena.game import ARENA
from srpg.bots.bot import Referee
from srpg.bots.messages import Limits
from srpg.core.errors import IllegalCommand
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Command, parse
from srpg.tactics.rules import refusal


def _read_command(view: View, text: str) -> Command:
    command = parse(text)
    if reason := refusal(position_of(view), command):
        raise IllegalCommand(f"{command}: {reason}")
    return command


def _read_order(_view: arena.View, text: str) -> arena.Order:
    order = ARENA.parse(text)
    return arena.Order.WAIT if order is arena.Order.FORFEIT else order


TACTICS_REFEREE: Referee[View, Command] = Referee(
    _read_command,
    after_slip=lambda view: instead_of(position_of(view), None),
    after_stop=Idle().choose,
    limits=Limits(move_seconds=2, patience=4),
)
ARENA_REFEREE: Referee[arena.View, arena.Order] = Referee(
    _read_order,
    after_slip=lambda _view: arena.Order.WAIT,
    after_stop=lambda _view: arena.Order.FORFEIT,
    forgives_nonsense=True,
    takes_javascript=True,
)
