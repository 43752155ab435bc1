"""Events as lines of the console."""

from srpg.console.answer import Line, Span, Tone
from srpg.controls import words
from srpg.tactics import events as ev
from srpg.tactics.battle import View, position_of

_TONES: dict[type, Tone] = {ev.PhaseBegan: "heading", ev.Fell: "bad", ev.Grew: "leaf", ev.Moved: "muted"}


def narrate(event: ev.Event, before: View) -> list[Line]:
    position = position_of(before)
    match event:
        case ev.Ended():
            return []  # The console tells how any game ends.
        case ev.Spoke():
            return [[Span(line.speaker and f"{line.speaker}: ", "heading"), Span(line.text)] for line in event.lines]
        case ev.PendingChanged() if event.pending and position.phase == before.team:
            return [[Span(f"There is no room for the {event.pending[0].item.name}: `send` an item to the convoy.")]]
    text = words.narrate(event, position)
    indent = "  " if isinstance(event, ev.Struck) else ""
    return [[Span(indent + text, _TONES.get(type(event), "plain"))]] if text else []
