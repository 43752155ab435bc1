"""What each game makes of a bot's answers and mishaps."""

from srpg.ai.orders import instead_of
from srpg.ai.simple import Idle
from srpg.arena import state as arena
from srpg.bots.bot import Referee
from srpg.bots.messages import Limits
from srpg.conquest import commands as conquest_commands
from srpg.conquest import game as conquest
from srpg.conquest import rules as conquest_rules
from srpg.core.errors import IllegalCommand
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Command, parse
from srpg.tactics.rules import refusal

_ORDERS = {order.value: order for order in arena.CHOICES}


def _read_command(view: View, text: str) -> Command:
    command = parse(text)
    if reason := refusal(position_of(view), command):
        raise IllegalCommand(f"{command}: {reason}")
    return command


def _read_order(_view: arena.View, text: str) -> arena.Order:
    """To the letter, as in ClashJS, where `Shoot` does nothing."""
    if order := _ORDERS.get(text):
        return order
    raise IllegalCommand(f"'{text[:80]}' is not an order. The orders are: {', '.join(_ORDERS)}")


def _read_conquest_command(view: conquest.View, text: str) -> conquest_commands.Command:
    command = conquest_commands.parse(text)
    if reason := conquest_rules.refusal(view, command):
        raise IllegalCommand(f"{command}: {reason}")
    return command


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
CONQUEST_REFEREE: Referee[conquest.View, conquest_commands.Command] = Referee(
    _read_conquest_command,
    after_slip=lambda _view: conquest_commands.End(),
    after_stop=lambda _view: conquest_commands.End(),
    limits=Limits(move_seconds=2, patience=4),
)
