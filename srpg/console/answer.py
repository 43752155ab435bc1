"""What the console says, before a terminal or a window gives it colour."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from srpg.grid.shape import Pos

Tone = Literal["plain", "muted", "heading", "bad", "player", "enemy", "ally", "leaf", "water", "rock"]
Mark = Literal["move", "strike"]
Marks = Mapping[Pos, Mark]


class Span(NamedTuple):
    text: str
    tone: Tone = "plain"
    mark: Mark | None = None


Line = Sequence[Span]


class Answer(Struct, frozen=True):
    """With `marks`, even if they are empty, the board goes with the lines."""

    lines: Sequence[Line] = ()
    marks: Marks | None = None


def plainly(*texts: str, tone: Tone = "plain", marks: Marks | None = None) -> Answer:
    return Answer([[Span(text, tone)] for text in texts], marks)


def in_columns(rows: Iterable[Sequence[Span]]) -> list[Line]:
    """Each span is a cell, and is padded to the widest in its column."""
    rows = list(rows)
    widths = [max(len(cell.text) for cell in column) + 2 for column in zip(*rows, strict=True)]
    return [
        [*(cell._replace(text=cell.text.ljust(width)) for cell, width in zip(row[:-1], widths, strict=False)), row[-1]]
        for row in rows
    ]
