"""Measures loudness, brings a sound to its level and stores it."""

import wave as wav
from pathlib import Path

import numpy as np

from tools.audio.synthesis import RATE, Wave, band, fade, gain, samples

CEILING = -2.0
MUSIC_LOUDNESS = -21.0
FULL_SCALE = 32_767


def _power(wave: Wave, window: float) -> Wave:
    """Mean power in a sliding window, weighted for the ear with an approximation of the K curve of ITU-R BS.1770."""
    width = samples(window)
    size = 1 << (len(wave) + width).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    weight = hertz**2 / (hertz**2 + 38**2) * (1 + 0.585 * hertz**2 / (hertz**2 + 1700**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(wave, size) * weight)[: len(wave)] ** 2)
    energy = np.pad(np.pad(energy, (1, 0)), (0, max(0, width - len(wave))), mode="edge")
    return np.asarray((energy[width:] - energy[:-width]) / width)


def loudness(wave: Wave) -> float:
    """The average level of a long sound, leaving out its rests."""
    power = _power(wave, 0.4)
    return float(10 * np.log10(power[power > power.mean() / 10].mean()))


def punch(wave: Wave) -> float:
    """The level of the loudest tenth of a second, by which the ear judges a short sound."""
    return float(10 * np.log10(_power(wave, 0.1).max()))


def master_effect(wave: Wave, level: float) -> Wave:
    """Bring the `punch` to `level`, or as near as the ceiling allows, and cut the inaudible tail."""
    wave = band(np.pad(wave, (0, samples(0.3))), 35, 8500)
    wave *= min(gain(level - punch(wave)), gain(CEILING) / np.abs(wave).max())
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-48))[-1]
    return fade(wave[:end], 0.0005, min(end / RATE / 8, 0.3))


def master_loop(wave: Wave, seconds: float) -> Wave:
    """Wrap whatever sounds after `seconds` round to the start, so that the loop has no seam."""
    length = samples(seconds)
    loop = band(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0), 35, 8500)
    return loop * min(gain(MUSIC_LOUDNESS - loudness(loop)), gain(CEILING) / float(np.abs(loop).max()))


def save(wave: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wav.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(wave), "NONE", ""))
        file.writeframes(np.round(wave * FULL_SCALE).astype("<i2").tobytes())
