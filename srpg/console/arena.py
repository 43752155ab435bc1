"""The Arena in the terminal: its floor, its events in words, and its orders."""

from srpg.arena import events as ev
from srpg.arena.state import NOBODY, Order, View
from srpg.console.answer import Line, Marks, Span, in_columns
from srpg.console.dialect import Verb

_ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}

VERBS: list[Verb[View]] = [
    Verb(Order.MOVE, "Step forward."),
    *(Verb(direction, f"Face {direction}.") for direction in _ARROWS),
    Verb(Order.SHOOT, "Loose a bolt at everyone ahead."),
    Verb(Order.WAIT, "Do nothing this turn."),
    Verb(Order.FORFEIT, "Give up this round."),
]


def draw(view: View, _marks: Marks | None) -> list[Line]:
    """A fighter is its seat's number and its facing, and a pickup is a star."""
    numbers = {score.seat: number for number, score in enumerate(view.scores, 1)}
    cells = {pos: Span(" * ", "heading") for pos in view.pickups}
    for fighter in sorted(view.fighters, key=lambda each: each.seat == view.seat):
        if fighter.alive:
            text = f"{numbers[fighter.seat]}{_ARROWS[fighter.direction]} "
            cells[fighter.pos] = Span(text, "player" if fighter.seat == view.seat else "enemy")
    floor = [[cells.get((x, y), Span(" . ", "muted")) for x in range(view.size)] for y in range(view.size)]
    standing = {each.seat: f"{each.ammo} bolts" if each.alive else "fallen" for each in view.fighters}
    scores = in_columns(
        [
            Span(f"{numbers[score.seat]} {score.name}", "player" if score.seat == view.seat else "enemy"),
            Span(standing.get(score.seat, "")),
            Span(f"{score.points} points: {score.wins} won, {score.kills} killed"),
        ]
        for score in view.scores
    )
    return [[Span(f"Round {view.round} of {view.settings.rounds}, turn {view.turn}", "heading")], *floor, *scores]


def narrate(event: ev.Event, before: View) -> list[Line]:
    name, texts = before.name_of, []
    if isinstance(event, ev.RoundBegan):
        texts = [f"Round {event.round} begins."]
    elif isinstance(event, ev.Clashed):
        texts = [f"{name(seat)} is out of the round." for seat in event.forfeits]
        texts += [
            f"{name(shot.seat)} shoots {' and '.join(map(name, shot.victims)) or 'wide'}." for shot in event.shots
        ]
    elif isinstance(event, ev.RoundEnded):
        texts = ["The round is a draw." if event.winner == NOBODY else f"{name(event.winner)} takes the round."]
    return [[Span(text)] for text in texts]
