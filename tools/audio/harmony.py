"""Note names and chords. A pitch is a MIDI number: C4, middle C, is 60."""

import re
from dataclasses import dataclass

_LETTER = "[A-G][#b]?"
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
}
# The index of the chord tone, and the octaves above it.
_DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1), "15": (0, 2)}


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]
    bass: int

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def pitches(self, symbol: str, lowest: int) -> list[int]:
        """What `symbol` means over this chord, for an instrument that builds its chords from `lowest`."""
        if symbol == "*":  # keeping every chord within one octave makes each voice move to the nearest note
            return [pitch for pitch in range(lowest, lowest + 12) if self.holds(pitch)]
        if symbol == "b":
            return [lowest + (self.bass - lowest) % 12]
        if symbol == "x":
            return [lowest]
        if symbol not in _DEGREES:
            raise ValueError(f"{symbol!r} is not a note")
        index, octaves = _DEGREES[symbol]
        return [lowest + (self.root - lowest) % 12 + self.intervals[index] + 12 * octaves]


def read_chord(symbol: str) -> Chord:
    if not (match := re.fullmatch(f"({_LETTER})({'|'.join(_QUALITIES)})(?:/({_LETTER}))?", symbol)):
        raise ValueError(f"{symbol!r} is not a chord")
    root, quality, bass = match.groups()
    return Chord(_semitone(root), _QUALITIES[quality], _semitone(bass or root))


def midi(name: str) -> int:
    if not re.fullmatch(f"{_LETTER}[1-7]", name):
        raise ValueError(f"{name!r} is not a note")
    return _semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def _semitone(letter: str) -> int:
    return "C D EF G A B".index(letter[0]) + {"": 0, "#": 1, "b": -1}[letter[1:]]
