"""Remakes sprites/tiles, sprites/ground and sprites/places."""

from srpg.files.shipped import data_folder
from srpg.mapgen.pieces import TILESETS
from tools.pixels import save
from tools.terrain.places import places
from tools.terrain.samples import grounds, symbols
from tools.terrain.tileset import tileset, write


def main() -> None:
    sprites = data_folder() / "sprites"
    for tiles in (*map(tileset, TILESETS), symbols()):
        write(tiles, sprites / "tiles")
    ground = grounds()
    for folder, pictures in (("ground", ground), ("places", places(ground["floor"]))):
        for name, picture in pictures.items():
            save(picture, sprites / folder / f"{name}.png")


if __name__ == "__main__":
    main()
