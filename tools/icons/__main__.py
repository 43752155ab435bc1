"""Remakes the fonts and icons under `sprites/`."""

from pathlib import Path

from tools.icons.fonts import FACES, write_font

for face in FACES:
    write_font(face, Path(__file__).parents[2] / "sprites" / "font")
