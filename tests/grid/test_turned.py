import pytest

from srpg.grid.layout import STAGGERS, Layout
from srpg.grid.turned import TurnedLayout


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("stagger", STAGGERS)
def test_every_pixel_keeps_its_cell(stagger, turns):
    upright = Layout(4, 3, 20, 24, stagger, 12 if stagger else 0)
    turned = TurnedLayout.of(upright, turns)
    width, height = turned.pixel_size
    for point in ((x + 0.4, y + 0.3) for x in range(-1, width + 1) for y in range(-1, height + 1)):
        cell = turned.cell_at(*point)
        assert cell == upright.cell_at(*turned.to_upright(point))
        if cell:
            (left, top), (across, down) = turned.top_left(cell), turned.cell_size
            columns, rows = turned.cells_near(*point, point[0] + 1, point[1] + 1)
            assert left <= point[0] <= left + across and top <= point[1] <= top + down
            assert cell[0] in columns and cell[1] in rows and turned.cell_at(*turned.centre(cell)) == cell


def test_a_quarter_turn_is_clockwise():
    assert TurnedLayout.of(Layout(4, 3, 16, 16), 1).top_left((0, 0)) == (32, 0)


@pytest.mark.parametrize("stagger", STAGGERS)
@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("size", [(4, 3), (3, 4), (2, 2)])
def test_a_turned_layout_is_seen_as_an_ordinary_one(stagger, turns, size):
    turned = TurnedLayout.of(Layout(*size, 20, 24, stagger, 12), turns)
    cells = [(x, y) for x in range(size[0]) for y in range(size[1])]
    assert [turned.as_seen.centre(turned.seen_cell(pos)) for pos in cells] == [turned.centre(pos) for pos in cells]
