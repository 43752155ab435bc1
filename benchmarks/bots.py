"""What a bot's move costs, how work spreads over two workers, and whether a long tournament's memory stays flat.

Run as `python -m benchmarks.bots [moves] [workers] [memory]`; with no names, all three.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.measure import verdict
from srpg.bots.bot import dismiss
from srpg.bots.wire import type_name
from srpg.catalog import entrant
from srpg.spread import Workers
from srpg.tactics.battle import View, position_of
from srpg.tournament.fixture import play_fixture
from srpg.tournament.round_robin import RoundRobin
from srpg.tournament.standings import report_on

VIEWS, PASSES, SPREAD_GAMES, SPREAD_ROUNDS, LONG_RUN = 200, 15, 400, 3, 10_000
_BUSY_CORES, _SETTLING_SECONDS = 0.25, 150
_ECHO = """
import os, pkgutil, sys, msgspec
decode = msgspec.json.Decoder(pkgutil.resolve_name(sys.argv[1])).decode
for line in sys.stdin.buffer:
    decode(line)
    os.write(1, b'"wait"\\n')
"""


def views_of(game: str, agent: str) -> list[Any]:
    """One seat's views through a real game."""
    recording = play_fixture([entrant(game, agent)] * 2, 1, record=True).recording
    assert recording
    history, seat = recording.history, recording.history.actions[0].seat
    counts = [count for count, action in enumerate(history.actions) if action.seat == seat][:VIEWS]
    return [history.game.view(history.state_after(count), seat) for count in counts]


def move_cost(game: str, agent: str, answer: str) -> bool:
    """By the clock, since two processes share the work. Passes alternate, and the median of their ratios counts."""
    views = views_of(game, agent)
    plain = [position_of(view) if isinstance(view, View) else view for view in views]
    command = [sys.executable, "-c", _ECHO, type_name(plain[0])]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as echo,
    ):
        (path := Path(folder, "still.py")).write_text(f"def choose(view):\n    return {answer!r}\n", encoding="utf-8")
        bot, encode = entrant(game, path).agent(1), msgspec.json.Encoder().encode

        def round_trip(view: object) -> None:
            assert echo.stdin and echo.stdout
            echo.stdin.write(encode(view) + b"\n")
            echo.stdin.flush()
            msgspec.json.decode(echo.stdout.readline())

        passes = [(_typical(bot.choose, views), _typical(round_trip, plain)) for _ in range(PASSES)]
        dismiss(bot)
    move, trip = (statistics.median(column) * 1e6 for column in zip(*passes, strict=True))
    ratio = statistics.median(move / trip for move, trip in passes)
    return verdict(f"{game}: a move, {move:.0f} µs, to a round trip, {trip:.0f} µs", ratio, "times", most=2)


def _typical(ask: Callable[[Any], object], views: Sequence[object]) -> float:
    return statistics.median(_seconds(ask, view) for view in views)


def _seconds(job: Callable[[Any], object], argument: object) -> float:
    start = time.perf_counter()
    job(argument)
    return time.perf_counter() - start


def moves() -> bool:
    return all([move_cost("tactics", "chaser", "end"), move_cost("arena", "hunter", "wait")])


def _idle_cores() -> float:
    """The load average lags by a minute, so give it time to forget the benchmark that ran before this one."""
    give_up = time.monotonic() + _SETTLING_SECONDS
    while (idle := (os.cpu_count() or 1) - os.getloadavg()[0]) < 2 - _BUSY_CORES and time.monotonic() < give_up:
        time.sleep(1)
    return idle


def workers() -> bool:
    """By the clock, the workers' start included, so it needs two idle cores."""
    if (idle := _idle_cores()) < 2 - _BUSY_CORES:
        print(f"Two workers against one: UNMEASURED, since only {idle:.1f} cores are idle")
        return False
    plan = RoundRobin([entrant("arena", "hunter"), entrant("arena", "dodger")], SPREAD_GAMES, 1)

    def play(jobs: int) -> None:
        with Workers(jobs) as crew:
            deque(plan.play(crew), maxlen=0)

    ratios = sorted(_seconds(play, 1) / _seconds(play, 2) for _ in range(SPREAD_ROUNDS))
    work = f"Two workers against one, median of {', '.join(f'{ratio:.2f}' for ratio in ratios)}"
    return verdict(work, statistics.median(ratios), "times", least=1.7)


def memory() -> bool:
    plan, peaks = RoundRobin([entrant("arena", "pursuer"), entrant("arena", "swarmer")], LONG_RUN, 1), []

    def sampled(results: Iterable[Any]) -> Iterator[Any]:
        for count, result in enumerate(results, 1):
            if count in (LONG_RUN // 10, LONG_RUN):
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
            yield result

    report_on("arena", plan.names, sampled(plan.play(Workers())))
    growth = 100 * (peaks[1] / peaks[0] - 1)
    return verdict(f"Peak memory, from game {LONG_RUN // 10:,} to game {LONG_RUN:,}", growth, "% more", most=2)


if __name__ == "__main__":
    # Memory comes first, so that no earlier peak hides its growth.
    chosen = [part for part in (memory, moves, workers) if part.__name__ in sys.argv[1:] or not sys.argv[1:]]
    verdicts = [part() for part in chosen]
    sys.exit(not all(verdicts))
