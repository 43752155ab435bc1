from itertools import pairwise

import numpy as np
import pytest

from srpg.check.survey import faults_in
from srpg.core.errors import SrpgError
from srpg.files.generated import generated_level
from srpg.grid.search import cheapest_path
from srpg.mapgen.frame import Frame
from srpg.mapgen.generator import generate
from srpg.mapgen.relief import LANDFORMS, survey

SIZES = [(22, 14), (10, 8), (21, 15), (22, 15), (11, 30), (40, 9)]


def test_a_seed_gives_one_map_and_another_seed_another():
    frame = Frame(22, 14, hexes=False, mirror=False)
    assert generate(7, frame) == generate(7, frame)
    assert len({generate(seed, frame).drawing for seed in (7, 8, 7 + 2**32)}) == 3


@pytest.mark.parametrize("hexes", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_check_finds_nothing_and_armour_can_march_from_lord_to_lord(size, hexes):
    for seed in range(4):
        loaded = generated_level(seed, size, hexes=hexes, mirror=seed % 2 == 1)
        level, grid = loaded.level, loaded.level.board.grid
        assert [*loaded.warnings, *faults_in(loaded)] == []
        assert level.terms.skirmish
        ours, theirs = (unit for unit in level.units if unit.job == "lord")
        assert (ours.team, theirs.team, len(level.units)) == ("player", "enemy", 18)
        assert cheapest_path(grid, level.board.costs["armour"], grid.index(ours.pos), grid.index(theirs.pos))


@pytest.mark.parametrize("hexes", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_a_mirror_gives_each_side_the_same_ground_army_and_neighbours(size, hexes):
    frame = Frame(*size, hexes, mirror=True)
    level = generated_level(5, size, hexes=hexes, mirror=True).level
    board, opposite = level.board, frame.opposite
    for pos in board.grid.cells:
        assert board.terrain_at(pos) == board.terrain_at(opposite(pos))
        assert set(map(opposite, board.grid.neighbours(pos))) == set(board.grid.neighbours(opposite(pos)))
    ours = {(opposite(unit.pos), unit.job, unit.level) for unit in level.units if unit.team == "player"}
    assert ours == {(unit.pos, unit.job, unit.level) for unit in level.units if unit.team == "enemy"}


@pytest.mark.parametrize("landform", LANDFORMS)
def test_a_river_never_rises_and_ends_on_the_lowest_ground(landform):
    frame = Frame(22, 14, hexes=True, mirror=False)
    relief = survey(frame, landform, np.random.RandomState(1))
    for spring in frame.grid.cells[::7]:
        course = relief.river_from(spring)
        for above, below in pairwise(course):
            assert frame.grid.distance(above, below) == 1
            assert relief.water_level(below) <= relief.water_level(above)
        assert relief.height[course[-1][::-1]] <= max(relief.sea_level, 0)


def test_most_maps_have_roads_woods_forts_and_villages_and_many_have_bridges():
    drawings = [generate(seed, Frame(22, 14, hexes=False, mirror=False)).drawing for seed in range(20)]
    assert all(sum(char in drawing for drawing in drawings) >= 18 for char in "=FOV")
    assert sum("B" in drawing for drawing in drawings) >= 8


@pytest.mark.parametrize("size", [(9, 14), (22, 7), (257, 14)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(SrpgError, match="from 10x8 to 256x256"):
        generated_level(1, size)
