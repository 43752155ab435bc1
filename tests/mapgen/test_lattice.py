import pytest

from srpg.grid.layout import STAGGERS
from srpg.grid.shape import grid_of
from srpg.mapgen.lattice import Lattice


@pytest.mark.parametrize("stagger", STAGGERS)
def test_the_sides_lead_to_the_neighbours_and_each_goes_one_way_on_the_screen(stagger):
    lattice, grid = Lattice(stagger), grid_of(6, 6, stagger)
    centre, ways = lattice.layout(6, 6).centre, set()
    for cell in ((2, 2), (2, 3), (3, 2), (3, 3)):
        reached = [lattice.moved(cell, step) for step in lattice.sides]
        assert set(reached) == set(grid.neighbours(cell))
        ways.add(tuple((x - centre(cell)[0], y - centre(cell)[1]) for x, y in map(centre, reached)))
    assert len(ways) == 1
