"""Remakes `sprites/swarm`."""

from srpg.gui.swarm.common import painted
from srpg.swarm.settings import Settings
from tools import SPRITES
from tools.pixels import save
from tools.swarm.poster import poster
from tools.swarm.things import things_sheet

PICTURES = {"common": lambda: painted(Settings().size), "things": things_sheet, "poster": poster}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        save(draw(), SPRITES / "swarm" / f"{name}.png")
