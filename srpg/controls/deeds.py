"""A battle's history as a player counts it: a move and the action that follows it are one deed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from srpg.controls.director import BattleHistory, Beat, beats_of, seen
from srpg.controls.words import narrate, phase_name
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
        # What a fight reveals, and what the script says before it, come first and name nobody.
        named = (getattr(event, "unit", "") for event in action.events)
        actor = "" if ends_phase else next(filter(None, named), "")
        spans.append(range(spans.pop().start if actor and actor == acting else index, index + 1))
        acting = actor
    return spans


def deed_in(history: BattleHistory, span: range, team: str) -> Deed:
    state = history.state_after(span.start)
    before, beats = seen(state, team), beats_of(state, [step for at in span for step in history.steps_of(at)], team)
    falls = [beat for beat in beats if isinstance(beat.event, ev.Fell)]
    is_loss = any(unit.team == team for unit in _units_named(falls, "unit"))
    toll = [narrate(beat.event, beat.before) for beat in falls]
    if history.actions[span.start].command == "end":
        ending = f"The {phase_name(before, before.phase)} ends"
        return Deed(before, "; ".join([ending, *toll]), None, (), None, is_loss)
    actor, target = (next(_units_named(beats, part), None) for part in ("unit", "target"))
    path = next((event.path for event, _, _ in beats if isinstance(event, ev.Moved)), ())
    # A fight says most, and getting ready for something says least.
    ranked = sorted(beats, key=lambda beat: (not isinstance(beat.event, ev.FightBegan), _is_preparation(beat.event)))
    done = next(filter(None, (narrate(beat.event, beat.before) for beat in ranked)), "")
    done = done or (f"{actor.name} waits" if actor else "Nothing is seen")
    return Deed(before, "; ".join(dict.fromkeys([done, *toll])), actor, path, target, is_loss)


def _units_named(beats: Iterable[Beat], part: str) -> Iterator[Unit]:
    return filter(None, (before.by_id.get(getattr(event, part, "")) for event, before, _ in beats))


def _is_preparation(event: ev.Event) -> bool:
    return isinstance(event, ev.Moved) or (isinstance(event, ev.BagChanged) and event.cause == "equipped")
