from collections import Counter

from srpg.core.dice import roll


def test_rolls_are_the_same_on_every_machine():
    assert [roll(1, draw) for draw in range(5)] == [83, 34, 34, 5, 58]


def test_every_number_comes_up_about_equally():
    counts = Counter(roll(7, draw) for draw in range(20_000))
    assert sorted(counts) == list(range(100))
    assert all(140 < count < 260 for count in counts.values())


def test_keys_do_not_run_together():
    assert [roll(seed, 1, 23) for seed in range(9)] != [roll(seed, 12, 3) for seed in range(9)]
