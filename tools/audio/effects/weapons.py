"""Blades, arrows and blows. An impact starts at once, since it plays on the frame that is marked `hit`."""

from tools.audio.effects.materials import burst, clang, knock, scatter, thump, whoosh
from tools.audio.synthesis import Wave, after, flutter, glide, mix, reverb, saturate, series, struck, swell, tone, wind


def _blow(seconds: float, pitch: float) -> Wave:
    cut = struck(wind(seconds, 3200, 900, 500, width=1.2))
    return saturate(mix(thump(seconds, pitch), 1.1 * burst(0.7 * seconds, 250, 1500), 0.9 * cut), 3.5)


def swing() -> Wave:
    return reverb(whoosh(0.2, 700, 2600, 1200, crest=0.4), 0.1, 0.2)


def swing_heavy() -> Wave:
    return reverb(mix(whoosh(0.36, 220, 900, 260), 0.5 * whoosh(0.36, 90, 240, 100)), 0.12, 0.25)


def bow() -> Wave:
    string = struck(tone(glide(0.22, 250, 196, 190, 188), (1, 0.8, 0.6, 0.5, 0.3, 0.25, 0.15)))
    return reverb(mix(0.7 * string, 0.6 * knock(620, 0.04), 0.45 * whoosh(0.26, 4200, 2300, crest=0.25)), 0.12, 0.25)


def throw() -> Wave:
    return reverb(flutter(whoosh(0.42, 600, 1500, 1100, 700, crest=0.2), 15, 0.85), 0.12, 0.25)


def miss() -> Wave:
    slip = swell(tone(glide(0.16, 600, 1500)), 0.3)
    return reverb(mix(series(0.09, whoosh(0.12, 1500, 4200), 0.6 * whoosh(0.2, 3800, 1300)), 0.25 * slip), 0.15, 0.25)


def hit() -> Wave:
    return reverb(mix(_blow(0.22, 120), 0.15 * clang(1700, 0.14)), 0.16, 0.3)


def critical() -> Wave:
    steel = mix(0.6 * clang(1480, 0.8), 0.5 * struck(wind(0.45, 6000, 2200)))
    return reverb(saturate(mix(series(0.06, 0.8 * _blow(0.12, 190), _blow(0.55, 75)), steel), 1.8), 0.28, 0.7)


def kill() -> Wave:
    return reverb(mix(_blow(0.45, 70), after(0.05, 0.5 * burst(0.7, 70, 500)), 0.2 * clang(620, 0.6)), 0.28, 0.7)


def blocked() -> Wave:
    return reverb(mix(clang(1850, 0.32), 0.8 * burst(0.03, 1800, 7000), 0.5 * knock(520, 0.06)), 0.18, 0.35)


def death() -> Wave:
    fall = mix(thump(0.25, 85), 0.3 * scatter(0.16, 4, 700, 1500, lambda pitch: clang(pitch, 0.1)))
    sigh = swell(tone(glide(0.9, 440, 330, 147), (1, 0.3, 0.15)), 0.15)
    return reverb(mix(fall, 0.3 * flutter(sigh, 13, 0.5), 0.6 * whoosh(0.95, 2400, 900, 260, crest=0.2)), 0.3, 0.7)
