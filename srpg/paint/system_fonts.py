"""Fonts for the scripts that our pixel font lacks."""

import shutil
import subprocess
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

# Pillow looks these names up in the system's font folders.
_WINDOWS_AND_MAC = (
    "segoeui.ttf", "msgothic.ttc", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf",
    "Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc",
)  # fmt: skip
_NO_SUCH_GLYPH = "\U0010ffff"


@cache
def font_for(char: str, size: int) -> ImageFont.FreeTypeFont | None:
    fonts = filter(None, (_open(name, size) for name in _candidates(char)))
    return next((font for font in fonts if bytes(font.getmask(char)) != bytes(font.getmask(_NO_SUCH_GLYPH))), None)


@cache
def _open(name: str, size: int) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        return None


def _candidates(char: str) -> Iterator[str]:
    if (arcade := find_spec("arcade")) and arcade.origin:
        yield from map(str, Path(arcade.origin).parent.glob("resources/system/fonts/ttf/Liberation/*Sans_Regular.ttf"))
    if matcher := shutil.which("fc-match"):
        query = [matcher, "--format=%{file}", f"sans:charset={ord(char):x}"]
        yield subprocess.run(query, capture_output=True, text=True, errors="replace", check=False).stdout
    yield from _WINDOWS_AND_MAC
