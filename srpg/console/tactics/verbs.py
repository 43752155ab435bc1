"""Everything that can be typed in a battle."""

from typing import get_args

from srpg.console.dialect import Verb
from srpg.console.tactics import queries
from srpg.tactics import commands as cmd
from srpg.tactics.battle import View, position_of

_SUMMARIES: dict[type, str] = {
    cmd.Move: "Walk a unit. It may then act.",
    cmd.Attack: "Strike a foe.",
    cmd.Staff: "Cast on a unit.",
    cmd.Trade: "Swap items with a neighbour.",
    cmd.Steal: "Take an item from a foe.",
    cmd.Rescue: "Pick up a friend.",
    cmd.Drop: "Set a friend down.",
    cmd.Refresh: "Let a friend act again.",
    cmd.Talk: "Speak to a neighbour.",
    cmd.Open: "Open a door or a chest.",
    cmd.Use: "Use an item.",
    cmd.Equip: "Ready a weapon.",
    cmd.Discard: "Throw an item away.",
    cmd.Store: "Put an item in the convoy.",
    cmd.Fetch: "Take an item from the convoy.",
    cmd.Buy: "Buy at a shop.",
    cmd.Sell: "Sell at a shop.",
    cmd.Visit: "Call at a village.",
    cmd.Burn: "Destroy a village.",
    cmd.Seize: "Take the goal.",
    cmd.Escape: "Leave by an exit.",
    cmd.Wait: "Finish a unit's turn.",
    cmd.Send: "Make room in a full bag.",
    cmd.End: "End the phase.",
}


def _occupied(view: View) -> list[str]:
    return list(map(cmd.spell, position_of(view).by_pos))


def _pairs_of_foes(view: View) -> list[str]:
    position = position_of(view)
    foes = position.foes_of(view.team)
    return [f"{cmd.spell(unit.tile)} {cmd.spell(foe.tile)}" for unit in position.team(view.team) for foe in foes]


def _moves(view: View) -> list[str]:
    return [str(each).removeprefix("move ") for each in view.legal_commands() if isinstance(each, cmd.Move)]


VERBS: list[Verb[View]] = [
    *(Verb(cmd.usage(kind), _SUMMARIES.get(kind, "")) for kind in get_args(cmd.Command)),
    Verb("units", "List the units.", queries.units),
    Verb("look X,Y", "Describe a tile and its unit.", queries.look, _occupied),
    Verb("range X,Y", "Show where a unit can go and strike.", queries.reach, _occupied),
    Verb("danger", "Show the tiles that foes can strike.", queries.danger),
    Verb(queries.FORECAST, "Show the odds of an attack.", queries.odds, _pairs_of_foes),
    Verb("risk X,Y X,Y", "Show what a unit would face there.", queries.risk, _moves),
]
