"""Four frames each of the beacon, a swarm's banner and the puff where a member falls; and four shields."""

from math import sin, tau

from PIL import Image, ImageDraw

from srpg.core import palette
from tools.arena.legend import FLAME, drawn
from tools.pixels import outlined, sheet

CELL, FRAMES = 32, 4

_CRESSET = """
    t..u..v..u..v
    t2ttu2u3uu2uv
    sttttuuuuuvvu
    .szwstxwtxyu.
    ..sstttuuuu..
    ....zwxxy....
    ...zw.wx.xy..
    ...zw.wx.xy..
    ..zw..wx..xy.
    .npqqpqqeqqe.
    nnppnppqpqqqe
"""
_SHIELD = "cdddddddd bcccccccd bcccccccd bcccccccd bcccccccd bcccccccd .bcccccc. ..bbccc.. ....b...."
_DEVICES = ("ccccccc cccaccc ccccccc", "ccccccc aaaaaaa ccccccc", "cccaccc ccacacc cacccac", "ccacacc cccaccc ccacacc")


def _beacon(frame: int) -> Image.Image:
    cell = Image.new("RGBA", (CELL, CELL))
    pen, phase = ImageDraw.Draw(cell), frame * tau / FRAMES
    for tone, (width, height) in zip(FLAME, ((5.6, 17), (4.4, 13), (3.0, 9), (1.6, 5)), strict=True):
        for up in range(height + frame % 2):
            share = up / (height + 1)
            half, sway = width * (1 - share**1.6), 2.2 * share * sin(up / 2.4 - phase)
            pen.line((round(16 + sway - half + 0.5), 19 - up, round(16 + sway + half - 0.5), 19 - up), tone)
    cell = outlined(cell, palette.RED[1])
    for x, start in ((9, 0), (23, 2)):
        cell.putpixel((x + frame % 2, 11 - 3 * ((frame + start) % FRAMES)), (*FLAME[2], 255))
    cell.alpha_composite(drawn(_CRESSET), (9, 18))
    return cell


def _banner(frame: int) -> Image.Image:
    """A swallowtail, with room on it for two digits."""
    cell = Image.new("RGBA", (CELL, CELL))
    pen = ImageDraw.Draw(cell)
    for across in range(16):
        wave = sin(across / 2.2 - frame * tau / FRAMES)
        top, notch = 4 + round(wave * across / 11), max(0, across - 12)
        for down in (down for down in range(9) if abs(down - 4) >= notch):
            tone = 3 if down == 0 else 1 if down == 8 or wave < -0.75 else 2
            pen.point((16 + across - 1, top + down), palette.BLUE[tone])
    pen.line((14, 3, 14, 26), palette.LEATHER[3])
    pen.line((14, 1, 14, 2), palette.GOLD[3])
    return outlined(cell)


def _puff(frame: int) -> Image.Image:
    cell = Image.new("RGBA", (CELL, CELL))
    pen, spread, radius = ImageDraw.Draw(cell), 3 + 2 * frame, (3, 4, 2, 1)[frame]
    for tone, shift in ((palette.CLOTH[1], 0), (palette.CLOTH[3], 1)):
        for x, y in ((-1, 0.2), (1, 0.3), (-0.4, -0.8), (0.6, -0.7)):
            pen.circle((round(16 + x * spread) + shift, round(25 + y * spread) - shift), radius - shift, tone)
    return cell


def _shield(personality: int) -> Image.Image:
    """For the leaderboard, in the cell's top left corner. Each personality bears its own device."""
    rows = _SHIELD.split()
    rows[2:5] = (f"b{device}d" for device in _DEVICES[personality].split())
    return drawn(" ".join(rows)).crop((0, 0, CELL, CELL))


def things_sheet() -> Image.Image:
    return sheet([draw(frame) for draw in (_beacon, _banner, _puff, _shield) for frame in range(FRAMES)], FRAMES)
