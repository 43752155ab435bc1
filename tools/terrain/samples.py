"""One tile for each terrain: an opaque picture of it, and a symbol for painting rules over other art."""

from PIL import Image

from srpg.core.palette import CLOTH, ramp
from tools.pixels import from_text, outlined
from tools.terrain.canvas import EVERYWHERE, SIZE, X, Y, collage, painted, stacked
from tools.terrain.kits import kit
from tools.terrain.outlines import EAST, INSIDE, WEST, Links
from tools.terrain.pieces import Tile
from tools.terrain.tileset import Tileset

SYMBOLS = {
    "plain": ("76b356", "#..#..# .#.#.#. ..###.."),
    "road": ("cfae76", "..#...#.. ..#.#.#.. .##...##. .##.#.##. ##..#..## ##.....##"),
    "bridge": ("ad7d4f", "#..#..#..# ########## ########## ###....### ##......## ##......##"),
    "floor": ("a9a9b0", "###..### ###..### ###..### ........ ........ ###..### ###..### ###..###"),
    "village": ("d1453f", "..#.....#.. .###...###. #####.##### .###...###. .#.#...#.#. ........... ###########"),
    "house": ("f58a63", "...##... ..####.. .######. ######## .######. .##..##. .##..##."),
    "forest": ("235c40", "...##... ..####.. .######. ..####.. .######. ######## ...##... ...##..."),
    "pillar": ("7a7ca2", "######## .######. ..####.. ..####.. ..####.. ..####.. .######. ########"),
    "fort": ("b07a2a", "##.##.## ##.##.## ######## .######. .######. .##..##. .##..##."),
    "gate": ("e8b83f", "..#####.. .#######. ##.#.#.## ######### ##.#.#.## ##.....## ##.....## ##.....##"),
    "throne": ("a04cb0", "#...#...# ##.###.## ######### ######### ......... #########"),
    "desert": ("f3d68c", ".......##. .......##. ..##...... .####..... ######.##. ##########"),
    "swamp": ("4a6a52", "....#.... .#..#..#. .#..#..#. ..#.#.#.. ######### ......... ..#####.."),
    "mountain": ("7f684a", "...##..... ..####.#.. .########. ##########"),
    "peak": ("433e58", "....#.... ...###... ...###... ..#.#.#.. ..##.##.. .#######. .#######. #########"),
    "river": ("4c9cd8", ".###.....# ##.##...## #...#####."),
    "sea": ("234a85", ".##...##.. ########## ...##...## .......... .......... .##...##.. ########## ...##...##"),
    "cliff": ("54342f", "######### ######### #.#.#.#.# #.#.#.#.# #...#...# #...#...#"),
    "wall": ("262238", "####.#### ####.#### ......... #.#####.# #.#####.# ......... ####.#### ####.####"),
    "door": ("8f2238", "..###.. .#####. ####### ####### ####.## ####### ####### #######"),
}


def _symbol(colour: str, grid: str) -> Image.Image:
    (tone,), sign = ramp(colour), from_text(grid, {"#": CLOTH[3]})
    centred = collage((SIZE, SIZE), (sign, (SIZE - sign.width) // 2, (SIZE - sign.height) // 2))
    rim = (X % (SIZE - 1) == 0) | (Y % (SIZE - 1) == 0)
    return stacked(painted((EVERYWHERE, (*tone, 128)), (rim, (*tone, 200))), outlined(centred))


def symbols() -> Tileset:
    tiles = (Tile([_symbol(*symbol)], terrain) for terrain, symbol in SYMBOLS.items())
    return Tileset("terrain", {tile: [number] for number, tile in enumerate(tiles)}, {}, columns=5)


def _patch(owner: str, name: str, links: Links = INSIDE) -> Image.Image:
    return kit(owner).patches[name].tiles[links][0].frames[0]


def _prop(owner: str, terrain: str) -> Image.Image:
    """The cell of the first prop that takes a single cell of this terrain."""
    singles = (prop.tiles[0, 0] for props in kit(owner).props.values() for prop in props if len(prop.footprint) == 1)
    return next(tile.frames[0] for tile in singles if tile.terrain == terrain)


def grounds() -> dict[str, Image.Image]:
    grass, floor = _prop("countryside", "plain"), _patch("castle", "floor")
    across = frozenset((EAST, WEST))
    on_grass = {
        "plain": grass,
        **{name: _patch("countryside", name) for name in ("road", "swamp", "river", "sea")},
        **{name: _prop("countryside", name) for name in ("forest", "mountain", "peak")},
        **{name: _prop("countryside", name) for name in ("bridge", "village", "house", "fort", "gate")},
        "desert": _patch("desert", "dunes"),
        "cliff": _patch("countryside", "cliff", across),
    }
    on_floor = {
        "floor": floor,
        "wall": _patch("castle", "wall", across),
        **{name: _prop("castle", name) for name in ("pillar", "throne", "door")},
    }
    return {name: stacked(floor if name in on_floor else grass, top) for name, top in (on_grass | on_floor).items()}
