"""Smears, glints and speed lines. They are light, not things, so they take no outline."""

from tools.figures.canvas import Canvas
from tools.figures.geometry import heading
from tools.figures.inks import Ink
from tools.figures.pose import Arms, Trail

_BRIGHT, _PALE, _FAINT = Ink.WHITE + 3, Ink.WHITE + 2, Ink.WHITE + 1
_STEPS = 18


def _crescent(part: Canvas, centre: complex, spoke: complex, sweep: float, depth: float, squash: float = 1) -> None:
    """A blade of light that is `depth` of the radius thick at `spoke`, and thins to nothing `sweep` degrees back."""
    for colour, thickness, share in ((_FAINT, 1.15, 0.8), (_PALE, 0.85, 1), (_BRIGHT, 0.6, 0.92)):
        rim, core = [], []
        for step in range(_STEPS + 1):
            ray = spoke * heading(sweep * share * step / _STEPS)
            rim.append(ray)
            core.append(ray * (1 - depth * thickness * (1 - step / _STEPS) ** 1.3))
        part.fill([centre + complex(at.real, at.imag * squash) for at in rim + core[::-1]], colour)
    part.despeckle()


def smear(arms: Arms, chest: complex, hand: complex, tip: complex) -> Canvas:
    part = Canvas()
    if arms.trail is Trail.ARC:
        _crescent(part, chest, tip - chest, arms.sweep, 0.5)
    elif arms.trail is Trail.LEVEL:
        _crescent(part, complex(chest.real, tip.imag), (tip.real - chest.real + 3) * heading(20), arms.sweep, 0.6, 0.36)
    elif arms.trail is Trail.TWIRL:
        for side in (1, -1):
            _crescent(part, hand, (tip - hand) * side, arms.sweep, 0.35)
    elif arms.trail is Trail.THRUST:
        cone = (11, -1 + 4j, -20 + 7j, -8 + 2.5j, -26, -8 - 2.5j, -20 - 7j, -1 - 4j)
        for colour, scale in ((_PALE, 1), (_BRIGHT, 0.75)):
            part.fill([tip + corner * scale * heading(arms.aim) for corner in cone], colour)
    return part


def glint(canvas: Canvas, at: complex, size: int) -> None:
    for colour, length, waist in ((Ink.GOLD + 3, size, 1.7), (_BRIGHT, size * 0.7, 1.2)):
        star = [heading(45 * step) * (waist * 1.3 if step % 2 else length) for step in range(8)]
        canvas.fill([at + 0.5 + 0.5j + corner for corner in star], colour)


def speed_lines(hip: complex) -> Canvas:
    part = Canvas()
    for start, length in ((-6 + 19j, 20), (-10 + 11j, 30), (-8 + 2j, 22), (-14 - 6j, 26)):
        part.line(hip + start, hip + start - length, _PALE)
        part.line(hip + start - 1j, hip + start - 1j - length * 0.6, _BRIGHT)
    return part
