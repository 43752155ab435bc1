"""The pieces of a hex tileset. Each prop is one tile, which overhangs its hexagon."""

from functools import partial

from PIL import Image

from srpg.mapgen.legend import LEGEND
from tools.pixels import from_text
from tools.terrain import buildings, furniture, ground, hex_works, masonry, mountains, trees, water
from tools.terrain.canvas import SIZE, chance, collage, shadowed
from tools.terrain.climates import TEMPERATE
from tools.terrain.hexagons import HEIGHT, MIDDLE, WIDTH, Hexagon, by_quarters, hex_patch
from tools.terrain.pieces import Frames, Kit, Prop, Tile, frames_of, trimming

# Where the trees of one hex stand, from back to front, measured from the middle of its lower edge.
_FRINGES = (((0, -8), (-5, -2), (5, 0)), ((4, -8), (-4, -4), (2, 1)), ((-3, -8), (5, -4), (-2, 1)))
_THICKETS = (((-5, -9), (5, -8), (-6, 0), (4, 1)), ((3, -10), (-6, -6), (7, -2), (-2, 1)))


def _placed(picture: Image.Image, foot: int = SIZE // 2) -> Image.Image:
    """Centred, with its lower edge `foot` pixels below the middle of the hexagon."""
    return collage((WIDTH, HEIGHT), (picture, MIDDLE[0] - picture.width // 2, MIDDLE[1] + foot - picture.height))


def _filling(char: str, picture: Image.Image | Frames, when: str = "") -> Prop:
    return Prop({(0, 0): char}, {(0, 0): Tile(frames_of(picture), LEGEND[char].terrain)}, when)


def _standing(square: Prop) -> Prop:
    """A square tileset's prop, put together again."""

    def whole(frame: int) -> Image.Image:
        parts = ((tile.frames[frame], (x + 1) * SIZE, (y + 2) * SIZE) for (x, y), tile in square.tiles.items())
        return _placed(collage((3 * SIZE, 3 * SIZE), *parts))

    return _filling(square.footprint[0, 0], [whole(frame) for frame in range(len(square.tiles[0, 0].frames))])


def _woods() -> list[Prop]:
    return [
        _filling("F", _placed(trees.grove(trees.mixed_wood, TEMPERATE.leaves, seed, stand)), when)
        for when, stands in (("on the fringe", _FRINGES * 2), ("among its kind", _THICKETS * 3))
        for seed, stand in enumerate(stands)
    ]


def _mountain(char: str, seed: int, *, great: bool) -> Image.Image:
    dice, side = chance(seed), 1 if seed % 2 else -1
    height = (22 if great else 18) + (7 if char == "M" else 0) + dice.randint(-2, 3)
    crags = ((-2 * side, 9, 15 if great else 12, height), (7 * side, 12, 8, height // 2))
    parts = []
    for n, (x, foot, half, tall) in enumerate(crags if seed % 4 < 3 else crags[:1]):
        picture = mountains.crag(TEMPERATE, char, half, tall, seed * 10 + n)
        parts.append((picture, MIDDLE[0] + x - picture.width // 2, MIDDLE[1] + foot - picture.height))
    return collage((WIDTH, HEIGHT), *parts)


def _gatehouse() -> Image.Image:
    stone = TEMPERATE.stone
    arch, turret = from_text(buildings.GATE, buildings.colours(stone)), buildings.block(stone, 7, 21, round_=True)
    return _placed(shadowed(collage((32, 24), (arch, 8, 7), (turret, 2, 0), (turret, 21, 0))), 9)


def hex_kit(*, pointy: bool) -> Kit:
    hexagon, climate = Hexagon(pointy), TEMPERATE
    patch = partial(hex_patch, hexagon)
    patches = {
        "road": patch(by_quarters(partial(ground.road, climate), 7), "road", variants=2, inset=1),
        "river": patch(by_quarters(partial(water.river, climate), 21), "river", variants=4, inset=-0.8),
        "depths": patch(by_quarters(partial(water.depths, climate.water), 24), "sea", variants=4, inset=-1),
        "cliff": patch(by_quarters(partial(ground.cliff, climate), 13), "cliff", variants=2),
        "shade": patch(by_quarters(partial(ground.tint, (*climate.ground[0], 52)), 3), None, inset=-1),
        "sunlight": patch(by_quarters(partial(ground.tint, ground.SUNLIGHT), 3), None),
        "swamp": patch(by_quarters(ground.swamp, 14), "swamp", variants=4, inset=-0.8),
        "dunes": patch(by_quarters(ground.dunes, 10), "desert", variants=6, inset=-0.8),
        "wheat": patch(hex_works.wheat, "plain"),
        "floor": patch(hex_works.paving, "floor", variants=4, inset=-1),
        "wall": patch(hex_works.rampart, "wall", inset=0.5),
    }
    squares = (*buildings.buildings(climate), *furniture.furniture(climate.stone))
    props = {
        "ground": [_filling(".", hex_works.turf(hexagon, variant)) for variant in range(12)],
        "plants": [trimming(_placed(ground.flowers(variant)), "open ground") for variant in range(8)],
        "nature": [
            *_woods(),
            *(
                _filling(char, _mountain(char, seed, great=great), "among its kind" if great else "on the fringe")
                for char in "mM"
                for great in (False, True)
                for seed in range(4)
            ),
        ],
        "buildings": [
            *(_standing(square) for square in squares if len(square.footprint) == 1),
            _filling("G", _gatehouse()),
            _filling("s", _placed(masonry.stairs(climate.paving))),
        ],
        "bridges": [_filling("B", hex_works.bridge(hexagon, axis), f"hex span {axis}") for axis in range(3)],
    }
    return Kit(patches, props)
