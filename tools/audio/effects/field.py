"""Footsteps, and things that happen on the map."""

from tools.audio.effects.materials import burst, clang, crackle, knock, roar, run, scatter, thump, whoosh
from tools.audio.instruments import horn, snare
from tools.audio.synthesis import Wave, after, glide, mix, noise, reverb, saturate, series, swell, tone


def _creak(seconds: float, *pitches: float) -> Wave:
    """A hinge sticks and slips: an unsteady train of pulses that is all overtones."""
    rate = glide(seconds, *pitches) * (1 + 0.08 * noise(seconds, 8, 50))
    return swell(tone(rate, [0.3 / (1 + abs(harmonic - 8) / 2) for harmonic in range(24)]))


def _latch() -> Wave:
    return series(0.06, 0.6 * clang(1900, 0.05), mix(clang(1250, 0.1), 0.7 * knock(480)))


def step_foot() -> Wave:
    return mix(0.6 * thump(0.07, 130), burst(0.07, 250, 1100), after(0.025, 0.25 * burst(0.07, 1200, 3500)))


def step_armour() -> Wave:
    plates = series(0.035, clang(930, 0.09), 0.6 * clang(1420, 0.1))
    return mix(thump(0.12, 95), 0.5 * burst(0.06, 200, 900), after(0.012, 0.6 * plates))


def step_horse() -> Wave:
    hooves = series(0.055, 0.6 * knock(560, 0.05), 0.7 * knock(690, 0.05), knock(450, 0.07))
    return mix(hooves, after(0.11, 0.5 * thump(0.07, 120)))


def step_wing() -> Wave:
    return mix(whoosh(0.22, 520, 300, 180, crest=0.3), 0.2 * whoosh(0.16, 2400, 1200, crest=0.3))


def chest() -> Wave:
    lid = mix(_creak(0.34, 105, 150, 210), after(0.32, knock(260, 0.14)))
    return reverb(mix(_latch(), after(0.13, lid), after(0.5, 0.3 * run("A6 D7", 0.06, 0.15))), 0.2, 0.4)


def door() -> Wave:
    stop = mix(thump(0.3, 75), knock(190, 0.2))
    return reverb(mix(_latch(), after(0.12, _creak(0.5, 60, 92, 74, 55)), after(0.58, stop)), 0.3, 0.6)


def break_() -> Wave:
    snap = saturate(mix(burst(0.14, 600, 5500), knock(310, 0.16), thump(0.25, 95), 0.5 * clang(1130, 0.25)), 2.5)
    return reverb(mix(snap, after(0.07, 0.4 * scatter(0.5, 13, 280, 1500, knock)), 0.3 * burst(0.7, 90, 700)), 0.2, 0.4)


def steal() -> Wave:
    purse = scatter(0.08, 3, 2800, 3600, lambda pitch: clang(pitch, 0.1))
    wink = run("F6 F#6 B6", 0.06, 0.06)
    return reverb(mix(whoosh(0.13, 1200, 4500), after(0.1, 0.4 * purse), after(0.2, 0.6 * wink)), 0.2, 0.3)


def burn() -> Wave:
    timbers = after(0.55, 0.5 * scatter(0.45, 5, 170, 420, lambda pitch: knock(pitch, 0.15)))
    return reverb(mix(0.6 * roar(1.4, 500, 0.25), crackle(1.3, 34), timbers), 0.2, 0.4)


def reinforcements() -> Wave:
    call = mix(run("D4 D4", 0.13, 0.08, horn), after(0.26, run("A4 D4", 0, 0.42, horn)))
    march = series(0.065, *(force * snare(185, 0.1) for force in (0.5, 0.3, 0.5, 0.4, 0.9)))
    return reverb(mix(call, 0.8 * march, after(0.26, thump(0.4, 75))), 0.4, 0.7)
