from unittest import mock

import pytest

from srpg.mapgen.conditions import CONDITIONS
from srpg.mapgen.legend import LEGEND


@pytest.mark.parametrize("char", LEGEND)
def test_a_map_filled_with_one_terrain_is_judged_from_a_few_cells(char):
    look = mock.Mock(return_value=char)
    for condition in CONDITIONS.values():
        condition(look)
    assert look.call_count < 300
