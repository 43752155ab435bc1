"""Measures the committed files under sounds/."""

import wave as wav
from functools import cache

import numpy as np
import pytest

from tools import SOUNDS
from tools.audio.effects import EFFECTS
from tools.audio.harmony import hertz
from tools.audio.mastering import FULL_SCALE, MUSIC_LOUDNESS, loudness, master_effect, master_loop, punch
from tools.audio.notation import SCORES, read_score
from tools.audio.performance import MUSIC_HALL, perform
from tools.audio.synthesis import RATE, chance, clock, gain, samples

EFFECT_NAMES = """
cursor confirm cancel refuse select page text step_foot step_armour step_horse step_wing swing swing_heavy bow throw hit
critical kill blocked miss death cast fire thunder gale frost gleam blaze leech starfall heal restore sleep warp poison
refresh exp stat_up item gold chest door break steal burn reinforcements rewind save phase_player phase_enemy phase_ally
level_up promote recruit victory defeat crossbow quiver gong cheer
"""
TRACKS = ["title", "player_phase", "enemy_phase", "battle", "story", "preparations"]
PATHS = {name: SOUNDS / "effects" / f"{name}.wav" for name in EFFECT_NAMES.split()}
PATHS |= {name: SOUNDS / "music" / f"{name}.wav" for name in TRACKS}


@cache
def sound(name):
    with wav.open(str(PATHS[name])) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE


def strength(wave, pitch):
    """The root mean square of what lies within a third of a semitone of the first three harmonics of `pitch`."""
    power = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), RATE)) ** 2
    near = sum(power[round(n * hertz(pitch) / 1.02) : round(n * hertz(pitch) * 1.02)].sum() for n in (1, 2, 3))
    return wave.std() * np.sqrt(near / power.sum())


def test_the_folder_holds_exactly_these_sounds_in_under_14_megabytes():
    assert set(SOUNDS.rglob("*.wav")) == set(PATHS.values())
    assert sum(path.stat().st_size for path in PATHS.values()) < 14_000_000


def test_the_meter_reads_a_full_scale_sine_as_3_decibels_down():
    sine = np.sin(2 * np.pi * 500 * clock(1))
    assert (loudness(sine), punch(sine)) == pytest.approx((-3, -3), abs=0.5)


@pytest.mark.parametrize("name", PATHS)
def test_a_sound_has_headroom_and_no_offset(name):
    assert gain(-24) < np.abs(sound(name)).max() < gain(-1.9)
    assert abs(sound(name).mean()) < 0.001


@pytest.mark.parametrize("name", EFFECT_NAMES.split())
def test_an_effect_starts_and_ends_on_zero_without_dead_air(name):
    level = np.abs(sound(name))
    assert level[0] == level[-1] == 0
    audible = np.flatnonzero(level > level.max() * gain(-45))
    assert audible[0] < samples(0.06)
    assert len(level) - audible[-1] < samples(0.4)


@pytest.mark.parametrize("recipe", EFFECTS, ids=lambda recipe: recipe.__name__)
def test_an_effect_matches_its_recipe_and_reaches_its_level(recipe):
    committed = sound(recipe.__name__.rstrip("_"))
    np.testing.assert_allclose(committed, master_effect(recipe(), EFFECTS[recipe]), atol=2 / FULL_SCALE)
    assert punch(committed) == pytest.approx(EFFECTS[recipe], abs=1)


@pytest.mark.parametrize("name", ["cursor", "text", "exp"])
def test_a_constant_sound_is_brief_and_well_under_the_music(name):
    assert len(sound(name)) < samples(0.08)
    assert punch(sound(name)) < MUSIC_LOUDNESS - 8


@pytest.mark.parametrize("name", ["hit", "critical", "kill", "blocked"])
def test_an_impact_lands_within_one_frame(name):
    assert np.abs(sound(name)[: samples(1 / 60)]).max() > np.abs(sound(name)).max() / 2


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_lasts_as_long_as_its_score_and_is_as_loud_as_the_others(name):
    assert len(sound(name)) == samples(read_score(SCORES / "music" / f"{name}.toml").seconds)
    assert samples(30) <= len(sound(name)) <= len(sound("player_phase")) <= samples(50)
    assert loudness(sound(name)) == pytest.approx(MUSIC_LOUDNESS, abs=0.5)


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_loops_without_a_click_or_a_gap(name):
    reach = samples(0.01)
    seam = np.concatenate([sound(name)[-reach:], sound(name)[:reach]])
    bend = np.abs(np.diff(seam, 2))
    at_join = [reach - 2, reach - 1]
    assert bend[at_join].max() < np.delete(bend, at_join).max()
    assert min(seam[:reach].std(), seam[reach:].std()) > sound(name).std() * gain(-15)


@pytest.mark.parametrize("name", TRACKS)
def test_every_melody_note_sounds_in_tune_and_stands_out(name):
    score = read_score(SCORES / "music" / f"{name}.toml")
    origin = 0
    for section in score.sections:
        melody = next(part for part in section.parts if part.role == "melody")
        for note in (note for note in melody.notes if note.length >= 1):
            start = samples((origin + note.start) * score.quaver)
            heard = sound(name)[start : start + samples(min(note.length * score.quaver, 1))]
            neighbours = max(strength(heard, note.pitch + step) for step in (-1, 1))
            assert strength(heard, note.pitch) > max(neighbours, heard.std() * gain(-9)), (section.name, note)
        origin += section.quavers


def test_the_committed_battle_music_is_what_its_score_plays():
    score = read_score(SCORES / "music" / "battle.toml")
    np.testing.assert_allclose(
        sound("battle"), master_loop(perform(score, MUSIC_HALL), score.seconds), atol=2 / FULL_SCALE
    )


def test_noise_does_not_hang_on_the_last_digit_of_a_fraction():
    hertz = 312.3456789
    assert chance(hertz).random() == chance(np.nextafter(hertz, 0)).random() != chance(hertz + 1).random()
