"""Conquest's events in words."""

from srpg.conquest import events as ev
from srpg.conquest.commands import spell
from srpg.conquest.state import Board
from srpg.core.wording import counted


def deed(event: ev.Event, before: Board) -> str:
    """What the mover does, as an order: `found a city at 3,4`. Empty for what is nobody's deed."""
    if isinstance(event, ev.Walk):
        goal, met = spell(event.path[-1]), before.at(event.path[-1])
        route = f" through {counted(len(event.path) - 2, 'city', 'cities')}" * (len(event.path) > 2)
        if not met:
            return f"move{route} to {goal}"
        if isinstance(event, ev.Clashed):
            return f"strike{route} at {met.seat}'s unit on {goal}: both fall"
        return f"strike{route} at {met.seat}'s city on {goal}, and take it"
    verbs = {ev.Bought: "buy a unit", ev.Founded: "found a city", ev.Razed: "raze the city"}
    return (
        f"{verbs[type(event)]} at {spell(event.tile)}" if isinstance(event, ev.Bought | ev.Founded | ev.Razed) else ""
    )


def report(event: ev.Event, before: Board) -> str:
    if isinstance(event, ev.Ousted):
        return f"{event.seat.title()} is out."
    if not (order := deed(event, before)):
        return ""
    verb, _, rest = order.replace("and take", "and takes").partition(" ")
    return f"{before.mover.title()} {verb}s {rest}."
