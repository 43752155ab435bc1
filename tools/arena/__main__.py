"""Remakes `sprites/arena`."""

from tools import SPRITES
from tools.arena.colosseum import colosseum
from tools.arena.fighters import fighter_sheet
from tools.arena.poster import poster
from tools.arena.things import things_sheet
from tools.pixels import save

PICTURES = {
    "poster": poster,
    "colosseum": lambda: colosseum(cheering=False),
    "colosseum_cheering": lambda: colosseum(cheering=True),
    "fighter": fighter_sheet,
    "things": things_sheet,
}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        save(draw(), SPRITES / "arena" / f"{name}.png")
