"""Holds the scores to the rules of harmony, and the notation to its description."""

from itertools import combinations, pairwise

import pytest

from srpg.core.errors import FileError
from tools.audio.notation import SCORES, read_score

UNPITCHED = {"snare", "tambourine", "cymbal", "cymbal_swell"}

every_score = pytest.mark.parametrize("path", sorted(SCORES.rglob("*.toml")), ids=lambda path: path.stem)


def pitched_parts(section):
    return [part for part in section.parts if part.instrument not in UNPITCHED]


def written(tmp_path, chords, part):
    path = tmp_path / "score.toml"
    path.write_text(f'tempo = 120\nbar = 4\n[section.a]\nchords = "{chords}"\nparts.{part}\n', encoding="utf-8")
    return path


@pytest.mark.parametrize("path", sorted(SCORES.glob("music/*.toml")), ids=lambda path: path.stem)
def test_a_track_has_two_sections_each_with_a_full_band_and_a_singable_tune(path):
    sections = read_score(path).sections
    assert len(sections) >= 2
    for section in sections:
        parts = {part.role: part for part in section.parts}
        assert {"melody", "harmony", "bass"} <= parts.keys()
        assert {part.instrument for part in section.parts} & {"timpani", *UNPITCHED}
        tune = [note.pitch for note in parts["melody"].notes]
        assert max(tune) - min(tune) <= 17
        assert max(abs(second - first) for first, second in pairwise(tune)) <= 12


@every_score
def test_a_note_outside_the_chord_is_short_and_moves_by_step(path):
    for section in read_score(path).sections:
        for part in pitched_parts(section):
            for index, note in enumerate(part.notes):
                if not note.chord.holds(note.pitch):
                    steps = {abs(other.pitch - note.pitch) for other in part.notes[max(index - 1, 0) : index + 2]}
                    assert note.length <= 2 and steps & {1, 2}, (section.name, part.instrument, note)


@every_score
def test_no_two_parts_hold_a_semitone_against_each_other(path):
    for section in read_score(path).sections:
        held = [note for part in pitched_parts(section) for note in part.notes if note.length > 1]
        for one, other in combinations(held, 2):
            if abs(one.pitch - other.pitch) in (1, 13):
                overlap = min(one.start + one.length, other.start + other.length) - max(one.start, other.start)
                assert overlap <= 1, (section.name, one, other)


@pytest.mark.parametrize(
    ("line", "notes"),
    [
        ("C4:3/2 r:1/2 Bb3:2", [(0, 1.5, 60), (2, 2, 58)]),
        ("E4:4", [(0, 4, 64)]),
        ("b:4", [(0, 2, 48), (2, 2, 52)]),
        ("10 r:2 *", [(0, 1, 64), (3, 1, 48), (3, 1, 52), (3, 1, 57)]),
    ],
)
def test_notation_gives_each_note_a_start_a_length_and_a_pitch(tmp_path, line, notes):
    score = read_score(written(tmp_path, "C Am/E", f'melody.harp = "{line}"'))
    assert [(note.start, note.length, note.pitch) for note in score.sections[0].parts[0].notes] == notes
    assert score.seconds == 1


@pytest.mark.parametrize(
    ("chords", "part", "message"),
    [
        ("C | G", 'melody.harp = "C4:4 | D4:3"', "section a, melody.harp: bar 2 lasts 3 quavers, not 4"),
        ("C | G | C", 'melody.harp = "C4:4 | D4:4"', "2 bars do not repeat evenly over 3"),
        ("C", 'melody.harp = "H4:4"', "'H4' is not a note"),
        ("C", 'melody.harp = "9:4"', "'9' is not a note"),
        ("C", 'melody.harp = "C4:1/0"', "'C4:1/0' in bar 1 is not a note"),
        ("C", 'melody.harp = "r:4"', "the part has no notes"),
        ("C", 'melody.kazoo = "C4:4"', "'kazoo' is not one of flute"),
        ("Cx", 'melody.harp = "C4:4"', "section a, chords: 'Cx' is not a chord"),
        ("C |", 'melody.harp = "C4:4"', "a bar has no chord"),
        ("C", "melody.harp = 4", "Expected `str`"),
    ],
)
def test_a_faulty_score_is_refused_with_the_place_and_the_cause(tmp_path, chords, part, message):
    with pytest.raises(FileError, match=message):
        read_score(written(tmp_path, chords, part))
