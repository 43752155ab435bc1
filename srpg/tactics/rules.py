"""Carrying out a command, in a fixed order: checks, events, triggers, objectives."""

from collections.abc import Callable
from typing import Any

from srpg.core.errors import IllegalCommand
from srpg.tactics import commands as cmd
from srpg.tactics import objectives, phases, triggers
from srpg.tactics.actions import bag, fighting, moving, neighbours, places, staves
from srpg.tactics.actions.checks import require
from srpg.tactics.belongings import settle_overflow
from srpg.tactics.events import Ended
from srpg.tactics.ledger import Deed, Ledger, Step
from srpg.tactics.state import Position, State

# Raise this whenever the same commands can give different events. Older replays then play from their events.
RULES_VERSION = 1

_RULES: dict[type, Callable[[Position, Any], Deed]] = {
    cmd.Move: moving.move,
    cmd.Wait: moving.wait,
    cmd.Attack: fighting.attack,
    cmd.Staff: staves.staff,
    cmd.Use: bag.use,
    cmd.Equip: bag.equip,
    cmd.Discard: bag.discard,
    cmd.Trade: bag.trade,
    cmd.Store: bag.store,
    cmd.Fetch: bag.fetch,
    cmd.Send: bag.send,
    cmd.Rescue: neighbours.rescue,
    cmd.Drop: neighbours.drop,
    cmd.Steal: neighbours.steal,
    cmd.Refresh: neighbours.refresh,
    cmd.Talk: neighbours.talk,
    cmd.Visit: places.visit,
    cmd.Burn: places.burn,
    cmd.Open: places.open_lock,
    cmd.Buy: places.buy,
    cmd.Sell: places.sell,
    cmd.Seize: places.seize,
    cmd.Escape: places.escape,
    cmd.End: phases.end,
}


def check(position: Position, command: cmd.Command) -> Deed:
    """The command's deed, or IllegalCommand with the reason. Only what the side can see has a say."""
    if position.terms.fog:
        position = position.public(position.phase)
    require(position.outcome is None, "the battle is over")
    if position.pending and not isinstance(command, cmd.Send):
        require(False, f"{position.by_id[position.pending[0].unit].name}'s bag is full: `send` an item to the convoy")
    return _RULES[type(command)](position, command)


def refusal(position: Position, command: cmd.Command) -> str:
    """Why the command is illegal; empty if it is legal."""
    try:
        check(position, command)
    except IllegalCommand as error:
        return str(error)
    return ""


def start(state: State) -> list[Step]:
    ledger = Ledger(state)
    triggers.announce(ledger, "start")
    if ledger.state.outcome is None:
        phases.open_phase(ledger, 1, "player")
    return _conclude(ledger, state)


def apply(state: State, command: cmd.Command) -> list[Step]:
    ledger = Ledger(state)
    check(state, command)(ledger)
    return _conclude(ledger, state)


def _conclude(ledger: Ledger, before: State) -> list[Step]:
    triggers.run(ledger)
    if ledger.state.outcome is None and (outcome := objectives.verdict(ledger.state, before)):
        ledger.emit(Ended(outcome))
    if ledger.state.outcome and ledger.state.outcome.winner == "player":
        triggers.announce(ledger, "victory")
    settle_overflow(ledger)
    return ledger.steps
