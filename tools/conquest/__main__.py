"""Remakes `sprites/conquest`."""

from tools import SPRITES
from tools.conquest.cities import badge_sheet, city_sheet, coin
from tools.conquest.poster import poster
from tools.pixels import save

# The poster is a picture of the game, so it comes after the sprites that it shows.
PICTURES = {"cities": city_sheet, "badges": badge_sheet, "coin": coin, "poster": poster}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        save(draw(), SPRITES / "conquest" / f"{name}.png")
