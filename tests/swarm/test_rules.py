from copy import deepcopy

import numpy as np
import pytest

from benchmarks.plain_swarm import PlainWorld
from benchmarks.swarm import is_sound
from srpg.core.errors import SrpgError
from srpg.swarm.events import Arrived, Gathered
from srpg.swarm.neighbours import pairs_within
from srpg.swarm.rules import new_world
from srpg.swarm.settings import RANGES, Settings
from srpg.swarm.world import Decision
from tests.swarms import field, run, size_of


def test_a_seed_repeats_its_world():
    worlds = [new_world(Settings(), seed) for seed in (4, 4, 5)]
    first, again, other = ((run(world, 150), world.members.pos.tobytes()) for world in worlds)
    assert first == again != other


def test_the_world_stays_alive_bounded_and_within_its_walls():
    world = new_world(Settings(), 2)
    for _ in range(900):
        run(world, 1)
        assert is_sound(world)
        assert np.abs(world.members.velocity).max() < 10.001
    assert min(world.kills, world.beacons_used) > 0
    assert len(set(world.swarms.banner)) == len(world.swarms)


@pytest.mark.parametrize("end", ["least", "most"])
def test_the_ends_of_every_range_make_a_sound_world(end):
    world = new_world(Settings(**{name: getattr(span, end) for name, span in RANGES.items()} | {"swarms": 4}), 1)
    run(world, 30)
    assert is_sound(world)


def test_the_arrays_agree_with_plain_loops():
    world = new_world(Settings(swarms=8, size=1400, beacons=0, hp=1), 3)
    run(world, 48)
    plain, kills = PlainWorld(deepcopy(world)), world.kills
    for _ in range(48):
        plain.step()
    run(world, 48)
    assert world.kills > kills
    assert [member.pos for member in plain.members] == pytest.approx(list(world.members.pos), abs=1e-3)


def test_the_grid_finds_exactly_the_near_pairs():
    seekers, others = np.random.default_rng(1).uniform(0, 500, (2, 160)).view(complex)
    pairs = pairs_within(seekers, others, 70)
    expected = np.argwhere(np.abs(seekers[:, None] - others) <= 70).tolist()
    assert sorted(np.column_stack((pairs.seeker, pairs.found)).tolist()) == expected


def test_a_swarm_stands_at_a_beacon_gains_members_and_uses_it_up():
    world = field((600 + 1000j, 5, "wary"))
    world.beacons = np.array([1000 + 1000j])
    while world.swarms.decision[0] != Decision.GATHER and world.tick < 200:
        run(world, 1)
    run(world, 80)
    assert abs(world.swarms.velocity[0]) < 0.5
    assert (size_of(world, 0), len(world.beacons)) == (5, 0)
    (gathered,) = (event for event in run(world, 20) if isinstance(event, Gathered))
    assert 5 < size_of(world, 0) == 5 + gathered.recruits <= 13


def test_a_player_starts_tough_among_few_and_the_strangers_catch_up():
    world = new_world(Settings(), 1, led=True)
    assert (len(world.swarms), world.members.hp[0], world.members.hp[-1]) == (6, 6, 3)
    world.tick = 4 * 3600 - 1
    run(world, 1)
    assert (len(world.swarms), world.members.hp[-1]) == (7, 7)


def test_new_swarms_enter_at_an_edge_until_there_are_enough():
    world, edges = field(swarms=3, arrival_ticks=10), []
    for _ in range(60):
        if any(isinstance(event, Arrived) for event in run(world, 1)):
            at = world.swarms.centre[-1]
            edges.append(min(at.real, at.imag, 1980 - at.real, 1980 - at.imag))
    assert len(edges) == 3
    assert max(edges) < 80


@pytest.mark.parametrize(
    ("wrong", "message"),
    [({"size": -5}, "size must be from 1000 to 6400, not -5"), ({"smallest": 40}, "smallest must be from 1 to its")],
)
def test_an_impossible_setting_is_named_with_its_range(wrong, message):
    with pytest.raises(SrpgError, match=message):
        new_world(Settings(**wrong), 1)
