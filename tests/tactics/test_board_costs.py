import pytest

from srpg.tactics.board import Board
from srpg.tactics.tables import Costs, Terrain


@pytest.mark.parametrize("count", [3, 256, 300])
def test_costs_are_right_however_many_kinds_of_ground_there_are(count):
    kinds = tuple(Terrain(f"kind {n}", cost=Costs(foot=n + 1)) for n in range(count))
    assert Board(count, 1, kinds, tuple(range(count))).costs["foot"] == bytes(min(99, n + 1) for n in range(count))
