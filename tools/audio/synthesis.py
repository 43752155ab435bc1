"""Oscillators, noise, envelopes, filters and reverb. Times are in seconds, pitches in hertz and levels in decibels."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
HIGHEST_PARTIAL = 0.43 * RATE  # leaves room for vibrato below the Nyquist frequency

Wave = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def chance(*seed: object) -> np.random.Generator:
    """Random numbers that depend on `seed` alone, so that editing one sound changes no other.

    Fractions are rounded, since their last digits differ from one processor to another.
    """
    words = (f"{part:.6g}" if isinstance(part, float) else str(part) for part in seed)
    return np.random.default_rng(zlib.crc32(" ".join(words).encode()))


def contour(seconds: float, *values: float) -> Wave:
    """Straight lines through evenly spaced values."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def glide(seconds: float, *pitches: float) -> Wave:
    """A contour that moves evenly to the ear."""
    return np.exp(contour(seconds, *np.log(pitches)))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    index = np.arange(len(wave))
    rise = np.minimum(index / samples(attack), 1)
    fall = np.minimum(index[::-1] / samples(release), 1)
    return np.asarray(wave * np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2) ** 2)


def struck(wave: Wave, attack: float = 0.001) -> Wave:
    """Die away by 48 dB over the wave's length."""
    return fade(wave * np.geomspace(1, gain(-48), len(wave)), attack, 0.004)


def swell(wave: Wave, crest: float = 0.5) -> Wave:
    """Grow from silence until the fraction `crest` of the length, then shrink."""
    return np.asarray(wave * np.interp(np.linspace(0, 1, len(wave)), [0, crest, 1], [0, 1, 0]) ** 2)


def flutter(wave: Wave, hertz: float, depth: float) -> Wave:
    return np.asarray(wave * (1 - depth * np.sin(np.pi * hertz * np.arange(len(wave)) / RATE) ** 2))


def saturate(wave: Wave, drive: float) -> Wave:
    """Round off the peaks. The overtones that this adds carry a low thump on small speakers."""
    return np.asarray(np.tanh(drive * wave / np.abs(wave).max()))


def tone(pitch: Wave, harmonics: Sequence[float] | Wave = (1,), start: float = 0) -> Wave:
    """A band-limited oscillator that follows `pitch`, one value a sample, from `start` of the way through a cycle."""
    size = 2048
    audible = np.asarray(harmonics)[: int(HIGHEST_PARTIAL / pitch.max())]
    # Staggered phases spread each cycle's energy, where aligned ones buzz and waste headroom.
    phases = np.exp(1j * np.pi * np.arange(len(audible)) ** 2 / 13)
    cycle = np.fft.irfft(np.concatenate([[0], audible * phases]), size) * size / 2
    position = (start + np.cumsum(pitch) / RATE) % 1 * size
    return np.asarray(np.interp(position, np.arange(size + 1), np.append(cycle, cycle[0])))


def ring(seconds: float, pitch: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.001) -> Wave:
    """A struck body. Each mode is its ratio to `pitch`, its strength and the share of `seconds` that it lasts."""
    return mix(
        *(
            strength * struck(np.sin(2 * np.pi * pitch * ratio * clock(seconds * share)), attack)
            for ratio, strength, share in modes
            if pitch * ratio < HIGHEST_PARTIAL
        )
    )


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep `low` to `high`, with Butterworth slopes of 24 dB an octave. The filter treats the wave as a loop."""
    frequency = 1j * (np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6)
    spectrum = np.fft.rfft(wave)
    for ratio in (low / frequency, frequency / high):
        spectrum /= (ratio**2 + 0.765 * ratio + 1) * (ratio**2 + 1.848 * ratio + 1)
    return np.fft.irfft(spectrum, len(wave))


def noise(seconds: float, low: float, high: float) -> Wave:
    """A band of noise, about as loud as a `tone`."""
    wave = band(chance(seconds, low, high).standard_normal(samples(seconds)), low, high)
    return np.asarray(0.5 * wave / wave.std())


def wind(seconds: float, *pitches: float, width: float = 0.5) -> Wave:
    """Noise whose centre glides through `pitches`. `width` is its bandwidth as a fraction of the centre."""
    centre = glide(seconds, *pitches)
    spread = width * float(centre.mean()) / 2
    return noise(seconds, spread / 50, spread) * tone(centre) * 1.4


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(samples(seconds)), wave])


def mix(*layers: Wave) -> Wave:
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def series(gap: float, *waves: Wave) -> Wave:
    """Start each wave `gap` after the one before."""
    return mix(*(after(index * gap, wave) for index, wave in enumerate(waves)))


def reverb(wave: Wave, wet: float, seconds: float) -> Wave:
    """Add the echo of a room in which treble dies sooner than the middle. Bass stays dry, and so stays clear."""
    room = after(0.018, mix(struck(noise(seconds, 220, 2200), 0.01), struck(noise(seconds / 2, 2200, 6000), 0.01)))
    room *= 0.7 * wet / np.sqrt(np.sum(room**2))
    room[0] = 1
    length = len(wave) + len(room) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size), size)[:length]
