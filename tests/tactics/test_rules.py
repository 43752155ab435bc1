"""Properties of the rules as a whole. `benchmarks/invariants.py` checks the same ones with large counts."""

from collections import Counter
from typing import get_args

import pytest

from srpg.tactics.commands import Command, verb
from tests.tactics.many_fights import DUELS, odds_and_frequencies, standard_errors
from tests.tactics.random_battles import crowded, generated, shipped
from tests.tactics.random_play import play_out

FIGHTS = 800


def test_random_play_keeps_every_invariant_and_tries_every_command():
    played = sum((play_out(crowded(seed), seed)[1] for seed in range(16)), Counter())
    assert set(played) >= {verb(kind) for kind in get_args(Command)} - {"seize"}


@pytest.mark.parametrize("source", [shipped, generated])
def test_random_play_keeps_every_invariant_on_real_maps(source):
    played = sum((play_out(source(seed), seed, last_turn=4)[1] for seed in (1, 10)), Counter())
    assert played["attack"]


@pytest.mark.parametrize("duel", DUELS)
def test_the_forecast_matches_many_fights(duel):
    for chance, share in odds_and_frequencies(duel, FIGHTS):
        assert 0 < chance < 1
        assert standard_errors(chance, share, FIGHTS) < 4
