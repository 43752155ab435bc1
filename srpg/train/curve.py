"""A picture of how fitness changed from generation to generation."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from srpg.core.map_art import png_of
from srpg.train.run import Marks

_SIZE = (900, 500)
_LEFT, _TOP, _RIGHT, _BOTTOM = 70, 80, 830, 435
_FINENESS = 2  # it is drawn larger and then shrunk, which smooths the lines
_INK, _FAINT, _RULE = "#22252b", "#666b75", "#e3e5e9"
_LINES = {"best": "#d9822b", "mean": "#2b62b8"}


def learning_curve(curve: Sequence[Marks], title: str, scale: str) -> bytes:
    """As a PNG."""
    image = Image.new("RGB", (_SIZE[0] * _FINENESS, _SIZE[1] * _FINENESS), "white")
    pen = ImageDraw.Draw(image)
    levels = _round_numbers(min(marks.mean for marks in curve), max(marks.best for marks in curve))

    def x_of(generation: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (generation - 1) / max(1, len(curve) - 1)

    def y_of(fitness: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (fitness - levels[0]) / (levels[-1] - levels[0])

    def write(x: float, y: float, text: str, anchor: str, colour: str = _FAINT, size: int = 14) -> None:
        pen.text((x * _FINENESS, y * _FINENESS), text, colour, ImageFont.load_default(size * _FINENESS), anchor)

    def line(points: Sequence[tuple[float, float]], colour: str, width: int) -> None:
        pen.line([(x * _FINENESS, y * _FINENESS) for x, y in points], colour, width * _FINENESS, "curve")

    write(_LEFT, 32, title, "ls", _INK, 20)
    write(_LEFT, 56, f"Fitness: {scale}", "ls")
    write((_LEFT + _RIGHT) / 2, _BOTTOM + 45, "Generation", "ms")
    for level in levels:
        line([(_LEFT, y_of(level)), (_RIGHT, y_of(level))], _RULE, 1)
        write(_LEFT - 10, y_of(level), f"{level:g}", "rm")
    for generation in {1, *_round_numbers(0, len(curve))}.intersection(range(1, len(curve) + 1)):
        write(x_of(generation), _BOTTOM + 22, f"{generation:g}", "ms")
    for name, colour in _LINES.items():
        points = [(x_of(generation), y_of(getattr(marks, name))) for generation, marks in enumerate(curve, 1)]
        line(points, colour, 2)
        x, y = points[-1]
        pen.circle((x * _FINENESS, y * _FINENESS), 4 * _FINENESS, colour)
        write(x + 10, y, name, "ld" if name == "best" else "la", colour)
    return png_of(image.reduce(_FINENESS))


def _round_numbers(low: float, high: float) -> list[float]:
    """A handful, evenly spaced, that take in both ends."""
    rough = max(high - low, 0.1) / 7
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(low / step)
    return [round(count * step, 6) for count in range(first, max(first + 1, math.ceil(high / step)) + 1)]
