"""The game's screens under strain: a map at every limit, fifty battles in one process, and a long run of the monkey.

Run it with `python -m benchmarks.stress [limits] [memory] [monkey]`; with no name, all three. It opens no window.
The status is 1 if anything is amiss.
"""

import argparse
import faulthandler
import gc
import importlib
import os
import pkgutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from unittest import mock

from PIL import Image

from benchmarks.measure import JOBS, cpu_seconds, verdict
from srpg import gui
from srpg.check import check
from srpg.core import limits
from srpg.files.levels import load_level
from srpg.gui.menus.opening import begin, open_level, sit_down
from srpg.gui.screen import Screen
from srpg.spread import Workers
from srpg.tactics.level import Setup
from tests.designs import thing
from tests.monkey import STUCK_AFTER_SECONDS, name_of
from tests.outings import OUTINGS, monkeys_at, take_turns
from tests.player import Player
from tests.tiled_maps import layer, objects, write_map

BATTLES, LAP, LAST_TURN = 50, 10, 30
LEVELS = ("ford", "pass")
MOST_PERCENT = 105
INPUTS, INPUTS_AN_OUTING, MONKEYS, MOST_SECONDS_A_MONKEY = 100_000, 400, 10, 400


def at_the_limits(folder: Path) -> bool:
    path, player = (
        _largest_map(folder),
        Player(folder / "home", animations="off", warn_before_ending=False, hints=False),
    )
    steps: dict[str, Callable[[], object]] = {
        "Check it": lambda: check([path]),
        "Load it and sit down": lambda: open_level(player.app, path),
        "Draw the first frame": player.screenshot,
        "End the turn, and play the enemy's phase": lambda: _see_out_the_turn(player.settle().press("T", settle=False)),
        "Draw another frame": player.screenshot,
    }
    with closing(player.app):
        for name, step in steps.items():
            print(f"{name:<58}{cpu_seconds(step):8.1f} s", flush=True)
        print(f"{len(player.state.units)} units are left after {len(player.commands)} commands")
        return player.state.turn == 2


def _largest_map(folder: Path) -> Path:
    """Two armies of equal size face each other along the whole width of the map."""
    side = limits.MAP_SIDE
    cells, upper_layers = side * side, limits.LAYERS - 2
    share, extra = divmod(limits.PAINTED_TILES - cells, upper_layers)
    layers = [layer([1] * cells, "base64 zlib", width=side, height=side)]
    for number in range(upper_layers):
        count = share + (number < extra)
        gids = [2 + number % 15] * count + [0] * (cells - count)
        shift = number * share % cells
        layers.append(layer(gids[shift:] + gids[:shift], "base64 zlib", width=side, height=side))
    units = []
    for number in range(limits.UNITS):
        (row, x), is_foe = divmod(number // 2, side), number % 2
        y, job = (side // 2 + 3 + row if is_foe else side // 2 - row), JOBS[1 + number // 2 % (len(JOBS) - 1)]
        units.append(thing("unit", x, y, id=number + 1, job=job, team="enemy" if is_foe else "player"))
    return write_map(folder, *layers, objects(*units), width=side, height=side)


def _see_out_the_turn(player: Player) -> None:
    turn, deadline = player.state.turn, player.app.now + STUCK_AFTER_SECONDS * (1 + len(player.state.units) / 100)
    while player.state.turn == turn and not player.state.outcome:
        assert player.wait(0.5).app.now < deadline, "a phase is stuck"
        if player.battle.theatre.conversation:
            player.press("ESCAPE", settle=False)


def flat_memory(folder: Path) -> bool:
    """Each battle is played out on the battle screen, with a frame drawn every turn.

    Seeds repeat every lap, so that the agents' bounded caches stop filling and whatever still grows is a leak.
    """
    player, laps = Player(folder / "home", speed="fastest", hints=False), []
    with closing(player.app):
        for count in range(LAP, BATTLES + 1, LAP):
            for seed in range(LAP):
                _play_out(player, LEVELS[seed % len(LEVELS)], seed)
            gc.collect()
            laps.append((sys.getallocatedblocks(), _picture_bytes()))
            print(f"After {count} battles: {laps[-1][0]} objects, {laps[-1][1] / 2**20:.1f} MB of pictures", flush=True)
    met = [
        verdict(f"{name} after {BATTLES} battles, against {LAP}", 100 * last / first, "%", most=MOST_PERCENT)
        for name, first, last in zip(("Python's objects", "Pictures"), laps[0], laps[-1], strict=True)
    ]
    return all(met)


def _play_out(player: Player, level: str, seed: int) -> None:
    sit_down(player.app, begin(player.app, load_level(level), Setup(seed)))
    while not player.state.outcome and player.state.turn <= LAST_TURN:
        player.battle.hand_to_autopilot()
        _see_out_the_turn(player)
        player.screenshot()
    player.app.go_home()


def _picture_bytes() -> int:
    """Pixels lie outside Python's own heap."""
    return sum(4 * each.width * each.height for each in gc.get_objects() if isinstance(each, Image.Image))


def monkeys(folder: Path) -> bool:
    """Each has a home of its own. A crash or a stuck phase raises, and a freeze ends the run with its traceback."""
    runs = [(outing, seed) for seed, outing in product(range(MONKEYS), (_at_the_title, *OUTINGS))]
    with Workers(os.cpu_count() or 1) as workers:
        each_visits, each_slowest = zip(*workers.spread(partial(_let_loose, folder), runs), strict=True)
    visits, slowest = sum(each_visits, Counter()), max(each_slowest)
    print(f"{visits.total()} inputs broke none of {len(visits)} screens. The slowest: {slowest[0]:.1f} s, {slowest[1]}")
    unseen = sorted(_screens() - set(visits))
    return verdict(f"Screens never reached: {', '.join(unseen) or 'none'}", len(unseen), "screens", most=0)


def _let_loose(folder: Path, run: tuple[Callable[..., None], int]) -> tuple[Counter[str], tuple[float, str]]:
    outing, seed = run
    print(name := f"{outing.__name__.strip('_')} {seed}", flush=True)
    faulthandler.dump_traceback_later(MOST_SECONDS_A_MONKEY, exit=True)
    with monkeys_at(outing, folder / name, seed) as troop:
        troop[0].run(INPUTS // MONKEYS) if outing is _at_the_title else take_turns(troop, INPUTS_AN_OUTING)
    faulthandler.cancel_dump_traceback_later()
    return sum((monkey.visits for monkey in troop), Counter()), max(monkey.slowest for monkey in troop)


def _at_the_title(seat: Callable[[], Player], _seed: int) -> None:
    seat()


def _screens() -> set[str]:
    """Those with no subclass, since the rest are mostly abstract."""
    for module in pkgutil.walk_packages(gui.__path__, "srpg.gui."):
        if module.name.count(".") > 2:  # which leaves out the modules that need a display
            importlib.import_module(module.name)
    family = [Screen]
    for screen in family:
        family += screen.__subclasses__()
    return {name_of(screen) for screen in family if not screen.__subclasses__()}


PARTS = {"limits": at_the_limits, "memory": flat_memory, "monkey": monkeys}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    passed = []
    for name in names:
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, SRPG_HOME=folder):
            passed.append(PARTS[name](Path(folder)))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
