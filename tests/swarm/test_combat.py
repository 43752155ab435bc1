import pytest

from srpg.swarm import combat
from srpg.swarm.events import Destroyed
from tests.swarms import STILL, field, run, size_of


@pytest.mark.parametrize(("speed", "ticks"), [(0, 60), (5, 90), (10, 120)])
def test_a_lock_takes_longer_on_a_faster_target(speed, ticks):
    world = field((500 + 500j, 1, STILL), (700 + 500j, 1, STILL))
    world.members.velocity[1] = speed
    combat.choose_targets(world)
    for _ in range(ticks - 1):
        combat.shoot(world)
    assert world.members.hp[1] == 3
    combat.shoot(world)
    assert world.members.hp[1] == 2


def test_nobody_is_hit_out_of_range():
    assert run(field((500 + 500j, 1, STILL), (790 + 500j, 1, STILL)), 130) == []


def test_two_can_fell_each_other_and_the_empty_world_fills_again():
    world = field((500 + 500j, 1, STILL), (700 + 500j, 1, STILL))
    assert [event.swarm.id for event in run(world, 190) if isinstance(event, Destroyed)] == [0, 1]
    assert (world.kills, len(world.swarms)) == (2, 0)
    run(world, 61)
    assert len(world.swarms) == 1


@pytest.mark.parametrize("size", [4, 10, 20])
def test_a_moving_swarm_beats_an_equal_one_that_stands_still(size):
    world = field((600 + 1000j, size, "bold"), (1000 + 1000j, size, STILL))
    while len(world.swarms) == 2 and world.tick < 900:
        run(world, 10)
    assert size_of(world, 0) > size_of(world, 1) == 0
