"""Remakes `sprites/portraits`."""

from pathlib import Path

from tools.pixels import save
from tools.portraits.gallery import EVERYONE, looks_table

FOLDER = Path(__file__).parents[2] / "sprites" / "portraits"

for name, portrait in EVERYONE.items():
    save(portrait.image(), FOLDER / f"{name}.png")
(FOLDER / "looks.toml").write_text(looks_table(), encoding="utf-8")
