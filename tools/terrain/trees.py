"""Broadleaves, pines and palms, and the woods that they make."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from srpg.core.palette import GOLD, LEATHER, Ramp
from tools.pixels import from_text, outlined
from tools.terrain.canvas import SHADOW, SIZE, chance, collage, mixed, painted, toned
from tools.terrain.pieces import Prop, prop

Tree = Callable[[Ramp, int], Image.Image]

PINE = """
.....0.....
....050....
....045....
...03450...
...02440...
..0234550..
..0122340..
...01230...
..0233450..
.023434550.
.012232340.
..0112220..
.012334450.
02334344550
01122232330
.001111200.
...0kl00...
....kl.....
"""
SNOWY_PINE = """
.....0.....
....050....
....450....
...04550...
...04550...
..0445550..
..0242530..
...01120...
..0444550..
.044545550.
.014235330.
..0111220..
.044245550.
04445455550
01412252350
.001111200.
...0kl00...
....kl.....
"""
PALM = """
...000..000...
..04450045500.
.0433444554440
03202345430030
.0.0234k3440.0.
..0232lm02340..
..0320lm00230..
..020.0m0.030..
...0..0l0..0...
......0m0......
.....0lm0......
.....0kl0......
.....0lm0......
......00.......
"""
# The clumps of a crown, from back to front: x, y and radius.
CLUMPS = ((7, 4.2, 3.4), (4.2, 6, 3.1), (9.8, 6, 3.1), (3.8, 9, 2.8), (10.2, 9, 2.8), (7, 9.6, 3.2), (7.4, 6.4, 2.9))
# Where the trees of one cell stand, from back to front, measured from the middle of its lower edge.
STANDS = (((-3, -6), (3, 0)), ((3, -7), (-3, 0)), ((-2, -7), (2, -1)), ((4, -6), (-2, 0)))


def _from_grid(grid: str, leaves: Ramp) -> Image.Image:
    return from_text(grid, dict(zip("012345klm", (*leaves, *LEATHER[1:]), strict=True)))


def broadleaf(leaves: Ramp, seed: int) -> Image.Image:
    dice = chance(seed)
    y, x = np.mgrid[:16, :14] + 0.5
    whole = (x - 7) * 0.13 - (y - 7) * 0.24
    coats = [((abs(x - 7) < 1.1) & (y > 10) & (y < 15), toned(LEATHER, 1 + (x > 7)))]
    for centre_x, centre_y, radius in CLUMPS:
        across, down = x - centre_x + dice.uniform(-0.4, 0.4), y - centre_y + dice.uniform(-0.5, 0.5)
        light = 3.2 + whole + (across * 0.55 - down * 0.95) / radius + dice.uniform(-0.25, 0.25, x.shape)
        coats.append((np.hypot(across, down) < radius, toned(leaves, np.maximum(light, 1))))
    return outlined(painted(*coats), leaves[0])


def pine(leaves: Ramp) -> Image.Image:
    return _from_grid(PINE, (leaves[0], leaves[0], *leaves[1:5]))


def mixed_wood(leaves: Ramp, seed: int) -> Image.Image:
    if seed % 5 == 4:
        return pine(leaves)
    young = tuple(mixed(tone, GOLD[2], 0.055 * n) for n, tone in enumerate(leaves))
    return broadleaf(young if seed % 4 == 1 else leaves, seed)


def snowy_pine(leaves: Ramp, seed: int) -> Image.Image:
    return _from_grid(SNOWY_PINE if seed % 4 else PINE, leaves)


def palm(leaves: Ramp, seed: int) -> Image.Image:
    tree = _from_grid(PALM, leaves)
    return tree.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if seed % 3 == 0 else tree


def grove(tree: Tree, leaves: Ramp, seed: int, stand: tuple[tuple[int, int], ...]) -> Image.Image:
    y, x = np.mgrid[:5, :13]
    shadow = painted((np.hypot((x - 6) / 6.4, (y - 2) / 2.4) < 1, SHADOW))
    parts = [(shadow, 16 + across, 27 + down) for across, down in stand]
    for n, (across, down) in enumerate(stand):
        picture = tree(leaves, seed * 3 + n)
        parts.append((picture, 24 + across - picture.width // 2, 32 + down - picture.height))
    return collage((3 * SIZE, 2 * SIZE), *parts)


def copse(tree: Tree, leaves: Ramp) -> Image.Image:
    """Two trees that keep within their tile."""
    back, front = tree(leaves, 4), tree(leaves, 2)
    return collage((SIZE, SIZE), (back, SIZE - back.width, 0), (front, 0, 0))


def woods(tree: Tree, leaves: Ramp) -> list[Prop]:
    """Where the wood goes on to the east, a third tree closes the gap."""
    props = []
    for seed, stand in enumerate(STANDS * 2):
        joined = seed >= len(STANDS)
        trees = tuple(sorted((*stand, (9, -3 - seed % 3)), key=lambda spot: spot[1])) if joined else stand
        props.append(prop("F", grove(tree, leaves, seed, trees), "wood goes on" if joined else "wood ends"))
    return props
