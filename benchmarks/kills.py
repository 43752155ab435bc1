"""Kill a process at 200 random moments while it autosaves. Each time, the last complete save must open.

Run it with `python -m benchmarks.kills`. The status is 1 if anything was lost.
"""

import multiprocessing
import random
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.recorded import begin, play
from srpg.core.errors import FileError
from srpg.files.saves import Save, SaveFolder

KILLS = 200
LONGEST_LIFE_SECONDS = 0.06

if sys.platform == "win32":
    _PROCESSES = multiprocessing.get_context("spawn")
else:  # A fork server spares each victim its imports.
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(["benchmarks.recorded", "srpg.files.saves"])


def save_until_killed(home: Path, seed: int, progress: Connection) -> None:
    battle, autosaver = begin("ford", seed), SaveFolder(home).autosaver()
    while True:
        play(battle, "random", "random", seed, len(battle.history.actions) + 1)
        autosaver.write(Save(battle=battle))
        autosaver.flush()
        progress.send(len(battle.history.actions))


def loss_at_a_kill(home: Path, seed: int) -> str:
    """What was lost; empty if nothing."""
    ours, theirs = _PROCESSES.Pipe(duplex=False)
    victim = _PROCESSES.Process(target=save_until_killed, args=(home, seed, theirs), daemon=True)
    victim.start()
    theirs.close()
    complete = ours.recv()
    time.sleep(random.Random(seed).uniform(0, LONGEST_LIFE_SECONDS))
    victim.kill()
    victim.join()
    try:
        while True:
            complete = ours.recv()
    except (EOFError, OSError):
        ours.close()
    return _loss(SaveFolder(home), complete)


def _loss(folder: SaveFolder, complete: int) -> str:
    headers, faults = folder.list()
    if faults or not headers:
        return str(faults[0]) if faults else "there is no save"
    try:
        save = folder.load(headers[0].path)
    except FileError as error:
        return str(error)
    found = len(save.battle.history.actions) if save.battle else 0
    if found < complete:
        return f"{complete} actions were saved, but {found} opened"
    return save.notice or folder.autosaver(headers[0].path).notice


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        losses = [loss_at_a_kill(Path(folder, str(seed)), seed) for seed in range(KILLS)]
        mid_write = len({path.parent for path in Path(folder).rglob("*.tmp")})
    for seed, loss in enumerate(losses):
        if loss:
            print(f"seed {seed}: {loss}")
    print(f"{KILLS} kills, of which {mid_write} left a write unfinished: the last save opened after {losses.count('')}")
    return int(any(losses))


if __name__ == "__main__":
    sys.exit(main())
