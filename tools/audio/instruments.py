"""The orchestra. Each instrument turns a pitch and a length into one note, which may ring on past that length."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.audio.synthesis import Wave, chance, clock, fade, glide, mix, noise, ring, struck, swell, tone

Instrument = Callable[[float, float], Wave]


@dataclass(frozen=True)
class Sustained:
    """Something blown or bowed. Its upper partials arrive after the lower ones and leave before them."""

    slope: float  # harmonic n has the strength n ** -slope
    cutoff: float
    formant: float  # the pitch at which the body resonates
    attack: float
    release: float
    even: float = 1  # the strength of even harmonics: a clarinet has almost none
    vibrato: float = 0  # in cents, as are `scoop` and `players`
    scoop: float = 0  # how flat a note starts
    players: tuple[float, ...] = (0,)  # each player's tuning; the first leads
    breath: float = 0
    sustain: float = 0.8

    def __call__(self, pitch: float, seconds: float) -> Wave:
        length = seconds + self.release
        time = clock(length)
        attack = min(self.attack, seconds / 2)
        force = self.sustain + (1 - self.sustain) * np.exp(-time / 0.18)
        brightness = fade(force, 1.8 * attack, 1.2 * self.release)
        dull, bright = self._harmonics(pitch, max(self.cutoff / 3, pitch)), self._harmonics(pitch, self.cutoff)
        wave = self.breath * noise(length, 1.5 * pitch, 4000) * (0.4 + np.exp(-time / 0.05))
        random = chance(pitch, seconds)
        for seat, tuning in enumerate(self.players):
            wobble = np.sin(2 * np.pi * (random.uniform(4.7, 5.8) * time + random.random()))
            cents = tuning + self.vibrato * wobble * np.clip(time * 3 - 0.3, 0, 1) - self.scoop * np.exp(-time / 0.03)
            course, start = pitch * 2 ** (cents / 1200), random.random()
            player = tone(course, dull, start) + brightness * tone(course, bright - dull, start)
            # Players of equal strength would cancel each other at every beat between them.
            wave += player * (0.3 if seat else 1)
        wave = fade(wave * force, attack, self.release)
        return np.asarray(0.5 * wave / wave.std())

    def _harmonics(self, pitch: float, cutoff: float) -> Wave:
        number = np.arange(1, 65)
        body = 1 + 1.2 * np.exp(-((np.log2(number * pitch / self.formant) / 0.6) ** 2))
        rolloff = (1 + (number * pitch / cutoff) ** 4) ** -0.5
        return np.asarray(number**-self.slope * body * rolloff * np.where(number % 2, 1, self.even))


def harp(pitch: float, seconds: float) -> Wave:
    modes = [(n, n**-1.5, n**-0.6) for n in range(1, 11)]
    return ring(min(1.1 + 2 * seconds, 2.2), pitch, modes, 0.003)


def pizzicato(pitch: float, seconds: float) -> Wave:
    modes = [(n, n**-1.0, n**-0.55) for n in range(1, 13)]
    return ring(min(0.5 + seconds, 1.2), pitch, modes, 0.005)


def celesta(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 1), (1.003, 0.25, 0.9), (2, 0.2, 0.6), (4, 0.18, 0.3), (6.27, 0.06, 0.12)]
    return ring(3 * min(seconds, 0.5), pitch, modes, 0.002)


def timpani(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 1), (1.5, 0.6, 0.8), (1.98, 0.45, 0.7), (2.44, 0.22, 0.45), (2.94, 0.16, 0.35), (0.82, 0.4, 0.15)]
    return mix(ring(min(0.9 + seconds, 1.7), pitch, modes, 0.003), 0.7 * struck(noise(0.09, 120, 1100), 0.002))


def snare(pitch: float, seconds: float) -> Wave:
    skin = 0.6 * struck(tone(glide(0.11, 1.2 * pitch, pitch)))
    return mix(skin, struck(noise(0.2 + seconds / 10, 1100, 6000)), 0.5 * struck(noise(0.07, 300, 1600)))


def tambourine(pitch: float, seconds: float) -> Wave:
    jingles = ring(0.2, 22 * pitch, [(1, 0.2, 1), (1.23, 0.2, 0.8), (1.41, 0.15, 0.9), (1.67, 0.1, 0.6)])
    return mix(jingles, struck(noise(0.14 + seconds / 10, 4200, 7500), 0.006))


def cymbal(pitch: float, seconds: float) -> Wave:
    length = min(1.4 + seconds, 2.6)
    plate = [(ratio, 0.05, 10 / (ratio + 5)) for ratio in chance("cymbal").uniform(5, 38, 50)]
    return mix(struck(noise(length, 2800, 7500), 0.004), ring(length, pitch, plate))


def cymbal_swell(pitch: float, seconds: float) -> Wave:
    return swell(noise(seconds + 0.7, 12 * pitch, 7000), seconds / (seconds + 0.7))


horn = Sustained(1.1, 1300, 480, attack=0.05, release=0.14, vibrato=4, scoop=22, players=(0, 6))
trumpet = Sustained(0.75, 2500, 1200, attack=0.025, release=0.09, vibrato=8, scoop=35, players=(0, -6), sustain=0.72)

# Each instrument, and the lowest note (as a MIDI number) from which it builds a chord.
ORCHESTRA: dict[str, tuple[Instrument, int]] = {
    "flute": (Sustained(2.2, 3200, 800, attack=0.05, release=0.1, vibrato=13, scoop=8, breath=0.05, sustain=0.9), 67),
    "oboe": (Sustained(0.9, 2300, 1250, attack=0.04, release=0.09, vibrato=10, breath=0.015, sustain=0.9), 60),
    "clarinet": (Sustained(1.1, 2400, 1500, attack=0.035, release=0.08, even=0.15, vibrato=3, breath=0.02), 55),
    "horn": (horn, 53),
    "trumpet": (trumpet, 58),
    "trombone": (Sustained(0.7, 1600, 600, attack=0.03, release=0.09, scoop=25, players=(0, 5), sustain=0.6), 50),
    "violins": (Sustained(1.15, 3400, 2400, 0.08, 0.22, vibrato=13, players=(0, -9, 8, -4, 13), sustain=0.95), 62),
    "strings": (Sustained(1.15, 2200, 450, 0.2, 0.32, vibrato=8, players=(0, -10, 9, 4), sustain=1), 53),
    "spiccato": (Sustained(1.0, 2600, 500, 0.012, 0.06, players=(0, -11, 10), breath=0.05, sustain=0.1), 48),
    "basses": (Sustained(1.0, 900, 220, attack=0.03, release=0.1, vibrato=4, players=(0, 7), sustain=0.65), 36),
    "pizzicato": (pizzicato, 38),
    "harp": (harp, 48),
    "celesta": (celesta, 67),
    "timpani": (timpani, 40),
    "snare": (snare, 54),
    "tambourine": (tambourine, 54),
    "cymbal": (cymbal, 54),
    "cymbal_swell": (cymbal_swell, 54),
}
