"""Carrying out recorded commands again, to see whether the rules give the recorded events."""

from itertools import zip_longest
from typing import Any

from msgspec import Struct

from srpg.core.errors import SrpgError, printable
from srpg.core.game import Game
from srpg.match.history import Action, C, E, History, S

_LONGEST_QUOTE = 300


class Difference(Struct, frozen=True):
    """Actions and their steps count from 1, as people count them. Action 0 is the opening."""

    action: int
    command: str
    step: int
    cause: str

    @property
    def place(self) -> str:
        return f"{name_of_action(self.action, self.command)}, step {self.step}"

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.cause}")


def name_of_action(number: int, command: str = "") -> str:
    if not number:
        return "the opening"
    return f"action {number} ({_quote(command)})" if command else f"action {number}"


def first_difference(history: History[S, C, E]) -> Difference | None:
    """Actions played under other rules cannot be checked, and are taken at their word: see `rules_notice`."""
    game = history.game
    if history.start and (difference := rerun(game, history.first, history.start, 0)):
        return difference
    state = history.state_after(0)
    for number, action in enumerate(history.actions, 1):
        if difference := rerun(game, state, action, number):
            return difference
        for event in action.events:
            state = game.evolve(state, event)
    return None


def rerun(game: Game[S, C, E, object], before: S, action: Action[E], number: int) -> Difference | None:
    if action.rules != game.rules_version:
        return None
    try:
        steps = game.apply(before, action.seat, game.parse(action.command)) if number else game.start(before)
    except SrpgError as error:
        return Difference(number, action.command, 1, f"the rules refuse it: {_quote(error)}")
    for step, (recorded, given) in enumerate(zip_longest(action.events, (event for event, _ in steps)), 1):
        if recorded != given:
            cause = f"the record has {_quote(recorded)}, but the rules give {_quote(given)}"
            return Difference(number, action.command, step, cause)
    return None


def rules_notice(history: History[Any, Any, Any]) -> str:
    """What to tell the viewer if any part was played under other rules; else empty."""
    current, actions = history.game.rules_version, history.actions
    versions = sorted({action.rules for action in (history.start, *actions) if action} - {current})
    if not versions:
        return ""
    others = sum(action.rules != current for action in actions)
    part = f"{others} of this battle's {len(actions)} actions" if others else "this battle's opening"
    age = "older" if versions[-1] < current else "other"
    return (
        f"The record of {'this battle' if others == len(actions) else part} was made under {age} rules"
        f" (version {', '.join(map(str, versions[:5]))}; these are version {current})."
        " It plays from its recorded events, which cannot be verified."
    )


def _quote(thing: object) -> str:
    text = "nothing more" if thing is None else str(thing)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
