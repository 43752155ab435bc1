import re
import tomllib
from heapq import heappop, heappush

import pytest

from srpg.files.shipped import data_folder
from srpg.files.tiled import read_map
from tests.tools.maps.terrain import terrain_by_cell
from tools.maps.__main__ import SKETCHES, build

LEVELS = data_folder() / "levels"
TERRAIN = tomllib.loads((LEVELS / "tables/terrain.toml").read_text(encoding="utf-8"))
IMPASSABLE = 99

pytestmark = pytest.mark.parametrize("name", ["ford", "pass", "causeway"])


def survey(name):
    """A map's terrain, the cells of the player's units and the enemy units."""
    level = read_map(LEVELS / "quick" / f"{name}.tmx")
    starts = [unit.cell for unit in level.objects if unit.properties.get("team") == "player"]
    return terrain_by_cell(level), starts, [unit for unit in level.objects if unit.cell not in starts]


def distances(terrain, starts, movement):
    found, frontier = {}, [(0, cell) for cell in sorted(starts)]
    while frontier:
        spent, (x, y) = heappop(frontier)
        if (x, y) not in found:
            found[x, y] = spent
            for cell in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & terrain.keys():
                if (cost := TERRAIN[terrain[cell]].get("cost", {}).get(movement, 1)) < IMPASSABLE:
                    heappush(frontier, (spent + cost, cell))
    return found


def test_the_map_is_what_its_sketch_builds(name, tmp_path):
    build(SKETCHES / "quick" / f"{name}.toml", tmp_path / "level.tmx")
    fresh, committed = (
        path.read_text(encoding="utf-8") for path in (tmp_path / "level.tmx", LEVELS / "quick" / f"{name}.tmx")
    )
    assert re.sub(r'source=".*/sprites', 'source="../../sprites', fresh) == committed


def test_five_heroes_face_a_troop_and_a_sixth_hero_on_a_fort(name):
    terrain, starts, foes = survey(name)
    (boss,) = (foe for foe in foes if "hero" in foe.properties)
    assert len(set(starts)) == 5
    assert len({foe.cell for foe in foes}) == len(foes) in (9, 10)
    assert terrain[boss.cell] == "fort"


@pytest.mark.parametrize("movement", ["foot", "armour", "horse"])
def test_any_hero_can_reach_every_unit(name, movement):
    terrain, starts, foes = survey(name)
    assert {*starts, *(foe.cell for foe in foes)} <= distances(terrain, [foes[0].cell], movement).keys()


def test_no_single_cell_bars_the_way_to_the_boss(name):
    terrain, starts, foes = survey(name)
    boss = next(foe.cell for foe in foes if "hero" in foe.properties)
    narrows = [cell for cell, kind in terrain.items() if kind in ("bridge", "gate")]
    assert all(boss in distances(terrain | {cell: "wall"}, starts, "armour") for cell in narrows)


def test_the_nearest_foe_is_two_turns_away(name):
    terrain, starts, foes = survey(name)
    away = distances(terrain, starts, "foot")
    assert 10 <= min(away[foe.cell] for foe in foes) <= 13
