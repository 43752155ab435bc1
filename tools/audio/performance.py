"""Plays a score: phrasing, the balance between parts, and the hall."""

from functools import lru_cache

import numpy as np

from tools.audio.harmony import hertz
from tools.audio.instruments import ORCHESTRA
from tools.audio.mastering import loudness
from tools.audio.notation import ROLES, Note, Part, Score
from tools.audio.synthesis import Wave, after, chance, gain, mix, reverb, samples, series

MUSIC_HALL = 1.6
FANFARE_HALL = 1.0
HALL_WETNESS = 0.28  # in mono, a wetter hall cancels some pitches and leaves holes in the tune
ROLL_GAP = 0.055
LONGEST_RING = 3.0
LEGATO = 0.93  # the share of its length for which a note is held, so that repeated notes stay apart


def perform(score: Score, hall: float) -> Wave:
    """`hall` is the length of the reverb. The result runs on past `score.seconds` until the last note has died."""
    sections, start = [], 0.0
    for section in score.sections:
        parts = mix(*(play_part(part, score) for part in section.parts))
        sections.append(after(start, parts * gain(section.level)))
        start += section.quavers * score.quaver
    return reverb(mix(*sections), HALL_WETNESS, hall)


def play_part(part: Part, score: Score) -> Wave:
    """Play at the loudness of the part's role, whatever the instrument and however many notes sound at once."""
    last = part.notes[-1]
    track = np.zeros(samples(float(last.start + last.length) * score.quaver + LONGEST_RING))
    random = chance(part.instrument, len(part.notes))
    for note in part.notes:
        play = _roll if note.mark == "~" else _stroke
        wave = play(part.instrument, note.pitch, float(note.length) * score.quaver * LEGATO)
        start = samples(float(note.start) * score.quaver + random.uniform(0, 0.006))
        track[start : start + len(wave)] += wave * gain(_stress(note, score.bar) + random.uniform(-0.6, 0.6))
    return track * gain(ROLES[part.role] - loudness(track))


def _stress(note: Note, bar: int) -> float:
    if note.mark == "!":
        return 4
    return 0 if note.start % (bar // 2) == 0 else -1.5


@lru_cache(maxsize=256)
def _stroke(instrument: str, pitch: int, seconds: float) -> Wave:
    return ORCHESTRA[instrument][0](hertz(pitch), seconds)


def _roll(instrument: str, pitch: int, seconds: float) -> Wave:
    """A crescendo of strokes, unevenly spaced so that they do not hum at the rate of the roll."""
    random = chance(instrument, pitch)
    forces = np.linspace(0.15, 0.55, max(2, round(seconds / ROLL_GAP)))
    stroke = _stroke(instrument, pitch, ROLL_GAP)
    return series(ROLL_GAP, *(after(random.uniform(0, 0.012), force * stroke) for force in forces))
