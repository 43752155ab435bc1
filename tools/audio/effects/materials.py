"""The sounds of wood, metal, air and fire, from which the effects are layered."""

from collections.abc import Callable

from tools.audio.harmony import hertz, midi
from tools.audio.instruments import Instrument, celesta
from tools.audio.synthesis import Wave, after, chance, glide, mix, noise, ring, series, struck, swell, tone, wind


def thump(seconds: float, pitch: float) -> Wave:
    return struck(tone(glide(seconds, 2.4 * pitch, pitch, 0.8 * pitch, 0.7 * pitch), (1, 0.35, 0.12)))


def burst(seconds: float, low: float, high: float) -> Wave:
    return struck(noise(seconds, low, high))


def knock(pitch: float, seconds: float = 0.08) -> Wave:
    body = ring(seconds, pitch, [(1, 1, 1), (1.72, 0.6, 0.7), (2.9, 0.35, 0.45)])
    return mix(body, 0.6 * burst(seconds / 3, pitch, 5 * pitch))


def clang(pitch: float, seconds: float) -> Wave:
    modes = [(1, 0.6, 1), (1.012, 0.3, 0.9), (1.51, 0.45, 0.8), (2.32, 0.4, 0.65), (2.76, 0.3, 0.5), (4.1, 0.2, 0.3)]
    return ring(seconds, pitch, modes)


def whoosh(seconds: float, *pitches: float, crest: float = 0.5) -> Wave:
    """A broad rush of air with a narrow whistle inside it."""
    return swell(wind(seconds, *pitches, width=1.1) + 0.5 * wind(seconds, *pitches, width=0.15), crest)


def run(names: str, gap: float, seconds: float, instrument: Instrument = celesta) -> Wave:
    """The notes in `names`, started `gap` apart and each held for `seconds`."""
    return series(gap, *(instrument(hertz(midi(name)), seconds) for name in names.split()))


def scatter(seconds: float, count: int, low: float, high: float, grain: Callable[[float], Wave]) -> Wave:
    """Grains at random times and pitches, growing fainter: sparks, rubble or coins."""
    random = chance(seconds, count, low)
    moments = [(index + random.random()) / count for index in range(count)]
    return mix(*(after(seconds * at, (1 - 0.8 * at) * grain(random.uniform(low, high))) for at in moments))


def crackle(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, 900, 3200, lambda pitch: burst(0.016, pitch, 2.2 * pitch))


def sparkle(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, 2600, 6200, lambda pitch: ring(0.22, pitch, [(1, 1, 1)], 0.002))


def roar(seconds: float, high: float, crest: float) -> Wave:
    """Flame: low noise whose strength flickers."""
    return swell(
        (noise(seconds, 90, high) + 0.25 * noise(seconds, high, 4 * high)) * (1 + noise(seconds, 6, 28)), crest
    )
