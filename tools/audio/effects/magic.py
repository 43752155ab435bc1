"""Tomes and staves, and the conditions that they cause or cure."""

from tools.audio.effects.materials import burst, clang, crackle, roar, run, scatter, sparkle, thump, whoosh
from tools.audio.instruments import ORCHESTRA, harp
from tools.audio.synthesis import (
    Wave,
    after,
    flutter,
    glide,
    mix,
    noise,
    reverb,
    saturate,
    series,
    struck,
    swell,
    tone,
    wind,
)


def _halo(seconds: float, pitches: tuple[float, ...], bend: float = 1, crest: float = 0.3) -> Wave:
    """A glassy chord that slides by the ratio `bend`."""
    voices = [tone(glide(seconds, hz * tune, hz * tune * bend), (1, 0.2)) for hz in pitches for tune in (1, 1.006)]
    return swell(mix(*voices) / len(pitches), crest)


def _blast(seconds: float, pitch: float) -> Wave:
    return saturate(mix(thump(seconds, pitch), 1.4 * burst(seconds, 100, 1000), 0.5 * burst(seconds / 3, 900, 4500)), 2)


def cast() -> Wave:
    gather = mix(flutter(_halo(0.6, (294, 440, 659), 2, 0.7), 17, 0.5), 0.3 * whoosh(0.6, 600, 3600, crest=0.7))
    return reverb(mix(gather, after(0.35, 0.2 * sparkle(0.25, 6))), 0.35, 0.6)


def fire() -> Wave:
    return reverb(mix(0.7 * _blast(0.35, 100), roar(0.8, 900, 0.12), 0.7 * crackle(0.75, 22)), 0.2, 0.5)


def blaze() -> Wave:
    flames = mix(roar(1.4, 650, 0.25), 0.5 * whoosh(1, 250, 1900, 700, crest=0.35), 0.6 * crackle(1.3, 44))
    blasts = series(0.17, _blast(0.4, 90), 0.8 * _blast(0.4, 75), _blast(0.8, 58))
    return reverb(saturate(mix(blasts, flames), 1.5), 0.25, 0.7)


def thunder() -> Wave:
    crack = series(0.04, burst(0.06, 1200, 8000), 0.7 * burst(0.05, 2000, 8000), 1.2 * burst(0.3, 500, 6500))
    arc = struck(tone(glide(0.35, 130, 70), [0.3] * 40) * noise(0.35, 20, 160))
    rumble = swell(noise(1.2, 55, 380) * (1 + noise(1.2, 3, 14)), 0.08)
    return reverb(saturate(mix(crack, arc, 0.5 * rumble, after(0.08, 0.8 * thump(0.5, 65))), 3), 0.3, 0.7)


def gale() -> Wave:
    blades = series(0.13, *(whoosh(0.17, pitch, 2.5 * pitch, crest=0.3) for pitch in (1300, 1700, 1100, 1900)))
    howl = swell(wind(1, 500, 1300, 800, 1500, 600, width=0.07), 0.3)
    return reverb(mix(0.8 * blades, 0.8 * howl, 0.6 * whoosh(0.9, 300, 900, 400, crest=0.25)), 0.25, 0.5)


def frost() -> Wave:
    shards = scatter(0.55, 18, 1900, 4600, lambda pitch: clang(pitch, 0.2))
    snap = mix(burst(0.09, 1500, 7500), 0.7 * clang(1320, 0.5), 0.5 * thump(0.12, 190))
    return reverb(mix(snap, 0.55 * shards, 0.25 * whoosh(0.8, 6000, 3500, crest=0.15)), 0.35, 0.6)


def gleam() -> Wave:
    light = mix(_halo(0.9, (880, 1109, 1319, 1760), crest=0.1), 0.5 * run("A5 E6 A6", 0.015, 0.3))
    return reverb(
        mix(light, 0.4 * struck(wind(0.5, 6500, 3000)), 0.5 * thump(0.2, 160), 0.2 * sparkle(0.6, 9)), 0.4, 0.7
    )


def leech() -> Wave:
    drain = flutter(_halo(0.65, (311, 330, 466), 0.45, 0.12), 11, 0.6)
    draw = mix(flutter(_halo(0.55, (165, 233, 349), 2.2, 0.8), 19, 0.6), 0.4 * whoosh(0.55, 200, 1500, crest=0.85))
    return reverb(mix(saturate(drain, 2), 0.5 * thump(0.3, 70), after(0.45, 0.8 * draw)), 0.35, 0.6)


def starfall() -> Wave:
    def star(pitch: float) -> Wave:
        streak = swell(tone(glide(0.2, 2.5 * pitch, pitch), (1, 0.2)), 0.6)
        return mix(0.35 * streak, after(0.17, mix(0.6 * _blast(0.3, pitch / 13), 0.4 * clang(pitch, 0.4))))

    shower = series(0.15, *map(star, (1760, 1319, 1568, 1175)))
    finale = mix(_blast(0.8, 60), 0.3 * sparkle(0.7, 14))
    return reverb(mix(0.4 * run("E6 B6", 0.02, 0.2), shower, after(0.8, finale)), 0.35, 0.8)


def heal() -> Wave:
    rise = run("D5 F#5 A5 B5 D6 F#6 A6", 0.075, 0.22)
    return reverb(mix(0.5 * rise, 0.6 * _halo(1.1, (294, 440, 740), crest=0.4)), 0.45, 0.8)


def restore() -> Wave:
    rinse = mix(run("E6 B5 G#5 E5", 0.05, 0, harp), 0.25 * whoosh(0.6, 1500, 6000))
    return reverb(mix(0.6 * rinse, after(0.32, 0.6 * run("B5 E6 B6", 0.02, 0.3))), 0.4, 0.7)


def sleep() -> Wave:
    lull = run("A5 F5 G5 Eb5 Db5", 0.16, 0.25)
    return reverb(mix(0.5 * lull, flutter(_halo(1.2, (349, 440), 0.8), 5, 0.7) * 0.5), 0.45, 0.7)


def warp() -> Wave:
    spiral = series(0.07, *(swell(tone(glide(0.2, hz, 2 * hz), (1, 0.25))) for hz in glide(0.5, 260, 1900)[::1400]))
    return reverb(
        mix(spiral, 0.4 * whoosh(0.7, 300, 5000, crest=0.85), after(0.66, 0.7 * run("D7", 0, 0.12))), 0.4, 0.6
    )


def poison() -> Wave:
    bubbles = scatter(0.55, 12, 190, 560, lambda pitch: struck(tone(glide(0.11, pitch, 2.6 * pitch), (1, 0.3)), 0.004))
    return reverb(mix(bubbles, 0.3 * _halo(0.7, (147, 208), 0.85), 0.07 * whoosh(0.7, 4200, 3000)), 0.2, 0.35)


def refresh() -> Wave:
    """The minstrel's fiddle."""
    fiddle, _ = ORCHESTRA["violins"]
    tune = mix(run("D5 F#5 E5 G5 F#5", 0.085, 0.05, fiddle), after(0.44, 0.8 * run("A5 D5", 0, 0.3, fiddle)))
    return reverb(mix(tune, after(0.44, 0.3 * sparkle(0.35, 6))), 0.3, 0.6)
