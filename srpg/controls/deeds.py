"""A battle's history as a player counts it: a move and the action that follows it are one deed."""

from typing import NamedTuple

from srpg.controls.director import BattleHistory, beats_of, seen
from srpg.controls.words import narrate, sum_up
from srpg.grid.shape import Pos
from srpg.tactics import events as ev
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


class Deed(NamedTuple):
    """As one side may know it."""

    before: Position
    text: str
    actor: Unit | None
    path: tuple[Pos, ...]
    target: Unit | None
    is_loss: bool  # one of that side falls


def spans_of_deeds(history: BattleHistory) -> list[range]:
    """The indices of each deed's actions."""
    spans: list[range] = []
    acting = ""
    for index, action in enumerate(history.actions):
        ends_phase = action.command == "end" or any(isinstance(event, ev.PhaseBegan) for event in action.events)
        actor = "" if ends_phase else getattr(action.events[0], "unit", "")
        spans.append(range(spans.pop().start if actor and actor == acting else index, index + 1))
        acting = actor
    return spans


def deed_in(history: BattleHistory, span: range, team: str) -> Deed:
    state = history.state_after(span.start)
    before = seen(state, team)
    events = [beat.event for beat in beats_of(state, [step for at in span for step in history.steps_of(at)], team)]
    own = {unit.id for unit in before.units if unit.team == team}
    is_loss = any(isinstance(event, ev.Fell) and event.unit in own for event in events)
    if history.actions[span.start].command == "end":
        return Deed(before, f"The {before.phase} phase ends", None, (), None, is_loss)
    telling = [event for event in events if not _is_preparation(event) and narrate(event, before)]
    actor = before.by_id.get(getattr(events[0], "unit", "")) if events else None
    path = next((event.path for event in events if isinstance(event, ev.Moved)), ())
    targets = (before.by_id.get(getattr(event, "target", "")) for event in events)
    return Deed(before, sum_up(telling or events, before), actor, path, next(filter(None, targets), None), is_loss)


def _is_preparation(event: ev.Event) -> bool:
    return isinstance(event, ev.Moved) or (isinstance(event, ev.BagChanged) and event.cause == "equipped")
