"""Points are complex numbers: x to the right, y upwards, zero at the figure's anchor. Angles are degrees."""

import cmath
import math
from collections.abc import Sequence


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def bearing(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def snapped(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def mix(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def along(path: Sequence[complex], station: float) -> complex:
    """The point at `station`, where each step of the path counts as one."""
    step = min(int(station), len(path) - 2)
    return mix(path[step], path[step + 1], station - step)


def jointed(root: complex, goal: complex, bone: float, bend: int) -> tuple[complex, complex, complex]:
    """Root, joint and end of two equal bones that reach for `goal`. A `bend` of 1 folds anticlockwise of the line."""
    span = min(abs(goal - root), 2 * bone)
    direction = heading(bearing(goal - root))
    joint = root + direction * complex(span / 2, bend * math.sqrt(bone**2 - span**2 / 4))
    return root, joint, root + direction * span


def rounded(corners: Sequence[complex]) -> list[complex]:
    """Cut the corners of a closed polygon twice. A corner given twice stays sharp."""
    points = list(corners)
    for _ in range(2):
        sides = zip(points, points[1:] + points[:1], strict=True)
        points = [mix(start, end, share) for start, end in sides for share in (0.25, 0.75)]
    return points


def points(text: str) -> tuple[complex, ...]:
    """Read points written as `0,1 4,-2`."""
    return tuple(complex(*map(float, pair.split(","))) for pair in text.split())
