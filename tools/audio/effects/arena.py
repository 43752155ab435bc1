"""The Arena's crossbows, gong and crowd."""

from tools.audio.effects.materials import clang, knock, run, scatter, thump, whoosh
from tools.audio.synthesis import Wave, after, glide, mix, noise, reverb, ring, series, struck, swell, tone, wind


def crossbow() -> Wave:
    string = struck(tone(glide(0.16, 190, 140, 132), (1, 0.9, 0.7, 0.5, 0.4, 0.2)))
    flight = 0.5 * whoosh(0.24, 5200, 2000, crest=0.15)
    return reverb(mix(knock(900, 0.03), after(0.015, mix(string, 0.6 * thump(0.1, 130), flight))), 0.2, 0.35)


def quiver() -> Wave:
    rattle = series(0.03, knock(760, 0.05), knock(980, 0.05), knock(850, 0.05))
    return reverb(mix(0.7 * rattle, after(0.04, 0.6 * run("A5 D6", 0.05, 0.16))), 0.12, 0.25)


def gong() -> Wave:
    modes = [(1, 1, 1), (1.02, 0.5, 0.9), (1.52, 0.7, 0.8), (2.03, 0.6, 0.7), (2.71, 0.5, 0.6), (3.9, 0.3, 0.4)]
    return reverb(mix(ring(1.1, 147, modes, 0.004), 0.25 * clang(590, 0.7), 0.5 * thump(0.12, 90)), 0.25, 0.4)


def cheer() -> Wave:
    """Noise through the resonances of an open mouth, with applause."""
    voices = mix(wind(1.3, 520, 820, 700, width=0.35), 0.6 * wind(1.3, 1050, 1350, 1150, width=0.25))
    applause = scatter(1.1, 60, 900, 2400, lambda pitch: knock(pitch, 0.02))
    return reverb(mix(swell(voices * (1 + 0.25 * noise(1.3, 5, 14)), 0.15), after(0.1, 0.5 * applause)), 0.3, 0.4)
