import itertools

import pytest

from srpg.grid.layout import STAGGERS, Layout

LAYOUTS = [Layout(5, 4, 28, 20, stagger, 8 if stagger else 0) for stagger in STAGGERS]
CELLS = list(itertools.product(range(5), range(4)))
every_layout = pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.stagger or "squares")


@pytest.mark.parametrize(
    ("stagger", "size", "centres"),
    [
        ("", (64, 48), [(8, 8), (24, 24)]),
        ("odd rows", (72, 40), [(8, 8), (32, 20)]),
        ("even rows", (72, 40), [(16, 8), (24, 20)]),
        ("odd columns", (52, 56), [(8, 8), (20, 32)]),
        ("even columns", (52, 56), [(8, 16), (20, 24)]),
    ],
)
def test_sizes_and_centres(stagger, size, centres):
    layout = Layout(4, 3, 16, 16, stagger, 8)
    assert layout.pixel_size == size
    assert [layout.centre((0, 0)), layout.centre((1, 1))] == centres


@every_layout
def test_a_point_just_inside_a_corner_is_in_that_cell(layout):
    for cell in CELLS:
        centre_x, centre_y = layout.centre(cell)
        inside = [(x + (centre_x - x) / 100, y + (centre_y - y) / 100) for x, y in layout.corners(cell)]
        assert {layout.cell_at(*point) for point in inside} == {cell}


@every_layout
def test_the_cells_fill_the_picture_exactly(layout):
    xs, ys = zip(*(corner for cell in CELLS for corner in layout.corners(cell)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == (0, 0, *layout.pixel_size)


@every_layout
def test_no_cell_is_off_the_map(layout):
    width, height = layout.pixel_size
    assert {layout.cell_at(*point) for point in [(-0.1, 30), (30, -0.1), (width, 30), (30, height + 0.1)]} == {None}


def test_the_notch_beside_a_hexagons_tip_is_off_the_map():
    assert Layout(4, 3, 16, 16, "odd rows", 8).cell_at(1, 1) is None


@every_layout
def test_the_cells_near_a_box_include_all_that_it_touches(layout):
    for x, y in itertools.product(range(-5, 150, 7), range(-5, 100, 7)):
        near = set(itertools.product(*layout.cells_near(x, y, x + 1, y + 1)))
        touched = {
            cell for cell in CELLS if all(0 <= gap < side for gap, side in _gaps(layout, cell, x + 0.5, y + 0.5))
        }
        assert touched <= near
        assert len(near) <= 9


def _gaps(layout, cell, x, y):
    left, top = layout.top_left(cell)
    return zip((x - left, y - top), layout.cell_size, strict=True)
