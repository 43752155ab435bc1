"""Menus, dialogue and rewards. The pitched ones share D major, so that they agree when they overlap."""

from tools.audio.effects.materials import burst, clang, knock, run, scatter, sparkle, whoosh
from tools.audio.instruments import harp, pizzicato
from tools.audio.synthesis import Wave, after, fade, flutter, glide, mix, reverb, ring, series, struck, tone


def _pip(pitch: float, seconds: float) -> Wave:
    return ring(seconds, pitch, [(1, 1, 1), (2, 0.3, 0.6), (3, 0.14, 0.4)], 0.002)


def cursor() -> Wave:
    return mix(_pip(880, 0.05), 0.1 * burst(0.012, 1500, 3500))


def text() -> Wave:
    return struck(tone(glide(0.05, 470, 420), (1, 0.4, 0.2)), 0.005)


def exp() -> Wave:
    return _pip(1760, 0.035)


def confirm() -> Wave:
    return reverb(series(0.05, 0.7 * _pip(880, 0.12), _pip(1175, 0.24)), 0.15, 0.25)


def cancel() -> Wave:
    return reverb(series(0.055, _pip(740, 0.1), 0.9 * _pip(494, 0.18)), 0.12, 0.2)


def refuse() -> Wave:
    buzz = fade(mix(*(tone(glide(0.075, hz, 0.95 * hz), (1, 0.6, 0.7, 0.3, 0.3)) for hz in (185, 196))), 0.004, 0.03)
    return reverb(series(0.105, buzz, buzz), 0.1, 0.2)


def select() -> Wave:
    return reverb(mix(run("D5 A5 E6", 0.035, 0.18, _pip), 0.2 * clang(2350, 0.12), 0.4 * knock(440)), 0.2, 0.3)


def page() -> Wave:
    return mix(flutter(whoosh(0.13, 1400, 3400), 45, 0.5), after(0.1, 0.5 * burst(0.05, 700, 2600)))


def stat_up() -> Wave:
    return reverb(mix(0.5 * run("D6", 0, 0.04), after(0.035, run("A6", 0, 0.14))), 0.25, 0.4)


def item() -> Wave:
    return reverb(mix(run("A5 D6 E6 F#6 A6", 0.07, 0.22), 0.5 * run("D4 A4 F#5", 0.07, 0.1, pizzicato)), 0.3, 0.6)


def gold() -> Wave:
    coins = scatter(0.3, 8, 2300, 3500, lambda pitch: clang(pitch, 0.16))
    return reverb(mix(coins, 0.3 * burst(0.12, 250, 900), after(0.3, 0.7 * clang(2960, 0.4))), 0.2, 0.35)


def save() -> Wave:
    return reverb(mix(run("G4 D5 A5", 0.08, 0, harp), after(0.27, 0.6 * run("F#5 D6", 0.02, 0.3))), 0.3, 0.6)


def rewind() -> Wave:
    backwards = reverb(run("D6 A5 E5 D5 A4", 0.09, 0.12), 0.6, 0.35)[::-1]
    ticks = series(0.085, *(0.5 * knock(pitch, 0.03) for pitch in (1500, 1100) * 5))
    return reverb(
        mix(backwards, ticks, 0.3 * whoosh(1, 400, 2800, crest=0.9), after(1, 0.3 * sparkle(0.1, 3))), 0.2, 0.4
    )
