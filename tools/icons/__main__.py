"""Remakes the fonts and icons under `sprites/`."""

from pathlib import Path

from tools.icons.fonts import FACES, write_font
from tools.icons.pictures import badges, items, skills
from tools.pixels import save

SPRITES = Path(__file__).parents[2] / "sprites"

for face in FACES:
    write_font(face, SPRITES / "font")
for folder, icons in {"items": items(), "skills": skills(), "badges": badges()}.items():
    for name, icon in icons.items():
        save(icon, SPRITES / folder / f"{name}.png")
