import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_no_screen(player, seed):
    monkey = Monkey(player.app, seed)
    monkey.run(600)
    assert len(monkey.visits) >= 4


def test_random_input_breaks_no_battle(player):
    battle = player.choose("Quick Battle", "Jory", "Heron Ford").battle
    Monkey(player.app, 3).run(390)
    assert battle.sitting.history.actions
