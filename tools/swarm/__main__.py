"""Remakes `sprites/swarm`."""

from tools import SPRITES
from tools.pixels import save
from tools.swarm.poster import poster
from tools.swarm.things import things_sheet

PICTURES = {"things": things_sheet, "poster": poster}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        save(draw(), SPRITES / "swarm" / f"{name}.png")
