"""The programs that draw the sprites and synthesise the sounds."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SPRITES = ROOT / "sprites"
SOUNDS = ROOT / "sounds"
