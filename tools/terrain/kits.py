"""Which patches and props each tileset holds."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PIL import Image

from srpg.core.palette import Ramp
from tools.terrain import bridges, buildings, furniture, ground, masonry, mountains, trees, water
from tools.terrain.climates import ARID, FROZEN, HALL_PAVING, HALL_STONE, SNOWFALL, TEMPERATE, Climate
from tools.terrain.hex_kit import hex_kit
from tools.terrain.pieces import Kit, Patch, patch, prop, trimming


def _built(stone: Ramp, paving: Ramp, *, battlements: bool) -> dict[str, Patch]:
    return {
        "floor": patch(partial(masonry.floor, paving), "floor", variants=4, square=True),
        "wall": patch(partial(masonry.wall, stone, battlements=battlements), "wall", square=True),
    }


def _outdoors(climate: Climate, marks: tuple[str, ...], tree: trees.Tree, plants: Sequence[Image.Image]) -> Kit:
    patches = {
        "road": patch(partial(ground.road, climate), "road", variants=4),
        "river": patch(partial(water.river, climate), "river", variants=8),
        "sea": patch(partial(water.sea, climate), "sea"),
        "depths": patch(partial(water.depths, climate.water), "sea", variants=6),
        "cliff": patch(partial(ground.cliff, climate), "cliff", variants=3),
        "shade": patch(partial(ground.tint, (*climate.ground[0], 52)), None),
        **_built(climate.stone, climate.paving, battlements=True),
    }
    props = {
        "ground": [prop(".", ground.ground(climate.ground, marks, variant)) for variant in range(12)],
        # For painting in Tiled one tile at a time. Sketches use the larger forms, which overlap.
        "singles": [
            prop("F", trees.copse(tree, climate.leaves)),
            *(prop(char, mountains.small(climate, char)) for char in "mM"),
        ],
        "plants": [trimming(plant, "open ground") for plant in plants],
        "nature": [*trees.woods(tree, climate.leaves), *mountains.ranges(climate)],
        "buildings": [*buildings.buildings(climate), *buildings.turned_castles(climate)],
        "gates": buildings.gates(climate.stone),
        "furniture": [*furniture.furniture(climate.stone), prop("s", masonry.stairs(climate.paving))],
        "hangings": furniture.hangings(climate.stone),
    }
    return Kit(patches, props)


def _countryside() -> Kit:
    kit = _outdoors(TEMPERATE, ground.TUFTS, trees.mixed_wood, [ground.flowers(n) for n in range(8)])
    patches = {
        "sunlight": patch(partial(ground.tint, ground.SUNLIGHT), None),
        "wheat": patch(ground.wheat, "plain", variants=2),
        "swamp": patch(ground.swamp, "swamp", variants=6),
    }
    props = {
        "bridges": bridges.spans(bridges.PLANKS),
        "shadows": [*masonry.wall_shadows(), *bridges.shadows()],
    }
    return Kit({**kit.patches, **patches}, {**kit.props, **props})


def _desert() -> Kit:
    kit = _outdoors(ARID, ground.PEBBLES, trees.palm, [ground.shrubs(ARID.cliff[1:] * 2, n) for n in range(4)])
    patches = {
        "dunes": patch(ground.dunes, "desert", variants=8),
        "grass": patch(ground.oasis, "plain", variants=4),
        "dry bed": patch(ground.dry_bed, "plain", variants=3),
    }
    return Kit({**kit.patches, **patches}, kit.props)


def _snow() -> Kit:
    plants = [ground.shrubs((FROZEN.cliff[2], *SNOWFALL[1:]), n) for n in range(4)]
    kit = _outdoors(FROZEN, ground.DRIFTS, trees.snowy_pine, plants)
    patches = {
        "snow": patch(ground.lying_snow, "plain", variants=4),
        "sunlight": patch(partial(ground.tint, (255, 255, 255, 110)), None),
    }
    return Kit({**kit.patches, **patches}, kit.props)


def _castle() -> Kit:
    patches = {
        **_built(HALL_STONE, HALL_PAVING, battlements=False),
        "carpet": patch(masonry.carpet, "floor", square=True),
        "river": patch(partial(water.channel, TEMPERATE.water, HALL_STONE), "river", square=True),
    }
    props = {
        "furniture": [*furniture.furniture(HALL_STONE), prop("s", masonry.stairs(HALL_PAVING))],
        "hangings": furniture.hangings(HALL_STONE),
        "gates": buildings.gates(HALL_STONE),
        "bridges": bridges.spans((*HALL_STONE[:2], HALL_PAVING[0], *HALL_PAVING[2:])),
    }
    return Kit(patches, props)


_MAKERS: dict[str, Callable[[], Kit]] = {
    "countryside": _countryside,
    "castle": _castle,
    "desert": _desert,
    "snow": _snow,
    "pointy": partial(hex_kit, pointy=True),
    "flat": partial(hex_kit, pointy=False),
}


@cache
def kit(name: str) -> Kit:
    return _MAKERS[name]()
