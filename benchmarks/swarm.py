"""Swarm's speed, its growth with the crowd, the cost of a frame, and a long run."""

import sys
import tempfile
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import cpu_seconds, verdict
from benchmarks.plain_swarm import PlainWorld
from srpg.gui.app import App
from srpg.gui.swarm.tuning import Tuner
from srpg.gui.swarm.watching import Watching
from srpg.swarm.rules import THINK_EVERY, new_world, step, summary
from srpg.swarm.settings import TICKS_A_SECOND, Settings
from srpg.swarm.world import World

LONG_RUN, SAMPLED_EVERY = 100_000, 5_000


def seconds_a_tick(tick: Callable[[], object], ticks: int) -> float:
    return cpu_seconds(lambda: [tick() for _ in range(ticks)]) / ticks


def is_sound(world: World) -> bool:
    """Alive, bounded and within the walls. A NaN fails every comparison."""
    settings, places = world.settings, world.members.pos.view(float)
    is_bounded = len(world.swarms) <= settings.swarms and world.swarms.size.max(initial=0) <= settings.largest
    is_inside = ((places >= 0) & (places <= settings.size)).all() and np.isfinite(world.swarms.scores).all()
    return bool(len(places) and is_bounded and is_inside)


def long_run() -> list[bool]:
    """Both ways of running the rules are timed from the same states, spread over the run."""
    world, arrays, loops, populations, faults = new_world(Settings(), 1), 0.0, 0.0, [], 0
    while world.tick < LONG_RUN:
        if world.tick % SAMPLED_EVERY == 0:
            arrays += seconds_a_tick(partial(step, deepcopy(world)), 5 * THINK_EVERY)
            loops += seconds_a_tick(PlainWorld(deepcopy(world)).step, 5 * THINK_EVERY)
        step(world)
        faults += not is_sound(world)
        populations.append(len(world.members.pos))
    samples = LONG_RUN / SAMPLED_EVERY
    print(
        summary(world), f"with {min(populations)} to {max(populations)} members, {np.mean(populations):.0f} on average"
    )
    print(f"A tick: {1000 * arrays / samples:.2f} ms on arrays, {1000 * loops / samples:.2f} ms in plain loops")
    return [
        verdict("Ticks that ended dead, overfull, outside or with a NaN", faults, "ticks", most=0),
        verdict("Speed against real time", samples / arrays / TICKS_A_SECOND, "times", least=4),
        verdict("Speed against plain Python", loops / arrays, "times", least=10),
    ]


def growth() -> bool:
    usual, costs = Settings(smallest=16, largest=16), []
    for settings in (usual, Settings(round(usual.size * 10**0.5), 10 * usual.swarms, 16, 16)):
        costs.append(sum(seconds_a_tick(partial(step, new_world(settings, seed)), 120) for seed in range(3)))
    return verdict("2,400 members against 240, at the same density", costs[1] / costs[0], "times", most=15)


def frames() -> bool:
    """Zoomed right out, so that nearly everybody is drawn, and with the overlay on."""
    with tempfile.TemporaryDirectory() as home:
        app = App(Path(home))
        app.push(screen := Watching(app, Tuner(app, Settings(smallest=30, hp=20)), 1))
        screen.scroll(-9)
        screen.shows_thoughts = True

        def frame() -> None:
            app.update(1 / TICKS_A_SECOND)
            app.frame()

        seconds_a_tick(frame, 60)
        return verdict("A frame with 450 members", 1000 * seconds_a_tick(frame, 120), "ms", most=1000 / TICKS_A_SECOND)


if __name__ == "__main__":
    sys.exit(not all([growth(), frames(), *long_run()]))
