import numpy as np
import pytest

from srpg.swarm.steering import DIRECTIONS, WALL_CAP, walls
from srpg.swarm.world import Decision
from tests.swarms import STILL, field, gap, run, size_of


@pytest.mark.parametrize(
    ("weak", "strong"),
    [(1000 + 1000j, 700 + 1000j), (900 + 60j, 620 + 120j), (80 + 80j, 400 + 400j), (70 + 70j, 400 + 160j)],
    ids=["in the open", "along a wall", "from a corner, head on", "from a corner, aslant"],
)
def test_a_weak_swarm_gets_away_from_a_strong_one(weak, strong):
    world = field((weak, 5, "wary"), (strong, 25, "reckless"))
    run(world, 1)
    assert list(world.swarms.decision) == [Decision.FLEE, Decision.ENGAGE]
    while gap(world) <= world.settings.sight and world.tick < 300:
        run(world, 1)
    assert gap(world) > world.settings.sight
    assert size_of(world, 0) >= 3
    assert abs(world.swarms.centre[0] - weak) > 250


def test_a_swarm_between_two_threats_leaves_sideways():
    world = field((1000 + 1000j, 5, "wary"), (620 + 1000j, 25, STILL), (1380 + 1000j, 25, STILL))
    run(world, 60)
    gone = world.swarms.centre[0] - (1000 + 1000j)
    assert abs(gone.imag) > 250 > 5 * abs(gone.real)


def test_personality_decides_what_to_do_at_the_same_odds():
    def decision(nature):
        world = field((600 + 1000j, 10, nature), (1000 + 1000j, 10, STILL))
        run(world, 1)
        return world.swarms.decision[0]

    assert list(map(decision, ("timid", "wary", "bold"))) == [Decision.FLEE, Decision.HOVER, Decision.ENGAGE]


@pytest.mark.parametrize(("apart", "decision"), [(480, Decision.FLEE), (520, Decision.ROAM)])
def test_a_swarm_heeds_only_what_it_sees(apart, decision):
    world = field((600 + 1000j, 3, "timid"), (600 + apart + 1000j, 30, STILL))
    run(world, 1)
    assert world.swarms.decision[0] == decision


def test_many_rays_weigh_no_more_than_one_source():
    beside, cornered, clear = walls(np.array([20 + 1000j, 20 + 20j, 160 + 1000j]), 1980)
    assert (beside.max(), cornered.max(), clear.max()) == pytest.approx((WALL_CAP, WALL_CAP, 0))
    assert DIRECTIONS[beside.argmax()] == pytest.approx(-1)


def test_a_roaming_swarm_keeps_together_and_off_the_walls_without_jitter():
    world, velocities = field((1000 + 1000j, 12, "wary")), []
    run(world, 60)
    for _ in range(600):
        run(world, 1)
        velocities.append(world.swarms.velocity[0])
        assert np.abs(world.members.pos - world.swarms.centre[0]).max() < 130
        assert 30 < min(world.swarms.centre.view(float)) <= max(world.swarms.centre.view(float)) < 1950
    strides = np.array(velocities).reshape(-1, 15)
    assert np.mean(np.abs(strides.sum(axis=1)) / np.abs(strides).sum(axis=1)) > 0.97
    assert np.abs(velocities).mean() > 2


def test_a_crowd_that_stands_comes_to_rest_with_room_for_each():
    world = field((1000 + 1000j, 30, STILL))
    run(world, 400)
    places = world.members.pos
    assert np.abs(world.members.velocity).max() < 0.15
    assert np.sort(np.abs(places[:, None] - places))[:, 1].min() > 20


@pytest.mark.parametrize(("size", "speed"), [(1, 10), (30, 5)])
def test_a_full_swarm_moves_at_half_speed(size, speed):
    world = field((200 + 1000j, size, STILL))
    world.swarms.goal[0] = 1900 + 1000j
    run(world, 90)
    assert abs(world.swarms.velocity[0]) == pytest.approx(speed, rel=0.06)
