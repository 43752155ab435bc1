"""Conquest in the terminal: its board, its events in words, and its orders."""

from srpg.conquest import events as ev
from srpg.conquest.commands import parse
from srpg.conquest.forecast import forecast
from srpg.conquest.game import View
from srpg.conquest.state import NOBODY
from srpg.conquest.words import report
from srpg.console.answer import Answer, Line, Marks, Span, Tone, in_columns, plainly
from srpg.console.dialect import Verb
from srpg.controls.words import sentence
from srpg.grid.shape import Pos

_TONES: dict[str, Tone] = {"blue": "player", "red": "enemy", "green": "ally", "gold": "rock", NOBODY: "muted"}
_LETTERS = {"blue": "b", "red": "r", "green": "g", "gold": "y", NOBODY: "."}
_LEGEND = "[B] city   B! unit that can act   B  unit   b  territory"


def _preview(view: View, rest: str) -> Answer:
    told = forecast(view, parse(rest))
    lines = [
        f"{each.seat}: {each.won} tiles won, {each.lost} lost; income {each.income[0]} to {each.income[1]}; "
        f"money {each.money[0]} to {each.money[1]}{'; out of the game' * each.is_out}"
        for each in told.shifts
    ]
    return plainly(sentence(told.summary), *lines, tone="bad" if told.is_refused else "plain")


VERBS: list[Verb[View]] = [
    Verb("buy X,Y", "Buy a unit on an empty tile of yours."),
    Verb("move X,Y DIRECTION", "Step north, east, south or west: into a foe to attack, into your city to pass it."),
    Verb("found X,Y", "Spend a unit on a new city, on a tile that nobody owns."),
    Verb("raze X,Y", "Pull down a city of yours, for money."),
    Verb("end", "End your turn, and collect your income."),
    Verb(
        "preview COMMAND", "Show what a command would change.", _preview, lambda view: map(str, view.legal_commands())
    ),
]


def draw(view: View, _marks: Marks | None) -> list[Line]:
    side = range(view.settings.size)
    heading = Span(f"Turn {view.turn} of {view.settings.turns}, {view.mover} to move", "heading")
    columns = Span("   " + "".join(f"{x:^3}" for x in side), "muted")
    rows = [[Span(f"{y:>2} ", "muted"), *(_cell(view, (x, y)) for x in side)] for y in side]
    players = in_columns(
        [
            Span(f"{_LETTERS[each.seat].upper()} {each.seat}{' (out)' * each.is_out}", _TONES[each.seat]),
            Span(f"money {each.money}"),
            Span(f"income {view.income(each.seat)}"),
            Span(f"tiles {view.tile_count(each.seat)}"),
        ]
        for each in view.players
    )
    return [[heading], [columns], *rows, [Span(_LEGEND, "muted")], *players]


def narrate(event: ev.Event, before: View) -> list[Line]:
    return [[Span(text, _TONES[before.mover])]] if (text := report(event, before)) else []


def _cell(view: View, pos: Pos) -> Span:
    if not (piece := view.at(pos)):
        return Span(f" {_LETTERS[view.owner(pos)]} ", _TONES[view.owner(pos)])
    letter = _LETTERS[piece.seat].upper()
    text = f"[{letter}]" if piece.kind == "city" else f" {letter}{'!' if view.is_ready(pos) else ' '}"
    return Span(text, _TONES[piece.seat])
