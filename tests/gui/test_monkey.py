import pytest

from tests.monkey import Monkey
from tests.outings import OUTINGS, monkeys_at, take_turns


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_no_screen(player, seed):
    monkey = Monkey(player.app, seed)
    monkey.run(600)
    assert len(monkey.visits) >= 4


def test_random_input_breaks_no_battle(player):
    battle = player.choose("Quick Battle", "Jory", "Heron Ford").battle
    Monkey(player.app, 3).run(390)
    assert battle.sitting.history.actions


@pytest.mark.parametrize("outing", OUTINGS)
def test_random_input_breaks_nothing_deep_in_the_game(outing, tmp_path):
    with monkeys_at(outing, tmp_path, 1) as monkeys:
        take_turns(monkeys, 80)
    assert all(next(iter(monkey.visits)).startswith(("campaign", "battle", "network")) for monkey in monkeys)
