"""Reads a score. `scores/README.md` describes the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle
from pathlib import Path
from typing import Annotated

import msgspec

from srpg.core.errors import Fault, FileError
from tools.audio.harmony import Chord, midi, read_chord
from tools.audio.instruments import ORCHESTRA

SCORES = Path(__file__).parent / "scores"

# How loud each kind of part is, in decibels against the melody.
ROLES = {"melody": 0, "counter": -6.5, "harmony": -8, "figure": -8, "bass": -5.5, "drums": -9, "colour": -16}

_TOKEN = re.compile(r"(?P<what>[^:!~]+)(?::(?P<length>[1-9]\d*(?:/[1-9]\d*)?))?(?P<mark>[!~]?)")


@dataclass(frozen=True)
class Note:
    """`start` and `length` count quavers from the start of the section. `mark` is `!`, `~` or empty."""

    start: Fraction
    length: Fraction
    pitch: int
    mark: str
    chord: Chord


@dataclass(frozen=True)
class Part:
    role: str
    instrument: str
    notes: list[Note]


@dataclass(frozen=True)
class Section:
    name: str
    quavers: int
    level: float
    parts: list[Part]


@dataclass(frozen=True)
class Score:
    quaver: float  # in seconds
    bar: int  # in quavers
    sections: list[Section]

    @property
    def seconds(self) -> float:
        return self.quaver * sum(section.quavers for section in self.sections)


class _SectionText(msgspec.Struct, forbid_unknown_fields=True):
    chords: str
    parts: dict[str, dict[str, str]]
    level: float = 0


class _ScoreText(msgspec.Struct, forbid_unknown_fields=True):
    tempo: Annotated[int, msgspec.Meta(gt=0)]
    bar: Annotated[int, msgspec.Meta(ge=2)]
    section: dict[str, _SectionText]


def read_score(path: Path) -> Score:
    place = ""
    try:
        text = msgspec.toml.decode(path.read_bytes(), type=_ScoreText)
        sections = []
        for name, section in text.section.items():
            place = f"section {name}, chords"
            chords = [[read_chord(symbol) for symbol in bar.split()] for bar in section.chords.split("|")]
            if not all(chords):
                raise ValueError("a bar has no chord")
            parts = []
            for role, lines in section.parts.items():
                for instrument, line in lines.items():
                    place = f"section {name}, {role}.{instrument}"
                    parts.append(_read_part(role, instrument, line, chords, text.bar))
            sections.append(Section(name, len(chords) * text.bar, section.level, parts))
    except (ValueError, msgspec.DecodeError) as error:
        raise FileError(Fault(str(path), place, str(error), f"See {SCORES / 'README.md'}.")) from error
    return Score(30 / text.tempo, text.bar, sections)


def _read_part(role: str, instrument: str, line: str, chords: list[list[Chord]], quavers: int) -> Part:
    for word, known in ((role, list(ROLES)), (instrument, list(ORCHESTRA))):
        if word not in known:
            raise ValueError(f"{word!r} is not one of {', '.join(known)}")
    bars = line.split("|")
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not repeat evenly over {len(chords)} bars of chords")
    notes = []
    for index, (bar, changes) in enumerate(zip(cycle(bars), chords)):
        for what, start, length, mark in _read_bar(bar, index + 1, quavers):
            for offset, span, chord in _under_chords(start, length, changes, quavers):
                written = what[0].isupper()
                pitches = [midi(what)] if written else chord.pitches(what, ORCHESTRA[instrument][1])
                notes += [Note(index * quavers + offset, length if written else span, p, mark, chord) for p in pitches]
                if written:  # a written note holds through a change of chord; the others follow the change
                    break
    if not notes:
        raise ValueError("the part has no notes")
    return Part(role, instrument, notes)


def _read_bar(bar: str, number: int, quavers: int) -> Iterator[tuple[str, Fraction, Fraction, str]]:
    start = Fraction(0)
    for token in bar.split():
        if not (match := _TOKEN.fullmatch(token)):
            raise ValueError(f"{token!r} in bar {number} is not a note")
        length = Fraction(match["length"] or 1)
        if match["what"] != "r":
            yield match["what"], start, length, match["mark"]
        start += length
    if start != quavers:
        raise ValueError(f"bar {number} lasts {start} quavers, not {quavers}")


def _under_chords(
    start: Fraction, length: Fraction, changes: list[Chord], quavers: int
) -> Iterator[tuple[Fraction, Fraction, Chord]]:
    """Cut a stretch of a bar wherever the chord changes. A bar's chords share it equally."""
    for index, chord in enumerate(changes):
        begin = max(start, Fraction(index * quavers, len(changes)))
        end = min(start + length, Fraction((index + 1) * quavers, len(changes)))
        if begin < end:
            yield begin, end - begin, chord
